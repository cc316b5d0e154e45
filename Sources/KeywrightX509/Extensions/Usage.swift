// The extensions that say what a key may do.

/// Whether a key may sign certificates: RFC 5280, section 4.2.1.9.
public struct BasicConstraints: Hashable, Sendable {
  /// Whether the subject is a certificate authority.
  public let isCA: Bool
  /// The most authorities that may come below this one, or nil for any number.
  public let pathLength: Int?

  /// Constraints with these values.
  public init(isCA: Bool, pathLength: Int? = nil) { (self.isCA, self.pathLength) = (isCA, pathLength) }

  // BasicConstraints ::= SEQUENCE {
  //   cA                 BOOLEAN DEFAULT FALSE,
  //   pathLenConstraint  INTEGER (0..MAX) OPTIONAL }
  init(from der: inout DERReader) throws(KeywrightError) {
    self = try der.sequence("BasicConstraints") { fields throws(KeywrightError) in
      // DER leaves out a FALSE, but many issuers write it, and it can mean only one thing.
      try Self(isCA: fields.isNext(.boolean) ? fields.boolean() : false, pathLength: fields.optionalCount(.integer))
    }
  }
}

/// The operations that a key is certified for: RFC 5280, section 4.2.1.3.
public struct KeyUsage: OptionSet, Hashable, Sendable, CustomStringConvertible {
  /// Bit n is the standard's bit n.
  public let rawValue: UInt32

  /// The usages whose bits are set in `rawValue`.
  public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Signing anything but certificates and CRLs.
  public static var digitalSignature: KeyUsage { KeyUsage(rawValue: 1 << 0) }
  /// Signing as a commitment to the content.
  public static var nonRepudiation: KeyUsage { KeyUsage(rawValue: 1 << 1) }
  /// Encrypting keys.
  public static var keyEncipherment: KeyUsage { KeyUsage(rawValue: 1 << 2) }
  /// Encrypting data directly.
  public static var dataEncipherment: KeyUsage { KeyUsage(rawValue: 1 << 3) }
  /// Agreeing on keys.
  public static var keyAgreement: KeyUsage { KeyUsage(rawValue: 1 << 4) }
  /// Signing certificates.
  public static var keyCertSign: KeyUsage { KeyUsage(rawValue: 1 << 5) }
  /// Signing CRLs.
  public static var crlSign: KeyUsage { KeyUsage(rawValue: 1 << 6) }
  /// With ``keyAgreement``: the agreed key may only encrypt.
  public static var encipherOnly: KeyUsage { KeyUsage(rawValue: 1 << 7) }
  /// With ``keyAgreement``: the agreed key may only decrypt.
  public static var decipherOnly: KeyUsage { KeyUsage(rawValue: 1 << 8) }

  /// The standard's names for the usages, with commas between them.
  public var description: String { names.joined(separator: ", ") }

  package var names: [String] {
    let all: [String] = [
      "digitalSignature", "nonRepudiation", "keyEncipherment", "dataEncipherment", "keyAgreement", "keyCertSign",
      "cRLSign", "encipherOnly", "decipherOnly",
    ]
    return (0..<32).compactMap { bit in rawValue >> bit & 1 == 0 ? nil : bit < all.count ? all[bit] : "bit \(bit)" }
  }
}

extension X509Extension {
  /// Says whether the subject is a certificate authority.
  public static func basicConstraints(_ constraints: BasicConstraints, isCritical: Bool = true) -> X509Extension {
    X509Extension(.basicConstraints, isCritical) { der in
      der.sequence { fields in
        if constraints.isCA { fields.boolean(true) }
        if let pathLength = constraints.pathLength { fields.integer(pathLength) }
      }
    }
  }

  /// Limits the key to some operations.
  public static func keyUsage(_ usage: KeyUsage, isCritical: Bool = true) -> X509Extension {
    X509Extension(.keyUsage, isCritical) { $0.bitString(BitString(flags: usage.rawValue)) }
  }

  /// Limits the key to some purposes, such as `.serverAuth`.
  public static func extendedKeyUsage(_ purposes: [ObjectID], isCritical: Bool = false) -> X509Extension {
    X509Extension(.extendedKeyUsage, isCritical) { der in der.list(purposes) { $1.objectID($0) } }
  }
}
