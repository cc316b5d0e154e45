import KeywrightBignum

/// An RSA public key (RFC 8017, section 3.1). Making one does no arithmetic: that waits for its first use.
package struct RSAPublicKey: Sendable {
  /// The modulus, ready for arithmetic.
  struct Arithmetic: Sendable {
    let n: Natural
    let ring: ResidueRing
  }

  static var leastBitCount: Int { 1024 }

  /// Big-endian, with no leading zeros.
  package let modulus: [UInt8]
  let e: UInt64
  let backend: Backend
  private let prepared: Locked<Arithmetic?> = Locked(nil)

  /// The numbers are big-endian, and may have leading zeros.
  package init(
    modulus: [UInt8], exponent: [UInt8], limits: Limits = Limits(), backend: Backend = .current
  ) throws(KeywrightError) {
    let exponent: ArraySlice<UInt8> = exponent.drop { $0 == 0 }
    self.modulus = modulus.first == 0 ? Array(modulus.drop { $0 == 0 }) : modulus
    self.backend = backend
    e = UInt64(bigEndianBytes: exponent.suffix(8))

    // Bytes first, so that counting the bits cannot overflow.
    guard self.modulus.count - 1 <= limits.rsaModulusBits / 8, bitCount <= limits.rsaModulusBits else {
      throw .limitExceeded(
        "the RSA modulus is longer than the limit of \(limits.rsaModulusBits) bits", raise: "rsaModulusBits")
    }
    guard bitCount >= Self.leastBitCount else {
      throw KeywrightError(
        .unsupported, "the RSA modulus has \(bitCount) bits, and the least is \(Self.leastBitCount)",
        fix: "use a key of 2048 bits or more")
    }
    guard self.modulus[blockSize - 1] & 1 == 1 else { throw KeywrightError(.invalidKey, "the RSA modulus is even") }
    guard exponent.count <= 8 else {
      throw KeywrightError(.unsupported, "the RSA public exponent is above the limit of 2^64")
    }
    try Self.check(exponent: e)
  }

  static func check(exponent: UInt64) throws(KeywrightError) {
    guard exponent >= 3, exponent & 1 == 1 else {
      throw KeywrightError(.invalidKey, "the RSA public exponent is \(exponent), but must be odd and at least 3")
    }
  }

  /// Big-endian, with no leading zeros.
  package var exponent: [UInt8] { Array(e.bigEndianBytes.drop { $0 == 0 }) }
  @inline(__always) package var bitCount: Int { 8 * modulus.count - (modulus.first?.leadingZeroBitCount ?? 0) }
  /// The length in bytes of a signature or a ciphertext, which the standard calls k.
  package var blockSize: Int { modulus.count }

  /// A thread that finds the lock taken works this out for itself, so none ever waits for another.
  var arithmetic: Arithmetic {
    if case .some(.some(let arithmetic)) = prepared.withLockIfFree({ $0 }) { return arithmetic }
    let n: Natural = Natural(bigEndian: modulus)
    let arithmetic: Arithmetic = Arithmetic(n: n, ring: ResidueRing(vartime: n, backend: backend))
    prepared.withLockIfFree { $0 = arithmetic }
    return arithmetic
  }

  /// Whether `block`, which is public, has the length of the modulus and a value below it.
  func isRepresentative(_ block: [UInt8]) -> Bool {
    block.count == blockSize && block.lexicographicallyPrecedes(modulus)
  }

  /// RSAEP and RSAVP1 (sections 5.1.1 and 5.2.2), for a number below the modulus. The number may be secret.
  func publicOperation(_ x: Natural) -> Natural { arithmetic.ring.powerVartime(number: x, exponent: e) }

  /// The ciphertext of an encoded message, whose first byte is zero.
  func encrypt(encoded: SecretBytes) -> [UInt8] { block(publicOperation(Natural(bigEndian: encoded))) }

  /// The encoded message inside a signature, or nil if the signature is out of range.
  func open(signature: [UInt8]) -> [UInt8]? {
    isRepresentative(signature) ? block(publicOperation(Natural(bigEndian: signature))) : nil
  }

  /// A number below the modulus that is not secret, as bytes.
  func block(_ number: Natural) -> [UInt8] { number.bigEndianBytes(count: blockSize).withSpan { $0.array } }
}

extension RSAPublicKey: Hashable {
  package static func == (a: RSAPublicKey, b: RSAPublicKey) -> Bool { a.modulus == b.modulus && a.e == b.e }

  package func hash(into hasher: inout Hasher) {
    hasher.combine(modulus)
    hasher.combine(e)
  }
}
