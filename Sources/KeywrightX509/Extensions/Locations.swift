// The extensions that say where CRLs, OCSP answers and other certificates are.

/// Where to find a service or a certificate: RFC 5280, section 4.2.2.1.
public struct AccessDescription: Hashable, Sendable {
  /// What is there: `.ocspAccess`, `.caIssuersAccess` or something else.
  public let method: ObjectID
  /// Where it is.
  public let location: GeneralName

  /// A description with these values.
  public init(method: ObjectID, location: GeneralName) { (self.method, self.location) = (method, location) }

  // AccessDescription ::= SEQUENCE {
  //   accessMethod    OBJECT IDENTIFIER,
  //   accessLocation  GeneralName }
  init(from der: inout DERReader) throws(KeywrightError) {
    self = try der.sequence("AccessDescription") { fields throws(KeywrightError) in
      try Self(method: fields.objectID(), location: GeneralName(from: &fields))
    }
  }

  fileprivate func write(to der: inout DERWriter) {
    der.sequence { fields in
      fields.objectID(method)
      location.write(to: &fields)
    }
  }
}

/// Where to find a CRL: RFC 5280, section 4.2.1.13.
public struct DistributionPoint: Hashable, Sendable {
  /// The name of the place.
  public let name: Name?
  /// The reasons for revocation that the CRL covers, or nil for all.
  public let reasons: DistributionPoint.Reasons?
  /// Who signs the CRL, or nil for the certificate's issuer.
  public let crlIssuer: [GeneralName]?

  /// A distribution point with these values. It needs a name or an issuer.
  public init(name: Name? = nil, reasons: DistributionPoint.Reasons? = nil, crlIssuer: [GeneralName]? = nil) {
    (self.name, self.reasons, self.crlIssuer) = (name, reasons, crlIssuer)
  }

  // DistributionPoint ::= SEQUENCE {
  //   distributionPoint  [0] DistributionPointName OPTIONAL,
  //   reasons            [1] ReasonFlags OPTIONAL,
  //   cRLIssuer          [2] GeneralNames OPTIONAL }
  init(from der: inout DERReader) throws(KeywrightError) {
    let start: Int = der.offset
    self = try der.sequence("DistributionPoint") { fields throws(KeywrightError) in
      try Self(
        name: fields.optionalNested(.constructed(0), "distributionPoint", Name.init(from:)),
        reasons: fields.optionalReasons(.primitive(1)),
        crlIssuer: fields.isAtEnd ? nil : fields.generalNames(tag: .constructed(2)))
    }
    guard name != nil || crlIssuer != nil else {
      throw der.malformed("a distribution point has neither a name nor an issuer", at: start)
    }
  }

  fileprivate func write(to der: inout DERWriter) {
    der.sequence { fields in
      if let name { fields.nested(.constructed(0), name.write) }
      if let reasons { fields.bitString(BitString(flags: reasons.rawValue), tag: .primitive(1)) }
      if let crlIssuer { fields.generalNames(crlIssuer, tag: .constructed(2)) }
    }
  }

  /// The name of a distribution point.
  public enum Name: Hashable, Sendable {
    /// Names, usually URLs, that each lead to the same CRL.
    case full([GeneralName])
    /// The name of the CRL's issuer, with this relative name added.
    case relativeToIssuer([DistinguishedName.Attribute])

    // DistributionPointName ::= CHOICE {
    //   fullName                 [0] GeneralNames,
    //   nameRelativeToCRLIssuer  [1] RelativeDistinguishedName }
    init(from der: inout DERReader) throws(KeywrightError) {
      self =
        der.isNext(.constructed(1))
        ? .relativeToIssuer(try der.relativeName(tag: .constructed(1)))
        : .full(try der.generalNames(tag: .constructed(0)))
    }

    func write(to der: inout DERWriter) {
      switch self {
      case .full(let names): der.generalNames(names, tag: .constructed(0))
      case .relativeToIssuer(let attributes): der.relativeName(attributes, tag: .constructed(1))
      }
    }
  }

  var urls: [String] { if case .full(let names) = name { names.compactMap { $0.url } } else { [] } }
}

extension X509Extension {
  /// Says where CRLs are.
  public static func crlDistributionPoints(_ points: [DistributionPoint], isCritical: Bool = false) -> X509Extension {
    X509Extension(.crlDistributionPoints, isCritical) { der in der.list(points) { $0.write(to: &$1) } }
  }

  /// Says where delta CRLs are.
  package static func freshestCRL(_ points: [DistributionPoint], isCritical: Bool = false) -> X509Extension {
    X509Extension(.freshestCRL, isCritical) { der in der.list(points) { $0.write(to: &$1) } }
  }

  /// Says where the issuer's certificate and OCSP responder are.
  public static func authorityInformationAccess(_ places: [AccessDescription], isCritical: Bool = false)
    -> X509Extension
  {
    X509Extension(.authorityInformationAccess, isCritical) { der in der.list(places) { $0.write(to: &$1) } }
  }

  /// Says where the subject's repository or services are.
  package static func subjectInformationAccess(_ places: [AccessDescription], isCritical: Bool = false) -> X509Extension
  {
    X509Extension(.subjectInformationAccess, isCritical) { der in der.list(places) { $0.write(to: &$1) } }
  }
}
