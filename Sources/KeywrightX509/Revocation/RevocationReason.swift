/// Why a certificate was revoked: RFC 5280, section 5.3.1.
public struct RevocationReason: Hashable, Sendable, CustomStringConvertible {
  /// The CRLReason code.
  public let code: Int

  private init(code: Int) { self.code = code }

  init(from der: inout DERReader) throws(KeywrightError) { code = try der.count(tag: .enumerated) }

  /// No reason is given.
  public static var unspecified: Self { Self(code: 0) }
  /// The subject's key is compromised.
  public static var keyCompromise: Self { Self(code: 1) }
  /// An authority's key is compromised.
  public static var caCompromise: Self { Self(code: 2) }
  /// The subject's name or affiliation changed.
  public static var affiliationChanged: Self { Self(code: 3) }
  /// Another certificate replaces it.
  public static var superseded: Self { Self(code: 4) }
  /// It is no longer needed.
  public static var cessationOfOperation: Self { Self(code: 5) }
  /// It is suspended, and may be released.
  public static var certificateHold: Self { Self(code: 6) }
  /// In a delta CRL: it is released from hold, or has expired.
  public static var removeFromCRL: Self { Self(code: 8) }
  /// A privilege that it asserts was withdrawn.
  public static var privilegeWithdrawn: Self { Self(code: 9) }
  /// An attribute authority's key is compromised.
  public static var aaCompromise: Self { Self(code: 10) }

  /// The standard's name for the reason.
  public var description: String {
    let names: [String?] = [
      "unspecified", "keyCompromise", "cACompromise", "affiliationChanged", "superseded", "cessationOfOperation",
      "certificateHold", nil, "removeFromCRL", "privilegeWithdrawn", "aACompromise",
    ]
    return (code < names.count ? names[code] : nil) ?? "reason \(code)"
  }
}
