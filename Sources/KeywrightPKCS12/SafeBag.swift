// SafeBag ::= SEQUENCE {                        -- RFC 7292, section 4.2
//   bagId          OBJECT IDENTIFIER,
//   bagValue       [0] EXPLICIT ANY DEFINED BY bagId,
//   bagAttributes  SET OF PKCS12Attribute OPTIONAL }
struct SafeBag: Sendable {
  /// Still encoded, so that one bad item does not take the others with it.
  enum Value: Sendable {
    case key(SecretBytes)
    case shroudedKey(EncryptedPrivateKey)
    case certificate(SecretBytes)
    case crl(SecretBytes)
    case unsupported(String)
  }

  let value: Value
  let attributes: BagAttributes

  /// `SafeContents ::= SEQUENCE OF SafeBag`, with the bags of nested contents in their places.
  static func all(in contents: SecretBytes, limits: Limits, budget: inout IterationBudget) throws(KeywrightError)
    -> [SafeBag]
  {
    var bags: [SafeBag] = []
    try DERReader.read(secret: contents, rules: .ber, limits: limits) { der throws(KeywrightError) in
      try readContents(&der, into: &bags, budget: &budget)
    }
    return bags
  }

  private static func readContents(_ der: inout DERReader, into bags: inout [SafeBag], budget: inout IterationBudget)
    throws(KeywrightError)
  {
    try der.sequence("SafeContents") { members throws(KeywrightError) in
      while !members.isAtEnd {
        try members.sequence("SafeBag") { fields throws(KeywrightError) in
          let type: ObjectID = try fields.objectID()
          let value: Value? = try fields.nested(.constructed(0), "bagValue") { content throws(KeywrightError) in
            guard type == .safeContentsBag else { return try readValue(type, &content, budget: &budget) }
            try readContents(&content, into: &bags, budget: &budget)
            return nil
          }
          let attributes: BagAttributes = try BagAttributes(from: &fields)
          if let value { bags.append(SafeBag(value: value, attributes: attributes)) }
        }
      }
    }
  }

  private static func readValue(_ type: ObjectID, _ der: inout DERReader, budget: inout IterationBudget)
    throws(KeywrightError) -> Value
  {
    switch type {
    case .keyBag:
      return .key(SecretBytes(try der.value().encoded))
    case .shroudedKeyBag:
      return .shroudedKey(try EncryptedPrivateKey(from: &der, budget: &budget))
    case .certBag, .crlBag:
      return try der.typedContent(type == .certBag ? "CertBag" : "CRLBag") { kind, content throws(KeywrightError) in
        if type == .certBag, kind == .x509Certificate { return .certificate(try content.joinedOctetString()) }
        if type == .crlBag, kind == .x509CRL { return .crl(try content.joinedOctetString()) }
        try content.skipValue()
        return .unsupported("a certificate or CRL of the type \(kind), not X.509")
      }
    default:
      try der.skipValue()
      return .unsupported(type == .secretBag ? "a secret, such as a symmetric key" : "an item of the type \(type)")
    }
  }
}
