/// A certificate's name, in the form in which name constraints apply to it (RFC 5280, section 4.2.1.10).
enum ConstrainedName {
  case dns(DNSPattern)
  case mailbox(Mailbox)
  case uriHost(DNSName)
  case ipAddress([UInt8])
  case directory(NormalizedName)

  /// Nil if the name is malformed, or of a form for which RFC 5280 defines no matching.
  init?(_ name: GeneralName) {
    let parsed: ConstrainedName? =
      switch name {
      case .dns(let text): DNSPattern(text).map { .dns($0) }
      case .email(let text): Mailbox(text).map { .mailbox($0) }
      case .uri(let text): Self.host(ofURI: Array(text.utf8)).map { .uriHost($0) }
      case .ipAddress(let bytes): bytes.count == 4 || bytes.count == 16 ? .ipAddress(bytes) : nil
      case .directory(let name): .directory(name.normalized)
      default: nil
      }
    guard let parsed else { return nil }
    self = parsed
  }

  // URI       = scheme "://" authority [ "/" ... ] [ "?" ... ] [ "#" ... ]       -- RFC 3986, section 3
  // authority = [ userinfo "@" ] host [ ":" port ]
  /// Nil unless the host is a domain name, which is what a constraint needs.
  private static func host(ofURI uri: [UInt8]) -> DNSName? {
    guard let colon = uri.firstIndex(of: UInt8(ascii: ":")), uri[colon...].starts(with: "://".utf8) else { return nil }
    let authority: ArraySlice<UInt8> = uri[(colon + 3)...].prefix { !"/?#".utf8.contains($0) }
    // Browsers end the authority at a backslash, and so would see another host than this parser.
    guard !authority.contains(UInt8(ascii: "\\")) else { return nil }
    let start: Int = authority.firstIndex(of: UInt8(ascii: "@")).map { $0 + 1 } ?? authority.startIndex
    let host: ArraySlice<UInt8> = authority[start...].prefix { $0 != UInt8(ascii: ":") }
    guard authority[host.endIndex...].dropFirst().allSatisfy({ $0.isASCIIDigit }),
      let name = DNSName(host), !name.endsInNumber
    else { return nil }
    return name
  }
}
