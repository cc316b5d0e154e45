extension Keychain {
  /// What a key may be used for.
  public struct Usage: OptionSet, Hashable, Sendable, CustomStringConvertible {
    /// The flags as they are stored.
    public let rawValue: UInt32

    /// The flags with these bits.
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// A private key may sign.
    public static var sign: Usage { Usage(rawValue: 1) }
    /// A private key may decrypt or unwrap, with RSA or ECIES.
    public static var decrypt: Usage { Usage(rawValue: 2) }
    /// An elliptic-curve private key may agree a secret. Whoever may do that can compute an ECIES decryption too.
    public static var agree: Usage { Usage(rawValue: 4) }
    /// A public key may verify.
    public static var verify: Usage { Usage(rawValue: 8) }
    /// A public key may encrypt or wrap.
    public static var encrypt: Usage { Usage(rawValue: 16) }

    static var all: Usage { [.sign, .decrypt, .agree, .verify, .encrypt] }

    /// What these flags mean for one half of a pair. Signing implies verifying, and decrypting encrypting.
    package func applied(to kind: Kind, isRSA: Bool) -> Usage {
      guard kind == .publicKey else { return intersection(isRSA ? [.sign, .decrypt] : [.sign, .decrypt, .agree]) }
      return [
        isDisjoint(with: [.sign, .verify]) ? [] : .verify, isDisjoint(with: [.decrypt, .encrypt]) ? [] : .encrypt,
      ]
    }

    /// Flags can never be added, so a pair that could encrypt but not decrypt would lose data for good.
    func checkSuitsPair(isRSA: Bool) throws(KeywrightError) {
      let own: Usage = applied(to: .privateKey, isRSA: isRSA)
      let mirrored: Usage = own.applied(to: .publicKey, isRSA: isRSA)
      guard own.isEmpty == isEmpty, mirrored == applied(to: .publicKey, isRSA: isRSA) else {
        throw KeywrightError(
          .invalidArgument, "the usage \(self) leaves the private key without its part",
          fix: "name what the private key may do: sign, decrypt or, on a curve, agree")
      }
    }

    package static var names: [(flag: Usage, name: String)] {
      [(.sign, "sign"), (.decrypt, "decrypt"), (.agree, "agree"), (.verify, "verify"), (.encrypt, "encrypt")]
    }

    /// Such as `sign, decrypt`, or `none`.
    public var description: String {
      isEmpty ? "none" : Self.names.compactMap { contains($0.flag) ? $0.name : nil }.joined(separator: ", ")
    }
  }
}
