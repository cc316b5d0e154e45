import Keywright
import KeywrightTestSupport
import Testing

/// A refusal of trust must not get lost on its way in.
@Suite struct KeptRefusalTests {
  @Test func aCertificateIsNotReadWithoutItsDamagedSettings() throws {
    let certificate = try container("leaf.der")
    // OpenSSL's X509_CERT_AUX, which rejects serverAuth. In the second, that identifier is unfinished.
    let (sound, damaged) = (hex("300c a00a 0608 2b06010505070301"), hex("300c a00a 0608 2b06010505070381"))
    #expect(try FileContents(certificate + sound).certificates.first?.auxiliaryTrust?.rejectedPurposes == [.serverAuth])
    #expect(thrownError { try FileContents(certificate + damaged) }?.code == .malformed)
  }

  @Test func aLostBeginLineIsNotALostCertificate() throws {
    let text = try container("chain.pem").drop { $0 != 0x0a }
    #expect(thrownError { try Certificate.all(inPEM: text) }?.code == .truncated)
    #expect(try Certificate.all(inPEM: "# Up to -----END CERTIFICATE-----\n".utf8 + container("chain.pem")).count == 3)
  }

  @Test func aKeychainDoesNotGiveAKeysAttributesToItsChain() throws {
    let contents = try FileContents(container("chain.pem") + container("key.pem").dropLast(60))
    let keychain = try Keychain.inMemory()
    #expect(thrownError { try keychain.add(contents, attributes: .init(trust: .anchor)) }?.code == .truncated)
    #expect(try contents.certificates.count == 3 && keychain.items().isEmpty)
  }

  @Test func importingAsDistrustedCoversWhatIsAlreadyStored() throws {
    let (keychain, chain) = try (Keychain.inMemory(), FileContents(container("chain.pem")))
    try keychain.add(chain.certificates[2], attributes: .init(trust: .anchor))
    try keychain.add(chain, attributes: .init(trust: .distrusted))
    #expect(try keychain.items().map(\.trust) == [.distrusted, .distrusted, .distrusted])
  }
}
