private let algorithmOption: Option = Option(
  "algorithm", "NAME",
  usually: [
    "ecies-sha256", "ecies-sha256-zero-iv", "rsa-oaep-sha256-aesgcm", "rsa-oaep-sha256", "rsa-pkcs1",
    "rsa-pkcs1-implicit", "rsa-pkcs1-blocks",
  ], help: "the encryption algorithm")

private let algorithmDetails: String = """
  For any length: ecies-sha256 (the default for EC keys), ecies-sha256-zero-iv, rsa-oaep-sha256-aesgcm
  (the default for RSA keys), rsa-pkcs1-blocks. For one RSA block: rsa-oaep-sha256, rsa-pkcs1,
  rsa-pkcs1-implicit. Likewise for sha1, sha224, sha384 and sha512. Apple's kSecKeyAlgorithm names work too.
  """

/// A message is held in memory, since none of it may be released before its tag is checked.
private func readMessage(_ path: String, isEncrypted: Bool) throws -> SecretBytes {
  var limits: Limits = Limits()
  // An eighth more covers the padding of every block under the smallest key.
  limits.inputBytes = 1 << 30 + (isEncrypted ? 1 << 27 : 0)
  return try readInput(path, limits: limits)
}

enum EncryptCommand: Command {
  static var manual: Manual {
    Manual(
      name: "encrypt", summary: "Encrypt a file to a public key", operands: ["FILE"], synopsis: "--key FILE",
      details: algorithmDetails,
      options: Option.keySource + [algorithmOption] + Option.output,
      examples: ["keywright encrypt note.txt --key certificate.pem --out note.bin"])
  }

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    let named: EncryptionAlgorithm? = try arguments.algorithm(algorithmOption, EncryptionAlgorithm.init(name:))
    try arguments.checkOutput(isBinary: true)
    let key: PublicKey = try arguments.publicKey()
    let algorithm: EncryptionAlgorithm = named ?? key.defaultEncryptionAlgorithm
    let ciphertext: [UInt8] = try key.encrypt(readMessage(arguments.operands[0], isEncrypted: false), using: algorithm)
    try arguments.emit(ciphertext, isSecret: false, isText: false, describedBy: ["algorithm": "\(algorithm)"])
    return .yes
  }
}

enum DecryptCommand: Command {
  static var manual: Manual {
    Manual(
      name: "decrypt", summary: "Decrypt a file with a private key", operands: ["FILE"], synopsis: "--key FILE",
      details: algorithmDetails,
      options: Option.keySource + [algorithmOption] + Option.output,
      examples: [
        "keywright decrypt note.bin --key identity.p12 --password-env SECRET",
        "keywright decrypt note.bin --key raw.key --algorithm eciesEncryptionStandardX963SHA256AESGCM",
      ])
  }

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    let named: EncryptionAlgorithm? = try arguments.algorithm(algorithmOption, EncryptionAlgorithm.init(name:))
    try arguments.checkOutput()
    let key: PrivateKey = try arguments.privateKey()
    let algorithm: EncryptionAlgorithm = named ?? key.publicKey.defaultEncryptionAlgorithm
    var plaintext: [UInt8] = try key.decrypt(readMessage(arguments.operands[0], isEncrypted: true), using: algorithm)
    defer { wipe(&plaintext) }
    let isShown: Bool = Terminal.outputIsTerminal && !arguments.has(.json) && !arguments.has(.out)
    try arguments.emit(
      plaintext, isSecret: true, isText: isShown && plaintext.isPlainText, describedBy: ["algorithm": "\(algorithm)"])
    return .yes
  }
}
