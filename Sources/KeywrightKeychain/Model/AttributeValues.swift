extension Keychain {
  /// What an item is: Apple's item class, together with the key class.
  public struct Kind: Hashable, Sendable, CustomStringConvertible {
    /// Four letters, which are stored.
    private let letters: ExactText
    private let name: ExactText

    /// An X.509 certificate.
    public static var certificate: Kind { Kind(letters: "cert", name: "certificate") }
    /// A public key.
    public static var publicKey: Kind { Kind(letters: "pubk", name: "publicKey") }
    /// A private key.
    public static var privateKey: Kind { Kind(letters: "prvk", name: "privateKey") }
    /// A generic password: any secret bytes, under a service and an account.
    public static var password: Kind { Kind(letters: "genp", name: "password") }
    /// A certificate whose private key is stored too. Only a query that asks for identities finds them.
    public static var identity: Kind { Kind(letters: "idnt", name: "identity") }

    private static let stored: [Kind] = [.certificate, .publicKey, .privateKey, .password]

    /// Nil for a kind from a later release. Such an item is kept, but no query finds it.
    static func of(_ fields: Fields) -> Kind? {
      let letters: ArraySlice<UInt8> = fields[.kind]
      return stored.first { letters.elementsEqual($0.letters.description.utf8) }
    }

    var bytes: ArraySlice<UInt8> { .text(letters.description) }

    /// The name of the static member, such as `privateKey`.
    public var description: String { name.description }
  }

  /// An application tag: bytes of your choosing, usually a name in reverse domain order.
  public struct Tag: Hashable, Sendable, ExpressibleByStringLiteral, CustomStringConvertible {
    /// The tag as it is stored and compared.
    public let bytes: [UInt8]

    /// A tag of any bytes.
    public init(bytes: some Collection<UInt8>) { self.bytes = Array(bytes) }
    /// The UTF-8 bytes of `text`.
    public init(_ text: String) { self.init(bytes: text.utf8) }
    /// The UTF-8 bytes of `text`.
    public init(stringLiteral text: String) { self.init(text) }

    /// The tag as text if it is UTF-8, and otherwise `0x` and its bytes in hexadecimal.
    public var description: String {
      String(exactlyUTF8: bytes[...]) ?? "0x" + Hex.encode(bytes)
    }
  }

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
    func applied(to kind: Kind, isRSA: Bool) -> Usage {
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

  /// How a stored certificate takes part in trust evaluation.
  public struct TrustSetting: Hashable, Sendable, CustomStringConvertible {
    let number: UInt64

    /// It can serve as an intermediate, and confers no trust.
    public static var unspecified: TrustSetting { TrustSetting(number: 0) }
    /// It is an anchor.
    public static var anchor: TrustSetting { TrustSetting(number: 1) }
    /// No chain through it is trusted.
    public static var distrusted: TrustSetting { TrustSetting(number: 2) }

    /// A setting from a later release may be narrower than `anchor`, so it reads as `distrusted`.
    static func of(_ fields: Fields) -> TrustSetting {
      TrustSetting(number: min(fields.number(.trust), distrusted.number))
    }

    /// The name of the static member.
    public var description: String { self == .unspecified ? "unspecified" : self == .anchor ? "anchor" : "distrusted" }
  }

  /// When Apple's keychain would let an item be read. Stored and searchable, but not enforced: while a Keywright
  /// keychain is locked no item can be read, and while it is unlocked every item can.
  public struct Accessibility: Hashable, Sendable, CustomStringConvertible {
    private let name: ExactText

    init(_ name: String) { self.name = ExactText(name) }

    /// `kSecAttrAccessibleWhenUnlocked`, the default for keys and passwords.
    public static var whenUnlocked: Self { Self("whenUnlocked") }
    /// `kSecAttrAccessibleAfterFirstUnlock`.
    public static var afterFirstUnlock: Self { Self("afterFirstUnlock") }
    /// `kSecAttrAccessibleAlways`, the default for certificates.
    public static var always: Self { Self("always") }
    /// `kSecAttrAccessibleWhenUnlockedThisDeviceOnly`.
    public static var whenUnlockedThisDeviceOnly: Self { Self("whenUnlockedThisDeviceOnly") }
    /// `kSecAttrAccessibleAfterFirstUnlockThisDeviceOnly`.
    public static var afterFirstUnlockThisDeviceOnly: Self { Self("afterFirstUnlockThisDeviceOnly") }
    /// `kSecAttrAccessibleWhenPasscodeSetThisDeviceOnly`.
    public static var whenPasscodeSetThisDeviceOnly: Self { Self("whenPasscodeSetThisDeviceOnly") }

    /// The name of the static member.
    public var description: String { name.description }
  }
}

/// The bits of a private key's `restrictions` attribute.
enum Restriction: UInt64 {
  case notExportable = 1
  case needsApproval = 2
}

extension Fields {
  func has(_ restriction: Restriction) -> Bool { number(.restrictions) & restriction.rawValue != 0 }
  var usage: Keychain.Usage { Keychain.Usage(rawValue: UInt32(truncatingIfNeeded: number(.usage))) }
  var isRSA: Bool { self[.keyType].elementsEqual(KeyType.rsa.description.utf8) }

  func date(_ field: Field) -> Timestamp { Timestamp(secondsSince1970: Int64(bitPattern: number(field))) }
  mutating func setDate(_ field: Field, to time: Timestamp) {
    self[field] = .number(UInt64(bitPattern: time.secondsSince1970))
  }
}
