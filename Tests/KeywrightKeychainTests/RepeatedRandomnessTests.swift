import KeywrightKeychain
import KeywrightTestSupport
import Testing

@Suite struct RepeatedRandomnessTests {
  /// With the same identifier, the second item would replace the first when the storage is next read.
  @Test func aSourceThatRepeatsItselfLosesNoItem() throws {
    let storage = MemoryKeychainStorage()
    let stuck = Randomness { _ in true }
    let keychain = try Keychain.create(in: storage, with: credential, clock: { start }, randomness: stuck)
    try keychain.put("first")
    #expect(code { try keychain.put("second") } == .randomnessUnavailable)
    #expect(try open(storage).passwords() == ["first=s"])
  }
}
