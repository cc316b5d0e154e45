/// Where a keychain's bytes live: a file, memory, or something of your own such as flash or a database row.
///
/// A storage sees only ciphertext. The keychain calls every other method between ``lock(forWriting:)`` and
/// ``unlock()``, on the thread that took the lock. If a write is interrupted, each byte in its range must keep its old
/// value or take its new one, and no byte outside it may change. The calls block, so an actor cannot conform.
public protocol KeychainStorage: AnyObject, Sendable {
  /// Stores the first bytes of a new keychain durably, all or nothing. It is called without the lock.
  ///
  /// - Throws: ``KeywrightError/Code/duplicate`` if the storage holds anything already.
  func create(with bytes: [UInt8]) throws(KeywrightError)

  /// Waits until no other thread holds this object's lock, and nobody else who shares the bytes is writing or, if
  /// `forWriting`, reading.
  ///
  /// - Throws: ``KeywrightError/Code/noSuchKeychain`` if nothing has been created.
  func lock(forWriting: Bool) throws(KeywrightError)

  /// Gives the lock up.
  func unlock()

  /// The number of bytes stored.
  func size() throws(KeywrightError) -> Int

  /// The `count` bytes at `offset`, or fewer if the storage ends before they do.
  func read(at offset: Int, count: Int) throws(KeywrightError) -> [UInt8]

  /// Overwrites or appends. `offset` is never past the end.
  func write(_ bytes: [UInt8], at offset: Int) throws(KeywrightError)

  /// Drops everything after the first `size` bytes.
  func truncate(to size: Int) throws(KeywrightError)

  /// Returns once the present contents would survive a loss of power.
  func synchronize() throws(KeywrightError)

  /// Replaces all the contents durably, all or nothing.
  func replaceContents(with bytes: [UInt8]) throws(KeywrightError)
}

func withLock<Output>(
  of storage: any KeychainStorage, forWriting: Bool, _ body: () throws(KeywrightError) -> Output
) throws(KeywrightError) -> Output {
  try storage.lock(forWriting: forWriting)
  defer { storage.unlock() }
  return try body()
}
