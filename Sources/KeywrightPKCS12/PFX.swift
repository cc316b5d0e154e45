/// A PKCS#12 file as far as it can be read without a password.
package struct PFX: Sendable {
  enum Safe: Sendable {
    case plain([SafeBag])
    case encrypted(Support<EncryptionScheme>, ciphertext: [UInt8])
    case unsupported(ObjectID)
  }

  /// The bytes under the MAC.
  let authenticatedSafe: SecretBytes
  let mac: Support<MACData>?
  /// A fault here is held back until the MAC has been checked: an altered file should be called that.
  let safes: Result<[Safe], KeywrightError>

  // PFX ::= SEQUENCE {                          -- RFC 7292, section 4
  //   version   INTEGER { v3(3) },
  //   authSafe  ContentInfo,
  //   macData   MacData OPTIONAL }
  package init(from der: inout DERReader, limits: Limits, budget: inout IterationBudget) throws(KeywrightError) {
    (authenticatedSafe, mac) = try der.sequence("PFX") { fields throws(KeywrightError) in
      let start: Int = fields.offset
      guard try fields.count() == 3 else { throw fields.malformed("the PKCS#12 version is not 3", at: start) }
      let contents: SecretBytes = try fields.typedContent("authSafe") { type, content throws(KeywrightError) in
        guard type == .data else { throw .unsupportedContent(type) }
        return try content.joinedOctetString()
      }
      return (contents, fields.isAtEnd ? nil : try MACData.read(&fields))
    }
    if case .available(let mac) = mac { try budget.charge(mac.iterations) }
    do throws(KeywrightError) {
      safes = .success(try Self.readSafes(authenticatedSafe, limits: limits, budget: &budget))
    } catch {
      guard error.code != .limitExceeded else { throw error }
      safes = .failure(error)
    }
  }

  // AuthenticatedSafe ::= SEQUENCE OF ContentInfo   -- RFC 7292, section 4.1
  private static func readSafes(_ contents: SecretBytes, limits: Limits, budget: inout IterationBudget)
    throws(KeywrightError) -> [Safe]
  {
    try DERReader.read(secret: contents, rules: .ber, limits: limits) { der throws(KeywrightError) in
      try der.list("AuthenticatedSafe") { members throws(KeywrightError) in
        try members.typedContent("ContentInfo") { type, content throws(KeywrightError) in
          switch type {
          case .data:
            return .plain(try SafeBag.all(in: try content.joinedOctetString(), limits: limits, budget: &budget))
          case .encryptedData:
            return try readEncryptedData(&content, budget: &budget)
          default:
            try content.skipValue()
            return .unsupported(type)
          }
        }
      }
    }
  }

  // EncryptedData ::= SEQUENCE {                -- RFC 5652, sections 8 and 6.1
  //   version               INTEGER,
  //   encryptedContentInfo  SEQUENCE {
  //     contentType                 OBJECT IDENTIFIER,
  //     contentEncryptionAlgorithm  AlgorithmIdentifier,
  //     encryptedContent            [0] IMPLICIT OCTET STRING OPTIONAL },
  //   unprotectedAttrs      [1] IMPLICIT SET OF Attribute OPTIONAL }
  private static func readEncryptedData(_ der: inout DERReader, budget: inout IterationBudget) throws(KeywrightError)
    -> Safe
  {
    try der.sequence("EncryptedData") { fields throws(KeywrightError) in
      try fields.skip(.integer)
      let safe: Safe = try fields.sequence("EncryptedContentInfo") { info throws(KeywrightError) in
        try info.skip(.objectID)
        let scheme: Support<EncryptionScheme> = try EncryptionScheme.read(try AlgorithmIdentifier(from: &info))
        if info.isAtEnd { return .plain([]) }
        if case .available(let scheme) = scheme { try budget.charge(scheme.iterations) }
        return .encrypted(scheme, ciphertext: Array(try info.joinedOctetString(tag: .primitive(0))))
      }
      _ = try fields.optionalValue(.constructed(1))
      return safe
    }
  }
}
