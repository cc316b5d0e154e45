import KeywrightEC

/// A family of keys.
public struct KeyType: Hashable, Sendable, CustomStringConvertible {
  private let name: ExactText

  /// RSA.
  public static var rsa: KeyType { KeyType(name: "RSA") }
  /// P-256, P-384 or P-521.
  public static var ellipticCurve: KeyType { KeyType(name: "EC") }

  /// `RSA` or `EC`.
  public var description: String { name.description }
}

/// What to generate: a type of key and its size.
public struct KeyKind: Hashable, Sendable, CustomStringConvertible {
  package enum Shape: Sendable {
    case rsa(bits: Int, allowsWeak: Bool)
    case ec(Curve)
  }

  package let shape: Shape

  /// RSA with a modulus of 2048 bits.
  public static var rsa2048: KeyKind { .rsa(bits: 2048) }
  /// RSA with a modulus of 3072 bits.
  public static var rsa3072: KeyKind { .rsa(bits: 3072) }
  /// RSA with a modulus of 4096 bits.
  public static var rsa4096: KeyKind { .rsa(bits: 4096) }
  /// NIST P-256, also known as secp256r1 and prime256v1.
  public static var p256: KeyKind { KeyKind(shape: .ec(.p256)) }
  /// NIST P-384.
  public static var p384: KeyKind { KeyKind(shape: .ec(.p384)) }
  /// NIST P-521.
  public static var p521: KeyKind { KeyKind(shape: .ec(.p521)) }

  /// RSA with a modulus of 2048 to 16384 bits.
  public static func rsa(bits: Int) -> KeyKind { KeyKind(shape: .rsa(bits: bits, allowsWeak: false)) }

  /// RSA with a modulus as small as 1024 bits, for old peers that take nothing better.
  public static func weakRSA(bits: Int) -> KeyKind { KeyKind(shape: .rsa(bits: bits, allowsWeak: bits < 2048)) }

  /// The family that such a key belongs to.
  public var type: KeyType {
    if case .rsa = shape { .rsa } else { .ellipticCurve }
  }

  /// The size of the modulus or the curve.
  public var bitCount: Int {
    switch shape {
    case .rsa(let bits, _): bits
    case .ec(let curve): curve.bitCount
    }
  }

  /// Such as `RSA 2048` or `EC P-256`.
  public var description: String { type == .rsa ? "RSA \(bitCount)" : "EC P-\(bitCount)" }

  /// Whether the type and size are the same, however the kinds were named.
  public static func == (a: KeyKind, b: KeyKind) -> Bool { a.type == b.type && a.bitCount == b.bitCount }

  /// Hashes the size.
  public func hash(into hasher: inout Hasher) { hasher.combine(bitCount) }
}
