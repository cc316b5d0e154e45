extension CertificateChecks {
  /// `isSelfSigned` costs a signature check, so it is called only where the answer matters.
  mutating func checkProfile(
    _ profile: TrustProfile, purposes: [ObjectID], isSelfSigned: () throws(KeywrightError) -> Bool
  ) throws(KeywrightError) {
    if profile.holdsIssuersToRFC5280 {
      // The Baseline Requirements, section 7.1.2.5.2, let name constraints be non-critical.
      checkRFC5280Rules(allowingNonCriticalNameConstraints: profile == .webPKI)
      // A root whose self-signature is of a kind that cannot be checked is taken at its word.
      let isOldRoot: Bool = certificate.isSelfIssued && certificate.signature.algorithm == nil
      if certificate.authorityKeyID?.keyID == nil, !isOldRoot, try !isSelfSigned() {
        breaks("RFC 5280, 4.2.1.1", "it has no authority key identifier", rule: "authorityKeyID")
      }
    }
    if profile == .webPKI { checkBaselineRequirements() }
    if profile == .apple { checkAppleRules(isServer: purposes.isEmpty || purposes.contains(.serverAuth)) }
  }

  /// `rule` names the rule in saved exceptions, and so must never change.
  mutating func breaks(_ source: String, _ finding: String, rule: String) {
    fail(.profile, "\(finding) (\(source))", fix: "have it issued again, or use the standard profile", topic: rule)
  }

  /// Nil if the certificate does not have the extension.
  func isCritical(_ id: ObjectID) -> Bool? { certificate.extension(id)?.isCritical }

  /// Whether the certificate names another key than its issuer's as its authority.
  var namesAnotherAuthorityKey: Bool {
    index + 1 < path.certificates.count
      && path.certificates[index + 1].hasKeyID(otherThan: certificate.authorityKeyID?.keyID)
  }

  /// Only a certificate that is not a CA's, and whose alternative names are critical, may have an empty subject.
  var lacksRequiredSubject: Bool {
    certificate.subject.isEmpty && (certificate.isCA || isCritical(.subjectAlternativeNames) != true)
  }

  /// notAfter minus notBefore, in seconds.
  var lifetime: Int64 { certificate.notAfter.secondsSince1970 - certificate.notBefore.secondsSince1970 }
}
