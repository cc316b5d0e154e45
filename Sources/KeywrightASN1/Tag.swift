/// The identifier octets of a value (X.690, section 8.1.2).
@usableFromInline package struct Tag: Hashable, Sendable, CustomStringConvertible {
  /// The first identifier octet: the class, the constructed bit, and a number below 31 or else 31.
  @usableFromInline package let leadingOctet: UInt8
  package let number: UInt32

  init(leadingOctet: UInt8, number: UInt32) { (self.leadingOctet, self.number) = (leadingOctet, number) }

  /// A tag that fits one octet, as all that Keywright writes do.
  package init(_ octet: UInt8) { self.init(leadingOctet: octet, number: UInt32(octet & 0x1f)) }

  package static var boolean: Tag { Tag(0x01) }
  package static var integer: Tag { Tag(0x02) }
  package static var bitString: Tag { Tag(0x03) }
  package static var octetString: Tag { Tag(0x04) }
  package static var null: Tag { Tag(0x05) }
  package static var objectID: Tag { Tag(0x06) }
  package static var enumerated: Tag { Tag(0x0a) }
  package static var utf8String: Tag { Tag(0x0c) }
  package static var numericString: Tag { Tag(0x12) }
  package static var printableString: Tag { Tag(0x13) }
  package static var teletexString: Tag { Tag(0x14) }
  package static var ia5String: Tag { Tag(0x16) }
  package static var utcTime: Tag { Tag(0x17) }
  package static var generalizedTime: Tag { Tag(0x18) }
  package static var visibleString: Tag { Tag(0x1a) }
  package static var universalString: Tag { Tag(0x1c) }
  package static var bmpString: Tag { Tag(0x1e) }
  @usableFromInline package static var sequence: Tag { Tag(0x30) }
  package static var set: Tag { Tag(0x31) }

  /// `[number] IMPLICIT` over a primitive type. The number is below 31.
  package static func primitive(_ number: UInt8) -> Tag { Tag(0x80 | number) }
  /// `[number] EXPLICIT`, or `[number] IMPLICIT` over a SEQUENCE or SET. The number is below 31.
  package static func constructed(_ number: UInt8) -> Tag { Tag(0xa0 | number) }

  package var isConstructed: Bool { leadingOctet & 0x20 != 0 }

  /// The tag that BER gives a string of this type when it comes in pieces.
  var inPieces: Tag { Tag(leadingOctet: leadingOctet | 0x20, number: number) }

  @usableFromInline package var description: String {
    switch self {
    case .boolean: "BOOLEAN"
    case .integer: "INTEGER"
    case .bitString: "BIT STRING"
    case .octetString: "OCTET STRING"
    case .null: "NULL"
    case .objectID: "OBJECT IDENTIFIER"
    case .enumerated: "ENUMERATED"
    case .utf8String: "UTF8String"
    case .printableString: "PrintableString"
    case .ia5String: "IA5String"
    case .utcTime: "UTCTime"
    case .generalizedTime: "GeneralizedTime"
    case .bmpString: "BMPString"
    case .sequence: "SEQUENCE"
    case .set: "SET"
    default:
      (isConstructed ? "constructed [" : "[") + ["UNIVERSAL ", "APPLICATION ", "", "PRIVATE "][Int(leadingOctet >> 6)]
        + "\(number)]"
    }
  }
}
