import Keywright
import KeywrightTestSupport
import Testing

func keychainInput(_ name: String) throws -> [UInt8] { try fixture("Tests/Fixtures/keychain/\(name)") }
func keychainCertificate(_ name: String) throws -> Certificate { try Certificate.all(inPEM: keychainInput(name))[0] }

@Suite struct KeychainGlueTests {
  @Test func importingIsAllOrNothing() throws {
    let (keychain, p12) = try (Keychain.inMemory(), keychainInput("alice.p12"))
    #expect(thrownError { try keychain.importPKCS12(p12, password: "wrong") }?.code == .wrongPassword)

    // The last certificate of the file collides with this one, after the identity has been stored.
    let (root, key) = try (keychainCertificate("root.pem"), PrivateKey(generating: .p256))
    let rival = try Certificate.draft(
      subject: root.subject, publicKey: key.publicKey, profile: .authority(), issuer: nil,
      validity: root.notBefore...root.notAfter, serialNumber: root.serialNumber
    ).signed(by: key)
    try keychain.add(rival)
    #expect(thrownError { try keychain.importPKCS12(p12, password: "secret") }?.code == .duplicate)
    #expect(try keychain.certificates() == [rival] && keychain.items().count == 1)

    try keychain.delete(matching: .all)
    try keychain.add(root)
    let added = try keychain.importPKCS12(
      p12, password: "secret", attributes: .init(label: "Mine", isExportable: false))
    #expect(try added.map { $0.kind } == [.identity] && keychain.items().count == 4)
    let identity = try keychain.identity(matching: .label("Mine"))
    #expect(
      identity.chain.count == 3 && thrownError { try identity.exportPKCS12(password: "x") }?.code == .notPermitted)
    #expect(thrownError { try keychain.add(FileContents(keychainInput("root.pem"))) }?.code == .duplicate)
  }

  @Test func skippingRC2CertificatesExcusesNoOtherLoss() throws {
    let (keychain, options) = try (Keychain.inMemory(), ReadingOptions(skipsRC2Certificates: true))
    let p12 = try container("old-certificates.p12")
    var reader = DERReader(p12[...])
    // PFX, then its ContentInfo, the content, its OCTET STRING and the AuthenticatedSafe.
    for tag in [KeywrightASN1.Tag.sequence, .sequence, .constructed(0), .octetString, .sequence] {
      while !reader.isNext(tag) { try reader.skipValue() }
      reader = try DERReader(reader.contents(tag))
    }
    func typed(_ type: ObjectID, _ content: [UInt8]) -> [UInt8] {
      DERWriter.encode { der in
        der.sequence { fields in
          fields.objectID(type)
          fields.value(.constructed(0), content)
        }
      }
    }
    func wrapped(_ tag: KeywrightASN1.Tag, _ bytes: [UInt8]) -> [UInt8] { DERWriter.encode { $0.value(tag, bytes) } }
    func data(_ list: [UInt8]) -> [UInt8] {
      typed("1.2.840.113549.1.7.1", wrapped(.octetString, wrapped(.sequence, list)))
    }
    let brokenKeyBag = typed("1.2.840.113549.1.12.10.1.1", [0x30, 0])
    let safes = try Array(reader.value().encoded + reader.value().encoded) + data(brokenKeyBag)
    let damaged = wrapped(.sequence, [2, 1, 3] + data(safes))

    #expect(try PKCS12(damaged, password: "secret", options: options).privateKeys.count == 1)
    let error = thrownError { try keychain.importPKCS12(damaged, password: "secret", options: options) }
    #expect(try error?.code == .malformed && keychain.items().isEmpty)
    #expect(try keychain.importPKCS12(p12, password: "secret", options: options).map { $0.kind } == [.privateKey])
  }

  @Test func storedCertificatesServeTrustEvaluation() throws {
    let (keychain, alice) = try (Keychain.inMemory(), keychainCertificate("alice.pem"))
    func category(_ query: Keychain.Query = .all) throws -> TrustResult.Category {
      try keychain.trustStore(matching: query).assess([alice], for: .basic, at: alice.notBefore).category
    }
    try keychain.importPKCS12(keychainInput("alice.p12"), password: "secret")
    #expect(try category() == .recoverable)
    try keychain.update(matching: .label("Example Root"), with: .init(trust: .anchor))
    #expect(try category() == .proceed && category(.trust(.anchor)) == .recoverable)
    try keychain.add(keychainCertificate("issuing.pem"), attributes: .init(accessGroup: "other", trust: .distrusted))
    #expect(try category() == .deny && category(.accessGroup("")) == .deny)
  }
}
