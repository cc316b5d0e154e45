// Short forms of `FileContents` for a file that should hold one kind of thing. Having no way to return a warning,
// they throw rather than pass over an item that might have been the one wanted.

extension Certificate {
  /// The leaf among the certificates in a file of any format, whatever their order. Of several leaves, the first whose
  /// private key is there, or else the first that is no CA, or else the first.
  public init(
    reading bytes: some Collection<UInt8>, password: String? = nil, options: ReadingOptions = ReadingOptions()
  ) throws(KeywrightError) {
    let contents: FileContents = try FileContents(publicPartOf: bytes, password: password, options: options)
    guard let leaf = contents.leaf else { throw contents.lack(of: "certificate") }
    self = leaf
  }

  /// Every certificate in a file of any format, of which there is at least one.
  public static func all(
    reading bytes: some Collection<UInt8>, password: String? = nil, options: ReadingOptions = ReadingOptions()
  ) throws(KeywrightError) -> [Certificate] {
    let contents: FileContents = try FileContents(publicPartOf: bytes, password: password, options: options)
    guard !contents.certificates.isEmpty else { throw contents.lack(of: "certificate") }
    return contents.certificates
  }
}

extension PrivateKey {
  /// The one private key in a file of any format.
  public init(
    reading bytes: some Collection<UInt8>, password: String? = nil, options: ReadingOptions = ReadingOptions()
  ) throws(KeywrightError) {
    let contents: FileContents = try FileContents(bytes, password: password, options: options)
    guard !contents.privateKeys.isEmpty else { throw contents.lack(of: "private key") }
    try contents.log.checkNothingIsDamaged()
    self = try contents.distinctPrivateKeys.only("private key", of: "FileContents.privateKeys")
  }
}

extension PublicKey {
  /// The public key in a file of any format: that of its one key, or else of its leaf certificate or first request.
  public init(
    reading bytes: some Collection<UInt8>, password: String? = nil, options: ReadingOptions = ReadingOptions()
  ) throws(KeywrightError) {
    let contents: FileContents = try FileContents(publicPartOf: bytes, password: password, options: options)
    self = try contents.principalPublicKey()
  }
}

extension Identity {
  /// The one identity in a file of any format, such as PKCS#12, or PEM with a key and its certificates.
  public init(
    reading bytes: some Collection<UInt8>, password: String? = nil, options: ReadingOptions = ReadingOptions()
  ) throws(KeywrightError) {
    let contents: FileContents = try FileContents(bytes, password: password, options: options)
    let kind: String = "private key with its certificate"
    guard !contents.identities.isEmpty else { throw contents.lack(of: kind) }
    try contents.log.checkNothingIsDamaged()
    self = try contents.identities.only(kind, of: "FileContents.identities")
  }
}

extension FileContents {
  /// A key that stays locked does not matter here, but any other loss might.
  fileprivate init(publicPartOf bytes: some Collection<UInt8>, password: String?, options: ReadingOptions)
    throws(KeywrightError)
  {
    try options.limits.checkInput(byteCount: bytes.count)
    try self.init(SecretBytes(bytes), password: password, options: options, toleratingLocks: true)
    try log.checkNothingIsDamaged()
  }

  /// The certificate that the file stands for: one that issued no other here, if possible with its private key, or else
  /// if possible no CA. Taking the first would verify, or encrypt to, the root of a reversed or incomplete bundle.
  package var leaf: Certificate? {
    let issuers: Set<NormalizedName> = Set(certificates.filter { !$0.isSelfIssued }.map { $0.normalizedIssuer })
    let ends: [Certificate] = certificates.filter {
      !(($0.isCA || $0.isSelfIssued) && issuers.contains($0.normalizedSubject))
    }
    let keys: Set<PublicKey> = Set(privateKeys.map { $0.publicKey })
    let withKey: Certificate? = keys.isEmpty ? nil : ends.first { (try? $0.publicKey).map(keys.contains) ?? false }
    // A root of version 1 cannot say that it is a CA.
    let endEntity: Certificate? = ends.first { !$0.isCA && !($0.version == 1 && $0.isSelfIssued) }
    return withKey ?? endEntity ?? ends.first ?? certificates.first
  }

  /// The private keys, without repeats.
  package var distinctPrivateKeys: [PrivateKey] {
    var seen: Set<PublicKey> = []
    return privateKeys.filter { seen.insert($0.publicKey).inserted }
  }

  /// The public key of the file's one key, or else of its leaf certificate or first request.
  fileprivate func principalPublicKey() throws(KeywrightError) -> PublicKey {
    let keys: [PublicKey] = Array(Set(privateKeys.map { $0.publicKey } + publicKeys))
    if !keys.isEmpty { return try keys.only("key", of: "FileContents") }
    if let leaf { return try leaf.publicKey }
    if let request = requests.first { return try request.publicKey }
    throw lack(of: "key or certificate")
  }

  /// If an item was left out, that is the likelier cause.
  fileprivate func lack(of kind: String) -> KeywrightError {
    log.firstCause ?? KeywrightError(.notFound, "the file holds no \(kind)")
  }
}
