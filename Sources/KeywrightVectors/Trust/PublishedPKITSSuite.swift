/// PKITS as NIST publishes it: a folder `certs` beside a folder `crls`, met by way of its trust anchor.
///
/// A leaf whose name starts with `Valid` or `Invalid` has that verdict under the default inputs. Every other
/// certificate is in the pool, and every CRL in the evidence.
struct PublishedPKITSSuite: Suite {
  private let file: SuiteFile
  private let anchor: Certificate
  private let certificateNames: [String]

  private static var listFolder: String { "../crls" }

  init?(_ file: SuiteFile) throws {
    guard file.name == "TrustAnchorRootCertificate.crt", let anchor = try? Certificate(der: file.bytes)
    else { return nil }
    (self.file, self.anchor) = (file, anchor)
    certificateNames = try file.names(in: ".").filter { $0.hasSuffix(".crt") }
  }

  var name: String { "PKITS as published" }
  var referencedPaths: [String] {
    certificateNames + [Self.listFolder] + ((try? listPaths) ?? [])
  }

  private var listPaths: [String] {
    get throws {
      try file.names(in: Self.listFolder).filter { $0.hasSuffix(".crl") }.map { "\(Self.listFolder)/\($0)" }
    }
  }

  func cases(options: VectorRunner.Options) throws -> [VectorCase] {
    let pool: [Certificate] = try certificateNames.filter { !Self.isLeaf($0) }.map {
      try Certificate(der: file.read($0))
    }
    let store: TrustStore = TrustStore(anchors: [anchor], intermediates: pool)
    let trustOptions: TrustOptions = TrustOptions(
      profile: options.trustProfile(),
      revocation: RevocationEvidence(crls: try listPaths.map { try RevocationList(der: file.read($0)) }),
      allowedWeaknesses: PKITSSuite.weaknesses)
    // The middle of the anchor's life is within the dates of all that is meant to be current.
    let time: Timestamp = Timestamp(
      secondsSince1970: (anchor.notBefore.secondsSince1970 + anchor.notAfter.secondsSince1970) / 2)

    return certificateNames.filter(Self.isLeaf).map { name in
      VectorCase(id: String(name.dropLast(".crt".count))) {
        guard name.hasPrefix("Valid") || name.hasPrefix("Invalid") else {
          throw Skip("its name gives no verdict, which depends on the policy inputs")
        }
        let result: TrustResult = store.assess(
          [try Certificate(der: file.read(name))], for: .basic, at: time, options: trustOptions)
        try PKITSSuite.skipIfDSA(result.chain)
        return .comparingTrust(expected: name.hasPrefix("Valid"), actual: result)
      }
    }
  }

  private static func isLeaf(_ name: String) -> Bool { name.hasSuffix("EE.crt") }
}
