import Foundation
import KeywrightTestSupport
import Testing

@testable import KeywrightKeychain

@Suite struct DamageTests {
  private let accounts = ["a", "b", "c"]
  /// After each of three writes.
  private var versions: [[UInt8]] = []
  private var bytes: [UInt8] { versions[2] }

  init() throws {
    let disk = SimulatedDisk()
    let keychain = try create(in: disk)
    for account in accounts {
      try keychain.put(account)
      versions.append(disk.bytes)
    }
  }

  @Test func everyCutOrChangedByteIsAnError() throws {
    try forEachDamagedCopy(of: bytes) { damaged in
      guard damaged != bytes else { return }
      do {
        // A byte of the commit value that gets its previous value back is what a torn write leaves.
        let found = try open(bytes: damaged).passwords()
        #expect(found == ["a=s", "b=s", "c=s"])
        #expect((256..<288).contains { damaged[$0] != bytes[$0] && damaged[$0] == versions[1][$0] })
      } catch let error as KeywrightError {
        #expect(error.code == .damagedKeychain)
      }
    }
  }

  @Test func recordsCannotBeDroppedMovedReplayedOrBorrowed() throws {
    let records = recordRanges(in: bytes).map { Array(bytes[$0]) }
    let fork = SimulatedDisk(bytes: versions[0])
    try open(fork).put("x")
    let foreign = Array(fork.bytes[versions[0].count...])
    for body in [
      [records[0], records[1]], [records[0], records[2]], [records[1], records[0], records[2]],
      [records[0], foreign, records[2]], [],
    ] {
      #expect(code { try open(bytes: Array(bytes[..<288]) + body.flatMap { $0 }) } == .damagedKeychain)
    }
    #expect(code { try open(bytes: versions[0] + records[1] + records[2]) } == .damagedKeychain)

    let disk = SimulatedDisk(bytes: bytes)
    try open(disk).update(matching: .account("a"), with: .init(label: "new"))
    #expect(try open(bytes: disk.bytes + records[0]).labels(.account("a")) == ["new"])
  }

  @Test func anOpenKeychainNoticesAndDoesNotOverwrite() throws {
    let disk = SimulatedDisk(bytes: bytes)
    let keychain = try open(disk)
    for damaged in [versions[1], Array(bytes.dropLast()), []] {
      disk.memory.replaceContents(with: damaged)
      #expect(code { try keychain.items() } == .damagedKeychain)
      #expect(code { try keychain.put("d") } == .damagedKeychain && disk.bytes == damaged)
    }
    var changed = bytes
    changed[400] ^= 1
    disk.memory.replaceContents(with: changed)
    #expect(code { try keychain.delete(matching: .account("c")) } == .damagedKeychain)
    #expect(code { try keychain.changeCredential(to: credential) } == .damagedKeychain && disk.bytes == changed)
  }

  @Test func checkSavesEveryRecordThatOneByteSpares() throws {
    let (ranges, items) = try (recordRanges(in: bytes), open(bytes: bytes).items())
    for index in stride(from: 0, to: bytes.count, by: Environment.isExhaustive ? 1 : 3) {
      var damaged = bytes
      damaged[index] = (0...255).first { $0 != bytes[index] && $0 != versions[1].dropFirst(index).first } ?? 0
      let (storage, saved) = (MemoryKeychainStorage(bytes: damaged), MemoryKeychainStorage())
      let report = try Keychain.check(in: storage, with: credential)
      try report.save(in: saved)
      let expected = zip(items, ranges).filter { !$1.contains(index) }.map { $0.0 }
      #expect(report.damage?.code == .damagedKeychain && report.unreadableRanges == ranges.filter { $0 ~= index })
      #expect(try report.items == expected && open(saved).items() == expected && storage.bytes == damaged)
    }
  }

  @Test func salvageNeverLoosensAnItem() throws {
    let tightenings: [Keychain.Attributes] = [
      .init(isExportable: false), .init(requiresApproval: true), .init(usage: .sign), .init(trust: .distrusted),
      .init(trust: .unspecified),
    ]
    for attributes in tightenings {
      let disk = SimulatedDisk()
      let keychain = try create(in: disk)
      try keychain.add(certificate("root"), attributes: .init(trust: .anchor))
      try keychain.add(privateKey("issuing"))
      try keychain.update(matching: .all, with: attributes)
      let current = try Set(keychain.items())
      for record in recordRanges(in: disk.bytes) {
        let cut = MemoryKeychainStorage(bytes: Array(disk.bytes[..<record.lowerBound]))
        #expect(try current.isSuperset(of: Keychain.check(in: cut, with: credential).items))
      }
    }
  }

  @Test func checkOfOtherStates() throws {
    func check(_ bytes: [UInt8]) throws -> Keychain.Report {
      try Keychain.check(in: MemoryKeychainStorage(bytes: bytes), with: credential)
    }
    let sound = try check(bytes + [1, 2, 3])
    #expect(sound.damage == nil && sound.items.count == 3 && sound.unreadableRanges.isEmpty)
    #expect(code { try sound.save(in: MemoryKeychainStorage(bytes: [])) } == .duplicate)
    #expect(try check(Array(bytes.dropLast())).items.map { $0.account } == ["a", "b"])
    #expect(try check(bytes[..<300] + [0, 0, 0] + bytes[300...]).items.map { $0.account } == ["b", "c"])
    #expect(try check(Array(bytes[..<200])).items.isEmpty)
    #expect(code { try check(Array(bytes[..<100])) } == .damagedKeychain)
    #expect(thrownError { try check(Array("-----BEGIN".utf8)) }?.message.contains("not a Keywright keychain") == true)
  }
}
