/// Which of an issuer's keys made a signature: RFC 5280, section 4.2.1.1.
public struct AuthorityKeyID: Hashable, Sendable {
  /// The subject key identifier in the issuer's certificate.
  public let keyID: [UInt8]?
  /// The issuer of the issuer's certificate.
  public let issuer: [GeneralName]?
  /// The serial number of the issuer's certificate.
  public let serialNumber: SerialNumber?

  /// An identifier with these values.
  package init(keyID: [UInt8]? = nil, issuer: [GeneralName]? = nil, serialNumber: SerialNumber? = nil) {
    (self.keyID, self.issuer, self.serialNumber) = (keyID, issuer, serialNumber)
  }

  // AuthorityKeyIdentifier ::= SEQUENCE {
  //   keyIdentifier              [0] OCTET STRING OPTIONAL,
  //   authorityCertIssuer        [1] GeneralNames OPTIONAL,
  //   authorityCertSerialNumber  [2] INTEGER OPTIONAL }
  init(from der: inout DERReader) throws(KeywrightError) {
    self = try der.sequence("AuthorityKeyIdentifier") { fields throws(KeywrightError) in
      try Self(
        keyID: fields.optionalBytes(.primitive(0)),
        issuer: fields.isNext(.constructed(1)) ? fields.generalNames(tag: .constructed(1)) : nil,
        serialNumber: fields.isNext(.primitive(2)) ? SerialNumber(from: &fields, tag: .primitive(2)) : nil)
    }
  }
}

extension X509Extension {
  /// Names the subject's key.
  package static func subjectKeyID(_ keyID: [UInt8], isCritical: Bool = false) -> X509Extension {
    X509Extension(.subjectKeyID, isCritical) { $0.octetString(keyID) }
  }

  /// Names the issuer's key.
  package static func authorityKeyID(_ authority: AuthorityKeyID, isCritical: Bool = false) -> X509Extension {
    X509Extension(.authorityKeyID, isCritical) { der in
      der.sequence { fields in
        if let keyID = authority.keyID { fields.octetString(keyID, tag: .primitive(0)) }
        if let issuer = authority.issuer { fields.generalNames(issuer, tag: .constructed(1)) }
        if let serialNumber = authority.serialNumber { fields.value(.primitive(2), serialNumber.bytes) }
      }
    }
  }
}
