extension Keychain {
  /// Which items a call is about, such as `.label("Work")` or `.issuer(name).and(.serialNumber(serial))`.
  ///
  /// Text and bytes are compared exactly. An empty label, tag, comment or hash matches nothing, so that a value
  /// that went missing cannot find or delete other items. For an identity, each condition may be met by its
  /// certificate or by its private key.
  public struct Query: Sendable {
    typealias Condition = @Sendable (Fields) -> Bool

    private(set) var conditions: [Condition] = []
    /// Values that the conditions ask for exactly, through which an index can narrow the search.
    private(set) var exactValues: [FieldValue] = []
    private(set) var findsIdentities: Bool = false

    /// Items that match both queries.
    public func and(_ other: Query) -> Query {
      Query(
        conditions: conditions + other.conditions, exactValues: exactValues + other.exactValues,
        findsIdentities: findsIdentities || other.findsIdentities)
    }

    /// Every stored item.
    public static var all: Query { Query() }

    /// Items of one kind.
    public static func kind(_ kind: Kind) -> Query {
      kind == .identity ? Query(findsIdentities: true) : field(.kind, kind.bytes)
    }

    /// The one item, or identity, that `reference` names.
    public static func reference(_ reference: Reference) -> Query {
      let isIdentity: Bool = reference.kindBytes == Kind.identity.bytes
      return field(.id, reference.id).and(isIdentity ? kind(.identity) : field(.kind, reference.kindBytes))
    }

    /// Items with this label.
    public static func label(_ label: String) -> Query { present(.label, .text(label)) }
    /// Items with this application tag.
    public static func tag(_ tag: Tag) -> Query { present(.tag, tag.bytes[...]) }
    /// Items in this access group or, for nil, in none.
    public static func accessGroup(_ group: String?) -> Query { field(.accessGroup, .text(group ?? "")) }
    /// Items with this accessibility.
    public static func accessibility(_ value: Accessibility) -> Query { field(.accessibility, .text("\(value)")) }
    /// Items with this comment.
    public static func comment(_ comment: String) -> Query { present(.comment, .text(comment)) }
    /// Items that were added during `period`.
    public static func created(in period: ClosedRange<Timestamp>) -> Query {
      condition { period.contains($0.date(.created)) }
    }
    /// Items that were last changed during `period`.
    public static func modified(in period: ClosedRange<Timestamp>) -> Query {
      condition { period.contains($0.date(.modified)) }
    }

    /// Passwords for this service.
    public static func service(_ service: String) -> Query { kind(.password).and(field(.service, .text(service))) }
    /// Passwords of this account.
    public static func account(_ account: String) -> Query { kind(.password).and(field(.account, .text(account))) }

    /// Certificates whose subject matches `name` under RFC 5280's rules.
    public static func subject(_ name: DistinguishedName) -> Query { field(.subject, name.der[...]) }
    /// Certificates whose issuer matches `name` under RFC 5280's rules.
    public static func issuer(_ name: DistinguishedName) -> Query { field(.issuer, name.der[...]) }
    /// Certificates with this serial number.
    public static func serialNumber(_ number: SerialNumber) -> Query { field(.serialNumber, number.bytes[...]) }
    /// Exactly this certificate.
    public static func certificate(_ certificate: Certificate) -> Query {
      issuer(certificate.issuer).and(serialNumber(certificate.serialNumber))
        .and(field(.certificate, certificate.der[...]))
    }
    /// Certificates with this trust setting.
    public static func trust(_ setting: TrustSetting) -> Query {
      kind(.certificate).and(condition { Kind.of($0) == .certificate && TrustSetting.of($0) == setting })
    }

    /// Certificates and keys with this public key hash, which is `PublicKey.publicKeyHash`.
    public static func publicKeyHash(_ hash: some Collection<UInt8>) -> Query {
      present(.publicKeyHash, ArraySlice(hash))
    }
    /// Keys with this application label.
    public static func applicationLabel(_ label: some Collection<UInt8>) -> Query {
      present(.applicationLabel, ArraySlice(label))
    }
    /// Keys and certificates with this type of key.
    public static func keyType(_ type: KeyType) -> Query { field(.keyType, .text(type.description)) }
    /// Keys and certificates with a key of this many bits.
    public static func keyBitCount(_ bits: Int) -> Query { field(.keySize, .number(UInt64(truncatingIfNeeded: bits))) }
    /// Keys that have all these flags.
    public static func usage(_ usage: Usage) -> Query {
      condition { !$0[.publicKey].isEmpty && $0.usage.isSuperset(of: usage) }
    }
    /// Private keys that can, or cannot, be exported.
    public static func isExportable(_ value: Bool) -> Query { restriction(.notExportable, isSet: !value) }
    /// Private keys that do, or do not, require approval.
    public static func requiresApproval(_ value: Bool) -> Query { restriction(.needsApproval, isSet: value) }

    /// Items that agree with `fields` in each of `names`.
    static func same(_ names: [Field], as fields: Fields) -> Query {
      names.reduce(.all) { $0.and(field($1, fields[$1])) }
    }

    /// The items beside which one with `fields` cannot be stored.
    static func duplicates(of fields: Fields) -> Query {
      let names: [Field] =
        switch Kind.of(fields) {
        case .certificate?: [.issuer, .serialNumber]
        case .password?: [.service, .account]
        default: [.publicKeyHash, .applicationLabel, .tag]
        }
      return same([.kind, .accessGroup] + names, as: fields)
    }

    static func field(_ field: Field, _ value: ArraySlice<UInt8>) -> Query {
      let wanted: ArraySlice<UInt8> = field.searchForm(of: value)
      return Query(conditions: [{ field.searchForm(of: $0[field]) == wanted }], exactValues: [(field, value)])
    }

    func accepts(_ fields: Fields) -> Bool { conditions.allSatisfy { $0(fields) } }

    /// An absent attribute is stored as an empty one.
    private static func present(_ name: Field, _ value: ArraySlice<UInt8>) -> Query {
      value.isEmpty ? condition { _ in false } : field(name, value)
    }

    private static func condition(_ condition: @escaping Condition) -> Query { Query(conditions: [condition]) }

    private static func restriction(_ restriction: Restriction, isSet: Bool) -> Query {
      condition { Kind.of($0) == .privateKey && $0.has(restriction) == isSet }
    }
  }
}

extension Field {
  /// Equal for values that match. For a name that means RFC 5280, section 7.1. This form is never stored, so a later
  /// release is free to match names better.
  func searchForm(of value: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
    guard self == .subject || self == .issuer, !value.isEmpty, let name = try? DistinguishedName(der: value) else {
      return value
    }
    // The zero keeps the empty name apart from an absent one.
    return ArraySlice([0] + name.normalized.bytes)
  }
}
