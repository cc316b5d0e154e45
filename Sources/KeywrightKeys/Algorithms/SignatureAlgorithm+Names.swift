extension SignatureAlgorithm: CustomStringConvertible {
  /// The algorithm with a name such as `rsa-pss-sha256`, or with one of Apple's, in its C or Swift spelling.
  public init(name: String) throws(KeywrightError) {
    var candidates: [SignatureAlgorithm] = []
    for hash in HashAlgorithm.all {
      candidates += [.rsaPKCS1(hash), .rsaPSS(hash), .rsaPSS(hash, saltLength: nil)]
      for encoding: ECDSAEncoding in [.der, .raw] {
        candidates += [.ecdsa(hash, encoding: encoding), .ecdsa(hash, encoding: encoding, deterministic: true)]
      }
    }
    self = try AlgorithmName.find(
      name, among: candidates + candidates.map { $0.forDigest } + Self.unhashed, purpose: "signature",
      examples: "rsa-pss-sha256, rsa-pkcs1-sha256 or ecdsa-sha256"
    ) { [$0.description, $0.appleName, $0.hash == nil && $0.encoding == .raw ? "ECDSASignatureRFC4754" : nil] }
  }

  /// The name, such as `rsa-pss-sha256`.
  public var description: String {
    var parts: [String?] = [scheme.name.description, hash?.shortName]
    if let maskHash, maskHash != hash { parts.append("mgf1-\(maskHash.shortName)") }
    if hasOtherSaltLength { parts.append(saltLength.map { "salt-\($0)" } ?? "any-salt") }
    parts += [encoding == .raw ? "raw" : nil, isDeterministic ? "deterministic" : nil, takesDigest ? "digest" : nil]
    return parts.compactMap { $0 }.joined(separator: "-")
  }

  /// The name of the `SecKeyAlgorithm` constant that does the same, if there is one.
  public var appleName: String? {
    guard let hashName = hash == nil ? (scheme == .ecdsa ? "" : "Raw") : hash?.appleName,
      scheme != .rsaPSS || (maskHash == hash && !hasOtherSaltLength), !isDeterministic
    else { return nil }
    let form: String =
      scheme == .rsaPKCS1 ? "PKCS1v15" : scheme == .rsaPSS ? "PSS" : encoding == .raw ? "RFC4754" : "X962"
    let input: String = takesDigest ? "Digest" : "Message"
    return "kSecKeyAlgorithm\(scheme == .ecdsa ? "ECDSA" : "RSA")Signature\(input)\(form)\(hashName)"
  }

  /// The name of the `SecKeyAlgorithm` constant that does the same for a digest, as an ``ExternalKey`` needs it.
  public var appleDigestName: String? { forDigest.appleName }

  private var hasOtherSaltLength: Bool { scheme == .rsaPSS && saltLength != hash?.digestSize }
}
