import KeywrightKeychain
import Testing

@Suite struct MemoryStorageTests {
  @Test func positionsOutsideTheBytesAreTakenAsTheNearestEnd() {
    let storage = MemoryKeychainStorage(bytes: [1, 2, 3])
    #expect(storage.read(at: -1, count: 2) == [1, 2])
    #expect(storage.read(at: 1, count: -1) == [])
    storage.write([9], at: .min)
    storage.write([8], at: .max)
    #expect(storage.bytes == [9, 2, 3, 8])
    storage.truncate(to: .min)
    #expect(storage.bytes == [])
  }
}
