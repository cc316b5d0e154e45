/// Embedded Swift has existentials only for classes.
protocol ExternalKeyBox: AnyObject, ExternalKey {}

final class Boxed<Key: ExternalKey>: ExternalKeyBox {
  private let key: Key

  init(_ key: Key) { self.key = key }

  var publicKey: PublicKey { key.publicKey }

  func signDigest(_ digest: [UInt8], using algorithm: SignatureAlgorithm) throws(KeywrightError) -> [UInt8] {
    try key.signDigest(digest, using: algorithm)
  }

  func decryptBlock(_ block: [UInt8], using algorithm: EncryptionAlgorithm) throws(KeywrightError) -> SecretBytes {
    try key.decryptBlock(block, using: algorithm)
  }

  func agree(with peer: PublicKey) throws(KeywrightError) -> SecretBytes { try key.agree(with: peer) }
}
