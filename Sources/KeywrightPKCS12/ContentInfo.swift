extension ObjectID {
  // Content types: RFC 2315, section 14.
  static let data: ObjectID = "1.2.840.113549.1.7.1"
  static let signedData: ObjectID = "1.2.840.113549.1.7.2"
  static let envelopedData: ObjectID = "1.2.840.113549.1.7.3"
  static let encryptedData: ObjectID = "1.2.840.113549.1.7.6"

  // Bags and their attributes: RFC 7292, section 4.2 and appendix D.
  static let keyBag: ObjectID = "1.2.840.113549.1.12.10.1.1"
  static let shroudedKeyBag: ObjectID = "1.2.840.113549.1.12.10.1.2"
  static let certBag: ObjectID = "1.2.840.113549.1.12.10.1.3"
  static let crlBag: ObjectID = "1.2.840.113549.1.12.10.1.4"
  static let secretBag: ObjectID = "1.2.840.113549.1.12.10.1.5"
  static let safeContentsBag: ObjectID = "1.2.840.113549.1.12.10.1.6"
  static let x509Certificate: ObjectID = "1.2.840.113549.1.9.22.1"
  static let x509CRL: ObjectID = "1.2.840.113549.1.9.23.1"
  static let friendlyName: ObjectID = "1.2.840.113549.1.9.20"
  static let localKeyID: ObjectID = "1.2.840.113549.1.9.21"
  /// Java ignores a certificate that has neither a key nor this attribute.
  static let javaTrustedKeyUsage: ObjectID = "2.16.840.1.113894.746875.1.1"

  /// RFC 8018, appendix A.5.
  static let pbmac1: ObjectID = "1.2.840.113549.1.5.14"
}

// ContentInfo ::= SEQUENCE {                    -- RFC 2315, section 7
//   contentType  OBJECT IDENTIFIER,
//   content      [0] EXPLICIT ANY DEFINED BY contentType }
//
// A CertBag and a CRLBag (RFC 7292, sections 4.2.3 and 4.2.4) have the same shape.
extension DERReader {
  mutating func typedContent<Value>(
    _ name: String, _ body: (ObjectID, inout DERReader) throws(KeywrightError) -> Value
  ) throws(KeywrightError) -> Value {
    try sequence(name) { fields throws(KeywrightError) in
      let type: ObjectID = try fields.objectID()
      return try fields.nested(.constructed(0), "content") { content throws(KeywrightError) in
        try body(type, &content)
      }
    }
  }
}

extension DERWriter {
  mutating func typedContent(_ type: ObjectID, _ body: (inout DERWriter) -> Void) {
    sequence { fields in
      fields.objectID(type)
      fields.nested(.constructed(0), body)
    }
  }
}

extension KeywrightError {
  static func unsupportedContent(_ type: ObjectID) -> KeywrightError {
    let name: String =
      switch type {
      case .data: "plain data"
      case .signedData: "signed data"
      case .envelopedData: "data encrypted to a public key (EnvelopedData)"
      case .encryptedData: "encrypted data"
      default: "of the type \(type)"
      }
    return KeywrightError(.unsupported, "the PKCS#7 content is \(name), which Keywright does not read here")
  }
}
