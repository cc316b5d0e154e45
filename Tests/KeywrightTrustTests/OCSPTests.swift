import KeywrightTestSupport
import KeywrightTrust
import Testing

/// The responses in `Vectors/chains`, which Python cryptography made.
struct OCSPTests {
  func status(
    _ names: String..., at time: Timestamp = today, nonce: [UInt8]? = nil, lists: [String] = [],
    distrusting: [Certificate] = []
  ) throws -> String {
    let (leaf, issuing) = try (chainFixture("www"), chainFixture("issuing"))
    let evidence = try RevocationEvidence(
      crls: lists.map { try RevocationList(der: fixture("Vectors/chains/files/\($0).crl")) },
      ocspResponses: names.map { try OCSPResponse(der: fixture("Vectors/chains/files/\($0).ocsp")) },
      ocspRequests: [OCSPRequest(for: leaf, issuer: issuing, nonce: nonce)], requiredFor: .leaf)
    let result = TrustStore(anchors: [try chainFixture("root")]).neverTrusting(distrusting)
      .assess([leaf, issuing], at: time, options: TrustOptions(revocation: evidence))
    return result.failures.first?.message ?? "good"
  }

  @Test(arguments: [
    ("good", "good"), ("delegated", "good"), ("revoked", "was revoked"), ("unknown", "does not know"),
    ("stale", "stale"), ("other-certificate", "covers it"), ("wrong-signer", "did not issue"),
    ("forged", "does not match"), ("unappointed", "lacks OCSPSigning"), ("expired-responder", "expired"),
    ("critical-extension", "critical extension"),
  ])
  func responses(name: String, words: String) throws { #expect(try status(name).contains(words)) }

  @Test func aRevocationOutweighsAGoodAnswerButAHoldOnlyAnOlderOne() throws {
    #expect(try status("good", "revoked").contains("was revoked"))
    #expect(try status("good", lists: ["revoked"]).contains("was revoked"))
    #expect(try status("earlier-hold").contains("was revoked"))
    #expect(try status("earlier-hold", "good") == "good")
  }

  @Test func freshness() throws {
    let issued = today.adding(days: -1)
    #expect(try status("good", at: issued.adding(seconds: -300)) == "good")
    #expect(try status("good", at: issued.adding(seconds: -301)).contains("not valid until"))
    #expect(try status("no-next-update", at: today) == "good")
    #expect(try status("no-next-update", at: today.adding(seconds: 1)).contains("stale"))
  }

  @Test func aNonceMustComeBack() throws {
    let nonce = Array("sixteen byte one".utf8)
    #expect(try status("with-nonce", nonce: nonce) == "good")
    #expect(try status("with-nonce", nonce: nonce.reversed()).contains("nonce"))
    #expect(try status("good", nonce: nonce).contains("nonce"))
  }

  @Test func aResponderCanBeRevokedOrDistrusted() throws {
    let responder = try chainFixture("responder")
    #expect(try status("delegated", distrusting: [responder]).contains("never to trust"))
    #expect(try status("delegated", lists: ["stale-revoking-responder"]).contains("which is revoked"))
  }
}
