/// OpenSSL's traditional encryption of a PEM block, announced by the headers of RFC 1421, section 4.6.1:
///
///     Proc-Type: 4,ENCRYPTED
///     DEK-Info: AES-128-CBC,<the IV in hexadecimal>
///
/// Its key comes from one round of MD5, so it is read and never written.
package struct ProcTypeEncryption: Sendable {
  private let cipher: PasswordCipher
  private let iv: [UInt8]

  /// Reads `name,IV` from the front of `text`. The cipher fixes the length of the IV, so no line break need follow.
  package init(dekInfo text: inout ArraySlice<UInt8>) throws(KeywrightError) {
    let name: [UInt8] = text.prefix(40).prefix { Base64.isDigit($0) || $0 == UInt8(ascii: "-") }
      .map { $0.asciiUppercased }
    guard let cipher = PasswordCipher.all.first(where: { $0.name.description.utf8.elementsEqual(name) }) else {
      throw name.isEmpty
        ? KeywrightError(.malformed, "the DEK-Info header names no cipher")
        : .keyEncrypted(with: String(decoding: name, as: UTF8.self))
    }
    text = text.dropFirst(name.count).drop { $0 == UInt8(ascii: ",") || $0 <= 0x20 }
    let digitCount: Int = 2 * cipher.cipher.blockSize
    guard text.count >= digitCount, let iv = Hex.decode(text.prefix(digitCount)) else {
      throw KeywrightError(.malformed, "the IV in the DEK-Info header is not \(digitCount) hexadecimal digits")
    }
    text = text.dropFirst(digitCount)
    (self.cipher, self.iv) = (cipher, iv)
  }

  package func decrypt(_ ciphertext: [UInt8], password: Password, limits: Limits) throws(KeywrightError) -> SecretBytes
  {
    try cipher.cipher.checkLength(of: ciphertext)
    let mode: CBC = try CBC(cipher.cipher, key: key(from: password), iv: iv)
    guard let plaintext = mode.decryptSequence(ciphertext, limits: limits) else { throw password.refusalForKey }
    return plaintext
  }

  /// `EVP_BytesToKey`: D(i) = MD5(D(i - 1) || password || salt), where the salt is the first 8 bytes of the IV.
  private func key(from password: Password) -> SecretBytes {
    var key: SecretBytes = SecretBytes()
    var block: SecretBytes = SecretBytes()
    while key.count < cipher.keySize {
      var digester: Digester = Digester(.md5)
      digester.update(block)
      digester.update(password.utf8)
      digester.update(iv.prefix(8))
      block = digester.finishSecret()
      key.append(contentsOf: block)
    }
    key.removeLast(key.count - cipher.keySize)
    return key
  }
}
