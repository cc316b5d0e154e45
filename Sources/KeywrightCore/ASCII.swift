// For text that is not secret. `Character`'s own tests and cases would link the Unicode tables.

extension UInt8 {
  @inlinable package var asciiLowercased: UInt8 { self &- 0x41 < 26 ? self + 0x20 : self }
  @inlinable package var asciiUppercased: UInt8 { self &- 0x61 < 26 ? self - 0x20 : self }
  @inlinable package var isASCIIDigit: Bool { self &- 0x30 < 10 }
  @inlinable package var isASCIIAlphanumeric: Bool { isASCIIDigit || asciiLowercased &- 0x61 < 26 }
}

extension Collection<UInt8> {
  @inlinable package var isASCII: Bool { allSatisfy { $0 < 0x80 } }
}
