// RSAES-PKCS1-v1_5 (RFC 8017, section 7.2).
//
//   EM = 00 02 PS 00 message, where PS is eight or more random bytes, none of them zero

extension RSAPublicKey {
  /// The least that padding adds to a message.
  static var pkcs1Overhead: Int { 11 }

  package var largestPKCS1Plaintext: Int { blockSize - Self.pkcs1Overhead }

  /// Section 7.2.1.
  package func encryptPKCS1(_ plaintext: Span<UInt8>, randomness: Randomness) throws(KeywrightError) -> [UInt8] {
    try check(plaintextSize: plaintext.count, atMost: largestPKCS1Plaintext, scheme: "PKCS#1 v1.5 padding")
    var encoded: SecretBytes = SecretBytes([0, 2])
    encoded.append(contentsOf: try randomness.nonzeroBytes(blockSize - plaintext.count - 3))
    encoded.append(0)
    encoded.append(contentsOf: plaintext)
    return encrypt(encoded: encoded)
  }

  /// Encrypts pieces of ``largestPKCS1Plaintext`` bytes and joins the results, as older iOS apps do. An empty
  /// plaintext takes one block.
  package func encryptPKCS1Blocks(_ plaintext: Span<UInt8>, randomness: Randomness) throws(KeywrightError) -> [UInt8] {
    var ciphertext: [UInt8] = []
    for start in stride(from: 0, to: max(plaintext.count, 1), by: largestPKCS1Plaintext) {
      let end: Int = min(start + largestPKCS1Plaintext, plaintext.count)
      ciphertext += try encryptPKCS1(plaintext.extracting(start..<end), randomness: randomness)
    }
    return ciphertext
  }
}

extension RSAPrivateKey {
  /// Section 7.2.2. Whoever can learn whether this throws can mount Bleichenbacher's attack.
  package func decryptPKCS1(_ ciphertext: [UInt8], randomness: Randomness) throws(KeywrightError) -> SecretBytes {
    try openPKCS1(ciphertext, randomness: randomness).message()
  }

  /// The joined messages of several blocks. Every block is decrypted before any is judged, so the time taken does not
  /// say which one failed.
  package func decryptPKCS1(blocks: [[UInt8]], randomness: Randomness) throws(KeywrightError) -> SecretBytes {
    let pieces: [PaddedMessage] = try blocks.map { block throws(KeywrightError) in
      try openPKCS1(block, randomness: randomness)
    }
    let allAreValid: Choice = pieces.reduce(.yes) { $0 & $1.isValid }
    var plaintext: SecretBytes = SecretBytes(capacity: blocks.count * publicKey.blockSize)
    for piece in pieces {
      plaintext.append(
        contentsOf: try PaddedMessage(block: piece.block, start: piece.start, isValid: allAreValid).message())
    }
    return plaintext
  }

  func openPKCS1(_ ciphertext: [UInt8], randomness: Randomness) throws(KeywrightError) -> PaddedMessage {
    let encoded: SecretBytes = try open(ciphertext: ciphertext, randomness: randomness)
    // Going backwards leaves `start` just after the first zero, or at 0 if there is none.
    var start: UInt = 0
    for index in (2..<encoded.count).reversed() {
      start = encoded.has(0, at: index).select(UInt(index + 1), else: start)
    }
    let isLongEnough: Choice = !Choice(start, isLessThan: UInt(RSAPublicKey.pkcs1Overhead))
    return PaddedMessage(
      block: encoded, start: start, isValid: encoded.has(0, at: 0) & encoded.has(2, at: 1) & isLongEnough)
  }
}

extension Randomness {
  /// Random bytes with the zeros left out. The time taken shows only where those were.
  fileprivate func nonzeroBytes(_ count: Int) throws(KeywrightError) -> SecretBytes {
    var result: SecretBytes = SecretBytes(capacity: count)
    for _ in 0..<32 {
      for byte in try bytes(count - result.count)
      where !Choice(isZero: UInt(byte)).declassify(because: "a zero is thrown away") {
        result.append(byte)
      }
      if result.count == count { return result }
    }
    throw KeywrightError(.randomnessUnavailable, "the source keeps giving zeros", fix: "pass a working Randomness")
  }
}
