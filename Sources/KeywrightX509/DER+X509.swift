// Forms that recur in the ASN.1 modules of RFC 5280.

extension DERReader {
  /// Reads bytes that the same code has read before, or that this module wrote. Only a bug can make that fail.
  static func reread<Value>(
    _ bytes: ArraySlice<UInt8>, _ body: (inout DERReader) throws(KeywrightError) -> Value
  ) -> Value {
    var der: DERReader = DERReader(bytes)
    do { return try body(&der) } catch { preconditionFailure("an encoding that was checked cannot be read") }
  }

  /// `SEQUENCE SIZE (1..MAX) OF`
  mutating func nonEmptyList<Element>(
    _ name: String, tag: Tag = .sequence, _ element: (inout DERReader) throws(KeywrightError) -> Element
  ) throws(KeywrightError) -> [Element] {
    let start: Int = offset
    let elements: [Element] = try list(name, tag: tag, element)
    guard !elements.isEmpty else { throw malformed("\(name) is empty", at: start) }
    return elements
  }

  mutating func objectIDs(_ name: String, tag: Tag = .sequence) throws(KeywrightError) -> [ObjectID] {
    try list(name, tag: tag) { der throws(KeywrightError) in try der.objectID() }
  }

  mutating func optionalCount(_ tag: Tag) throws(KeywrightError) -> Int? { isNext(tag) ? try count(tag: tag) : nil }

  mutating func optionalBytes(_ tag: Tag) throws(KeywrightError) -> [UInt8]? {
    isNext(tag) ? Array(try contents(tag)) : nil
  }

  /// A copy of the whole of the next value.
  mutating func encodedValue() throws(KeywrightError) -> [UInt8] { try value().encoded.map { $0 } }
}

extension DERWriter {
  /// `SEQUENCE OF`
  mutating func list<Element>(_ elements: [Element], tag: Tag = .sequence, _ write: (Element, inout DERWriter) -> Void)
  {
    nested(tag) { der in
      for element in elements { write(element, &der) }
    }
  }

  mutating func integer(_ number: Int, tag: Tag = .integer) { value(tag, SerialNumber(Int64(number)).bytes) }
}
