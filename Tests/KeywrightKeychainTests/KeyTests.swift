import Foundation
import KeywrightTestSupport
import Testing

@testable import KeywrightKeychain

@Suite struct KeyTests {
  /// Which of signing, decrypting, agreeing and exporting succeed.
  private func abilities(of key: PrivateKey) throws -> String {
    let sealed = try key.publicKey.encrypt([1])
    let attempts: [(String, () throws -> Any)] = [
      ("s", { try key.sign([1]) }), ("d", { try key.decrypt(sealed) }),
      ("a", { try key.sharedSecret(with: key.publicKey) }), ("e", { try key.export() }),
    ]
    return attempts.filter { code($0.1) == nil }.map { $0.0 }.joined()
  }

  @Test func usageAndExportAreEnforced() throws {
    let cases: [(Keychain.Attributes, String)] = [
      (.init(), "sdae"), (.init(usage: .sign), "se"), (.init(usage: .decrypt), "de"), (.init(usage: .agree), "ae"),
      (.init(usage: []), "e"), (.init(isExportable: false), "sda"), (.init(requiresApproval: true), ""),
    ]
    for (attributes, expected) in cases {
      let storage = MemoryKeychainStorage()
      #expect(try abilities(of: create(in: storage).generateKey(.p256, attributes: attributes)) == expected)
      #expect(try abilities(of: open(storage).privateKey(matching: .all)) == expected)
    }
    let keychain = try create()
    try keychain.add(privateKey("alice"), attributes: .init(usage: .decrypt))
    #expect(try abilities(of: keychain.privateKey(matching: .all)) == "de")
  }

  @Test func publicHalvesMirrorTheUsage() throws {
    let keychain = try create()
    let key = try keychain.generateKey(.p256, attributes: .init(tag: "t", usage: .sign))
    #expect(try keychain.items().map { $0.usage } == [.sign, .verify])
    #expect(try keychain.publicKey(matching: .tag("t"), for: .verify) == key.publicKey)
    #expect(code { try keychain.publicKey(matching: .tag("t"), for: .encrypt) } == .notPermitted)
  }

  @Test func aKeyThatIsNotExportableHasNoWayOut() throws {
    let keychain = try create()
    let key = try keychain.generateKey(
      .p256, attributes: .init(usage: .sign, isExportable: false, requiresApproval: true))
    keychain.approval = { _, _ in true }
    for format in [KeyFormat.pkcs8, .sec1, .x963] {
      #expect(code { try key.export(as: format) } == .notPermitted)
    }
    #expect(code { try key.exportPEM() } == .notPermitted)
    #expect(code { try keychain.add(key, attributes: .init(tag: "copy")) } == .notPermitted)
    #expect(code { try create().add(key) } == .notPermitted)
    let reference = try keychain.item(matching: .kind(.privateKey)).reference
    #expect(code { try keychain.secret(matching: .reference(reference)) } == .notFound)
    for loosening in [Keychain.Attributes(isExportable: true), .init(requiresApproval: false), .init(usage: .agree)] {
      #expect(code { try keychain.update(matching: .reference(reference), with: loosening) } == .notPermitted)
    }
  }

  @Test func approvalIsAskedForEachUse() throws {
    let keychain = try create()
    let key = try keychain.generateKey(.p256, attributes: .init(label: "k", requiresApproval: true))
    let asked = Locked<[String]>([])
    keychain.approval = { item, operation in
      asked.withLock { $0.append("\(item.label ?? "") \(operation)") }
      return operation != .export
    }
    #expect(try abilities(of: key) == "sda" && abilities(of: key) == "sda")
    let once = ["k sign", "k decrypt", "k agree", "k export"]
    #expect(asked.withLock { $0 } == once + once)
  }

  @Test func approvalDoesNotOutliveTheKey() throws {
    let keychain = try create()
    let key = try keychain.generateKey(.p256, attributes: .init(requiresApproval: true))
    keychain.approval = { _, _ in (try? keychain.delete(matching: .all)) != nil }
    #expect(code { try key.sign([1]) } == .notFound)
    keychain.approval = nil
  }

  @Test func aPairWhosePrivateHalfCannotDoItsPartIsRefused() throws {
    let keychain = try create()
    for usage: Keychain.Usage in [.encrypt, .verify, [.sign, .encrypt]] {
      #expect(code { try keychain.generateKey(.p256, attributes: .init(usage: usage)) } == .invalidArgument)
    }
    #expect(try abilities(of: keychain.generateKey(.p256, attributes: .init(usage: [.encrypt, .decrypt]))) == "de")
  }

  @Test func aKeyThatIsOutFollowsTheKeychain() throws {
    let storage = MemoryKeychainStorage()
    let keychain = try create(in: storage)
    let key = try keychain.generateKey(.p256)
    try open(storage).update(matching: .all, with: .init(usage: .sign, isExportable: false))
    #expect(try abilities(of: key) == "s")
    keychain.lock()
    #expect(code { try key.sign([1]) } == .locked)
    try keychain.unlock(with: credential)
    try key.publicKey.verify(key.sign([1]), for: [1])
    try open(storage).delete(matching: .all)
    #expect(code { try key.sign([1]) } == .notFound)
  }

  @Test func findOrGenerateNeverReplacesAKey() throws {
    let storage = MemoryKeychainStorage()
    let keychain = try create(in: storage)
    let keys = Locked<Set<PublicKey?>>([])
    DispatchQueue.concurrentPerform(iterations: 8) { _ in
      let key = try? open(storage).findOrGenerateKey(.p256, tag: "t").publicKey
      keys.withLock { _ = $0.insert(key) }
    }
    #expect(try keys.withLock { $0 } == [keychain.findOrGenerateKey(.p384, tag: "t").publicKey])
    #expect(try keychain.items().count == 2)
    #expect(code { try keychain.findOrGenerateKey(.p256, tag: "") } == .invalidArgument)
    try keychain.delete(matching: .kind(.privateKey))
    #expect(code { try keychain.findOrGenerateKey(.p256, tag: "t") } == .duplicate)
  }

  @Test func findOrGenerateYieldsToAKeyThatAppearsWhileItGenerates() throws {
    let storage = MemoryKeychainStorage()
    let (rival, isFirstCall) = (try create(in: storage), Locked(true))
    let randomness = Randomness { bytes in
      if isFirstCall.withLock({ $0 }) { _ = try? rival.findOrGenerateKey(.p384, tag: "t") }
      isFirstCall.withLock { $0 = false }
      for index in bytes.indices { bytes[index] = .random(in: 0...255) }
      return true
    }
    let slow = try Keychain.open(in: storage, with: credential, clock: { start }, randomness: randomness)
    #expect(try slow.findOrGenerateKey(.p256, tag: "t").publicKey.kind == .p384)
    #expect(try slow.items().count == 2)
  }
}
