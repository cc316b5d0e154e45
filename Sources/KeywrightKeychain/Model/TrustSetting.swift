extension Keychain {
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
}
