import KeywrightTestSupport
import KeywrightX509

/// A file that Python's cryptography package made; `make-fixtures` beside it shows what went in.
func sample(_ name: String) throws -> [UInt8] { try fixture("Tests/Fixtures/x509/\(name).der") }

func day(_ year: Int, _ month: Int, _ day: Int) -> Timestamp { Timestamp(year: year, month: month, day: day)! }

func name(_ text: String) throws -> DistinguishedName { try DistinguishedName(text) }

let century = day(2020, 1, 1)...day(2120, 1, 1)

/// A key and its certificate.
struct Party {
  let key: PrivateKey
  let certificate: Certificate

  init(
    _ subject: String, _ profile: CertificateProfile = .authority(), names: [GeneralName] = [],
    under issuer: Party? = nil,
    kind: KeyKind = .p256, algorithm: SignatureAlgorithm? = nil, seed: UInt64
  ) throws {
    key = try PrivateKey(generating: kind, randomness: .seeded(seed))
    certificate = try Certificate.draft(
      subject: name(subject), publicKey: key.publicKey, subjectAlternativeNames: names, profile: profile,
      issuer: issuer?.certificate, validity: century, algorithm: algorithm
    ).signed(by: issuer?.key ?? key)
  }
}

let anyKey = try! PrivateKey(generating: .p256, randomness: .seeded(0))

/// A certificate for `anyKey` and signed by it, with whatever fields `change` gives it.
func unchecked(_ change: (inout Certificate.Fields) throws -> Void) throws -> Certificate {
  var fields = try Certificate.Fields(
    serialNumber: 1, issuer: name("CN=Issuer"), subject: name("CN=Subject"), notBefore: century.lowerBound,
    notAfter: century.upperBound, publicKey: anyKey.publicKey)
  try change(&fields)
  return try fields.signed(by: anyKey)
}

extension Certificate {
  /// The extension as it is written from its typed value. Nil if it has none.
  func rewritten(_ item: X509Extension) -> X509Extension? {
    let typed: X509Extension? =
      switch item.id {
      case .basicConstraints: basicConstraints.map { .basicConstraints($0) }
      case .keyUsage: keyUsage.map { .keyUsage($0) }
      case .extendedKeyUsage: extendedKeyUsage.map { .extendedKeyUsage($0) }
      case .subjectKeyID: subjectKeyID.map { .subjectKeyID($0) }
      case .authorityKeyID: authorityKeyID.map { .authorityKeyID($0) }
      case .subjectAlternativeNames: subjectAlternativeNames.map { .subjectAlternativeNames($0) }
      case .issuerAlternativeNames: issuerAlternativeNames.map { .issuerAlternativeNames($0) }
      case .nameConstraints: nameConstraints.map { .nameConstraints($0) }
      case .certificatePolicies: certificatePolicies.map { .certificatePolicies($0) }
      case .policyMappings: policyMappings.map { .policyMappings($0) }
      case .policyConstraints: policyConstraints.map { .policyConstraints($0) }
      case .inhibitAnyPolicy: inhibitAnyPolicy.map { .inhibitAnyPolicy($0) }
      case .crlDistributionPoints: crlDistributionPoints.map { .crlDistributionPoints($0) }
      case .freshestCRL: freshestCRL.map { .freshestCRL($0) }
      case .authorityInformationAccess: authorityInformationAccess.map { .authorityInformationAccess($0) }
      case .subjectInformationAccess: subjectInformationAccess.map { .subjectInformationAccess($0) }
      case .subjectDirectoryAttributes: subjectDirectoryAttributes.map { .subjectDirectoryAttributes($0) }
      default: nil
      }
    return typed.map { X509Extension(id: $0.id, isCritical: item.isCritical, value: $0.value) }
  }
}
