import KeywrightTestSupport
import KeywrightTrust
import Testing

struct PathBuildingTests {
  let root: Party
  let issuing: Party
  let leaf: Party

  init() throws {
    root = try .ca("CN=Root")
    issuing = try .ca("CN=Issuing", by: root)
    leaf = try issuing.leaf()
  }

  @Test func findsThePathInAnUntidyPool() throws {
    let stranger = try Party.ca("CN=Stranger")
    let result = root.assess(leaf, root, stranger, leaf, issuing, issuing)
    #expect(result.category == .unspecified)
    #expect(result.chain == [leaf, issuing, root].map(\.certificate))
    #expect(try result.trustedChain().publicKey == leaf.key.publicKey)
    #expect(try result.trustedChain().anchor == root.certificate)
  }

  @Test func certificatesThatComeWithTheLeafAreNeverAnchors() throws {
    let chain = [leaf, issuing, root].map(\.certificate)
    #expect(TrustStore().assess(chain, at: today).findings == ["unknownIssuer 2"])
    #expect(TrustStore(intermediates: chain).assess(chain, at: today).findings == ["unknownIssuer 2"])
    #expect(thrownError { try TrustStore().evaluate(chain, for: .basic, at: today) }?.code == .untrusted)
  }

  @Test func anEmptyChainIsInvalid() {
    #expect(root.assess().category == .invalid)
    #expect(thrownError { try root.store.evaluate([], for: .basic, at: today) }?.code == .untrusted)
  }

  @Test func anAnchorMayBeAnIntermediateOrTheLeaf() {
    #expect(issuing.assess(leaf, root).chain == [leaf.certificate, issuing.certificate])
    #expect(issuing.assess(leaf, root).isTrusted)
    #expect(leaf.assess(leaf).isTrusted)
    #expect(leaf.assess(leaf, for: .tlsServer(host: "other.example.com")).findings == ["hostname 0"])
  }

  @Test func backtracksFromAnExpiredRoot() throws {
    let retired = try Party.ca("CN=Retired", change: expire)
    let current = try Party.ca("CN=Current")
    let crossings = try [retired, current].map { try Party.ca("CN=Root", by: $0, key: root.key).certificate }
    let chain = [leaf.certificate, issuing.certificate] + crossings
    #expect(retired.store.assess(chain, at: today).findings == ["expired 3"])
    let trusted = try retired.store.adding(anchors: [current.certificate]).evaluate(chain, for: .basic, at: today)
    #expect(trusted.anchor == current.certificate)
  }

  @Test func triesEachNamesake() throws {
    let namesakes = try (0..<20).map { _ in try Party.ca("CN=Office", without: [.subjectKeyID]) }
    let printer = try namesakes[19].leaf(without: [.authorityKeyID])
    #expect(TrustStore(anchors: namesakes.map(\.certificate)).assess([printer.certificate], at: today).isTrusted)
    #expect(namesakes[0].assess(printer).findings == ["signature 0"])
  }

  @Test func aNamesakeWithAnotherKeyIdentifierIsNotTheIssuer() throws {
    let result = try Party.ca("CN=Issuing").assess(leaf)
    #expect(result.findings == ["unknownIssuer 0"])
    #expect(result.failures[0].message.contains("another key"))
  }

  @Test func aBadSignatureIsFatalAndReportedWithTheOtherFailures() throws {
    let expired = try issuing.leaf(change: expire)
    let result = try root.store.assess([expired.certificate, issuing.certificate.withDamagedSignature()], at: today)
    #expect(result.findings == ["signature 1", "expired 0"])
    #expect(result.category == .fatal)
  }

  @Test func namesakesDoNotUseUpTheBudgetOnceTheSignerIsKnown() throws {
    let namesakes = try (0..<10).map { _ in try Party.ca("CN=Issuing").certificate }
    var options = TrustOptions()
    options.limits.signatureChecks = 2
    let chain = [leaf.certificate] + namesakes + [issuing.certificate]
    #expect(root.store.assess(chain, for: .tlsClient, at: today, options: options).findings == ["usage 0"])
  }

  @Test func aDamagedSelfSignatureMattersUnlessItIsAnAnchors() throws {
    let damaged = try root.certificate.withDamagedSignature()
    #expect(TrustStore().assess([damaged], at: today).findings == ["signature 0", "unknownIssuer 0"])
    #expect(TrustStore(anchors: [damaged]).assess([issuing.certificate], at: today).isTrusted)
  }

  @Test func readingIsLimited() throws {
    let large = try root.leaf(with: [X509Extension(id: "1.3.9999.1", value: Array(repeating: 0, count: 6400))])
    var options = TrustOptions()
    options.limits.nameComparisons = 100
    #expect(root.assess(leaf, issuing, options: options).isTrusted)
    #expect(root.assess(large, options: options).findings == ["limitExceeded 0"])
  }

  @Test func aLoopEndsInAnUnknownIssuer() throws {
    let other = try Party.ca("CN=Other", by: issuing)
    let back = try Party.ca("CN=Issuing", by: other, key: issuing.key)
    #expect(root.assess(leaf, back, other).findings == ["unknownIssuer 2"])
    #expect(root.assess(leaf, back, other, issuing).isTrusted)
  }

  @Test func depthIsLimited() throws {
    var line = [root]
    for number in 1...15 { line.append(try .ca("CN=CA \(number)", by: line[number - 1])) }
    let chain = try ([line[15].leaf()] + line).map(\.certificate)
    #expect(root.store.assess(chain, at: today).findings == ["limitExceeded 15"])
    var options = TrustOptions()
    options.limits.pathDepth = 17
    #expect(root.store.assess(chain, at: today, options: options).isTrusted)
    #expect(root.assess(leaf, issuing, options: TrustOptions(maximumIntermediates: 0)).findings == ["pathLength 0"])
    #expect(root.assess(leaf, issuing, options: TrustOptions(maximumIntermediates: 1)).isTrusted)
  }

  @Test func signatureChecksAreLimited() {
    var options = TrustOptions()
    options.limits.signatureChecks = 2
    #expect(root.assess(leaf, issuing, options: options).isTrusted)
    options.limits.signatureChecks = 1
    let result = root.assess(leaf, issuing, options: options)
    #expect(result.category == .otherError)
    #expect(result.failures[0].message.contains("1 signature checks"))
  }

  @Test func pathsThatMultiplyWithoutNewSignaturesAreLimited() throws {
    var layer = [try Party.ca("CN=Unknown")]
    var pool: [Party] = []
    for depth in 0..<14 {
      let key = try Party.newKey()
      layer = try (0..<3).map { _ in try Party.ca("CN=Layer \(depth)", by: layer[0], key: key) }
      pool += layer
    }
    let result = try root.store.assess(([layer[0].leaf()] + pool).map(\.certificate), at: today)
    #expect(result.failures[0].message.contains("256 candidate paths"))
  }
}
