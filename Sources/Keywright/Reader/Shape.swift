/// What an encoded value is meant to be, judged by the tags of its first fields. The choice is made before parsing,
/// so that a fault is reported by the one parser that fits, and labels and file names do not matter.
enum Shape: Equatable {
  case certificate, request, crl, ocspResponse
  case publicKey, privateKey, encryptedPrivateKey, dsaPrivateKey
  case pkcs7, pkcs12
  /// A curve that is spelled out rather than named.
  case curveParameters
  /// Diffie-Hellman or DSA parameters, or an ECDSA signature.
  case numbers
  case unknown

  init(of encoded: ArraySlice<UInt8>, limits: Limits) {
    let fields: [DERValue] = Self.fields(of: encoded, limits: limits)
    let tags: [Tag] = fields.map { $0.tag }
    func inner(_ index: Int) -> [Tag] { Self.fields(of: fields[index].encoded, limits: limits).map { $0.tag } }

    if tags.starts(with: [.sequence, .sequence]) {
      self = Self.ofSigned(inner(0))
    } else if tags.starts(with: [.sequence, .bitString]) {
      self = .publicKey
    } else if tags.starts(with: [.sequence, .octetString]) || tags.starts(with: [.sequence, Tag(0x24)]) {
      self = .encryptedPrivateKey
    } else if tags.starts(with: [.integer, .sequence]) {
      // A PFX goes on with a ContentInfo, a PrivateKeyInfo with an AlgorithmIdentifier and an OCTET STRING.
      let isCurve: Bool = tags.dropFirst(2).starts(with: [.sequence, .octetString])
      self = inner(1).contains(.constructed(0)) ? .pkcs12 : isCurve ? .curveParameters : .privateKey
    } else if tags.starts(with: [.integer, .octetString]) {
      self = .privateKey
    } else if tags.starts(with: [.integer, .integer]) {
      self = Self.ofIntegers(fields)
    } else if tags.starts(with: [.objectID, .constructed(0)]) {
      self = .pkcs7
    } else {
      self = tags.first == .enumerated ? .ocspResponse : .unknown
    }
  }

  var isKey: Bool { [.publicKey, .privateKey, .encryptedPrivateKey, .dsaPrivateKey].contains(self) }

  /// By the fields that are signed: RFC 5280, sections 4.1 and 5.1, and RFC 2986, section 4.1.
  private static func ofSigned(_ tags: [Tag]) -> Shape {
    if tags.first == .constructed(0) { return .certificate }
    if tags.prefix(4).contains(.utcTime) || tags.prefix(4).contains(.generalizedTime) { return .crl }
    guard tags.starts(with: [.integer, .sequence, .sequence]) else { return .unknown }
    return tags.dropFirst(3).first == .sequence ? .certificate : .request
  }

  /// Private keys begin with a version. An RSA public key has a long modulus and a short exponent, which for
  /// Diffie-Hellman would be the generator 2.
  private static func ofIntegers(_ fields: [DERValue]) -> Shape {
    if fields[0].contents.count == 1 { return fields.count == 6 ? .dsaPrivateKey : .privateKey }
    let isKey: Bool =
      fields.count == 2 && fields[0].contents.count > 2 * fields[1].contents.count && fields[1].contents != [2]
    return isKey ? .publicKey : .numbers
  }

  /// The first few fields, as far as they can be read.
  private static func fields(of encoded: ArraySlice<UInt8>, limits: Limits) -> [DERValue] {
    var outer: DERReader = DERReader(encoded, rules: .ber, limits: limits)
    var reader: DERReader = DERReader((try? outer.contents(.sequence)) ?? [], rules: .ber, limits: limits)
    var fields: [DERValue] = []
    while fields.count < 7, !reader.isAtEnd, let field = try? reader.value() { fields.append(field) }
    return fields
  }
}

extension KeywrightError {
  static var dsaKey: KeywrightError { .unsupportedKey("type DSA") }
}
