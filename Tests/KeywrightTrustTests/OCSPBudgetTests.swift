import KeywrightTestSupport
import KeywrightTrust
import Testing

/// Each kind of work on OCSP responses counts against a limit. Each test also has a like input that stays within it.
@Suite struct OCSPBudgetTests {
  let root: Party
  let leaf: Party
  /// Four checks allow 128 KiB to be read, and 1,024 signers to be considered.
  var limits = Limits()

  init() throws {
    root = try .ca("CN=Root")
    leaf = try root.leaf()
    (limits.signatureChecks, limits.nameComparisons) = (4, 1000)
  }

  private func isStopped(_ result: TrustResult, by words: String) -> Bool {
    !result.isTrusted && result.failures.contains { $0.cause == .limitExceeded && $0.message.contains(words) }
  }

  @Test func answersForOtherCertificatesCount() throws {
    let good = try root.response(vouchingFor: [leaf.id(under: root)])
    let other = try root.response(vouchingFor: Array(repeating: root.id(under: root), count: 100))
    func assess(_ count: Int) -> TrustResult {
      root.assess(leaf, given: Array(repeating: other, count: count) + [good], limits: limits)
    }
    #expect(assess(9).isTrusted)
    #expect(isStopped(assess(11), by: "name comparisons"))
  }

  @Test func theSizeOfAResponseCounts() throws {
    let padding = try root.leaf(with: [X509Extension(id: "1.2.3", value: [UInt8](repeating: 0, count: 200_000))])
    func assess(carrying certificate: Certificate) throws -> TrustResult {
      let response = try root.response(vouchingFor: [leaf.id(under: root)], carrying: [certificate])
      return root.assess(leaf, given: [response, response], limits: limits)
    }
    #expect(try assess(carrying: root.certificate).isTrusted)
    #expect(try isStopped(assess(carrying: padding.certificate), by: "KiB"))
  }

  /// Copies of one certificate cost one signature check between them.
  @Test func eachPossibleSignerCounts() throws {
    let responder = try root.leaf("CN=Responder", with: [.extendedKeyUsage([.ocspSigning])])
    func assess(copies: Int) throws -> TrustResult {
      let response = try responder.response(
        vouchingFor: [leaf.id(under: root)], carrying: Array(repeating: responder.certificate, count: copies))
      return root.assess(leaf, given: [response], limits: limits)
    }
    #expect(try assess(copies: 10).isTrusted)
    #expect(try isStopped(assess(copies: 1100), by: "candidate paths"))
  }

  /// The name is hashed to find that each response is about another issuer's certificate of that serial number.
  @Test func aLongIssuerNameIsNotHashedForEveryResponse() throws {
    let issuer = try Party.ca("CN=Root,DC=" + String(repeating: "a", count: 5000))
    let subject = try issuer.leaf()
    let good = try issuer.response(vouchingFor: [subject.id(under: issuer)])
    let other = try root.response(vouchingFor: [subject.id(under: root)])
    func assess(_ count: Int) -> TrustResult {
      issuer.assess(subject, given: Array(repeating: other, count: count) + [good], limits: limits)
    }
    #expect(assess(5).isTrusted)
    #expect(isStopped(assess(50), by: "KiB"))
  }
}
