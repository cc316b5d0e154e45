/// What a file asks for: something that Keywright has, or something that it can only name.
package enum Support<Algorithm: Sendable>: Sendable {
  case available(Algorithm)
  case missing(UnsupportedAlgorithm)

  package func map<Other>(_ transform: (Algorithm) throws(KeywrightError) -> Other) throws(KeywrightError)
    -> Support<Other>
  {
    try flatMap { algorithm throws(KeywrightError) in .available(try transform(algorithm)) }
  }

  package func flatMap<Other>(_ transform: (Algorithm) throws(KeywrightError) -> Support<Other>) throws(KeywrightError)
    -> Support<Other>
  {
    switch self {
    case .available(let algorithm): try transform(algorithm)
    case .missing(let unsupported): .missing(unsupported)
    }
  }
}

/// An algorithm that Keywright knows only well enough to name when it refuses a file.
package struct UnsupportedAlgorithm: Sendable {
  package let name: String
  /// RC2 and RC4, which OpenSSL 1, macOS and Firefox long chose for certificates.
  package let isRC2OrRC4: Bool

  package init(_ id: ObjectID) {
    let broken: String? = Self.rc2AndRC4.first { $0.id == id }?.name
    isRC2OrRC4 = broken != nil
    name = broken ?? Self.others.first { $0.id == id }?.name ?? id.algorithmName
  }

  private static let rc2AndRC4: [(id: ObjectID, name: String)] = [
    ("1.2.840.113549.1.12.1.1", "128-bit RC4"), ("1.2.840.113549.1.12.1.2", "40-bit RC4"),
    ("1.2.840.113549.1.12.1.5", "128-bit RC2"), ("1.2.840.113549.1.12.1.6", "40-bit RC2"),
    ("1.2.840.113549.1.5.4", "RC2 (PBES1 with MD2)"), ("1.2.840.113549.1.5.6", "RC2 (PBES1 with MD5)"),
    ("1.2.840.113549.1.5.11", "RC2 (PBES1 with SHA-1)"), ("1.2.840.113549.3.2", "RC2"), ("1.2.840.113549.3.4", "RC4"),
  ]

  private static let others: [(id: ObjectID, name: String)] = [
    ("1.2.840.113549.1.5.1", "single DES (PBES1 with MD2)"), ("1.2.840.113549.1.5.3", "single DES (PBES1 with MD5)"),
    ("1.2.840.113549.1.5.10", "single DES (PBES1 with SHA-1)"), ("1.3.14.3.2.7", "single DES (DES-CBC)"),
    ("1.2.840.113549.3.9", "RC5"), ("1.2.840.113533.7.66.10", "CAST5"), ("1.3.6.1.4.1.188.7.1.1.2", "IDEA"),
    ("1.3.6.1.4.1.3029.1.2", "Blowfish (BF-CBC)"), ("1.2.410.200004.1.4", "SEED"), ("1.2.156.10197.1.104.2", "SM4"),
    ("1.2.410.200046.1.1.2", "ARIA-128"), ("1.2.410.200046.1.1.7", "ARIA-192"), ("1.2.410.200046.1.1.12", "ARIA-256"),
    ("1.2.392.200011.61.1.1.1.2", "Camellia-128"), ("1.2.392.200011.61.1.1.1.3", "Camellia-192"),
    ("1.2.392.200011.61.1.1.1.4", "Camellia-256"), ("2.16.840.1.101.3.4.1.6", "AES-128-GCM"),
    ("2.16.840.1.101.3.4.1.26", "AES-192-GCM"), ("2.16.840.1.101.3.4.1.46", "AES-256-GCM"),
    ("1.3.6.1.4.1.42.2.17.1.1", "the JKS key protector"), ("1.3.6.1.4.1.42.2.19.1", "the JCEKS key protector"),
    ("1.3.6.1.4.1.11591.4.11", "scrypt"),
    ("1.2.840.113549.2.6", "HMAC-MD5"), ("1.3.6.1.5.5.8.1.1", "HMAC-MD5"), ("1.2.156.10197.1.401", "SM3"),
    ("2.16.840.1.101.3.4.2.13", "HMAC-SHA3-224"), ("2.16.840.1.101.3.4.2.14", "HMAC-SHA3-256"),
    ("2.16.840.1.101.3.4.2.15", "HMAC-SHA3-384"), ("2.16.840.1.101.3.4.2.16", "HMAC-SHA3-512"),
  ]
}
