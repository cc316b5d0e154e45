import KeywrightTestSupport
import KeywrightTrust
import Testing

struct RecoveryTests {
  let root: Party

  init() throws { root = try .ca("CN=Root") }

  func saved(_ result: TrustResult) throws -> TrustOptions {
    TrustOptions(exceptions: try TrustExceptions(der: result.exceptions.der))
  }

  @Test func theResultTellsWhenTheChainWasValid() throws {
    let leaf = try root.leaf { ($0.notBefore, $0.notAfter) = (today.adding(days: -200), today.adding(days: -50)) }
    let result = root.assess(leaf)
    #expect(result.category == .recoverable)
    #expect(result.validity == today.adding(days: -100)...today.adding(days: -50))
    #expect(root.store.assess([leaf.certificate], at: today.adding(days: -50)).isTrusted)
    let earlier = try root.leaf { ($0.notBefore, $0.notAfter) = (today.adding(days: -300), today.adding(days: -200)) }
    #expect(root.assess(earlier).validity == nil)
  }

  @Test func settings() throws {
    let chain = [try root.leaf().certificate]
    #expect(TrustStore().alwaysTrusting([root.certificate]).assess(chain, at: today).category == .proceed)
    let denying = TrustStore().neverTrusting([root.certificate])
    #expect(denying.assess(chain, at: today).category == .deny)
    #expect(root.store.merging(denying).assess(chain, at: today).findings == ["distrusted 1"])
    #expect(denying.alwaysTrusting([root.certificate]).assess(chain, at: today).category == .deny)
    #expect(root.store.merging(denying).anchors.isEmpty)
  }

  @Test func distrustCoversAnotherSignatureOnTheSameContents() throws {
    var fields: Certificate.Fields?
    let leaf = try root.leaf { fields = $0 }
    let twin = try #require(fields).signed(by: root.key)
    #expect(twin != leaf.certificate)
    #expect(root.store.neverTrusting([leaf.certificate]).assess([twin], at: today).category == .deny)
  }

  @Test func distrustFollowsACAToItsCopies() throws {
    let other = try Party.ca("CN=Other")
    let cross = try Party.ca("CN=Root", by: other, key: root.key).certificate
    let reissued = try Party.ca("CN=Root", key: root.key)
    let chain = [try root.leaf().certificate, cross]
    #expect(other.store.assess(chain, at: today).isTrusted)
    #expect(other.store.neverTrusting([root.certificate]).assess(chain, at: today).findings == ["distrusted 1"])
    #expect(reissued.store.neverTrusting([root.certificate]).assess(chain, at: today).category == .deny)
    let secondCross = try Party.ca("CN=Root", by: other, key: root.key).certificate
    #expect(other.store.neverTrusting([secondCross]).assess(chain, at: today).category == .deny)
    #expect(root.store.neverTrusting([cross]).assess(chain, at: today).isTrusted)
  }

  @Test func aRejectedPurposeFollowsACAAndIsNeverForgiven() throws {
    let (rejecting, other) = try (chainFixture("root-rejects-server"), Party.ca("CN=Other"))
    let cross = try Certificate.Fields(
      serialNumber: 1, issuer: other.certificate.subject, subject: rejecting.subject, notBefore: today,
      notAfter: today, publicKey: rejecting.publicKey, extensions: [.basicConstraints(BasicConstraints(isCA: true))]
    ).signed(by: other.key)
    let chain = try [chainFixture("www"), chainFixture("issuing"), cross]
    let server = TrustPolicy.anyTLSServer
    #expect(other.store.assess(chain, for: server, at: today).isTrusted)
    let store = other.store.adding(anchors: [rejecting])
    let result = try store.assess(
      chain, for: server, at: today, options: saved(store.assess(chain, for: server, at: today)))
    #expect(result.findings == ["usage 2"])
    #expect(result.category == .deny)
  }

  @Test func aForgivenIssuerDoesNotWaiveRevocation() throws {
    let chain = [try root.leaf().certificate]
    var options = try saved(TrustStore().assess(chain, at: today))
    #expect(TrustStore().assess(chain, at: today, options: options).isTrusted)
    options.revocation = RevocationEvidence(requiredFor: .leaf)
    #expect(TrustStore().assess(chain, at: today, options: options).findings == ["revocationUnknown 0"])
  }

  @Test func aForgivenPinCoversNoOtherPin() throws {
    let (leaf, first, second) = try (root.leaf(), Party.newKey().publicKey, Party.newKey().publicKey)
    let options = try saved(root.assess(leaf, for: .pinned(to: [first])))
    #expect(root.assess(leaf, for: .pinned(to: [first]), options: options).isTrusted)
    #expect(root.assess(leaf, for: .pinned(to: [second]), options: options).findings == ["pinning 0"])
  }

  @Test func exceptionsForgiveTheSameFailureOnly() throws {
    let leaf = try root.leaf(change: expire)
    let first = root.assess(leaf, for: .tlsServer(host: "a.example.com"))
    let options = try saved(first)
    let second = root.assess(leaf, for: .tlsServer(host: "A.example.com."), options: options)
    #expect(second.category == .proceed)
    #expect(second.forgiven.count == 2)
    #expect(Set([first.exceptions.der.count, second.exceptions.der.count]).count == 1)
    #expect(root.assess(leaf, for: .tlsServer(host: "b.example.com"), options: options).findings == ["hostname 0"])
    #expect(root.assess(leaf, for: .tlsClient, options: options).findings == ["usage 0"])
    #expect(
      root.store.assess([leaf.certificate], at: today.adding(days: 101), options: options).findings == ["expired 1"])
  }

  @Test func exceptionsAreBoundToTheirLeaf() throws {
    let (leaf, sibling) = try (root.leaf(), root.leaf())
    let options = try saved(TrustStore().assess([leaf.certificate, root.certificate], at: today))
    #expect(TrustStore().assess([leaf.certificate, root.certificate], at: today, options: options).isTrusted)
    #expect(!TrustStore().assess([sibling.certificate, root.certificate], at: today, options: options).isTrusted)
  }

  /// Not even by exceptions that were edited to name them.
  @Test func graveFailuresAreNeverForgiven() throws {
    let leaf = try root.leaf()
    let evidence = RevocationEvidence(crls: [try root.list(revoking: [leaf])])
    let cases: [(String, TrustStore, Certificate, RevocationEvidence?)] = [
      ("signature", root.store, try leaf.certificate.withDamagedSignature(), nil),
      ("revoked", root.store, leaf.certificate, evidence),
      ("distrusted", root.store.neverTrusting([leaf.certificate]), leaf.certificate, nil),
    ]
    for (cause, store, certificate, evidence) in cases {
      let forged = DERWriter.encode { der in
        der.sequence { fields in
          fields.count(1)
          fields.octetString(certificate.fingerprint())
          fields.sequence { list in
            list.sequence { parts in
              parts.octetString(certificate.fingerprint())
              parts.value(.utf8String, cause.utf8)
              parts.value(.utf8String, [])
            }
          }
        }
      }
      let options = TrustOptions(revocation: evidence, exceptions: try TrustExceptions(der: forged))
      #expect(store.assess([certificate], at: today, options: options).findings == ["\(cause) 0"])
    }
  }

  @Test func damagedExceptionsForgiveNothing() throws {
    let leaf = try root.leaf(change: expire)
    let der = root.assess(leaf).exceptions.der
    forEachDamagedCopy(of: der) { bytes in
      guard bytes != der, let exceptions = try? TrustExceptions(der: bytes) else { return }
      #expect(!root.assess(leaf, options: TrustOptions(exceptions: exceptions)).isTrusted)
    }
  }
}
