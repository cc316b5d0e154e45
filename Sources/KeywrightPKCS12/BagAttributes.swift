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
