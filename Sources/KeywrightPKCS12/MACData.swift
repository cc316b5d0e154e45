// MacData ::= SEQUENCE {                        -- RFC 7292, section 4
//   mac         DigestInfo,
//   macSalt     OCTET STRING,
//   iterations  INTEGER DEFAULT 1 }
// DigestInfo ::= SEQUENCE {
//   digestAlgorithm  AlgorithmIdentifier,
//   digest           OCTET STRING }
struct MACData: Sendable {
  private enum KeySource: Sendable {
    /// RFC 7292, appendix B.4.
    case pkcs12(salt: [UInt8], iterations: Int)
    /// RFC 9579.
    case pbmac1(PBKDF2Parameters, keyLength: Int)
  }

  private let hash: HashAlgorithm
  private let keySource: KeySource
  private let code: [UInt8]

  static func read(_ der: inout DERReader) throws(KeywrightError) -> Support<MACData> {
    try der.sequence("MacData") { fields throws(KeywrightError) in
      let (algorithm, code): (AlgorithmIdentifier, [UInt8]) =
        try fields.sequence("DigestInfo") { info throws(KeywrightError) in
          (try AlgorithmIdentifier(from: &info), Array(try info.joinedOctetString()))
        }
      let salt: [UInt8] = Array(try fields.joinedOctetString())
      if algorithm.id == .pbmac1 {
        // RFC 9579, section 4: the salt and iteration count here are ignored.
        _ = try fields.optionalValue(.integer)
        return try readPBMAC1(algorithm, code: code)
      }
      let iterations: Int = fields.isAtEnd ? 1 : try fields.iterationCount()
      guard let hash = HashAlgorithm(identifier: AlgorithmIdentifier(algorithm.id)) else {
        return .missing(UnsupportedAlgorithm(algorithm.id))
      }
      return .available(MACData(hash: hash, keySource: .pkcs12(salt: salt, iterations: iterations), code: code))
    }
  }

  // PBMAC1-params ::= SEQUENCE {                -- RFC 8018, appendix A.5
  //   keyDerivationFunc  AlgorithmIdentifier,
  //   messageAuthScheme  AlgorithmIdentifier }
  private static func readPBMAC1(_ algorithm: AlgorithmIdentifier, code: [UInt8]) throws(KeywrightError)
    -> Support<MACData>
  {
    try algorithm.readParameters(rules: .ber) { der throws(KeywrightError) in
      try der.sequence("PBMAC1-params") { fields throws(KeywrightError) in
        let function: AlgorithmIdentifier = try AlgorithmIdentifier(from: &fields)
        let scheme: AlgorithmIdentifier = try AlgorithmIdentifier(from: &fields)
        return try PBKDF2Parameters.read(function).flatMap { derivation throws(KeywrightError) in
          // RFC 9579, sections 5 and 9: a short key could be guessed. A long one would multiply the iterations.
          guard let length = derivation.keyLength, (20...128).contains(length) else {
            throw KeywrightError(.malformed, "PBMAC1 must state a key length, from 20 to 128 bytes")
          }
          return try HashAlgorithm.ofHMAC(scheme.id).map {
            MACData(hash: $0, keySource: .pbmac1(derivation, keyLength: length), code: code)
          }
        }
      }
    }
  }

  var iterations: Int {
    switch keySource {
    case .pkcs12(_, let iterations): iterations
    case .pbmac1(let derivation, _): derivation.iterations
    }
  }

  /// Which of the password's BMPString encodings gives this MAC of `contents`, or nil if none does.
  func matchingEncoding(of password: Password, for contents: SecretBytes) throws(KeywrightError) -> Int? {
    let encodings: Int = if case .pkcs12 = keySource { password.bmpStrings.count } else { 1 }
    for index in 0..<encodings {
      let candidate: Password = password.preferringBMPString(at: index)
      if try Self.authenticate(contents, hash, keySource, candidate).matches(code) { return index }
    }
    return nil
  }

  /// The encoded MacData for `contents`, under a fresh salt.
  static func encode(
    for contents: SecretBytes, password: Password, encryption: PasswordEncryption, randomness: Randomness
  ) throws(KeywrightError) -> [UInt8] {
    let hash: HashAlgorithm = encryption.isLegacy ? .sha1 : .sha256
    let salt: [UInt8] = try encryption.salt(from: randomness)
    let code: [UInt8] =
      try authenticate(contents, hash, .pkcs12(salt: salt, iterations: encryption.iterations), password).finish()
    return DERWriter.encode { der in
      der.sequence { fields in
        fields.sequence { info in
          hash.identifier.write(to: &info)
          info.octetString(code)
        }
        fields.octetString(salt)
        if encryption.iterations != 1 { fields.count(encryption.iterations) }
      }
    }
  }

  private static func authenticate(
    _ contents: SecretBytes, _ hash: HashAlgorithm, _ keySource: KeySource, _ password: Password
  ) throws(KeywrightError) -> MessageAuthenticator {
    let key: SecretBytes =
      switch keySource {
      case .pkcs12(let salt, let iterations):
        try KeyDerivation.pkcs12(
          hash, password: password.bmpStrings[0], salt: salt, iterations: iterations, purpose: .mac,
          count: hash.digestSize)
      case .pbmac1(let derivation, let keyLength):
        try derivation.key(from: password, count: keyLength)
      }
    var authenticator: MessageAuthenticator = MessageAuthenticator(hash, key: key)
    authenticator.update(contents)
    return authenticator
  }
}
