// The extensions about certificate policies.

/// A policy under which a certificate was issued: RFC 5280, section 4.2.1.4.
public struct CertificatePolicy: Hashable, Sendable {
  /// Which policy.
  public let id: ObjectID
  /// Notes on it for people to read.
  public let qualifiers: [Qualifier]

  /// A policy with these values.
  public init(id: ObjectID, qualifiers: [Qualifier] = []) { (self.id, self.qualifiers) = (id, qualifiers) }

  // PolicyInformation ::= SEQUENCE {
  //   policyIdentifier  OBJECT IDENTIFIER,
  //   policyQualifiers  SEQUENCE SIZE (1..MAX) OF PolicyQualifierInfo OPTIONAL }
  init(from der: inout DERReader) throws(KeywrightError) {
    self = try der.sequence("PolicyInformation") { fields throws(KeywrightError) in
      try Self(
        id: fields.objectID(),
        qualifiers: fields.isAtEnd ? [] : fields.nonEmptyList("policyQualifiers", Qualifier.init(from:)))
    }
  }

  fileprivate func write(to der: inout DERWriter) {
    der.sequence { fields in
      fields.objectID(id)
      if !qualifiers.isEmpty { fields.list(qualifiers) { $0.write(to: &$1) } }
    }
  }

  /// A note on a policy. It has no effect on trust.
  public struct Qualifier: Hashable, Sendable {
    /// The kind of note.
    public let id: ObjectID
    /// The DER encoding of the note.
    public let value: [UInt8]

    private static let practiceStatement: ObjectID = "1.3.6.1.5.5.7.2.1"
    private static let userNotice: ObjectID = "1.3.6.1.5.5.7.2.2"

    /// A note from its DER encoding.
    public init(id: ObjectID, value: [UInt8]) { (self.id, self.value) = (id, value) }

    // PolicyQualifierInfo ::= SEQUENCE {
    //   policyQualifierId  OBJECT IDENTIFIER,
    //   qualifier          ANY DEFINED BY policyQualifierId }
    fileprivate init(from der: inout DERReader) throws(KeywrightError) {
      self = try der.sequence("PolicyQualifierInfo") { fields throws(KeywrightError) in
        try Self(id: fields.objectID(), value: fields.encodedValue())
      }
    }

    fileprivate func write(to der: inout DERWriter) {
      der.sequence { fields in
        fields.objectID(id)
        fields.encoded(value)
      }
    }

    /// Where the certification practice statement is, if that is what this says.
    public var practiceStatementURL: String? {
      guard id == Self.practiceStatement else { return nil }
      return try? DERReader.read(value[...]) { der throws(KeywrightError) in try der.ia5String() }
    }

    /// The text of the notice, if this is a user notice that has one.
    public var noticeText: String? {
      guard id == Self.userNotice else { return nil }
      // UserNotice ::= SEQUENCE {
      //   noticeRef     NoticeReference OPTIONAL,
      //   explicitText  DisplayText OPTIONAL }
      return try? DERReader.read(value[...]) { der throws(KeywrightError) in
        try der.sequence("UserNotice") { fields throws(KeywrightError) in
          _ = try fields.optionalValue(.sequence)
          return try fields.value().text
        }
      }
    }
  }
}

/// A policy of the subject that the issuer takes as equal to one of its own: RFC 5280, section 4.2.1.5.
public struct PolicyMapping: Hashable, Sendable {
  /// The policy in the issuer's domain.
  public let issuerPolicy: ObjectID
  /// The policy in the subject's domain.
  public let subjectPolicy: ObjectID

  /// A mapping between these policies.
  package init(issuerPolicy: ObjectID, subjectPolicy: ObjectID) {
    (self.issuerPolicy, self.subjectPolicy) = (issuerPolicy, subjectPolicy)
  }

  // SEQUENCE {
  //   issuerDomainPolicy   OBJECT IDENTIFIER,
  //   subjectDomainPolicy  OBJECT IDENTIFIER }
  init(from der: inout DERReader) throws(KeywrightError) {
    self = try der.sequence("PolicyMapping") { fields throws(KeywrightError) in
      try Self(issuerPolicy: fields.objectID(), subjectPolicy: fields.objectID())
    }
  }
}

/// Limits on policies further down a path: RFC 5280, section 4.2.1.11.
public struct PolicyConstraints: Hashable, Sendable {
  /// How many more certificates may follow before each must have an acceptable policy.
  public let requireExplicitPolicy: Int?
  /// How many more certificates may follow before policies may no longer be mapped.
  public let inhibitPolicyMapping: Int?

  /// Constraints with these values. There must be at least one.
  package init(requireExplicitPolicy: Int? = nil, inhibitPolicyMapping: Int? = nil) {
    (self.requireExplicitPolicy, self.inhibitPolicyMapping) = (requireExplicitPolicy, inhibitPolicyMapping)
  }

  // PolicyConstraints ::= SEQUENCE {
  //   requireExplicitPolicy  [0] INTEGER (0..MAX) OPTIONAL,
  //   inhibitPolicyMapping   [1] INTEGER (0..MAX) OPTIONAL }
  init(from der: inout DERReader) throws(KeywrightError) {
    self = try der.sequence("PolicyConstraints") { fields throws(KeywrightError) in
      guard !fields.isAtEnd else { throw fields.malformed("there are no constraints") }
      return try Self(
        requireExplicitPolicy: fields.optionalCount(.primitive(0)),
        inhibitPolicyMapping: fields.optionalCount(.primitive(1)))
    }
  }
}

extension X509Extension {
  /// Gives the policies under which the certificate is issued.
  public static func certificatePolicies(_ policies: [CertificatePolicy], isCritical: Bool = false) -> X509Extension {
    X509Extension(.certificatePolicies, isCritical) { der in der.list(policies) { $0.write(to: &$1) } }
  }

  /// Maps the issuer's policies to the subject's.
  package static func policyMappings(_ mappings: [PolicyMapping], isCritical: Bool = true) -> X509Extension {
    X509Extension(.policyMappings, isCritical) { der in
      der.list(mappings) { mapping, list in
        list.list([mapping.issuerPolicy, mapping.subjectPolicy]) { $1.objectID($0) }
      }
    }
  }

  /// Limits policies further down a path.
  package static func policyConstraints(_ constraints: PolicyConstraints, isCritical: Bool = true) -> X509Extension {
    X509Extension(.policyConstraints, isCritical) { der in
      der.sequence { fields in
        if let count = constraints.requireExplicitPolicy { fields.integer(count, tag: .primitive(0)) }
        if let count = constraints.inhibitPolicyMapping { fields.integer(count, tag: .primitive(1)) }
      }
    }
  }

  /// Says how many more certificates may follow before `anyPolicy` stops matching other policies.
  package static func inhibitAnyPolicy(_ count: Int, isCritical: Bool = true) -> X509Extension {
    X509Extension(.inhibitAnyPolicy, isCritical) { $0.integer(count) }
  }
}
