import Keywright

extension Harness {
  /// The input is a list: settings, a host name, then the leaf and any other certificates, CRLs and OCSP responses,
  /// each signed after it is changed. Certificates inside a SET are anchors.
  static let path: Harness = Harness("path") {
    try Authorities().evaluations.map { $0.encoded }
  } run: { input in
    let values: [Tree] = Tree.list(Tree.signing(input)) ?? []
    let encodings: [[UInt8]] = values.dropFirst(2).map { $0.encoded }
    let chain: [Certificate] = encodings.compactMap { try? Certificate(der: $0, limits: limits) }
    let anchors: [Certificate] = values.filter { $0.tag == 0x31 }.flatMap { $0.children }.compactMap {
      try? Certificate(trustedDER: $0.tag == 0x30 ? $0.encoded : $0.contents, limits: limits)
    }
    let settings: Settings = Settings(bits: UInt32(bigEndianBytes: values.first?.bytes.prefix(4) ?? []))
    let policy: TrustPolicy = settings.policy(
      name: String(decoding: values.dropFirst().first?.bytes ?? [], as: UTF8.self))
    var options: TrustOptions = settings.options(evidence: encodings)
    let store: TrustStore = TrustStore(anchors: anchors).neverTrusting(settings[11] ? chain.suffix(1) : [])

    let result: TrustResult = store.assess(chain, for: policy, at: today, options: options)
    use(result.description, result.failures.map { $0.description }, result.validity)
    invariant(result.isTrusted == result.failures.isEmpty, "a refusal has a reason")
    if result.isTrusted { checkTrusted(result.chain, leaf: chain[0], anchors: anchors) }
    if settings[12] {
      options.exceptions = try TrustExceptions(der: result.exceptions.der)
      let second: TrustResult = store.assess(chain, for: policy, at: today, options: options)
      invariant(second.forgiven.allSatisfy { $0.category == .recoverable }, "only what is recoverable is forgiven")
    }
    _ = try result.trustedChain()
  }
}

/// The core of RFC 5280, section 6.1, worked out again without the search.
private func checkTrusted(_ path: [Certificate], leaf: Certificate, anchors: [Certificate]) {
  invariant(path.first == leaf && anchors.contains { $0 == path.last }, "a trusted path runs from leaf to anchor")
  invariant(path.allSatisfy { $0.isWithinDates(at: today) }, "a trusted path is in date")
  for (depth, (child, issuer)) in zip(path, path.dropFirst()).enumerated() {
    invariant(child.issuer.matches(issuer.subject), "names chain")
    invariant(attempt { try child.signature.verify(with: issuer.publicKey) } != nil, "signatures chain")
    invariant(issuer.isCA || (issuer.version < 3 && issuer == path.last), "an issuer is a CA")
    invariant(issuer.keyUsage?.contains(.keyCertSign) != false, "an issuer may sign certificates")
    let below: Int = path.dropFirst().prefix(depth).count { !$0.isSelfIssued }
    invariant(below <= issuer.basicConstraints?.pathLength ?? .max, "path lengths are kept")
  }
}

private struct Settings {
  let bits: UInt32

  subscript(bit: Int) -> Bool { bits >> bit & 1 == 1 }
  private func choose<Value>(at bit: Int, from values: [Value]) -> Value { values[Int(bits >> bit & 3)] }

  func policy(name: String) -> TrustPolicy {
    choose(at: 0, from: [.tlsServer(host: name), .basic, .tlsClient, .emailAddress(name).and(.keyEncipherment)])
  }

  func options(evidence: [[UInt8]]) -> TrustOptions {
    let revocation: RevocationEvidence = RevocationEvidence(
      crls: evidence.compactMap { try? RevocationList(der: $0) },
      ocspResponses: evidence.compactMap { try? OCSPResponse(der: $0) },
      requiredFor: choose(at: 4, from: [.optional, .leaf, .wholeChain, .optional]))
    return TrustOptions(
      profile: choose(at: 2, from: TrustProfile.all), revocation: revocation,
      allowedWeaknesses: self[6] ? [] : [.sha1Signatures, .weakRSAKeys],
      certificatePolicies: TrustOptions.CertificatePolicies(
        acceptable: [self[7] ? "1.2.1" : .anyPolicy], requiresExplicitPolicy: self[8], inhibitsMapping: self[9],
        inhibitsAnyPolicy: self[10]), maximumIntermediates: self[13] ? 1 : nil, limits: limits)
  }
}
