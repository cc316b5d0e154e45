extension Keychain {
  /// What a check found, and the means to save it.
  public struct Report: Sendable {
    /// Why the keychain does not open, or nil if it is sound.
    public let damage: KeywrightError?
    /// The items that can be saved. After damage, one whose last update was lost is here as it was before that update,
    /// but never with an earlier secret, looser restrictions or more trust.
    public let items: [Item]
    /// The stretches of a damaged keychain, in bytes, that hold no readable record.
    package let unreadableRanges: [Range<Int>]
    /// A closure, so that `dump` shows neither the key nor the secrets.
    fileprivate let contents: @Sendable (Randomness) -> Result<[UInt8], KeywrightError>

    /// Writes the items as a new keychain, with the same credential and references.
    ///
    /// - Throws: `duplicate` if `storage` holds anything already.
    public func save(in storage: any KeychainStorage, randomness: Randomness = .system) throws(KeywrightError) {
      try storage.create(with: contents(randomness).get())
    }
  }

  /// Reads all of a keychain, past any damage, and changes nothing.
  ///
  /// - Throws: `wrongPassword`; `unsupported` if it needs a later release; `damagedKeychain` if both copies of the
  ///   header are lost, and with them everything.
  public static func check(
    in storage: any KeychainStorage, with credential: Credential, limits: Limits = Limits()
  ) throws(KeywrightError) -> Report {
    let key: WrappingKey = try WrappingKey(credential, for: storage, limits: limits)
    let salvage: Salvage = try withLock(of: storage, forWriting: false) { () throws(KeywrightError) in
      try Salvage(storage, key: key)
    }
    let stored: [StoredItem] = salvage.table.items
    return Report(
      damage: salvage.damage,
      items: salvage.table.entries(.all).map { Item(kind: $0.kind, fields: $0.item.fields, limits: limits) },
      unreadableRanges: salvage.unreadableRanges
    ) { randomness in
      Result { () throws(KeywrightError) in try Journal.fresh(items: stored, key: key, randomness: randomness).bytes }
    }
  }
}
