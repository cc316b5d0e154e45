/// AESAVS and TMOVS: known answer, multi-block and Monte Carlo tests.
struct CBCRecords: RecordCheck {
  static let name: String = "block cipher"
  private let isMonteCarlo: Bool

  static func matches(_ record: Record) -> Bool {
    (record.has("key") || record.has("keys") || record.has("key1")) && record.has("direction", "count")
      && (record.has("plaintext", "ciphertext") || record.has("ciphertext1"))
  }

  /// The fields are the same for every cipher, mode and test, so only the header can tell them apart.
  init(_ file: ResponseFile) throws {
    let otherCiphers: [String] = ["blowfish", "camellia", "cast5", "chacha", "idea", "rc2", "rc4", "seed", "sm4"]
    if let cipher = file.mention(among: ["aes", "tdes"] + otherCiphers), otherCiphers.contains(cipher) {
      throw Skip(notImplemented: "the cipher \(cipher)")
    }
    guard let mode = file.mention(among: ["cbci", "cbc", "cfb", "ofb", "ecb", "ctr", "xts"]) else {
      throw Skip("nothing in the file tells which cipher mode it is for")
    }
    guard mode == "cbc" else { throw Skip(notImplemented: "\(mode.uppercased()) mode") }
    let test: String? = file.mention(among: ["mct", "monte", "mmt", "multi", "kat", "sbox", "varkey", "vartxt"])
    isMonteCarlo = test == "mct" || test == "monte"
  }

  func run(_ record: Record) throws -> Outcome {
    let keyNames: [String] =
      record.has("key") ? ["key"] : record.has("keys") ? ["keys", "keys", "keys"] : ["key1", "key2", "key3"]
    let check: CBCCheck = try CBCCheck(
      cipher: record.has("key") ? .aes : .tripleDES, key: keyNames.flatMap { try record.hex($0) },
      iv: record.hex("iv"), plaintext: record.hex("plaintext"), ciphertext: record.hex("ciphertext"))
    guard isMonteCarlo else { return try check.bothWays() }
    return try check.monteCarloRound(isEncrypting: record.text("direction") == "ENCRYPT")
  }
}

/// GCMVS, with the IV given or generated. A forged message has `FAIL` in place of its plaintext.
struct GCMRecords: RecordCheck {
  static let name: String = "AES-GCM"

  /// The XPN variant has a salt as well.
  static func matches(_ record: Record) -> Bool {
    record.has("key", "iv", "aad", "ct", "tag") && (record.has("pt") || record.has("fail")) && !record.has("salt")
  }

  init(_: ResponseFile) {}

  func run(_ record: Record) throws -> Outcome {
    for name in ["ivlen", "ptlen", "aadlen"] where record.has(name) {
      guard try record.int(name).isMultiple(of: 8) else { throw Skip.partialBytes }
    }
    let check: GCMCheck = try GCMCheck(
      key: record.hex("key"), iv: record.hex("iv"), associatedData: record.hex("aad"), ciphertext: record.hex("ct"),
      tag: record.hex("tag"))
    return try record.has("fail") ? check.run(.invalid, plaintext: []) : check.run(.valid, plaintext: record.hex("pt"))
  }
}
