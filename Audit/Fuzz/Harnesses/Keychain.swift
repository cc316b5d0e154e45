import Keywright
import KeywrightTestSupport

@testable import KeywrightKeychain

extension Harness {
  /// The input lists the plaintexts of records, which are sealed under the right key, and damage to do afterwards.
  static let keychain: Harness = Harness("keychain") {
    let storage: MemoryKeychainStorage = MemoryKeychainStorage()
    let keychain: Keychain = try Keychain.create(in: storage, with: credential, clock: { today })
    try keychain.add(
      Identity(privateKey: signers[0], certificate: Authorities.root), attributes: .init(tag: "tag", trust: .anchor))
    try keychain.addSecret(
      [1, 2, 3], service: "service", account: "account", attributes: .init(accessGroup: "a", comment: "b"))
    try keychain.add(signers[1], attributes: .init(label: "label", isExportable: false, requiresApproval: true))
    try keychain.add(signers[1].publicKey)
    let records: [Tree] = try keychain.vault.read { $0.items }.map(Tree.init)
    let damage: [Tree] = [Tree(Step.patch, [1, 0x50, 7]), Tree(Step.patch, [0, 15, 1]), Tree(Step.cut, [1, 0x40])]
    return [records.encoded, records.prefix(2).map { Tree(Step.record, $0.plaintext) }.encoded]
      + records.map { $0.encoded } + damage.map { (records.suffix(3) + [$0]).encoded }
  } run: { input in
    let storage: MemoryKeychainStorage = MemoryKeychainStorage(bytes: try file(Tree.list(input) ?? [Tree(0, input)]))
    let report: Keychain.Report = try Keychain.check(in: storage, with: credential, limits: limits)
    let salvaged: MemoryKeychainStorage = MemoryKeychainStorage()
    try report.save(in: salvaged, randomness: .seeded(9))
    invariant(attempt { try open(salvaged).items() } == report.items, "what is salvaged can be opened")
    invariant((attempt { try open(storage) } == nil) == (report.damage != nil), "check and open agree on damage")

    let keychain: Keychain = try open(storage)
    for item in try keychain.items() { exercise(item, in: keychain) }
    attempt { try keychain.identities().forEach(exercise) }
    attempt { try keychain.trustStore() }
    attempt { try keychain.setSecret([4], service: "service", account: "account") }
    attempt { try keychain.update(matching: .kind(.certificate), with: .init(label: "new")) }
    attempt { try keychain.delete(matching: .kind(.identity)) }
    invariant(attempt { try open(storage).items() } == attempt { try keychain.items() }, "changes are stored")
  }
}

private let credential: Keychain.Credential = .key(repeatElement(7, count: 32))

/// The tags of an input's values. Any other primitive value is bytes to append.
private enum Step {
  /// A plaintext. A constructed value is one too, with a child for each attribute and a last one for the secret.
  static let record: UInt8 = 0x81
  /// An offset of two bytes, then bytes to add to those of the file.
  static let patch: UInt8 = 0x82
  /// A length of two bytes.
  static let cut: UInt8 = 0x83
}

private func open(_ storage: MemoryKeychainStorage) throws -> Keychain {
  try Keychain.open(in: storage, with: credential, clock: { today }, randomness: .seeded(10), limits: limits)
}

private func file(_ steps: [Tree]) throws -> [UInt8] {
  let key: WrappingKey = try WrappingKey(new: credential, limits: limits, randomness: .seeded(11))
  let empty: (journal: Journal, bytes: [UInt8]) = try Journal.fresh(items: [], key: key, randomness: .seeded(12))
  var bytes: [UInt8] = empty.bytes
  var history: MessageAuthenticator = empty.journal.cipher.emptyHistory
  for (number, step) in steps.enumerated() {
    let offset: Int = min(Int(UInt16(bigEndianBytes: step.bytes.prefix(2))), bytes.count)
    switch step.tag {
    case Step.cut: bytes.removeSubrange(max(offset, Journal.firstRecordOffset)...)
    case Step.patch:
      for (index, byte) in zip(offset..<bytes.count, step.bytes.dropFirst(2)) { bytes[index] &+= byte }
      // Anyone can correct the first header's checksum.
      bytes.replaceSubrange(112..<128, with: HashAlgorithm.sha256.digest(bytes[..<112]).prefix(16))
    case _ where step.tag == Step.record || step.tag & 0x20 != 0:
      bytes += try empty.journal.cipher.seal(
        SecretBytes(step.plaintext), number: UInt64(number), endsWrite: step.tag != 0x31,
        nonce: Array(repeating: 0, count: RecordCipher.nonceSize))
      history.update(bytes.suffix(RecordCipher.tagSize))
      guard step.tag != 0x31 else { continue }
      bytes.replaceSubrange(Journal.commitOffset..<Journal.firstRecordOffset, with: history.finish())
    default: bytes += step.bytes
    }
  }
  return bytes
}

extension Tree {
  fileprivate init(_ item: StoredItem) {
    let attributes: [Tree] = (1..<64).compactMap(Field.init).compactMap { field in
      item.fields.array(field).map { Tree(of: [Tree(0x02, field.rawValue.bigEndianBytes), Tree(0x04, $0)]) }
    }
    self.init(of: attributes + [Tree(0x04, item.secret)])
  }

  fileprivate var plaintext: [UInt8] {
    guard let secret = children.last else { return bytes }
    var fields: [UInt8] = []
    for attribute in children.dropLast() where attribute.children.count == 2 {
      let value: [UInt8] = attribute.children[1].contents
      fields += attribute.children[0].contents + UInt32(value.count).bigEndianBytes + value
    }
    return UInt32(fields.count).bigEndianBytes + fields + secret.contents
  }
}

private func exercise(_ item: Keychain.Item, in keychain: Keychain) {
  use(
    item.description, item.tag?.description, item.accessGroup, item.accessibility, item.comment, item.service,
    item.account, item.creationDate.description, item.modificationDate.description, item.subject?.description,
    item.trust?.description, item.publicKeyHash, item.applicationLabel, item.keyType, item.keyBitCount,
    item.usage?.description, item.isExportable, item.requiresApproval)
  let query: Keychain.Query = .reference(item.reference)
  invariant(attempt { try keychain.item(matching: query) } == item, "an item is found by its reference")
  attempt { try keychain.secret(matching: query) }
  attempt { try keychain.publicKey(matching: query, for: .verify) }
  let exported: SecretBytes? = attempt { try keychain.privateKey(matching: query).export() }
  invariant(exported == nil || item.isExportable == true, "only an exportable key is exported")
}
