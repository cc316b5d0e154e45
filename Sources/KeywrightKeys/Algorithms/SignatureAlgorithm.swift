/// A signature scheme with its hash and options.
public struct SignatureAlgorithm: Hashable, Sendable {
  /// How a digest becomes a signature.
  public struct Scheme: Hashable, Sendable {
    let name: ExactText

    /// RSASSA-PKCS1-v1_5 (RFC 8017, section 8.2).
    public static var rsaPKCS1: Scheme { Scheme(name: "rsa-pkcs1") }
    /// RSASSA-PSS (RFC 8017, section 8.1).
    public static var rsaPSS: Scheme { Scheme(name: "rsa-pss") }
    /// ECDSA (FIPS 186-5, section 6).
    public static var ecdsa: Scheme { Scheme(name: "ecdsa") }
  }

  /// How the two numbers of an ECDSA signature are written.
  public struct ECDSAEncoding: Hashable, Sendable {
    let isRaw: Bool

    /// A DER SEQUENCE of two INTEGERs, as in X9.62, X.509 and TLS.
    public static var der: ECDSAEncoding { ECDSAEncoding(isRaw: false) }
    /// r then s, each as long as the curve's order, as in RFC 4754, JWS and WebCrypto.
    public static var raw: ECDSAEncoding { ECDSAEncoding(isRaw: true) }
  }

  /// The scheme.
  public let scheme: Scheme
  /// The hash of the message. Nil only for Apple's algorithms that take a digest of any kind.
  public let hash: HashAlgorithm?
  /// For PSS, the hash of MGF1.
  public private(set) var maskHash: HashAlgorithm? = nil
  /// For PSS, the bytes of salt. Nil accepts any length when verifying, and signs with the length of the hash.
  public private(set) var saltLength: Int? = nil
  /// Whether the input is a digest already, as it is for the algorithms that Apple names `Digest`.
  package internal(set) var takesDigest: Bool = false
  var encoding: ECDSAEncoding = .der
  /// For ECDSA, whether the nonce must be that of RFC 6979 with nothing added.
  public private(set) var isDeterministic: Bool = false

  /// RSASSA-PKCS1-v1_5.
  public static func rsaPKCS1(_ hash: HashAlgorithm) -> SignatureAlgorithm { Self(scheme: .rsaPKCS1, hash: hash) }

  /// RSASSA-PSS with one hash throughout, and a salt as long as the hash.
  public static func rsaPSS(_ hash: HashAlgorithm) -> SignatureAlgorithm { rsaPSS(hash, saltLength: hash.digestSize) }

  /// RSASSA-PSS with other parameters. A nil `maskHash` means `hash`; a nil `saltLength` accepts any when verifying.
  public static func rsaPSS(
    _ hash: HashAlgorithm, maskHash: HashAlgorithm? = nil, saltLength: Int?
  ) -> SignatureAlgorithm {
    Self(scheme: .rsaPSS, hash: hash, maskHash: maskHash ?? hash, saltLength: saltLength)
  }

  /// ECDSA. The nonce is that of RFC 6979, with fresh randomness added unless `deterministic` is set.
  public static func ecdsa(
    _ hash: HashAlgorithm, encoding: ECDSAEncoding = .der, deterministic: Bool = false
  ) -> SignatureAlgorithm {
    Self(scheme: .ecdsa, hash: hash, encoding: encoding, isDeterministic: deterministic)
  }

  /// The type of key that this algorithm needs.
  public var keyType: KeyType { scheme == .ecdsa ? .ellipticCurve : .rsa }

  var forDigest: SignatureAlgorithm {
    var algorithm: SignatureAlgorithm = self
    algorithm.takesDigest = true
    return algorithm
  }

  /// Apple's algorithms for a digest of any kind.
  static let unhashed: [SignatureAlgorithm] = [
    Self(scheme: .rsaPKCS1, hash: nil, takesDigest: true), Self(scheme: .ecdsa, hash: nil, takesDigest: true),
    Self(scheme: .ecdsa, hash: nil, takesDigest: true, encoding: .raw),
  ]
}

extension PublicKey {
  /// What is used when no algorithm is named: PSS with SHA-256 for RSA, and ECDSA with the hash that suits the curve.
  public var defaultSignatureAlgorithm: SignatureAlgorithm {
    type == .rsa ? .rsaPSS(.sha256) : .ecdsa(bitCount <= 256 ? .sha256 : bitCount <= 384 ? .sha384 : .sha512)
  }
}
