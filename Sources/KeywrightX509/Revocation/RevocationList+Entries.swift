extension RevocationList {
  /// One revoked certificate.
  public struct Entry: Hashable, Sendable {
    /// The certificate's serial number.
    public let serialNumber: SerialNumber
    /// When it was revoked.
    public let revocationDate: Timestamp
    /// Every extension of the entry, in encoded order.
    public let extensions: [X509Extension]

    /// An entry for a new list. An unspecified reason is left out, as RFC 5280, section 5.3.1, asks.
    public init(
      serialNumber: SerialNumber, revocationDate: Timestamp, reason: RevocationReason? = nil,
      extensions: [X509Extension] = []
    ) {
      (self.serialNumber, self.revocationDate) = (serialNumber, revocationDate)
      if let reason, reason != .unspecified {
        self.extensions = [.reasonCode(reason)] + extensions
      } else {
        self.extensions = extensions
      }
    }

    /// Why it was revoked.
    public var reason: RevocationReason? { decodedExtensions.values.reason }
    /// When the certificate is thought to have become invalid.
    public var invalidityDate: Timestamp? { decodedExtensions.values.invalidityDate }
    /// In an indirect list, the issuer of this certificate and of those that follow, if this entry names one.
    public var certificateIssuer: [GeneralName]? { decodedExtensions.values.certificateIssuer }

    var decodedExtensions: DecodedExtensions<EntryExtensions> { DecodedExtensions(extensions) }
  }

  /// The entries of a list. Each is decoded when it is asked for.
  public struct Entries: RandomAccessCollection, Sendable {
    let der: [UInt8]
    let offsets: [Int]

    /// Zero.
    public var startIndex: Int { 0 }
    /// The number of entries.
    public var endIndex: Int { offsets.count }

    /// The entry at `position`.
    public subscript(position: Int) -> Entry {
      let entry: EncodedEntry = encoded(at: position)
      return Entry(
        serialNumber: SerialNumber(contents: entry.serialNumber), revocationDate: entry.revocationDate,
        extensions: X509Extension.list(encoded: entry.extensions))
    }

    func encoded(at position: Int) -> EncodedEntry {
      DERReader.reread(der[offsets[position]...], EncodedEntry.init(from:))
    }
  }

  /// What one pass over the entries finds: a hash table of their serial numbers, and all that their extensions say
  /// about the list as a whole.
  struct EntryIndex: Sendable {
    private let entries: Entries
    /// For each bucket its first entry, and for each entry the next in its bucket. `entries.count` ends a chain.
    private var firstInBucket: [Int]
    private var nextInBucket: [Int]
    /// The positions of the entries that name a certificate issuer, last first.
    private(set) var issuerChanges: [Int] = []
    private(set) var criticalExtensionIDs: [ObjectID] = []
    private(set) var faults: [ExtensionFault] = []

    init(_ entries: Entries) {
      self.entries = entries
      firstInBucket = Array(repeating: entries.count, count: entries.count + 1)
      nextInBucket = Array(repeating: entries.count, count: entries.count)
      var unremarkable: [ArraySlice<UInt8>] = [[]]
      for position in entries.indices.reversed() {
        let entry: EncodedEntry = entries.encoded(at: position)
        nextInBucket[position] = bucket(of: entry.serialNumber)
        guard !unremarkable.contains(entry.extensions) else { continue }
        note(DecodedExtensions(X509Extension.list(encoded: entry.extensions)), at: position)
        // Most entries repeat one of a few reason codes, and seeing one again tells nothing new.
        if issuerChanges.last != position, unremarkable.count < 12 { unremarkable.append(entry.extensions) }
      }
      // Linking misses the cache on a long list. In a loop of its own, the misses overlap. It runs backwards, so that
      // each chain is in encoded order.
      for position in entries.indices.reversed() {
        let bucket: Int = nextInBucket[position]
        (nextInBucket[position], firstInBucket[bucket]) = (firstInBucket[bucket], position)
      }
    }

    func positions(of serialNumber: ArraySlice<UInt8>) -> [Int] {
      var found: [Int] = []
      var position: Int = firstInBucket[bucket(of: serialNumber)]
      while position < entries.count {
        if entries.encoded(at: position).serialNumber == serialNumber { found.append(position) }
        position = nextInBucket[position]
      }
      return found
    }

    func lastIssuerChange(upTo position: Int) -> Int? {
      issuerChanges[issuerChanges.partitionPoint { $0 <= position }...].first
    }

    private func bucket(of serialNumber: ArraySlice<UInt8>) -> Int {
      var hasher: Hasher = Hasher()
      hasher.combine(contentsOf: serialNumber)
      return Int(hasher.finalize().magnitude % UInt(firstInBucket.count))
    }

    private mutating func note(_ extensions: DecodedExtensions<EntryExtensions>, at position: Int) {
      if extensions.values.certificateIssuer != nil { issuerChanges.append(position) }
      if faults.count < ExtensionFault.mostReported { faults += extensions.faults }
      for item in extensions.all where item.isCritical && criticalExtensionIDs.count < ExtensionFault.mostReported {
        if !criticalExtensionIDs.contains(item.id) { criticalExtensionIDs.append(item.id) }
      }
    }
  }
}
