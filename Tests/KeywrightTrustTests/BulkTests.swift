import KeywrightCore
import KeywrightTestSupport
import KeywrightTrust
import Testing

/// Inputs in which one large part would be read again for each of many small ones.
@Suite struct BulkTests {
  /// About 24 KB.
  let longName = Array(repeating: "OU=a", count: 2000).joined(separator: ",")
  let padding = X509Extension(id: "1.2.3", value: [UInt8](repeating: 0, count: 100_000))

  private func isStopped(_ result: TrustResult) -> Bool {
    result.failures.contains { $0.cause == .limitExceeded && $0.message.contains("KiB") }
  }

  @Test func aLargeCertificateIsNotReadForEveryPath() throws {
    var layer = [try Party.ca("CN=Unknown")]
    var pool: [Party] = []
    for depth in 0..<7 {
      let key = try Party.newKey()
      let constraints = X509Extension.nameConstraints(NameConstraints(permitted: [.dns("example.com")]))
      layer = try (0..<2).map { _ in try Party.ca("CN=Layer \(depth)", by: layer[0], key: key, with: [constraints]) }
      pool += layer
    }
    func assess(_ leaf: Party) -> TrustResult { TrustStore().assess(([leaf] + pool).map(\.certificate), at: today) }
    #expect(try assess(layer[0].leaf()).findings == ["unknownIssuer 7"])
    #expect(try isStopped(assess(layer[0].leaf(with: [padding]))))
  }

  @Test func sizeAloneIsNoReasonToStop() throws {
    let root = try Party.ca("CN=Root")
    let leaf = try root.leaf(with: [X509Extension(id: "1.2.3", value: [UInt8](repeating: 0, count: 9 << 20))])
    let evidence = try RevocationEvidence(crls: [root.list()])
    #expect(root.assess(leaf, options: TrustOptions(revocation: evidence)).isTrusted)
  }

  @Test(arguments: ["issuer", "extension", "entries"])
  func distributionPointsDoNotMultiply(largePart: String) throws {
    let root = try Party.ca(largePart == "issuer" ? longName : "CN=Root")
    let point = DistributionPoint(name: .full([.uri("http://example.com/")]))
    let leaf = try root.leaf(with: [.crlDistributionPoints(Array(repeating: point, count: 1000))])
    let list = try root.list(
      revoking: Array(repeating: leaf, count: largePart == "entries" ? 1000 : 0), reason: .removeFromCRL,
      with: largePart == "extension" ? [padding] : [])
    #expect(isStopped(root.assess(leaf, options: TrustOptions(revocation: RevocationEvidence(crls: [list])))))
  }
}
