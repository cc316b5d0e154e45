// EncryptedPrivateKeyInfo ::= SEQUENCE {        -- RFC 5958, section 3
//   encryptionAlgorithm  AlgorithmIdentifier,
//   encryptedData        OCTET STRING }
package struct EncryptedPrivateKey: Sendable {
  package let scheme: Support<EncryptionScheme>
  private let ciphertext: [UInt8]

  /// Reads the structure and charges its iterations, but derives nothing yet.
  package init(from der: inout DERReader, budget: inout IterationBudget) throws(KeywrightError) {
    (scheme, ciphertext) = try der.sequence("EncryptedPrivateKeyInfo") { fields throws(KeywrightError) in
      (try EncryptionScheme.read(try AlgorithmIdentifier(from: &fields)), Array(try fields.joinedOctetString()))
    }
    if case .available(let scheme) = scheme { try budget.charge(scheme.iterations) }
  }

  package func open(with password: Password, limits: Limits) throws(KeywrightError) -> PrivateKey {
    switch scheme {
    case .missing(let algorithm):
      throw .keyEncrypted(with: algorithm.name)
    case .available(let scheme):
      guard let plaintext = try scheme.decrypt(ciphertext, password: password, limits: limits) else {
        throw password.refusalForKey
      }
      return try PrivateKey(ber: plaintext, limits: limits)
    }
  }
}

extension Password {
  var refusalForKey: KeywrightError {
    refusal(protecting: "the private key", failure: "the private key does not decrypt with this password")
  }
}

extension KeywrightError {
  static func keyEncrypted(with algorithm: String) -> KeywrightError {
    KeywrightError(
      .unsupported, "the private key is encrypted with \(algorithm), which Keywright does not implement",
      fix: "openssl pkey -provider legacy -provider default -in old.key -aes256 -out new.key")
  }
}

extension PrivateKey {
  /// A key from a container, whose writer may have used BER. No signature covers it, so its encoding does not matter.
  package init(ber bytes: some Collection<UInt8>, limits: Limits) throws(KeywrightError) {
    self = try DERReader.read(secret: SecretBytes(bytes), rules: .ber, limits: limits) { der throws(KeywrightError) in
      try PrivateKey(from: &der, limits: limits)
    }
  }

  /// Decrypts the DER of an encrypted PKCS#8 key (RFC 5958, section 3).
  ///
  /// - Throws: `.wrongPassword`; or `.unsupported`, naming the cipher, if it is neither AES-CBC nor 3DES.
  public init(encryptedPKCS8 der: some Collection<UInt8>, password: String, limits: Limits = Limits())
    throws(KeywrightError)
  {
    try limits.checkInput(byteCount: der.count)
    var budget: IterationBudget = IterationBudget(limits)
    self = try DERReader.read(Array(der)[...], rules: .ber, limits: limits) { der throws(KeywrightError) in
      try EncryptedPrivateKey(from: &der, budget: &budget)
    }.open(with: Password(password), limits: limits)
  }

  /// The DER of this key as encrypted PKCS#8.
  public func exportEncryptedPKCS8(
    password: String, encryption: PasswordEncryption = .modern, randomness: Randomness = .system
  ) throws(KeywrightError) -> [UInt8] {
    let sealed: (algorithm: AlgorithmIdentifier, ciphertext: [UInt8]) =
      try encryption.encrypt(try export(), password: Password(password), randomness: randomness)
    return DERWriter.encode { der in
      der.sequence { fields in
        sealed.algorithm.write(to: &fields)
        fields.octetString(sealed.ciphertext)
      }
    }
  }

  /// This key as encrypted PKCS#8, in PEM with the label `ENCRYPTED PRIVATE KEY`.
  public func exportEncryptedPEM(
    password: String, encryption: PasswordEncryption = .modern, randomness: Randomness = .system
  ) throws(KeywrightError) -> String {
    PEM.encode(
      try exportEncryptedPKCS8(password: password, encryption: encryption, randomness: randomness),
      label: "ENCRYPTED PRIVATE KEY")
  }
}
