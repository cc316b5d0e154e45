extension DistributionPoint {
  /// The reasons for revocation that a CRL covers: RFC 5280, section 4.2.1.13.
  public struct Reasons: OptionSet, Hashable, Sendable {
    /// Bit n is bit n of ReasonFlags.
    public let rawValue: UInt32

    /// The reasons whose bits are set in `rawValue`.
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// Covers ``RevocationReason/keyCompromise``.
    public static var keyCompromise: Self { Self(rawValue: 1 << 1) }
    /// Covers ``RevocationReason/caCompromise``.
    public static var caCompromise: Self { Self(rawValue: 1 << 2) }
    /// Covers ``RevocationReason/affiliationChanged``.
    public static var affiliationChanged: Self { Self(rawValue: 1 << 3) }
    /// Covers ``RevocationReason/superseded``.
    public static var superseded: Self { Self(rawValue: 1 << 4) }
    /// Covers ``RevocationReason/cessationOfOperation``.
    public static var cessationOfOperation: Self { Self(rawValue: 1 << 5) }
    /// Covers ``RevocationReason/certificateHold``.
    public static var certificateHold: Self { Self(rawValue: 1 << 6) }
    /// Covers ``RevocationReason/privilegeWithdrawn``.
    public static var privilegeWithdrawn: Self { Self(rawValue: 1 << 7) }
    /// Covers ``RevocationReason/aaCompromise``.
    public static var aaCompromise: Self { Self(rawValue: 1 << 8) }
    /// Covers every reason.
    public static var all: Self { Self(rawValue: 0x1fe) }
  }
}

extension DERReader {
  mutating func optionalReasons(_ tag: Tag) throws(KeywrightError) -> DistributionPoint.Reasons? {
    isNext(tag) ? DistributionPoint.Reasons(rawValue: try bitString(tag: tag).flags) : nil
  }
}
