extension DERValue {
  /// The text of a character string. Nil for any other type, and for contents that the type cannot hold.
  ///
  /// Issuers put `*`, `&` and `@` into a PrintableString, so all of ASCII is read there. TeletexString is read as
  /// Latin-1, which is what issuers mean by it.
  package var text: String? {
    switch tag {
    case .utf8String: String(exactlyUTF8: contents)
    case _ where tag.isASCIIString: contents.isASCII ? String(decoding: contents, as: UTF8.self) : nil
    case .teletexString: text(width: 1)
    case .bmpString: text(width: 2)
    case .universalString: text(width: 4)
    default: nil
    }
  }

  /// Code points of `width` bytes each, big-endian.
  private func text(width: Int) -> String? {
    guard contents.count % width == 0 else { return nil }
    var text: String = ""
    for start in stride(from: contents.startIndex, to: contents.endIndex, by: width) {
      guard let scalar = Unicode.Scalar(UInt32(bigEndianBytes: contents[start..<start + width])) else { return nil }
      text.unicodeScalars.append(scalar)
    }
    return text
  }
}

extension DERReader {
  mutating func ia5String(tag: Tag = .ia5String) throws(KeywrightError) -> String {
    let start: Int = offset
    let contents: ArraySlice<UInt8> = try contents(tag)
    guard contents.isASCII else { throw malformed("an IA5String is not ASCII", at: start) }
    return String(decoding: contents, as: UTF8.self)
  }
}

extension Tag {
  var isASCIIString: Bool {
    self == .printableString || self == .ia5String || self == .visibleString || self == .numericString
  }
}

extension UInt8 {
  /// X.680, section 41.4.
  var isPrintableStringCharacter: Bool { isASCIIAlphanumeric || " '()+,-./:=?".utf8.contains(self) }
}
