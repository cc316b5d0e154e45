/// The textual encoding of RFC 7468.
package enum PEM {
  /// The strict form (section 3): lines of 64 characters, each ended by a line feed.
  package static func encodeSecret(_ der: some Collection<UInt8>, label: String) -> SecretBytes {
    var text: SecretBytes = SecretBytes("-----BEGIN \(label)-----\n".utf8)
    der.withSpan(Base64.encode).withSlice { digits in
      for start in stride(from: 0, to: digits.count, by: 64) {
        text.append(contentsOf: digits[start...].prefix(64))
        text.append(UInt8(ascii: "\n"))
      }
    }
    text.append(contentsOf: "-----END \(label)-----\n".utf8)
    return text
  }

  package static func encode(_ der: some Collection<UInt8>, label: String) -> String {
    encodeSecret(der, label: label).withSlice { String(decoding: $0, as: UTF8.self) }
  }

  /// The contents of every block with this label, in the lax form (section 3): white space and the text between
  /// blocks are ignored. Only whether a character is a base64 digit affects the time taken.
  package static func decode(_ text: ArraySlice<UInt8>, label: String) throws(KeywrightError) -> [SecretBytes] {
    let begin: [UInt8] = Array("-----BEGIN \(label)-----".utf8)
    let end: [UInt8] = Array("-----END \(label)-----".utf8)
    var blocks: [SecretBytes] = []
    var rest: ArraySlice<UInt8> = text
    /// An END counts only at the start of a line, since a comment may mention one.
    func isMarker(_ index: Int) -> Bool {
      guard !Base64.isDigit(text[index]) else { return false }
      if text[index...].starts(with: begin) { return true }
      return text[index...].starts(with: end) && index > text.startIndex && (0x0a...0x0d).contains(text[index - 1])
    }
    while let start = rest.indices.first(where: isMarker) {
      guard text[start...].starts(with: begin) else {
        throw KeywrightError(.truncated, "a \(label) block has no BEGIN line", offset: start)
      }
      rest = text[(start + begin.count)...]
      var digits: SecretBytes = SecretBytes()
      while let character = rest.first {
        if Base64.isDigit(character) || character == UInt8(ascii: "=") {
          digits.append(character)
        } else if character != 0x20, !(0x09...0x0d).contains(character) {
          break
        }
        rest.removeFirst()
      }
      guard rest.starts(with: end) else {
        throw KeywrightError(
          end.starts(with: rest) ? .truncated : .malformed, "expected base64 or the END line of \(label)",
          offset: rest.startIndex)
      }
      // Past the first dash only, since the next BEGIN may share the last ones.
      rest.removeFirst()
      guard let der = digits.withSpan(Base64.decode) else {
        throw KeywrightError(.malformed, "the base64 of \(label) has a wrong length or padding", offset: start)
      }
      blocks.append(der)
    }
    return blocks
  }

  /// The contents of the one block in `text` that has one of `labels`.
  package static func decodeOne(_ text: String, labels: [String], limits: Limits) throws(KeywrightError) -> SecretBytes
  {
    try limits.checkInput(byteCount: text.utf8.count)
    var blocks: [SecretBytes] = []
    try SecretBytes(text.utf8).withSlice { characters throws(KeywrightError) in
      for label in labels { blocks += try decode(characters, label: label) }
    }
    return try onlyElement(of: blocks, label: labels[0])
  }

  package static func onlyElement<Element>(of blocks: [Element], label: String) throws(KeywrightError) -> Element {
    guard blocks.count == 1 else {
      throw KeywrightError(.malformed, "expected one PEM block labelled \(label), found \(blocks.count)")
    }
    return blocks[0]
  }
}
