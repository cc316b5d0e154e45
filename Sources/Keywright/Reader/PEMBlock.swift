/// What lies between a BEGIN and an END marker.
struct PEMBlock {
  private(set) var encryption: ProcTypeEncryption? = nil
  private(set) var contents: SecretBytes = SecretBytes()

  /// Reads from after the BEGIN marker to after the END marker.
  init(from text: inout TextCursor) throws(KeywrightError) {
    try readHeaders(&text)
    var digits: SecretBytes = SecretBytes(capacity: 2048)
    while true {
      digits.append(contentsOf: text.takeDigits())
      text.skipFiller()
      guard let byte = text.next else { throw Self.unfinished }
      if Base64.isDigit(byte) { continue }
      guard byte == UInt8(ascii: "=") || byte == UInt8(ascii: "-") else { throw Self.stray(byte, before: text) }
      if Self.skipQuotedPrintableSpace(&text, after: digits) { continue }
      // Padding closes one piece of base64, but another may have been pasted after it.
      guard let piece = digits.withSpan(Base64.decode) else { throw Self.cutShort(before: text) }
      contents.append(contentsOf: piece)
      digits = SecretBytes()
      // `=3D` is how quoted-printable mail writes `=`.
      if text.skip("=3D") || text.skip("=") { continue }

      var attempt: TextCursor = text
      guard let marker = PEMMarker(from: &attempt) else { throw Self.stray(byte, before: text) }
      guard !marker.isBeginning else { throw Self.unfinished }
      text = attempt
      return
    }
  }

  /// Mail writes white space as `=` and its code, and ends a line that it had to break with `=` (RFC 2045,
  /// section 6.7). That is padding only if the DER is whole there.
  private static func skipQuotedPrintableSpace(_ text: inout TextCursor, after digits: SecretBytes) -> Bool {
    guard text.next == UInt8(ascii: "=") else { return false }
    if text.skip("=0D") || text.skip("=0A") || text.skip("=20") || text.skip("=09") { return true }
    guard text.rest.starts(with: "=\n".utf8) || text.rest.starts(with: "=\r".utf8) else { return false }
    let size: Int? = digits.withSlice(BareBase64.start(of:))?.withSlice { $0.beginsLikeDER ? $0.announcedSize : nil }
    return digits.count - (digits.count + 3) / 4 < size ?? .max && text.skip("=")
  }

  /// RFC 1421, section 4.6. The two that matter are read by their syntax, since their line breaks may be lost.
  private mutating func readHeaders(_ text: inout TextCursor) throws(KeywrightError) {
    var isEncrypted: Bool = false
    while true {
      text.skipFiller()
      let name: ArraySlice<UInt8> = text.rest.prefix(40).prefix { Base64.isDigit($0) || $0 == UInt8(ascii: "-") }
      guard text.rest.dropFirst(name.count).first.flatMap(Base64.nonDigit) == UInt8(ascii: ":") else { break }
      text.rest = text.rest.dropFirst(name.count + 1).drop { $0 <= 0x20 }
      if name.elementsEqual("DEK-Info".utf8) {
        encryption = try ProcTypeEncryption(dekInfo: &text.rest)
      } else if name.elementsEqual("Proc-Type".utf8), text.skip("4,ENCRYPTED") || text.skip("4, ENCRYPTED") {
        isEncrypted = true
      } else {
        text.rest = text.rest.drop { $0 != 0x0a && $0 != 0x0d }
      }
    }
    guard !isEncrypted || encryption != nil else {
      throw KeywrightError(.malformed, "the block is encrypted, but has no DEK-Info header")
    }
  }

  private static var unfinished: KeywrightError {
    KeywrightError(.truncated, "a PEM block has no END line", fix: "copy it again, from BEGIN to END")
  }

  private static func cutShort(before text: TextCursor) -> KeywrightError {
    hasEnd(text) ? KeywrightError(.truncated, "the base64 of a PEM block stops in the middle of a byte") : unfinished
  }

  private static func stray(_ byte: UInt8, before text: TextCursor) -> KeywrightError {
    guard hasEnd(text) else { return unfinished }
    return KeywrightError(.malformed, "a PEM block has the character '\(Unicode.Scalar(byte))' among its base64")
  }

  /// Text that follows a partial paste is not a fault of the block.
  private static func hasEnd(_ text: TextCursor) -> Bool {
    var rest: TextCursor = text
    return PEMMarker.skipRestOfBlock(&rest)
  }
}
