/// RFC 5869, appendix A.
struct HKDFRecords: RecordCheck {
  static let name: String = "HKDF"

  static func matches(_ record: Record) -> Bool { record.has("hash", "ikm", "okm") }
  init(_: ResponseFile) {}

  func run(_ record: Record) throws -> Outcome {
    let hash: HashAlgorithm = try .named(record.text("hash"))
    let (secret, salt): ([UInt8], [UInt8]) = try (record.hex("ikm"), record.hex("salt"))
    let key: SecretBytes = try KeyDerivation.hkdf(
      hash, secret: secret, salt: salt, info: record.hex("info"), count: DerivationCheck.count(record.int("l")))
    let expanded: Outcome = try .comparingBytes("OKM", expected: record.hex("okm"), actual: key)
    guard record.has("prk") else { return expanded }
    let extracted: SecretBytes = KeyDerivation.hkdfExtract(hash, secret: SecretBytes(secret), salt: salt)
    return try Outcome.comparingBytes("PRK", expected: record.hex("prk"), actual: extracted).and(expanded)
  }
}

/// RFC 6070, section 2.
struct PBKDF2Records: RecordCheck {
  static let name: String = "PBKDF2"
  private let clues: HashClues

  static func matches(_ record: Record) -> Bool { record.has("password", "salt", "iterations", "derived_key") }
  init(_ file: ResponseFile) throws { clues = try HashClues(file) }

  func run(_ record: Record) throws -> Outcome {
    try DerivationCheck.pbkdf2(
      record.has("hash") ? .named(record.text("hash")) : clues.hash(for: record),
      password: unescaped(record.text("password")), salt: unescaped(record.text("salt")),
      iterations: record.int("iterations"), byteCount: record.int("length"), is: record.hex("derived_key"))
  }

  /// The RFC writes a zero byte as `\0`.
  private func unescaped(_ text: String) -> [UInt8] {
    text.utf8.reduce(into: []) { bytes, byte in
      if byte == UInt8(ascii: "0"), bytes.last == UInt8(ascii: "\\") {
        bytes[bytes.count - 1] = 0
      } else {
        bytes.append(byte)
      }
    }
  }
}

/// The ANS X9.63 test of the SP 800-135 validation system.
struct X963Records: RecordCheck {
  static let name: String = "X9.63 KDF"

  static func matches(_ record: Record) -> Bool { record.has("z", "sharedinfo", "key_data") }
  init(_: ResponseFile) {}

  func run(_ record: Record) throws -> Outcome {
    try DerivationCheck.x963(
      .named(record.text("hash")), secret: record.hex("z"), sharedInfo: record.hex("sharedinfo"),
      bitCount: record.int("key data length"), is: record.hex("key_data"))
  }
}

/// RFC 7292, appendix B, which publishes no answers. The layout is our own.
struct PKCS12KDFRecords: RecordCheck {
  static let name: String = "PKCS#12 KDF"

  static func matches(_ record: Record) -> Bool { record.has("bmppassword", "id", "key") }
  init(_: ResponseFile) {}

  func run(_ record: Record) throws -> Outcome {
    guard let purpose = UInt8(exactly: try record.int("id")).flatMap(KeyDerivation.PKCS12Purpose.init) else {
      throw KeywrightError(.malformed, "the ID is not 1, 2 or 3")
    }
    let iterations: Int = try record.int("iterations")
    let key: SecretBytes = try KeyDerivation.pkcs12(
      .named(record.text("hash")), password: SecretBytes(record.hex("bmppassword")), salt: record.hex("salt"),
      iterations: iterations, purpose: purpose,
      count: DerivationCheck.count(record.int("length"), iterations: iterations))
    return try .comparingBytes("derived key", expected: record.hex("key"), actual: key)
  }
}
