/// What a PKCS#12 file (`.p12` or `.pfx`; RFC 7292) holds.
///
/// Opening a file judges nothing: its certificates are no more trusted than any others.
public struct PKCS12: Sendable {
  /// Each key that has a certificate in the file, with its chain and friendly name.
  public let identities: [Identity]
  /// Every certificate, in the order of the file.
  public let certificates: [Certificate]
  /// Every private key, with a certificate or without, in the order of the file.
  public let privateKeys: [PrivateKey]
  /// Every CRL, in the order of the file.
  public let crls: [RevocationList]
  /// The items that were left out, and the lack of a MAC.
  public var warnings: [ReadingWarning] { bags.log.all }
  package let bags: Inventory

  /// The certificates that are in no identity's chain.
  public var otherCertificates: [Certificate] {
    let chained: Set<Certificate> = Set(identities.flatMap { $0.chain })
    return certificates.filter { !chained.contains($0) }
  }

  /// The name that the file gives a certificate, which Java calls its alias.
  public func friendlyName(of certificate: Certificate) -> String? { bags.friendlyNames[certificate] }

  /// Opens a binary PKCS#12 file. No password and the empty password open the same files.
  ///
  /// - Throws: `.passwordRequired`; `.wrongPassword`, also for a file that was altered; or `.unsupported`, naming the
  ///   algorithm.
  public init(
    _ bytes: some Collection<UInt8>, password: String? = nil, options: ReadingOptions = ReadingOptions()
  ) throws(KeywrightError) {
    try options.limits.checkInput(byteCount: bytes.count)
    var budget: IterationBudget = IterationBudget(options.limits)
    let pfx: PFX = try DERReader.read(secret: SecretBytes(bytes), rules: .ber, limits: options.limits) {
      der throws(KeywrightError) in
      try PFX(from: &der, limits: options.limits, budget: &budget)
    }
    bags = try pfx.open(password: Password(password), options: options, budget: &budget)
    (certificates, privateKeys, crls) = (bags.certificates, bags.privateKeys, bags.crls)
    identities = try bags.identities()
  }
}

extension Identity {
  /// The one identity in a PKCS#12 file. For a file that may hold several, or none, or a damaged item
  /// beside it, use ``PKCS12``.
  public init(
    pkcs12 bytes: some Collection<UInt8>, password: String? = nil, options: ReadingOptions = ReadingOptions()
  ) throws(KeywrightError) {
    let file: PKCS12 = try PKCS12(bytes, password: password, options: options)
    try file.bags.log.checkNothingIsDamaged()
    self = try file.identities.only("private key with its certificate", of: "PKCS12.identities")
  }
}

extension Array {
  /// The only element, where taking the first of several would be a guess.
  package func only(_ kind: String, of list: String) throws(KeywrightError) -> Element {
    guard let first else { throw KeywrightError(.notFound, "the file holds no \(kind)") }
    guard count == 1 else {
      throw KeywrightError(.invalidArgument, "the file holds more than one \(kind)", fix: "choose one from \(list)")
    }
    return first
  }
}
