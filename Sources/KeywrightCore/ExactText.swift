/// Text that is compared byte by byte: the identity of a member of a set that can grow.
///
/// `String`'s own `==` and hashing normalise, which links the Unicode tables into an Embedded program.
package struct ExactText: Hashable, Sendable, ExpressibleByStringLiteral, CustomStringConvertible {
  package let description: String

  package init(_ text: String) { description = text }
  package init(stringLiteral text: String) { description = text }

  package static func == (a: ExactText, b: ExactText) -> Bool { a.description.utf8.elementsEqual(b.description.utf8) }

  package func hash(into hasher: inout Hasher) {
    for byte in description.utf8 { hasher.combine(byte) }
  }
}

extension String {
  /// Nil unless `bytes` is valid UTF-8. Decoding repairs what is not, and so changes it.
  package init?(exactlyUTF8 bytes: ArraySlice<UInt8>) {
    self.init(decoding: bytes, as: UTF8.self)
    guard utf8.elementsEqual(bytes) else { return nil }
  }
}
