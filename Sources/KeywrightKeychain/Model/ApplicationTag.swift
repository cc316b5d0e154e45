extension Keychain {
  /// An application tag: bytes of your choosing, usually a name in reverse domain order.
  public struct Tag: Hashable, Sendable, ExpressibleByStringLiteral, CustomStringConvertible {
    /// The tag as it is stored and compared.
    public let bytes: [UInt8]

    /// A tag of any bytes.
    public init(bytes: some Collection<UInt8>) { self.bytes = Array(bytes) }
    /// The UTF-8 bytes of `text`.
    public init(_ text: String) { self.init(bytes: text.utf8) }
    /// The UTF-8 bytes of `text`.
    public init(stringLiteral text: String) { self.init(text) }

    /// The tag as text if it is UTF-8, and otherwise `0x` and its bytes in hexadecimal.
    public var description: String {
      String(exactlyUTF8: bytes[...]) ?? "0x" + Hex.encode(bytes)
    }
  }
}
