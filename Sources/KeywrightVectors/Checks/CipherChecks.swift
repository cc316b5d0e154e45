/// Whole blocks in CBC mode, with no padding.
struct CBCCheck {
  let cipher: CBC.Cipher
  let key: [UInt8]
  let iv: [UInt8]
  let plaintext: [UInt8]
  let ciphertext: [UInt8]

  func bothWays() throws -> Outcome {
    guard !plaintext.isEmpty else { throw KeywrightError(.malformed, "the case has no plaintext") }
    let mode: CBC = try CBC(cipher, key: key, iv: iv)
    return try Outcome.comparingBytes("ciphertext", expected: ciphertext, actual: mode.encryptBlocks(plaintext))
      .and(.comparingBytes("plaintext", expected: plaintext, actual: mode.decryptBlocks(ciphertext)))
  }

  /// One round of the Monte Carlo test: AESAVS section 6.4.2, or SP 800-20 section 5.2.
  func monteCarloRound(isEncrypting: Bool) throws -> Outcome {
    guard [iv, plaintext, ciphertext].allSatisfy({ $0.count == cipher.blockSize }) else {
      throw KeywrightError(.malformed, "a Monte Carlo round works on single blocks")
    }
    // Each input depends on an earlier output, so blocks go one at a time. Chaining them here, over a zero IV,
    // saves a key schedule for each.
    let block: CBC = try CBC(cipher, key: key, iv: repeatElement(0, count: iv.count))
    var input: [UInt8] = isEncrypting ? plaintext : ciphertext
    var (chain, output): ([UInt8], [UInt8]) = (iv, iv)
    for _ in 0..<(cipher == .aes ? 1000 : 10_000) {
      let previous: [UInt8] = output
      output = try isEncrypting ? block.encryptBlocks(xor(input, chain)) : xor(block.decryptBlocks(input), chain)
      chain = isEncrypting ? output : input
      input = cipher == .tripleDES && !isEncrypting ? output : previous
    }
    return isEncrypting
      ? .comparingBytes("ciphertext", expected: ciphertext, actual: output)
      : .comparingBytes("plaintext", expected: plaintext, actual: output)
  }

  private func xor(_ a: some Sequence<UInt8>, _ b: [UInt8]) -> [UInt8] { zip(a, b).map { $0 ^ $1 } }
}

struct GCMCheck {
  let key: [UInt8]
  let iv: [UInt8]
  let associatedData: [UInt8]
  let ciphertext: [UInt8]
  let tag: [UInt8]

  /// Opens the message and, if it is valid, seals it again.
  func run(_ expectation: Expectation, plaintext: [UInt8], tagSize: Int? = nil) throws -> Outcome {
    let mode: AESGCM = try AESGCM(key: key, tagSize: tagSize ?? tag.count, backend: .current)
    let sealed: [UInt8] = ciphertext + tag
    let opened: Outcome = try expectation.judge("plaintext", expected: plaintext) {
      try mode.open(sealed, iv: iv, authenticating: associatedData)
    }
    guard expectation == .valid else { return opened }
    return try Outcome.comparingBytes(
      "ciphertext and tag", expected: sealed, actual: mode.seal(plaintext, iv: iv, authenticating: associatedData)
    ).and(opened)
  }
}
