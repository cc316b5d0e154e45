/// One value, as it was read. The slices keep their indices, which are therefore offsets into the input.
package struct DERValue: Hashable, Sendable {
  package let tag: Tag
  /// Identifier, length and contents.
  package let encoded: ArraySlice<UInt8>
  let contentRange: Range<Int>

  package var contents: ArraySlice<UInt8> { encoded[contentRange] }
  package var offset: Int { encoded.startIndex }

  package static func == (a: DERValue, b: DERValue) -> Bool { a.encoded == b.encoded }
  package func hash(into hasher: inout Hasher) { hasher.combine(encoded) }
}
