import KeywrightEC
import KeywrightRSA

extension PrivateKey {
  /// Decrypts. A nil `algorithm` means ``PublicKey/defaultEncryptionAlgorithm``; `randomness` blinds RSA.
  ///
  /// - Throws: `decryptionFailed`, with one message whatever is wrong with the ciphertext.
  public func decrypt(
    _ ciphertext: some Collection<UInt8>, using algorithm: EncryptionAlgorithm? = nil, randomness: Randomness = .system
  ) throws(KeywrightError) -> [UInt8] {
    let decryption: Decryption = try Decryption(Array(ciphertext), using: algorithm, recipient: publicKey)
    return try decryption.finish(with: holder(for: .decrypt).answer(decryption.question, randomness: randomness))
  }
}

extension PrivateKey.Holder {
  fileprivate func answer(_ question: Decryption.Question, randomness: Randomness) throws(KeywrightError) -> SecretBytes
  {
    switch (self, question) {
    case (_, .agree(let peer)):
      return try agree(with: peer)
    case (.external(let key), .decrypt(let blocks, let algorithm)):
      var joined: SecretBytes = SecretBytes()
      for block in blocks { joined.append(contentsOf: try key.decryptBlock(block, using: algorithm)) }
      return joined
    case (.memory(.rsa(let key)), .decrypt(let blocks, let algorithm)):
      switch algorithm.scheme {
      case .oaep(let hash, let maskHash, let label):
        return try key.decryptOAEP(blocks[0], hash: hash, maskHash: maskHash, label: label, randomness: randomness)
      case .pkcs1Implicit: return try key.decryptPKCS1WithImplicitRejection(blocks[0], randomness: randomness)
      default: return try key.decryptPKCS1(blocks: blocks, randomness: randomness)
      }
    case (.memory(.ec), .decrypt):
      preconditionFailure("Decryption checks that the algorithm suits the key")
    }
  }
}

/// A decryption, cut in two at the point where the private key is needed, so that a key which answers
/// asynchronously goes through the same code as one in memory.
struct Decryption: Sendable {
  enum Question: Sendable {
    /// The answer is the blocks' messages, joined. Only with plain PKCS #1 v1.5 can there be more than one.
    case decrypt(blocks: [[UInt8]], EncryptionAlgorithm)
    case agree(PublicKey)
  }

  let question: Question
  private let ciphertext: [UInt8]
  private let scheme: EncryptionAlgorithm.Scheme
  private let recipient: PublicKey

  init(_ ciphertext: [UInt8], using algorithm: EncryptionAlgorithm?, recipient: PublicKey) throws(KeywrightError) {
    let algorithm: EncryptionAlgorithm = algorithm ?? recipient.defaultEncryptionAlgorithm
    _ = try recipient.maximumPlaintextSize(using: algorithm)
    (self.ciphertext, scheme, self.recipient) = (ciphertext, algorithm.scheme, recipient)
    let size: Int = Self.headerSize(for: recipient)
    let header: [UInt8] = Array(ciphertext.prefix(size))
    let hasTag: Bool = ciphertext.count - size >= HybridCipher.tagSize

    switch (scheme, recipient.material) {
    case (.ecies, .ec(let key)):
      guard hasTag, let point = try? ECPublicKey(curve: key.curve, point: header) else { throw .decryptionFailed }
      question = .agree(PublicKey(.ec(point)))
    case (.rsaHybrid(let hash), _):
      guard hasTag else { throw .decryptionFailed }
      question = .decrypt(blocks: [header], .rsaOAEP(hash))
    case (.pkcs1Blocks, _):
      guard !ciphertext.isEmpty, ciphertext.count % size == 0 else { throw .decryptionFailed }
      let blocks: [[UInt8]] = stride(from: 0, to: ciphertext.count, by: size).map { Array(ciphertext[$0..<$0 + size]) }
      question = .decrypt(blocks: blocks, .rsaPKCS1)
    default:
      guard ciphertext.count == size else { throw .decryptionFailed }
      question = .decrypt(blocks: [header], algorithm)
    }
  }

  /// The plaintext, given the private key's answer to the question.
  func finish(with answer: SecretBytes) throws(KeywrightError) -> [UInt8] {
    let sealed: ArraySlice<UInt8> = ciphertext.dropFirst(Self.headerSize(for: recipient))
    switch (scheme, question) {
    case (.ecies(let hash, let hasZeroIV), .agree(let ephemeralKey)):
      return try HybridCipher(sharedSecret: answer, ephemeralKey: ephemeralKey, hash: hash, hasZeroIV: hasZeroIV)
        .open(sealed)
    case (.rsaHybrid, _):
      return try HybridCipher(key: answer, recipient: recipient).open(sealed)
    default:
      return answer.withSpan { $0.array }
    }
  }

  /// One RSA block, or one uncompressed point.
  private static func headerSize(for recipient: PublicKey) -> Int {
    recipient.type == .rsa ? recipient.blockSize : 1 + 2 * recipient.blockSize
  }
}
