import KeywrightTestSupport
import KeywrightTrust

/// The time of every evaluation that does not name another.
let today = Timestamp(year: 2025, month: 6, day: 1)!

/// A key and a certificate for it, which has exactly the fields that a test asks for.
struct Party {
  let key: PrivateKey
  let certificate: Certificate

  private static let serials = Locked<Int64>(0)
  private static let randomness = Randomness.seeded(4)

  static func newKey() throws -> PrivateKey { try PrivateKey(generating: .p256, randomness: randomness) }

  /// A CA that is faultless under every profile, but for `extensions`, `omitted` and `change`.
  static func ca(
    _ name: String, by issuer: Party? = nil, key: PrivateKey? = nil, with extensions: [X509Extension] = [],
    without omitted: [ObjectID] = [], change: (inout Certificate.Fields) -> Void = { _ in }
  ) throws -> Party {
    let defaults: [X509Extension] = [
      .basicConstraints(BasicConstraints(isCA: true)), .keyUsage([.keyCertSign, .crlSign]),
    ]
    return try Party(name, issuer, key, defaults, extensions, omitted, change)
  }

  /// The same, for a server at www.example.com.
  func leaf(
    _ name: String = "CN=www.example.com", key: PrivateKey? = nil, with extensions: [X509Extension] = [],
    without omitted: [ObjectID] = [], change: (inout Certificate.Fields) -> Void = { _ in }
  ) throws -> Party {
    let defaults: [X509Extension] = [
      .keyUsage(.digitalSignature), .extendedKeyUsage([.serverAuth]),
      .subjectAlternativeNames([.dns("www.example.com")]),
    ]
    return try Party(name, self, key, defaults, extensions, omitted, change)
  }

  private init(
    _ name: String, _ issuer: Party?, _ given: PrivateKey?, _ defaults: [X509Extension], _ extensions: [X509Extension],
    _ omitted: [ObjectID], _ change: (inout Certificate.Fields) -> Void
  ) throws {
    key = try given ?? Self.newKey()
    let subject = try DistinguishedName(name)
    let signer = issuer?.key ?? key
    let identifiers: [X509Extension] = [
      .subjectKeyID(key.publicKey.publicKeyHash),
      .authorityKeyID(AuthorityKeyID(keyID: signer.publicKey.publicKeyHash)),
    ]
    let replaced = omitted + extensions.map(\.id)
    let serial = Self.serials.withLock { (last: inout Int64) in
      last += 1
      return last
    }
    var fields = Certificate.Fields(
      serialNumber: SerialNumber(serial), issuer: issuer?.certificate.subject ?? subject, subject: subject,
      notBefore: today.adding(days: -100), notAfter: today.adding(days: 100), publicKey: key.publicKey,
      extensions: (defaults + identifiers).filter { !replaced.contains($0.id) } + extensions)
    change(&fields)
    certificate = try fields.signed(by: signer)
  }

  var store: TrustStore { TrustStore(anchors: [certificate]) }

  /// The result for `chain` with this party as the one anchor.
  func assess(_ chain: Party..., for policy: TrustPolicy = .basic, options: TrustOptions = TrustOptions())
    -> TrustResult
  {
    store.assess(chain.map(\.certificate), for: policy, at: today, options: options)
  }

  /// A CRL that is current for a week either side of `day`, counted from today.
  func list(
    revoking parties: [Party] = [], reason: RevocationReason? = nil, day: Int = 0, number: Int64? = 1,
    with extensions: [X509Extension] = [], algorithm: SignatureAlgorithm? = nil
  ) throws -> RevocationList {
    try RevocationList.Fields(
      issuer: certificate.subject, thisUpdate: today.adding(days: day - 7), nextUpdate: today.adding(days: day + 7),
      entries: parties.map {
        RevocationList.Entry(serialNumber: $0.certificate.serialNumber, revocationDate: today, reason: reason)
      }, extensions: (number.map { [.crlNumber(SerialNumber($0))] } ?? []) + extensions
    ).signed(by: key, algorithm: algorithm)
  }
}

func expire(_ fields: inout Certificate.Fields) { fields.notAfter = today.adding(seconds: -1) }

extension TrustResult {
  /// Such as `["expired 1"]`: each failure's cause and position.
  var findings: [String] { failures.map { "\($0.cause) \($0.index)" } }
}

extension Certificate {
  /// A copy with one bit of its signature changed.
  func withDamagedSignature() throws -> Certificate {
    var bytes = der
    bytes[bytes.count - 1] ^= 1
    return try Certificate(der: bytes)
  }
}

/// A certificate of `Vectors/chains`, which other tools made.
func chainFixture(_ name: String) throws -> Certificate {
  try Certificate.all(inPEM: fixture("Vectors/chains/files/\(name).pem"))[0]
}

/// Most of these tests are about path validation alone.
extension TrustStore {
  func assess(_ chain: [Certificate], at time: Timestamp, options: TrustOptions = TrustOptions()) -> TrustResult {
    assess(chain, for: .basic, at: time, options: options)
  }
}
