/// A block cipher in CBC mode, as password-based encryption names it.
package struct PasswordCipher: Sendable {
  let id: ObjectID
  /// OpenSSL's name, which is also the one in a `DEK-Info` header.
  let name: ExactText
  let cipher: CBC.Cipher
  let keySize: Int

  /// RFC 8018, appendices B.2.2 and B.2.5.
  static let aes256: Self = Self(id: "2.16.840.1.101.3.4.1.42", name: "AES-256-CBC", cipher: .aes, keySize: 32)
  static let all: [Self] = [
    aes256,
    Self(id: "2.16.840.1.101.3.4.1.22", name: "AES-192-CBC", cipher: .aes, keySize: 24),
    Self(id: "2.16.840.1.101.3.4.1.2", name: "AES-128-CBC", cipher: .aes, keySize: 16),
    Self(id: "1.2.840.113549.3.7", name: "DES-EDE3-CBC", cipher: .tripleDES, keySize: 24),
  ]
}
