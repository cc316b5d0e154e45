extension PEM {
  /// The contents of the first block, in `text`, that has one of `labels`. There must be no other.
  static func decodeOne(_ text: String, labels: [String], limits: Limits) throws(KeywrightError) -> SecretBytes {
    let characters: ArraySlice<UInt8> = try limits.checkedCopy(of: text.utf8)[...]
    var blocks: [SecretBytes] = []
    for label in labels { blocks += try decode(characters, label: label) }
    return try onlyElement(of: blocks, label: labels[0])
  }

  static func onlyElement<Element>(of blocks: [Element], label: String) throws(KeywrightError) -> Element {
    guard blocks.count == 1 else {
      throw KeywrightError(.malformed, "expected one PEM block labelled \(label), found \(blocks.count)")
    }
    return blocks[0]
  }
}
