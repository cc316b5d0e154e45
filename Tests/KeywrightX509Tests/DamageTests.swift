import KeywrightTestSupport
import KeywrightX509
import Testing

/// Each damaged copy is read with all that is decoded on demand. None may trap, and none may pass as signed.
@Suite struct DamageTests {
  let root: Certificate
  let leaf: Certificate

  init() throws { (leaf, root) = try (Certificate(der: sample("every-extension")), Certificate(der: sample("root"))) }

  /// `read` returns whether the copy is as good as the original.
  private func damage(_ file: String, read: ([UInt8]) throws -> Bool) throws {
    #expect(try read(sample(file)))
    var outcomes: [Bool?: Int] = [:]
    try forEachDamagedCopy(of: sample(file)) { outcomes[try? read($0), default: 0] += 1 }
    #expect(Set(outcomes.keys) == [nil, false])
  }

  private func verifies(_ signature: X509Signature) -> Bool {
    _ = (signature.algorithmName, signature.hash)
    return (try? signature.verify(with: root.publicKey)) != nil
  }

  @Test(arguments: ["root", "every-extension"]) func certificate(file: String) throws {
    try damage(file) { der in
      let copy = try Certificate(der: der)
      _ = (copy.description, copy.serialNumber.description, copy.subject.description, copy.isSelfSigned)
      _ = (try? copy.publicKey, copy.publicKeyHash, copy.issuer.normalized, copy.keyUsage?.description)
      _ = (copy.extensions.map(copy.rewritten), copy.subjectAlternativeNames?.map(\.description))
      _ = copy.certificatePolicies?.flatMap(\.qualifiers).map { ($0.noticeText, $0.practiceStatementURL) }
      return verifies(copy.signature)
    }
  }

  @Test func request() throws {
    try damage("request") { der in
      let copy = try CertificateRequest(der: der)
      _ = copy.subject.description
      return (try? copy.verifySignature()) != nil
    }
  }

  @Test func revocationList() throws {
    try damage("crl") { der in
      let copy = try RevocationList(der: der)
      _ = (
        copy.entry(for: leaf), copy.entry(for: root), copy.extensionFaults, copy.entries.map { $0.reason?.description }
      )
      return verifies(copy.signature)
    }
  }

  @Test func ocspResponse() throws {
    try damage("ocsp-response") { der in
      let copy = try OCSPResponse(der: der)
      _ = (copy.answers(for: leaf, issuer: root), copy.nonce, copy.responder.identifies(root))
      return verifies(copy.signature) && copy.certificates == [root]
    }
  }
}
