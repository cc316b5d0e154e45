/// A password, or the lack of one, in the encodings that key derivations ask for.
package struct Password: Sendable {
  /// For PBKDF2 and OpenSSL's PEM encryption.
  package let utf8: SecretBytes
  /// For the derivation of RFC 7292, appendix B: the standard encoding, then the other one that writers have used.
  package private(set) var bmpStrings: [SecretBytes]
  private let wasGiven: Bool

  /// No password is tried as the empty one, since a user types nothing either way.
  package init(_ text: String?) {
    wasGiven = text != nil
    utf8 = SecretBytes((text ?? "").utf8)
    bmpStrings = [Self.terminatedBigEndian((text ?? "").utf16)]
    if utf8.isEmpty {
      // Appendix B.1 ends every password with two zero bytes, but B.2 speaks of one that has no bytes at all.
      bmpStrings.append(SecretBytes())
    } else if bmpStrings[0].count != 2 * utf8.count + 2 {
      // OpenSSL 1.0.2 took each byte of UTF-8 for a character.
      bmpStrings.append(Self.terminatedBigEndian(utf8))
    }
  }

  /// The same password, trying first the encoding that is known to have worked.
  package func preferringBMPString(at index: Int) -> Password {
    var reordered: Password = self
    reordered.bmpStrings.swapAt(0, index)
    return reordered
  }

  /// The error for something that this password does not open. `failure` says what went wrong if one was given.
  package func refusal(protecting subject: String, failure: String, fix: String? = nil) -> KeywrightError {
    wasGiven
      ? KeywrightError(.wrongPassword, failure, fix: fix)
      : KeywrightError(.passwordRequired, "\(subject) is protected by a password, and none was given")
  }

  private static func terminatedBigEndian(_ units: some Sequence<some FixedWidthInteger>) -> SecretBytes {
    var bytes: SecretBytes = SecretBytes()
    for unit in units {
      bytes.append(UInt8(truncatingIfNeeded: unit >> 8))
      bytes.append(UInt8(truncatingIfNeeded: unit))
    }
    bytes.append(contentsOf: [0, 0])
    return bytes
  }
}

extension KeywrightError {
  /// Whether another password might help.
  package var concernsPassword: Bool { code == .passwordRequired || code == .wrongPassword }
}
