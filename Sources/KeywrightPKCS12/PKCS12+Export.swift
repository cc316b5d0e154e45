extension PKCS12 {
  /// Writes a PKCS#12 file: the identities with their chains, then other certificates. Each certificate is written
  /// once, and identities that share a name get a number after it, since Java would keep only one of them.
  public static func export(
    _ identities: [Identity], otherCertificates: [Certificate] = [], password: String,
    encryption: PasswordEncryption = .modern, randomness: Randomness = .system
  ) throws(KeywrightError) -> [UInt8] {
    var file: PFXWriter = PFXWriter(password: password, encryption: encryption, randomness: randomness)
    for identity in identities { file.add(identity) }
    for certificate in identities.flatMap({ $0.chain }) + otherCertificates { file.add(certificate) }
    return try file.encode()
  }

  /// Writes a PKCS#12 file that Java takes as a trust store: each certificate is marked as trusted for every
  /// purpose, under an alias made from its subject.
  public static func exportJavaTrustStore(
    _ certificates: [Certificate], password: String, encryption: PasswordEncryption = .modern,
    randomness: Randomness = .system
  ) throws(KeywrightError) -> [UInt8] {
    var file: PFXWriter = PFXWriter(password: password, encryption: encryption, randomness: randomness)
    for certificate in certificates { file.add(certificate, trustedByJava: true) }
    return try file.encode()
  }
}

extension Identity {
  /// A PKCS#12 file that holds this identity's key, chain and friendly name.
  public func exportPKCS12(
    password: String, encryption: PasswordEncryption = .modern, randomness: Randomness = .system
  ) throws(KeywrightError) -> [UInt8] {
    try PKCS12.export([self], password: password, encryption: encryption, randomness: randomness)
  }
}
