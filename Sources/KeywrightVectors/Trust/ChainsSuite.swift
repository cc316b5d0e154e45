/// A `chains.json`: files to evaluate, and the verdict and cause that each case should give.
struct ChainsSuite: Suite {
  private let file: SuiteFile
  private let entries: [JSON]

  init?(_ file: SuiteFile) {
    guard let entries = file.json.array, let first = entries.first, first["leaf"].string != nil,
      first["anchors"].array != nil
    else { return nil }
    (self.file, self.entries) = (file, entries)
  }

  var name: String { "chains" }

  var referencedPaths: [String] {
    entries.flatMap { entry in
      [entry["leaf"]] + ["intermediates", "anchors", "crls", "ocsp"].flatMap { entry[$0].array ?? [] }
    }.compactMap(\.string)
  }

  func cases(options: VectorRunner.Options) throws -> [VectorCase] {
    try entries.enumerated().map { position, entry in
      VectorCase(id: try entry["id"].string ?? "\(position + 1) \(entry.string("leaf"))") {
        try outcome(of: entry, profile: options.trustProfile())
      }
    }
  }

  private func outcome(of entry: JSON, profile: TrustProfile) throws -> Outcome {
    func files(_ key: String) throws -> [[UInt8]] {
      entry[key].isNull ? [] : try entry.strings(key).map { try file.read($0) }
    }
    let chain: [Certificate] = try ([file.read(entry.string("leaf"))] + files("intermediates")).flatMap(certificates)
    var options: TrustOptions = TrustOptions(profile: profile)
    if !entry["crls"].isNull || !entry["ocsp"].isNull {
      options.revocation = try RevocationEvidence(
        crls: files("crls").flatMap { try FileContents($0).crls },
        ocspResponses: files("ocsp").map { try OCSPResponse(der: $0) }, requiredFor: .leaf)
    }
    let result: TrustResult = try TrustStore(anchors: files("anchors").flatMap(certificates)).assess(
      chain, for: entry["host"].string.map { .tlsServer(host: $0) } ?? .basic, at: entry.time("at"), options: options)

    let isTrusted: Bool = try entry.meaning(of: "expect", in: ["trusted": true, "untrusted": false])
    let verdict: Outcome = .comparingTrust(expected: isTrusted, actual: result)
    guard verdict == .passed, !isTrusted else { return verdict }
    let cause: String = try entry.string("cause")
    return result.failures.contains { $0.cause.description == cause }
      ? .passed : .failed("wrong cause", expected: cause, actual: "\(result)")
  }

  private func certificates(in bytes: [UInt8]) throws -> [Certificate] { try FileContents(bytes).certificates }
}
