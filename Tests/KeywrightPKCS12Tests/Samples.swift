import KeywrightPKCS12
import KeywrightTestSupport

/// Leaf, issuing CA and root.
func sampleChain() throws -> [Certificate] { try Certificate.all(inPEM: container("chain.pem")) }

func sampleIdentity(named name: String? = nil) throws -> Identity {
  let chain = try sampleChain()
  return try Identity(
    privateKey: PrivateKey(der: container("sec1.der")), certificate: chain[0], otherCertificates: chain,
    friendlyName: name)
}

extension PasswordEncryption {
  func with(iterations: Int) -> PasswordEncryption {
    var changed = self
    changed.iterations = iterations
    return changed
  }
}
