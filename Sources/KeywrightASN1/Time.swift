// UTCTime is YYMMDDHHMMSSZ and GeneralizedTime is YYYYMMDDHHMMSSZ: RFC 5280, section 4.1.2.5.

extension DERReader {
  package var isTimeNext: Bool { isNext(.utcTime) || isNext(.generalizedTime) }

  /// `Time ::= CHOICE { utcTime UTCTime, generalTime GeneralizedTime }`
  package mutating func time() throws(KeywrightError) -> Timestamp {
    guard isNext(.utcTime) else { return try generalizedTime() }
    let start: Int = offset
    let text: Range<Int> = try skip(.utcTime)
    guard text.count == 13, let year = number(at: text.lowerBound),
      let time = time(year: year + (year < 50 ? 2000 : 1900), rest: text.dropFirst(2))
    else { throw malformed("a UTCTime is not a date of the form YYMMDDHHMMSSZ", at: start) }
    return time
  }

  /// - Parameter allowingFraction: Accepts and drops fractions of a second (X.690, section 11.7), which certificates
  ///   may not have but some OCSP responders send.
  package mutating func generalizedTime(
    tag: Tag = .generalizedTime, allowingFraction: Bool = false
  ) throws(KeywrightError) -> Timestamp {
    let start: Int = offset
    let text: Range<Int> = try skip(tag)
    let fraction: ArraySlice<UInt8> = bytes[text].dropFirst(14).dropLast()
    let isFraction: Bool =
      fraction.count > 1 && fraction.first == UInt8(ascii: ".") && fraction.dropFirst().allSatisfy { $0.isASCIIDigit }
    guard text.count == 15 || (allowingFraction && isFraction),
      let century = number(at: text.lowerBound), let year = number(at: text.lowerBound + 2),
      let time = time(year: 100 * century + year, rest: text.dropFirst(4))
    else { throw malformed("a GeneralizedTime is not a date of the form YYYYMMDDHHMMSSZ", at: start) }
    return time
  }

  private func time(year: Int, rest: Range<Int>) -> Timestamp? {
    let start: Int = rest.lowerBound
    guard bytes[rest.upperBound - 1] == UInt8(ascii: "Z"), let month = number(at: start),
      let day = number(at: start + 2), let hour = number(at: start + 4), let minute = number(at: start + 6),
      let second = number(at: start + 8)
    else { return nil }
    return Timestamp(year: year, month: month, day: day, hour: hour, minute: minute, second: second)
  }

  /// Two decimal digits.
  private func number(at index: Int) -> Int? {
    let (tens, units): (UInt8, UInt8) = (bytes[index] &- 0x30, bytes[index + 1] &- 0x30)
    return tens < 10 && units < 10 ? Int(tens * 10 + units) : nil
  }
}

extension DERWriter {
  /// UTCTime from 1950 to 2049, GeneralizedTime otherwise.
  package mutating func time(_ time: Timestamp) {
    guard (1950..<2050).contains(time.components.year) else { return generalizedTime(time) }
    value(.utcTime, Self.text(of: time).dropFirst(2))
  }

  package mutating func generalizedTime(_ time: Timestamp, tag: Tag = .generalizedTime) {
    value(tag, Self.text(of: time))
  }

  private static func text(of time: Timestamp) -> [UInt8] {
    let (year, month, day, hour, minute, second): (Int, Int, Int, Int, Int, Int) = time.components
    var text: [UInt8] = []
    for pair in [year / 100, year % 100, month, day, hour, minute, second] {
      text += [UInt8(0x30 + pair / 10), UInt8(0x30 + pair % 10)]
    }
    return text + [UInt8(ascii: "Z")]
  }
}
