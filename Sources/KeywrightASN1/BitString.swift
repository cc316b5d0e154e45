/// The contents of a BIT STRING.
package struct BitString: Hashable, Sendable {
  package let bytes: ArraySlice<UInt8>
  package let unusedBits: Int

  package init(bytes: ArraySlice<UInt8>, unusedBits: Int = 0) { (self.bytes, self.unusedBits) = (bytes, unusedBits) }

  /// A named bit list, without trailing zero bits (X.690, section 11.2.2). Bit n of `flags` is named bit n.
  package init(flags: UInt32) {
    let count: Int = 32 - flags.leadingZeroBitCount
    var bytes: [UInt8] = Array(repeating: 0, count: (count + 7) / 8)
    for bit in 0..<count where flags >> bit & 1 == 1 { bytes[bit / 8] |= 0x80 >> (bit % 8) }
    self.init(bytes: bytes[...], unusedBits: 8 * bytes.count - count)
  }

  /// The first 32 bits as a named bit list.
  package var flags: UInt32 {
    var flags: UInt32 = 0
    for bit in 0..<8 * min(bytes.count, 4) where bytes[bytes.startIndex + bit / 8] << (bit % 8) >= 0x80 {
      flags |= 1 << bit
    }
    return flags
  }
}
