import KeywrightTestSupport
import KeywrightX509
import Testing

/// Certificates that differ from the right issuer in one way alone.
@Suite struct IssuerTests {
  @Test func anIssuerWithoutKeyUsageMustStillBeACA() throws {
    let codes = try [true, false].map { isCA in
      let issuer = try unchecked { $0.extensions = [.basicConstraints(BasicConstraints(isCA: isCA))] }
      return thrownError {
        try Certificate.draft(
          subject: name("CN=Leaf"), publicKey: anyKey.publicKey, profile: .tlsClient, issuer: issuer, validity: century)
      }?.code
    }
    #expect(codes == [nil, .invalidArgument])
  }

  /// RFC 6960, section 4.1.1.
  @Test func anOCSPIdentifierBindsSerialNumberNameAndKey() throws {
    let certificate = try unchecked { _ in }
    let id = OCSPCertificateID(certificate, issuer: certificate)
    #expect(id.identifies(certificate, issuer: certificate))
    #expect(try !id.identifies(unchecked { $0.serialNumber = 2 }, issuer: certificate))
    #expect(try !id.identifies(unchecked { $0.issuer = try name("CN=Other") }, issuer: certificate))
    #expect(try !id.identifies(certificate, issuer: Party("CN=Issuer", seed: 1).certificate))
  }

  /// The identifiers are those of RFC 5280, section 4.2.1.12.
  @Test(arguments: [
    (CertificateProfile.tlsServer, [1]), (.tlsClient, [2]), (.tlsServerAndClient, [1, 2]), (.codeSigning, [3]),
    (.emailProtection, [4]), (.ocspSigning, [9]),
  ])
  func aProfileGrantsOnlyItsPurposes(profile: CertificateProfile, arcs: [Int]) throws {
    let root = try Party("CN=Root", seed: 1)
    let leaf = try Party("CN=Leaf", profile, names: [.dns("example.com")], under: root, seed: 2).certificate
    #expect(leaf.extendedKeyUsage?.map(\.description) == arcs.map { "1.3.6.1.5.5.7.3.\($0)" })
    #expect(!leaf.isCA && leaf.keyUsage?.contains(.keyCertSign) == false)
  }
}
