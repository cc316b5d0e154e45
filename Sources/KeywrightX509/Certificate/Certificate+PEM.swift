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
}
