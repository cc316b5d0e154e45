/// What the evidence says about one certificate.
public enum RevocationStatus: Hashable, Sendable {
  /// No evidence was given, or the certificate is an anchor or a root, or its signature is bad.
  case notChecked
  /// Current evidence from a rightful signer covers every reason for revocation, and does not list it.
  case good
  /// It is revoked or on hold.
  case revoked(at: Timestamp, reason: RevocationReason?)
  /// No evidence could be used. The text says why, for people to read.
  case unknown(String)

  func failure(of certificate: Certificate, at index: Int, isRequired: Bool) -> TrustFailure? {
    switch self {
    case .revoked(let time, let reason):
      return TrustFailure(
        .revoked, at: index, "it was revoked at \(time)" + (reason.map { ", for the reason \($0)" } ?? ""),
        fix: reason == .certificateHold ? "ask its issuer to lift the hold" : "replace it, with a new key")
    case .unknown(let why) where isRequired:
      let urls: [String] = certificate.crlURLs + certificate.ocspURLs
      return TrustFailure(
        .revocationUnknown, at: index, "it may be revoked: \(why)",
        fix: "supply a current CRL or OCSP response from " + (urls.isEmpty ? "its issuer" : abridged(urls) { $0 }))
    default: return nil
    }
  }
}
