/// A name in a form in which two are equal exactly if they match under RFC 5280, section 7.1.
package struct NormalizedName: Hashable, Sendable {
  /// For each relative name, its attributes in sorted order and then a zero. An attribute is 01, its type, 80, and
  /// then either its encoded value or its prepared text between 00 and ff. No subidentifier begins with 80, no tag is
  /// 00, and UTF-8 has no ff. So every part delimits itself, and a prefix of the bytes is a prefix of the name.
  package private(set) var bytes: [UInt8] = []

  fileprivate init(_ name: DistinguishedName) {
    bytes.reserveCapacity(name.encoded.count)
    DERReader.reread(name.encoded) { der throws(KeywrightError) in
      try der.sequence("Name") { names throws(KeywrightError) in
        while !names.isAtEnd { try appendRelativeName(from: &names) }
      }
    }
  }

  /// Whether the name lies in the subtree of `base` (section 4.2.1.10).
  package func starts(with base: NormalizedName) -> Bool { bytes.starts(with: base.bytes) }

  package func hash(into hasher: inout Hasher) { hasher.combine(contentsOf: bytes[...]) }

  private mutating func appendRelativeName(from der: inout DERReader) throws(KeywrightError) {
    let start: Int = bytes.count
    var boundaries: [Int] = []
    try der.forEachAttribute { fields throws(KeywrightError) in
      if bytes.count > start { boundaries.append(bytes.count) }
      append(type: try fields.contents(.objectID), value: try fields.value())
    }
    if !boundaries.isEmpty {
      let forms: [[UInt8]] = zip([start] + boundaries, boundaries + [bytes.count]).map { Array(bytes[$0..<$1]) }
      bytes.replaceSubrange(start..., with: forms.sorted { $0.lexicographicallyPrecedes($1) }.flatMap { $0 })
    }
    bytes.append(0)
  }

  private mutating func append(type: ArraySlice<UInt8>, value: DERValue) {
    bytes.append(1)
    bytes += type
    bytes.append(0x80)
    // Nearly every value is ASCII, which needs no decoding.
    if value.tag == .utf8String || value.tag.isASCIIString, value.contents.isASCII {
      append(text: value.contents.lazy.map { Unicode.Scalar($0) })
    } else if let text = value.text {
      append(text: text.unicodeScalars)
    } else {
      bytes += value.encoded
    }
  }

  private mutating func append(text: some Sequence<Unicode.Scalar>) {
    bytes.append(0)
    StringPreparation.append(text, to: &bytes)
    bytes.append(0xff)
  }
}

extension DistinguishedName {
  package var normalized: NormalizedName { NormalizedName(self) }

}
