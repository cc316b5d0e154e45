extension AESGCM {
  /// SP 800-38D, section 8.2.2.
  @inlinable static var randomIVSize: Int { 12 }

  /// Encrypts `plaintext` under a fresh random IV, and returns the 12-byte IV, the ciphertext and the 16-byte tag, as
  /// CryptoKit's `combined` has them.
  ///
  /// One key must seal no more than 2^32 messages in this way (SP 800-38D, section 8.3).
  @inlinable public func seal(
    _ plaintext: some Collection<UInt8>,
    authenticating associatedData: some Collection<UInt8> = EmptyCollection<UInt8>(), randomness: Randomness = .system
  ) throws(KeywrightError) -> [UInt8] {
    let iv: [UInt8] = try Self.randomIV(from: randomness)
    return iv + (try seal(plaintext, iv: iv, authenticating: associatedData))
  }

  /// Checks and decrypts a message that begins with its 12-byte IV.
  ///
  /// - Throws: `decryptionFailed` if the message, key or associated data is not what was sealed.
  @inlinable public func open(
    _ sealed: some Collection<UInt8>, authenticating associatedData: some Collection<UInt8> = EmptyCollection<UInt8>()
  ) throws(KeywrightError) -> [UInt8] {
    guard sealed.count > Self.randomIVSize else { throw .decryptionFailed }
    return try open(
      sealed.dropFirst(Self.randomIVSize), iv: sealed.prefix(Self.randomIVSize), authenticating: associatedData)
  }

  @usableFromInline static func randomIV(from randomness: Randomness) throws(KeywrightError) -> [UInt8] {
    try randomness.bytes(randomIVSize).withSpan { $0.array }
  }
}
