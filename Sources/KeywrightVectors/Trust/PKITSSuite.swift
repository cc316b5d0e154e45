/// NIST's Public Key Interoperability Test Suite, as a `cases.json` that gives each case's files and inputs.
package struct PKITSSuite: Suite {
  private let file: SuiteFile
  private let entries: [JSON]

  package init?(_ file: SuiteFile) {
    guard let entries = file.json.array, let first = entries.first, first["anchor"].string != nil,
      first["initialPolicies"].array != nil
    else { return nil }
    (self.file, self.entries) = (file, entries)
  }

  package var name: String { "PKITS" }

  /// The folders, so that their files are not run again as ``PublishedPKITSSuite``.
  package var referencedPaths: [String] {
    let paths: [JSON] = entries.flatMap { [$0["leaf"], $0["anchor"]] + ($0["crls"].array ?? []) }
    return Array(Set(paths.compactMap { $0.string?.split(separator: "/").first.map(String.init) }))
  }

  package func cases(options: VectorRunner.Options) throws -> [VectorCase] {
    try entries.map { entry in
      VectorCase(id: try entry.string("id")) {
        let isValid: Bool = try entry.meaning(of: "expect", in: ["valid": true, "invalid": false])
        let result: TrustResult = try result(of: entry, profile: options.trustProfile())
        return try Outcome.comparingTrust(expected: isValid, actual: result)
          .and(isValid ? Self.comparingPolicies(of: entry, with: result) : .passed)
      }
    }
  }

  package func result(
    of entry: JSON, profile: TrustProfile = .standard, checksRevocation: Bool = true
  ) throws -> TrustResult {
    let chain: [Certificate] = try ([entry.string("leaf")] + entry.strings("intermediates")).map {
      try Certificate(der: file.read($0))
    }
    try Self.skipIfDSA(chain)
    let lists: [RevocationList] = try entry.strings("crls").map { try RevocationList(der: file.read($0)) }
    let policies: TrustOptions.CertificatePolicies = try TrustOptions.CertificatePolicies(
      acceptable: entry.strings("initialPolicies").map { text in
        guard let id = ObjectID(dotted: text) else { throw KeywrightError(.malformed, "\(text) is not a policy") }
        return id
      }, requiresExplicitPolicy: entry.bool("requireExplicitPolicy"),
      inhibitsMapping: entry.bool("inhibitPolicyMapping"), inhibitsAnyPolicy: entry.bool("inhibitAnyPolicy"))
    let options: TrustOptions = TrustOptions(
      profile: profile, revocation: checksRevocation ? RevocationEvidence(crls: lists) : nil,
      allowedWeaknesses: Self.weaknesses, certificatePolicies: policies)
    return try TrustStore(anchors: [Certificate(der: file.read(entry.string("anchor")))])
      .assess(chain, for: .basic, at: entry.time("at"), options: options)
  }

  /// The suite is about path validation, and its first edition used SHA-1 and RSA-1024 throughout.
  static var weaknesses: TrustOptions.Weaknesses { [.sha1Signatures, .weakRSAKeys] }

  /// Refusing such a path for want of DSA would say nothing about what its case tests.
  static func skipIfDSA(_ chain: [Certificate]) throws(Skip) {
    let dsa: ObjectID = "1.2.840.10040.4.1"
    if chain.contains(where: { $0.publicKeyAlgorithmID == dsa }) { throw Skip("needs DSA") }
  }

  private static func comparingPolicies(of entry: JSON, with result: TrustResult) throws -> Outcome {
    try .comparing(
      "user-constrained policies", expected: entry.strings("userConstrainedPolicies").sorted(),
      actual: result.trustedChain().policies.map(\.description).sorted())
  }
}
