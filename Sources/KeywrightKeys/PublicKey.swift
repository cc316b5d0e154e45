import KeywrightEC
import KeywrightRSA

/// An RSA or elliptic-curve public key, which has been validated.
public struct PublicKey: Hashable, Sendable, CustomStringConvertible {
  package enum Material: Hashable, Sendable {
    case rsa(RSAPublicKey)
    case ec(ECPublicKey)
  }

  typealias Verifier = @Sendable (PublicKey, _ signature: [UInt8], _ digest: [UInt8], SignatureAlgorithm) -> Bool

  package let material: Material
  /// Chosen where the key is made, so that a program links only the arithmetic of the keys that it can make.
  let verifier: Verifier

  package init(_ material: Material) {
    self.material = material
    verifier = { $0.isValid($1, digest: $2, using: $3) }
  }

  /// Reads a point on P-256 in the encoding of SEC 1, compressed or not, and refuses any other key.
  ///
  /// An Embedded Swift program that makes its keys only in this way, and verifies signatures with them, links no RSA
  /// and no other curve.
  public init(p256Point bytes: some Collection<UInt8>) throws(KeywrightError) {
    material = .ec(try ECPublicKey(p256Point: Array(bytes)))
    verifier = { $0.isValidOnP256($1, digest: $2, using: $3) }
  }

  /// Whether two keys have the same numbers, however they were read.
  public static func == (a: PublicKey, b: PublicKey) -> Bool { a.material == b.material }

  /// Hashes the key's numbers.
  public func hash(into hasher: inout Hasher) { hasher.combine(material) }

  /// The type and size together.
  public var kind: KeyKind {
    switch material {
    case .rsa(let key): .rsa(bits: key.bitCount)
    case .ec(let key): KeyKind(shape: .ec(key.curve))
    }
  }

  /// RSA or elliptic curve.
  public var type: KeyType { kind.type }

  /// The size of the modulus or the curve.
  public var bitCount: Int { kind.bitCount }

  /// The bytes in the modulus, or in one coordinate of a point, as `SecKeyGetBlockSize` gives them.
  public var blockSize: Int { (bitCount + 7) / 8 }

  /// The digest of the SubjectPublicKeyInfo, which is what key pins and `openssl pkey -pubout | sha256sum` use.
  public func fingerprint(_ hash: HashAlgorithm = .sha256) -> [UInt8] { hash.digest(der) }

  /// SHA-1 of ``externalRepresentation``: Apple's application label, and the usual key identifier of a certificate.
  public var publicKeyHash: [UInt8] { HashAlgorithm.sha1.digest(externalRepresentation) }

  /// Such as `RSA 2048` or `EC P-256`.
  public var description: String { kind.description }

  func unsuitable(_ algorithm: String) -> KeywrightError {
    KeywrightError(
      .invalidArgument, "\(algorithm) does not suit an \(self) key", fix: "name no algorithm, to get the key's default")
  }
}
