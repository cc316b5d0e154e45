extension Benchmark {
  /// Both sides start from DER in every call, and keep nothing from one call to the next.
  static var certificates: [Benchmark] {
    let parse: String = "from cryptography import x509\ndef run(): x509.load_der_x509_certificate(inputs[0])"
    let verify: String = """
      from cryptography import x509
      from cryptography.x509.verification import PolicyBuilder, Store
      def run():
          leaf, issuer, root = map(x509.load_der_x509_certificate, inputs)
          PolicyBuilder().store(Store([root])).build_server_verifier(x509.DNSName("\(host)")).verify(leaf, [issuer])
      """
    return [
      Benchmark(name: "certificate-parse", rivals: [.python("Python cryptography", parse, inputs: chain)]) {
        let leaf: [UInt8] = try chain()[0]
        return repeating { keep(try Certificate(der: leaf)) }
      },
      Benchmark(name: "chain-verify", rivals: [.python("Python cryptography", verify, inputs: chain)]) {
        let der: [[UInt8]] = try chain()
        return repeating {
          let store: TrustStore = TrustStore(anchors: [try Certificate(der: der[2])])
          keep(
            try store.evaluate(
              [Certificate(der: der[0]), Certificate(der: der[1])], for: .tlsServer(host: host), at: .now))
        }
      },
    ]
  }

  private static var host: String { "www.example.com" }

  /// A server's certificate, its issuer's and the root's, each with an RSA-2048 key.
  private static func chain() throws -> [[UInt8]] {
    var issuer: (certificate: Certificate, key: PrivateKey)? = nil
    var chain: [[UInt8]] = []
    for name in ["Example Root", "Example Issuer", host] {
      let key: PrivateKey = try PrivateKey(generating: .rsa2048)
      let certificate: Certificate = try Certificate.draft(
        subject: DistinguishedName("CN=\(name),O=Example,C=US"), publicKey: key.publicKey,
        subjectAlternativeNames: name == host ? [.dns(host)] : [], profile: name == host ? .tlsServer : .authority(),
        issuer: issuer?.certificate, validity: Timestamp.now.adding(days: -1)...Timestamp.now.adding(days: 30),
        algorithm: .rsaPKCS1(.sha256)
      ).signed(by: issuer?.key ?? key)
      issuer = (certificate, key)
      chain.insert(certificate.der, at: 0)
    }
    return chain
  }
}
