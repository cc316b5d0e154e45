/// All that an unlocked keychain holds in memory, and how it is kept in step with the storage.
/// The caller holds the storage's lock.
struct Session {
  /// Superseded records that are put up with, beyond one for each item, before the storage is rewritten.
  private static var tolerableWaste: UInt64 { 256 }

  private(set) var key: WrappingKey
  private var journal: Journal
  var table: ItemTable = ItemTable()

  init(key: WrappingKey, storage: any KeychainStorage) throws(KeywrightError) {
    self.key = key
    journal = try Journal(header: Header(prefix: Journal.prefix(of: storage)), key: key)
    try catchUp(with: storage)
  }

  /// Takes in what others have written. When they have written nothing, this costs the same at any size.
  mutating func catchUp(with storage: any KeychainStorage) throws(KeywrightError) {
    let prefix: [UInt8] = try Journal.prefix(of: storage)
    if try journal.isCurrent(in: storage, prefix: prefix) { return }
    guard try Header(prefix: prefix) == journal.header else {
      self = try Session(key: key, storage: storage)
      return
    }
    table.load(try journal.readOn(in: storage, prefix: prefix))
    // A writer may have died before it synchronised, and nobody should rely on an item that a power cut would take.
    // Storage that cannot be synchronised, such as a read-only medium, can still be read.
    try? storage.synchronize()
  }

  /// Writes the table's changes. If it throws, the caller rolls them back.
  mutating func commit(to storage: any KeychainStorage, randomness: Randomness) throws(KeywrightError) {
    guard let items = table.appendableChanges,
      journal.recordCount <= 2 * UInt64(table.slotCount) + Self.tolerableWaste
    else { return try rewrite(storage, under: key, randomness: randomness) }
    try journal.repair(storage)
    if !items.isEmpty { try journal.append(items, to: storage, randomness: randomness) }
    table.changesWereWritten()
  }

  /// Replaces the storage with the live items alone, under a new data key.
  mutating func rewrite(
    _ storage: any KeychainStorage, under newKey: WrappingKey, randomness: Randomness
  ) throws(KeywrightError) {
    // Records are read only once, so damage since then would otherwise be overwritten unnoticed.
    var checker: Journal = try Journal(header: journal.header, key: key)
    _ = try checker.readOn(in: storage, prefix: Journal.prefix(of: storage))

    let items: [StoredItem] = table.items
    let fresh: (journal: Journal, bytes: [UInt8]) = try Journal.fresh(items: items, key: newKey, randomness: randomness)
    try storage.replaceContents(with: fresh.bytes)
    (key, journal) = (newKey, fresh.journal)
    table.changesWereWritten()
    if table.slotCount > 2 * items.count {
      table = ItemTable()
      table.load(items)
    }
  }
}
