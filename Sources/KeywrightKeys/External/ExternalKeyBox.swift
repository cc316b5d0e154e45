/// Embedded Swift has existentials only for classes.
protocol ExternalKeyBox: AnyObject, Sendable {
  func signDigest(_ digest: [UInt8], using algorithm: SignatureAlgorithm) throws(KeywrightError) -> [UInt8]
  func decryptBlock(_ block: [UInt8], using algorithm: EncryptionAlgorithm) throws(KeywrightError) -> SecretBytes
  func agree(with peer: PublicKey) throws(KeywrightError) -> SecretBytes
}

final class Boxed<Key: ExternalKey>: ExternalKeyBox {
  private let key: Key

  init(_ key: Key) { self.key = key }

  func signDigest(_ digest: [UInt8], using algorithm: SignatureAlgorithm) throws(KeywrightError) -> [UInt8] {
    do { return try key.signDigest(digest, using: algorithm) } catch { throw KeywrightError(fromExternalKey: error) }
  }

  func decryptBlock(_ block: [UInt8], using algorithm: EncryptionAlgorithm) throws(KeywrightError) -> SecretBytes {
    do { return try key.decryptBlock(block, using: algorithm) } catch { throw KeywrightError(fromExternalKey: error) }
  }

  func agree(with peer: PublicKey) throws(KeywrightError) -> SecretBytes {
    do { return try key.agree(with: peer) } catch { throw KeywrightError(fromExternalKey: error) }
  }
}
