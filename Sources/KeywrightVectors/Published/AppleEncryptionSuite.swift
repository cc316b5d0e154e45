import KeywrightEC

/// Messages for `SecKeyCreateDecryptedData`: ECIES, and RSA-OAEP with AES-GCM. The algorithms have Apple's names.
///
/// Either an object whose `cases` and `rsaCases` have a raw `privateKeyHex`, `ciphertextHex` and `plaintextHex`, or
/// an array of cases that have the path of a PKCS #8 `key`, a `ciphertext` in hexadecimal and a `plaintext` as text.
struct AppleEncryptionSuite: Suite {
  let name: String = "Apple encryption"
  private let file: SuiteFile
  private let entries: [JSON]

  init?(_ file: SuiteFile) {
    self.file = file
    entries = file.json.array ?? ["cases", "rsaCases"].flatMap { file.json[$0].array ?? [] }
    let isMessage: (JSON) -> Bool = {
      $0["algorithm"].string != nil && !($0["ciphertextHex"].isNull && $0["ciphertext"].isNull)
    }
    guard entries.contains(where: isMessage) else { return nil }
  }

  var referencedPaths: [String] { entries.compactMap { $0["key"].string } }

  func cases(options: VectorRunner.Options) -> [VectorCase] {
    entries.enumerated().map { index, entry in
      VectorCase(id: entry["id"].string ?? "\(index + 1) \(entry["algorithm"].string ?? "")") { try run(entry) }
    }
  }

  private func run(_ entry: JSON) throws -> Outcome {
    if let curve = entry["curve"].string { _ = try Curve.named(curve) }
    let algorithm: EncryptionAlgorithm = try EncryptionAlgorithm(name: entry.string("algorithm"))
    let isInline: Bool = entry["key"].isNull
    let key: PrivateKey =
      try isInline ? PrivateKey(externalRepresentation: entry.hex("privateKeyHex")) : readKey(entry.string("key"))
    return try .comparingBytes(
      "plaintext", expected: isInline ? entry.hex("plaintextHex") : Array(entry.string("plaintext").utf8),
      actual: key.decrypt(entry.hex(isInline ? "ciphertextHex" : "ciphertext"), using: algorithm))
  }

  private func readKey(_ path: String) throws -> PrivateKey {
    let bytes: [UInt8] = try file.read(path)
    let isDER: Bool = bytes.first == Tag.sequence.leadingOctet
    return try PrivateKey(
      der: isDER ? SecretBytes(bytes) : PEM.decode(bytes[...], label: "PRIVATE KEY").first ?? SecretBytes())
  }
}
