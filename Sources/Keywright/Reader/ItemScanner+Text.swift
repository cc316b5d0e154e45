extension ItemScanner {
  /// Finds PEM blocks and bare base64 among any other text. Returns whether there was either.
  mutating func scanText(_ bytes: ArraySlice<UInt8>, depth: Int) throws(KeywrightError) -> Bool {
    var text: TextCursor = TextCursor(bytes)
    var line: Line = .blank
    var lineStart: Int = bytes.startIndex
    var count: Int = 0
    var followsBareItem: Bool = false
    var isFirstWord: Bool = true
    while let byte = text.next {
      let position: Int = text.rest.startIndex
      if Base64.isDigit(byte) {
        if line.isComment {
          _ = text.takeDigits()
        } else if try scanBareBase64(&text, named: "base64 block \(count + 1)", depth: depth, isFirst: &isFirstWord) {
          (count, followsBareItem) = (count + 1, true)
        }
        line = line.isComment ? .comment : .other
      } else if byte != UInt8(ascii: "-") {
        line = line.followed(by: byte)
        _ = text.take()
        if byte == 0x0a { lineStart = position + 1 }
      } else if let marker = PEMMarker(from: &text), marker.isBeginning || !followsBareItem {
        (count, followsBareItem) = (count + 1, false)
        let name: String = "PEM block \(count) (\(marker.label))"
        let before: ArraySlice<UInt8> = bytes[lineStart..<position]
        text.adoptMargin(before)
        let isCommentedOut: Bool = line.commentsOut(blockAfter: before, margin: text.margin)
        let earlier: WarningLog? = isCommentedOut || line.isComment || !marker.promisesItem ? log : nil
        try scanBlock(&text, after: marker, named: name, isCommentedOut: isCommentedOut, depth: depth)
        if let earlier { log.excuseLosses(since: earlier) }
        text.margin = []
        line = .other
      }
    }
    return count > 0
  }

  /// What the current line holds so far. What someone has commented out of a list of anchors must stay out.
  private enum Line {
    case blank, commentSign, comment, other

    var isComment: Bool { self == .commentSign || self == .comment }

    /// A block may follow a comment whose line break was lost, so a `#` further back is not enough.
    func commentsOut(blockAfter before: ArraySlice<UInt8>, margin: ArraySlice<UInt8>) -> Bool {
      let sign: ArraySlice<UInt8> = margin.drop { $0.isBlank }
      if self == .commentSign || ["#", "//", ";"].contains(where: { sign.starts(with: $0.utf8) }) { return true }
      return self == .comment
        && ["=\"", "='", ": \"", ": '"].contains { before.suffix($0.utf8.count).elementsEqual($0.utf8) }
    }

    func followed(by byte: UInt8) -> Line {
      if byte == 0x0a || byte == 0x0d { return .blank }
      guard self == .blank, byte > 0x20 else { return self }
      return byte == UInt8(ascii: "#") ? .commentSign : .other
    }
  }

  private mutating func scanBlock(
    _ text: inout TextCursor, after marker: PEMMarker, named name: String, isCommentedOut: Bool, depth: Int
  ) throws(KeywrightError) {
    var isInsideBlock: Bool = marker.isBeginning
    do throws(KeywrightError) {
      guard marker.isBeginning else {
        throw KeywrightError(.truncated, "a PEM block has no BEGIN line", fix: "copy it again, from BEGIN to END")
      }
      guard !isCommentedOut else { throw KeywrightError(.unsupported, "the PEM block is commented out") }
      if let format = ForeignFormat.withLabel(marker.label) { throw format.refusal }
      let block: PEMBlock = try PEMBlock(from: &text)
      isInsideBlock = false
      try read(block, labelled: marker.label, named: name, depth: depth)
    } catch {
      if isInsideBlock { PEMMarker.skipRestOfBlock(&text) }
      try log.leaveOut(name, isKey: marker.promisesKey, because: error)
    }
  }

  private mutating func read(_ block: PEMBlock, labelled label: String, named name: String, depth: Int)
    throws(KeywrightError)
  {
    guard !block.contents.isEmpty else { throw KeywrightError(.malformed, "the PEM block is empty") }
    if let encryption = block.encryption {
      return items.append(.locked(.procType(encryption, ciphertext: Array(block.contents)), name: name))
    }
    try block.contents.withSlice { bytes throws(KeywrightError) in
      // `openssl ecparam -genkey` writes the name of the curve before the key, which names it again.
      if bytes.first == Tag.objectID.leadingOctet, bytes.announcedSize == bytes.count { return }
      guard try scan(bytes, named: name, depth: depth + 1) else {
        throw KeywrightError(.malformed, "the base64 of the \(label) block does not decode to anything recognised")
      }
    }
  }

  /// Reads base64 that has no markers, if the word at the cursor begins like something known, or is the first long
  /// one. Otherwise skips the word.
  private mutating func scanBareBase64(
    _ text: inout TextCursor, named name: @autoclosure () -> String, depth: Int, isFirst: inout Bool
  ) throws(KeywrightError) -> Bool {
    var end: TextCursor = text
    let word: ArraySlice<UInt8> = text.takeDigits()
    let standard: SecretBytes? = BareBase64.start(of: word)
    guard let start = standard ?? BareBase64.start(ofURLSafe: end.rest) else { return false }
    let isFirstLongWord: Bool = isFirst && standard != nil
    if isFirstLongWord { isFirst = false }
    guard isFirstLongWord || start.withSlice(BareBase64.isPromising) else { return false }

    let size: Int? = start.withSlice { $0.beginsLikeDER ? $0.announcedSize : nil }
    let name: String = name()
    var isRecognised: Bool = true
    do throws(KeywrightError) {
      isRecognised = try BareBase64.decode(from: &end, size: size).withSlice { bytes throws(KeywrightError) in
        try scan(bytes, named: name, depth: depth + 1)
      }
    } catch {
      // A foreign format among other text, such as an SSH key or a gzip archive in a configuration file.
      if error.code == .unsupported {
        log.passOver(name, because: error)
      } else {
        try log.leaveOut(name, because: error)
      }
    }
    if isRecognised || bytesToReread <= 0 {
      text = end
    } else {
      bytesToReread -= text.rest.count - end.rest.count
    }
    return isRecognised
  }
}
