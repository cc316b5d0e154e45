/// What hostile and very large inputs cost a trust evaluation. Each time includes parsing the input from DER.
enum TrustScaling {
  private static let now: Timestamp = Timestamp(secondsSince1970: 1_750_000_000)
  private static var authority: X509Extension { .basicConstraints(BasicConstraints(isCA: true)) }

  /// Pools that are made to keep a search or a validation busy.
  static func measureHostile() throws -> [Figure] {
    try [
      Figure("1,000 same-name CAs signing each other", namesakes(count: 1000), "ms"),
      Figure("14 layers of 3 equivalent CAs", layers(), "ms"),
      Figure("1,000 names against 1,000 constraints", constraints(count: 1000, expecting: nil), "ms"),
      Figure("4,000 names against 4,000 constraints", constraints(count: 4000, expecting: .limitExceeded), "ms"),
      Figure("14 CAs that each map 100 policies to 100", mappings(count: 100), "ms"),
      Figure("peak memory, making the inputs included", Stopwatch.peakMegabytes, "MB"),
    ]
  }

  /// Each pair should differ by about the factor of its sizes.
  static func measureGrowth() throws -> [Figure] {
    try [1000, 10_000].map { Figure("pool of \($0) unrelated certificates", try strangers(count: $0), "ms") }
      + [100_000, 1_000_000].map { Figure("CRL of \($0) entries", try revocationList(count: $0), "ms") }
  }

  private struct Party {
    let name: DistinguishedName
    let key: PrivateKey

    init(_ name: String, key: PrivateKey? = nil) throws {
      (self.name, self.key) = try (DistinguishedName("CN=\(name)"), key ?? PrivateKey(generating: .p256))
    }

    func issue(to subject: Party, serial: Int = 1, _ extensions: [X509Extension] = [authority]) throws -> [UInt8] {
      try Certificate.Fields(
        serialNumber: SerialNumber(Int64(serial)), issuer: name, subject: subject.name, notBefore: now, notAfter: now,
        publicKey: subject.key.publicKey, extensions: extensions
      ).signed(by: key).der
    }
  }

  private static func milliseconds(
    _ chain: [[UInt8]], anchor: [UInt8], expecting cause: TrustFailure.Cause?,
    options: () throws -> TrustOptions = { TrustOptions() }
  ) throws -> Double {
    try 1000
      * Stopwatch.seconds {
        let result: TrustResult = try TrustStore(anchors: [Certificate(der: anchor)])
          .assess(chain.map { try Certificate(der: $0) }, for: .basic, at: now, options: options())
        guard result.failures.first?.cause == cause else { throw WrongResult("\(result)") }
      }
  }

  /// A ring without key identifiers, so that only a signature check tells one from another.
  private static func namesakes(count: Int) throws -> Double {
    let root: Party = try Party("Root")
    let ring: [Party] = try (0..<count).map { _ in try Party("CA") }
    let pool: [[UInt8]] = try ring.indices.map { try ring[($0 + 1) % count].issue(to: ring[$0]) }
    return try milliseconds(
      [ring[0].issue(to: Party("Leaf"), [])] + pool, anchor: root.issue(to: root), expecting: .limitExceeded)
  }

  /// 3^14 paths, which need few signature checks.
  private static func layers() throws -> Double {
    let root: Party = try Party("Root")
    let line: [Party] = try (0...14).map { try Party("Layer \($0)") }
    let pool: [[UInt8]] = try (0..<42).map { try line[$0 / 3 + 1].issue(to: line[$0 / 3], serial: $0 + 1) }
    return try milliseconds(
      [line[0].issue(to: Party("Leaf"), [])] + pool, anchor: root.issue(to: root), expecting: .limitExceeded)
  }

  /// Each name matches only the last constraint.
  private static func constraints(count: Int, expecting cause: TrustFailure.Cause?) throws -> Double {
    let root: Party = try Party("Root")
    let bases: [GeneralName] = (1...count).map { .dns("zone\($0 + 10_000).example.com") }
    let names: [GeneralName] = (1...count).map { .dns("host\($0).zone\(count + 10_000).example.com") }
    return try milliseconds(
      [root.issue(to: Party("Leaf"), [.subjectAlternativeNames(names)])],
      anchor: root.issue(to: root, [authority, .nameConstraints(NameConstraints(permitted: bases))]), expecting: cause)
  }

  private static func mappings(count: Int) throws -> Double {
    let ids: [ObjectID] = (1...count).compactMap { ObjectID(dotted: "1.3.9999.\($0)") }
    let extensions: [X509Extension] = [
      authority, .certificatePolicies(ids.map { CertificatePolicy(id: $0) }),
      .policyMappings(ids.flatMap { from in ids.map { PolicyMapping(issuerPolicy: from, subjectPolicy: $0) } }),
    ]
    let line: [Party] = try (0..<16).map { try Party("CA \($0)") }
    return try milliseconds(
      (0..<15).map { try line[$0 + 1].issue(to: line[$0], extensions) }, anchor: line[15].issue(to: line[15]),
      expecting: nil
    ) { TrustOptions(certificatePolicies: TrustOptions.CertificatePolicies(acceptable: [ids[0]])) }
  }

  private static func strangers(count: Int) throws -> Double {
    let (root, issuing): (Party, Party) = try (Party("Root"), Party("Issuing"))
    let pool: [[UInt8]] = try (0..<count).map { try root.issue(to: Party("Stranger \($0)", key: root.key)) }
    return try milliseconds(
      [issuing.issue(to: Party("Leaf"), [])] + pool + [root.issue(to: issuing)], anchor: root.issue(to: root),
      expecting: nil)
  }

  private static func revocationList(count: Int) throws -> Double {
    let root: Party = try Party("Root")
    // Multiplying by an odd number scatters the serial numbers and repeats none.
    let serials: [Int] = (1...count).map { Int(UInt32($0) &* 2_654_435_761 & 0x7fff_ffff) }
    let list: [UInt8] = try RevocationList.Fields(
      issuer: root.name, thisUpdate: now, nextUpdate: now,
      entries: serials.map { RevocationList.Entry(serialNumber: SerialNumber(Int64($0)), revocationDate: now) }
    ).signed(by: root.key).der
    return try milliseconds(
      [root.issue(to: Party("Leaf"), serial: serials[count - 1], [])], anchor: root.issue(to: root), expecting: .revoked
    ) { TrustOptions(revocation: RevocationEvidence(crls: [try RevocationList(der: list)])) }
  }
}
