/// A password-based encryption scheme, with the salt and other parameters of one message.
package enum EncryptionScheme: Sendable {
  /// RFC 8018, section 6.2.
  case pbes2(PBKDF2Parameters, PasswordCipher, iv: [UInt8])
  /// RFC 7292, appendix C: SHA-1 and two- or three-key 3DES.
  case pkcs12(keySize: Int, salt: [UInt8], iterations: Int)

  package static func read(_ algorithm: AlgorithmIdentifier) throws(KeywrightError) -> Support<EncryptionScheme> {
    switch algorithm.id {
    case .pbes2: try algorithm.readParameters(rules: .ber, readPBES2)
    case .pbeWithSHAAnd3KeyTripleDES: .available(try readPKCS12(algorithm, keySize: 24))
    case .pbeWithSHAAnd2KeyTripleDES: .available(try readPKCS12(algorithm, keySize: 16))
    default: .missing(UnsupportedAlgorithm(algorithm.id))
    }
  }

  // PBES2-params ::= SEQUENCE {                 -- RFC 8018, appendix A.4
  //   keyDerivationFunc  AlgorithmIdentifier,
  //   encryptionScheme   AlgorithmIdentifier }
  private static func readPBES2(_ der: inout DERReader) throws(KeywrightError) -> Support<EncryptionScheme> {
    try der.sequence("PBES2-params") { fields throws(KeywrightError) in
      let function: AlgorithmIdentifier = try AlgorithmIdentifier(from: &fields)
      let encryption: AlgorithmIdentifier = try AlgorithmIdentifier(from: &fields)
      guard let cipher = PasswordCipher.all.first(where: { $0.id == encryption.id }) else {
        return .missing(UnsupportedAlgorithm(encryption.id))
      }
      let iv: [UInt8] = Array(
        try encryption.readParameters(rules: .ber) { der throws(KeywrightError) in try der.joinedOctetString() })
      return try PBKDF2Parameters.read(function).map { derivation throws(KeywrightError) in
        guard iv.count == cipher.cipher.blockSize, derivation.keyLength ?? cipher.keySize == cipher.keySize else {
          throw KeywrightError(.malformed, "the length of the key or IV does not suit \(cipher.name)")
        }
        return .pbes2(derivation, cipher, iv: iv)
      }
    }
  }

  // pkcs-12PbeParams ::= SEQUENCE {             -- RFC 7292, appendix C
  //   salt        OCTET STRING,
  //   iterations  INTEGER }
  private static func readPKCS12(_ algorithm: AlgorithmIdentifier, keySize: Int) throws(KeywrightError) -> Self {
    try algorithm.readParameters(rules: .ber) { der throws(KeywrightError) in
      try der.sequence("pkcs-12PbeParams") { fields throws(KeywrightError) in
        .pkcs12(keySize: keySize, salt: Array(try fields.joinedOctetString()), iterations: try fields.iterationCount())
      }
    }
  }

  package var iterations: Int {
    switch self {
    case .pbes2(let derivation, _, _): derivation.iterations
    case .pkcs12(_, _, let iterations): iterations
    }
  }

  /// The encoded SEQUENCE that `ciphertext` holds, or nil if no encoding of the password gives one.
  package func decrypt(_ ciphertext: [UInt8], password: Password, limits: Limits) throws(KeywrightError) -> SecretBytes?
  {
    switch self {
    case .pbes2(_, let cipher, _): try cipher.cipher.checkLength(of: ciphertext)
    case .pkcs12: try CBC.Cipher.tripleDES.checkLength(of: ciphertext)
    }
    let encodings: Int = if case .pkcs12 = self { password.bmpStrings.count } else { 1 }
    for index in 0..<encodings {
      let mode: CBC = try mode(for: password.preferringBMPString(at: index))
      if let plaintext = mode.decryptSequence(ciphertext, limits: limits) { return plaintext }
    }
    return nil
  }

  func mode(for password: Password) throws(KeywrightError) -> CBC {
    switch self {
    case .pbes2(let derivation, let cipher, let iv):
      return try CBC(cipher.cipher, key: try derivation.key(from: password, count: cipher.keySize), iv: iv)
    case .pkcs12(let keySize, let salt, let iterations):
      func derive(_ purpose: KeyDerivation.PKCS12Purpose, count: Int) throws(KeywrightError) -> SecretBytes {
        try KeyDerivation.pkcs12(
          .sha1, password: password.bmpStrings[0], salt: salt, iterations: iterations, purpose: purpose, count: count)
      }
      return try CBC(.tripleDES, key: try derive(.key, count: keySize), iv: try derive(.iv, count: 8))
    }
  }
}

extension CBC.Cipher {
  /// A ciphertext of the wrong length is damaged whatever the password.
  func checkLength(of ciphertext: [UInt8]) throws(KeywrightError) {
    guard !ciphertext.isEmpty, ciphertext.count % blockSize == 0 else {
      throw KeywrightError(.malformed, "the encrypted data is not a whole number of \(blockSize)-byte blocks")
    }
  }
}

extension CBC {
  /// Nil if the key is wrong. Padding alone would pass one wrong key in 256, so the plaintext must also be exactly
  /// one SEQUENCE.
  func decryptSequence(_ ciphertext: [UInt8], limits: Limits) -> SecretBytes? {
    guard let plaintext = try? decrypt(ciphertext) else { return nil }
    let isSequence: Bool = plaintext.withSlice { bytes in
      var der: DERReader = DERReader(bytes, rules: .ber, limits: limits)
      do throws(KeywrightError) {
        try der.skip(.sequence)
        return der.isAtEnd
      } catch {
        // Noise does not nest that deep. The parser that follows will name the limit.
        return error.code == .limitExceeded
      }
    }
    return isSequence ? plaintext : nil
  }
}
