/// C2SP's x509-limbo, in version 1 of its schema.
struct LimboSuite: Suite {
  private let entries: [JSON]

  private static let keyUsages: [String: KeyUsage] = [
    "digitalSignature": .digitalSignature, "contentCommitment": .nonRepudiation, "keyEncipherment": .keyEncipherment,
    "dataEncipherment": .dataEncipherment, "keyAgreement": .keyAgreement, "keyCertSign": .keyCertSign,
    "cRLSign": .crlSign, "encipherOnly": .encipherOnly, "decipherOnly": .decipherOnly,
  ]
  private static let purposes: [String: ObjectID] = [
    "anyExtendedKeyUsage": .anyExtendedKeyUsage, "serverAuth": .serverAuth, "clientAuth": .clientAuth,
    "codeSigning": .codeSigning, "emailProtection": .emailProtection, "timeStamping": .timeStamping,
    "OCSPSigning": .ocspSigning,
  ]
  /// The groups that test rules for issuers. Those of `crl` are RFC 5280's, and `online` chains are public ones.
  private static let profiles: [Substring: TrustProfile] = [
    "rfc5280": .strict, "crl": .strict, "webpki": .webPKI, "online": .webPKI,
  ]

  init?(_ file: SuiteFile) throws {
    guard let entries = file.json["testcases"].array, entries.first?["peer_certificate"].string != nil
    else { return nil }
    guard file.json["version"].int == 1 else {
      throw KeywrightError(.unsupported, "this x509-limbo file is not of schema version 1")
    }
    self.entries = entries
  }

  var name: String { "x509-limbo" }

  func cases(options: VectorRunner.Options) throws -> [VectorCase] {
    try entries.map { entry in
      let id: String = try entry.string("id")
      let profile: TrustProfile = options.trustProfile(own: Self.profiles[id.prefix { $0 != ":" }] ?? .standard)
      return VectorCase(id: id) { try Self.outcome(of: entry, profile: profile) }
    }
  }

  private static func outcome(of entry: JSON, profile: TrustProfile) throws -> Outcome {
    let isTrusted: Bool = try entry.meaning(of: "expected_result", in: ["SUCCESS": true, "FAILURE": false])
    let leafText: String = try entry.string("peer_certificate")
    let leaf: Certificate
    do {
      leaf = try Certificate(pem: leafText)
    } catch {
      return isTrusted ? .failed("wrong verdict", expected: "trusted", actual: "\(error)") : .passed
    }
    // What cannot be read cannot be on a path, or be evidence, but another path may do.
    let anchors: [Certificate] = try entry.strings("trusted_certs").compactMap { try? Certificate(pem: $0) }
    let pool: [Certificate] = try entry.strings("untrusted_intermediates").compactMap { try? Certificate(pem: $0) }
    let lists: [String] = entry["crls"].isNull ? [] : try entry.strings("crls")
    let evidence: RevocationEvidence = RevocationEvidence(
      crls: lists.compactMap { try? RevocationList(pem: $0) }, requiredFor: .leaf)

    let result: TrustResult = try TrustStore(anchors: anchors).assess(
      [leaf] + pool, for: policy(of: entry), at: entry["validation_time"].isNull ? .now : entry.time("validation_time"),
      options: TrustOptions(
        profile: profile, revocation: lists.isEmpty ? nil : evidence, maximumIntermediates: entry["max_chain_depth"].int
      )
    )
    return .comparingTrust(expected: isTrusted, actual: result)
  }

  private static func policy(of entry: JSON) throws -> TrustPolicy {
    var parts: [TrustPolicy] = [
      try entry.meaning(of: "validation_kind", in: ["SERVER": .anyTLSServer, "CLIENT": .tlsClient])
    ]
    for peer in try entry.array("expected_peer_names") + [entry["expected_peer_name"]] where !peer.isNull {
      let name: String = try peer.string("value")
      parts.append(
        try peer.meaning(of: "kind", in: ["DNS": .host(name), "IP": .host(name), "RFC822": .emailAddress(name)]))
    }
    parts += try entry.strings("key_usage").map { .keyUsage(try keyUsages.value(for: $0, in: "key_usage")) }
    parts += try entry.strings("extended_key_usage").map {
      .extendedKeyUsage(try ObjectID(dotted: $0) ?? purposes.value(for: $0, in: "extended_key_usage"))
    }
    let algorithms: [String] = try entry.strings("signature_algorithms")
    if !algorithms.isEmpty { parts.append(signed(with: algorithms)) }
    return parts.reduce(.basic) { $0.and($1) }
  }

  private static func signed(with algorithms: [String]) -> TrustPolicy {
    TrustPolicy { path in
      path.certificates.enumerated().dropLast().compactMap { index, certificate in
        certificate.signature.algorithm.map { algorithms.contains(name(of: $0)) } == true
          ? nil : TrustFailure("its signature algorithm is not among those of the case", at: index)
      }
    }
  }

  private static func name(of algorithm: SignatureAlgorithm) -> String {
    if algorithm.scheme == .rsaPSS { return "RSASSA_PSS" }
    let hash: String = algorithm.hash?.description.filter { $0 != "-" } ?? ""
    return (algorithm.scheme == .ecdsa ? "ECDSA_WITH_" : "RSA_WITH_") + hash
  }
}
