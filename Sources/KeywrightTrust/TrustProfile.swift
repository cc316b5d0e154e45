/// Whose rules for issuers a chain is held to. Path validation itself is the same under all of them.
public struct TrustProfile: Hashable, Sendable, CustomStringConvertible {
  private let name: ExactText

  /// Accepts what is sound and common in real use.
  public static var standard: TrustProfile { TrustProfile(name: "standard") }
  /// Adds the rules that RFC 5280 gives to issuers.
  public static var strict: TrustProfile { TrustProfile(name: "strict") }
  /// Adds those of RFC 5280 and of the CA/Browser Forum's Baseline Requirements for TLS certificates.
  public static var webPKI: TrustProfile { TrustProfile(name: "webpki") }
  /// Adds what Apple's systems ask of a TLS server under a private CA.
  public static var apple: TrustProfile { TrustProfile(name: "apple") }

  package static var all: [TrustProfile] { [.standard, .strict, .webPKI, .apple] }

  /// The profile's name, as `keywright verify --profile` takes it.
  public var description: String { name.description }

  var holdsIssuersToRFC5280: Bool { self == .strict || self == .webPKI }
}
