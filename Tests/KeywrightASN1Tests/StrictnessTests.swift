import KeywrightASN1
import KeywrightTestSupport
import Testing

/// Faults that a walk through every value does not meet.
@Suite struct StrictnessTests {
  @Test func nothingMayFollowTheLastField() {
    func refusal(_ encoding: String) -> KeywrightError.Code? {
      var der = DERReader(hex(encoding)[...])
      return thrownError { try der.sequence("One") { fields throws(KeywrightError) in try fields.null() } }?.code
    }
    #expect([refusal("3002 0500"), refusal("3004 0500 0500")] == [nil, .malformed])
  }

  @Test func aStringOfBytesHasNoUnusedBits() throws {
    var der = DERReader(hex("0302 0080 0302 0180")[...])
    #expect(try der.bitStringBytes() == [0x80])
    #expect(thrownError { try der.bitStringBytes() }?.code == .malformed)
  }

  @Test func nestingIsLimitedInAValueThatIsSkipped() {
    func refusal(depth: Int) -> KeywrightError.Code? {
      let encoding: [UInt8] =
        Array(repeatElement([0x30, 0x80], count: depth).joined()) + repeatElement(0, count: 2 * depth)
      var der = DERReader(encoding[...], rules: .ber)
      return thrownError { try der.skipValue() }?.code
    }
    #expect([refusal(depth: 64), refusal(depth: 65)] == [nil, .limitExceeded])
  }
}
