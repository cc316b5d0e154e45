extension Certificate {
  /// Reads the one certificate in PEM text.
  public init(pem: String, limits: Limits = Limits()) throws(KeywrightError) {
    self = try PEM.onlyElement(of: Self.all(inPEM: pem.utf8, limits: limits), label: "CERTIFICATE")
  }

  /// Reads each `CERTIFICATE` block in PEM text, and then each `TRUSTED CERTIFICATE` block. Other text is ignored.
  public static func all(inPEM text: some Collection<UInt8>, limits: Limits = Limits()) throws(KeywrightError)
    -> [Certificate]
  {
    let characters: ArraySlice<UInt8> = try limits.checkedCopy(of: text)[...]
    return try PEM.decode(characters, label: "CERTIFICATE").map { der throws(KeywrightError) in
      try Certificate(der: der, limits: limits)
    }
      + PEM.decode(characters, label: "TRUSTED CERTIFICATE").map { der throws(KeywrightError) in
        try Certificate(trustedDER: der, limits: limits)
      }
  }

  /// A certificate, and then perhaps OpenSSL's trust settings for it.
  package init(trustedDER: some Collection<UInt8>, limits: Limits = Limits()) throws(KeywrightError) {
    let bytes: [UInt8] = try limits.checkedCopy(of: trustedDER)
    self = try DERReader.read(bytes[...], limits: limits) { der throws(KeywrightError) in
      let encoded: [UInt8] = try der.encodedValue()
      let trust: AuxiliaryTrust? = der.isAtEnd ? nil : try AuxiliaryTrust(from: &der)
      return Certificate(try Storage(der: encoded, limits: limits, auxiliaryTrust: trust))
    }
  }

  /// ``der`` as a `CERTIFICATE` block.
  public var pem: String { PEM.encode(der, label: "CERTIFICATE") }

  /// The settings that came with a `TRUSTED CERTIFICATE` block. They are no part of ``der``, ``pem`` or `==`.
  package var auxiliaryTrust: AuxiliaryTrust? { storage.auxiliaryTrust }

  /// What `openssl x509 -addtrust` and `-addreject` append to a certificate. No signature covers it.
  package struct AuxiliaryTrust: Sendable {
    /// The purposes for which the certificate is trusted, or nil if none is named.
    package let trustedPurposes: [ObjectID]?
    /// The purposes for which it is refused.
    package let rejectedPurposes: [ObjectID]
    /// A name for people to read.
    package let alias: String?

    // SEQUENCE {
    //   trust       SEQUENCE OF OBJECT IDENTIFIER OPTIONAL,
    //   reject  [0] IMPLICIT SEQUENCE OF OBJECT IDENTIFIER OPTIONAL,
    //   alias       UTF8String OPTIONAL,
    //   keyid       OCTET STRING OPTIONAL,
    //   other   [1] IMPLICIT SEQUENCE OF AlgorithmIdentifier OPTIONAL }
    fileprivate init(from der: inout DERReader) throws(KeywrightError) {
      (trustedPurposes, rejectedPurposes, alias) = try der.sequence("the trust settings") {
        fields throws(KeywrightError) in
        let trusted: [ObjectID]? = fields.isNext(.sequence) ? try fields.objectIDs("trust") : nil
        let rejected: [ObjectID] =
          fields.isNext(.constructed(0)) ? try fields.objectIDs("reject", tag: .constructed(0)) : []
        let alias: String? = try fields.optionalValue(.utf8String)?.text
        _ = try fields.optionalValue(.octetString)
        _ = try fields.optionalValue(.constructed(1))
        return (trusted, rejected, alias)
      }
    }
  }
}
