/// A private key that lives elsewhere: in the Secure Enclave, a hardware module or another process.
///
/// Implement the operations that the key has; the others throw `notPermitted`. ``PrivateKey/init(external:)`` then
/// makes it usable wherever a private key is, with hashing, ECIES and the hybrids done for it. Its signatures are
/// verified before they are returned.
public protocol ExternalKey: Sendable {
  /// The other half of the pair.
  var publicKey: PublicKey { get }

  /// Signs a finished digest. An ECDSA signature is returned as DER.
  func signDigest(_ digest: [UInt8], using algorithm: SignatureAlgorithm) throws(KeywrightError) -> [UInt8]

  /// Decrypts one RSA block, with OAEP or one of the two single-block forms of PKCS #1 v1.5.
  func decryptBlock(_ block: [UInt8], using algorithm: EncryptionAlgorithm) throws(KeywrightError) -> SecretBytes

  /// ECDH with a valid key on the same curve: the x coordinate of the shared point, with its leading zeros.
  func agree(with peer: PublicKey) throws(KeywrightError) -> SecretBytes
}

extension ExternalKey {
  /// Throws `notPermitted`.
  public func signDigest(_: [UInt8], using _: SignatureAlgorithm) throws(KeywrightError) -> [UInt8] {
    throw .externalKeyCannot("sign")
  }

  /// Throws `notPermitted`.
  public func decryptBlock(_: [UInt8], using _: EncryptionAlgorithm) throws(KeywrightError) -> SecretBytes {
    throw .externalKeyCannot("decrypt")
  }

  /// Throws `notPermitted`.
  public func agree(with _: PublicKey) throws(KeywrightError) -> SecretBytes {
    throw .externalKeyCannot("agree a secret")
  }
}

extension KeywrightError {
  static func externalKeyCannot(_ operation: String) -> KeywrightError {
    KeywrightError(.notPermitted, "this external key cannot \(operation)")
  }
}
