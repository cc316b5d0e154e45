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

// PKCS12Attribute ::= SEQUENCE {                -- RFC 7292, section 4.2
//   attrId      OBJECT IDENTIFIER,
//   attrValues  SET OF ANY DEFINED BY attrId }
package struct BagAttributes: Sendable {
  var friendlyName: String?
  var localKeyID: [UInt8]?
  var isTrustedByJava: Bool = false

  package init(friendlyName: String? = nil, localKeyID: [UInt8]? = nil, isTrustedByJava: Bool = false) {
    (self.friendlyName, self.localKeyID, self.isTrustedByJava) = (friendlyName, localKeyID, isTrustedByJava)
  }

  /// Attributes are only hints, so one of an unknown type or with an unexpected value is passed over.
  init(from der: inout DERReader) throws(KeywrightError) {
    try der.optionalNested(.set, "bagAttributes") { members throws(KeywrightError) in
      while !members.isAtEnd {
        try members.sequence("PKCS12Attribute") { fields throws(KeywrightError) in
          let type: ObjectID = try fields.objectID()
          var values: DERReader = DERReader(try fields.contents(.set), rules: .ber)
          if type == .friendlyName { friendlyName = (try? values.joinedOctetString(tag: .bmpString)).map(Self.text) }
          if type == .localKeyID { localKeyID = (try? values.joinedOctetString()).map { Array($0) } }
        }
      }
    }
  }

  func write(to der: inout DERWriter) {
    var encoded: [[UInt8]] = []
    func add(_ type: ObjectID, _ value: (inout DERWriter) -> Void) {
      encoded.append(
        DERWriter.encode { attribute in
          attribute.sequence { fields in
            fields.objectID(type)
            fields.nested(.set, value)
          }
        })
    }
    if let friendlyName {
      add(.friendlyName) { $0.value(.bmpString, friendlyName.utf16.flatMap { $0.bigEndianBytes }) }
    }
    if let localKeyID { add(.localKeyID) { $0.octetString(localKeyID) } }
    if isTrustedByJava { add(.javaTrustedKeyUsage) { $0.objectID(.anyExtendedKeyUsage) } }
    if !encoded.isEmpty { der.set(of: encoded) }
  }

  /// Windows ends some names with a zero character.
  private static func text(ofBMPString bytes: SecretBytes) -> String {
    var units: [UInt16] = (0..<bytes.count / 2).map { UInt16(bytes[2 * $0]) << 8 | UInt16(bytes[2 * $0 + 1]) }
    while units.last == 0 { units.removeLast() }
    return String(decoding: units, as: UTF16.self)
  }
}
