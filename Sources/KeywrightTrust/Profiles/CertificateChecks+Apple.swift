/// What Apple's systems refuse, under an anchor that an app supplies, and the standard profile does not.
extension CertificateChecks {
  /// 2019-06-30T23:00:00Z. The rules for servers apply to leaves that start then or later.
  private static var july2019: Timestamp { Timestamp(secondsSince1970: 1_561_935_600) }
  private static var longestLifetime: Int64 { 825 * 86_400 + 3600 }

  mutating func checkAppleRules(isServer: Bool) {
    if namesAnotherAuthorityKey {
      breaks(Self.source, "its authority key identifier is not its issuer's", rule: "keyIDLink")
    }
    if lacksRequiredSubject {
      breaks(
        Self.source, "its subject is empty, which needs a critical subjectAltName and is not for a CA",
        rule: "emptySubject")
    }
    guard isServer, index == 0 else { return }
    if certificate.subjectAlternativeNames == nil {
      breaks(Self.source, "it has no subjectAltName, so it matches no host", rule: "noHost")
    }
    guard certificate.notBefore >= Self.july2019 else { return }
    if certificate.extendedKeyUsage?.contains(.serverAuth) != true {
      fail(
        .usage, "it does not list serverAuth itself as an extended key usage (\(Self.source))",
        fix: "have it issued again with the extended key usage serverAuth", topic: "listedServerAuth")
    }
    if lifetime > Self.longestLifetime {
      fail(
        .profile, "it is valid for \(lifetime / 86_400) days, and the most for a server is 825 (\(Self.source))",
        fix: "have it issued again for 825 days or fewer", topic: "appleLifetime")
    }
  }

  private static var source: String { "Apple's rule" }
}
