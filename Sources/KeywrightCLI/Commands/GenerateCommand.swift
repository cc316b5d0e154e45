enum GenerateCommand: Command {
  private static let allow: Option = Option(
    "allow", "WEAKNESS", choices: ["rsa1024"], help: "make an RSA key below 2048 bits")

  static var manual: Manual {
    Manual(
      name: "generate", summary: "Make a private key, as PKCS#8 PEM", operands: ["KIND"],
      operandWords: KeyKind.usualNames,
      details: "KIND is rsa2048, rsa3072, rsa4096, p256, p384 or p521. Other RSA sizes are written likewise.",
      options: Option.keyEncryption + [allow] + Option.output,
      examples: ["keywright generate p256 --out key.pem", "keywright generate rsa3072 --encrypt --out key.pem"])
  }

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    let kind: KeyKind = try KeyKind(argument: arguments.operands[0], allowsWeak: arguments.has(allow))
    try arguments.checkOutput()
    let password: String? = try arguments.newKeyPassword()
    let key: PrivateKey = try PrivateKey(generating: kind)
    try arguments.emit(
      password.map { SecretBytes(try key.exportEncryptedPEM(password: $0).utf8) } ?? key.exportPEM(), isSecret: true,
      isText: true,
      describedBy: ["spkiSHA256": .string(Hex.encode(key.publicKey.fingerprint()))])
    return .yes
  }
}

extension KeyKind {
  static let usualNames: [String] = ["rsa2048", "rsa3072", "rsa4096", "p256", "p384", "p521"]

  init(argument: String, allowsWeak: Bool = false) throws(UsageError) {
    let name: String = argument.lowercased().filter { $0 != "-" }
    let curves: [String: KeyKind] = [
      "p256": .p256, "prime256v1": .p256, "secp256r1": .p256, "p384": .p384, "secp384r1": .p384, "p521": .p521,
      "secp521r1": .p521,
    ]
    if let curve = curves[name] {
      self = curve
    } else if name.hasPrefix("rsa"), let bits = Int(name.dropFirst(3)) {
      guard bits >= 2048 || allowsWeak else {
        throw UsageError("RSA below 2048 bits is weak, and only generate --allow rsa1024 makes it")
      }
      self = .weakRSA(bits: bits)
    } else {
      throw UsageError("KIND is rsa2048, rsa3072, rsa4096, p256, p384 or p521; not \(argument)")
    }
  }
}
