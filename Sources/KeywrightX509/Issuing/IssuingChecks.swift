// What is refused before anything is signed, because verifiers would refuse it afterwards.

extension CertificateExtensions {
  func checkHasName(subject: DistinguishedName) throws(KeywrightError) {
    guard !subject.isEmpty || subjectAlternativeNames != nil else {
      throw KeywrightError(.invalidArgument, "there is neither a subject nor an alternative name")
    }
  }

  func checkPurpose(subject: DistinguishedName, issuer: Certificate?) throws(KeywrightError) {
    let isCA: Bool = basicConstraints?.isCA ?? false
    // RFC 5280, sections 4.1.2.4 and 4.1.2.6.
    guard !subject.isEmpty || (issuer != nil && !isCA) else {
      throw KeywrightError(.invalidArgument, "an authority or a self-signed certificate must have a subject")
    }
    // RFC 9525, section 2.
    if !isCA, extendedKeyUsage?.contains(.serverAuth) ?? false,
      !(subjectAlternativeNames ?? []).contains(where: { $0.namesHost })
    {
      throw KeywrightError(
        .invalidArgument, "a server's certificate has no host among its alternative names",
        fix: "add a domain name or IP address; clients do not read the common name")
    }
    guard let issuer else { return }
    guard issuer.isCA || (issuer.version == 1 && issuer.isSelfIssued), issuer.keyUsage?.contains(.keyCertSign) ?? true
    else {
      throw KeywrightError(
        .invalidArgument, "\(issuer) is not a certificate authority",
        fix: "use an issuer whose basic constraints say CA, and whose key usage has keyCertSign")
    }
    if isCA, issuer.basicConstraints?.pathLength == 0, !subject.matches(issuer.subject) {
      throw KeywrightError(.invalidArgument, "the path length of \(issuer) allows no authority below it")
    }
  }
}

extension CertificateRequest {
  func checkFitness() throws(KeywrightError) {
    do { try verifySignature() } catch { throw error.within("the certificate request") }
    if let fault = extensionFaults.first { throw fault.error }
    let key: PublicKey = try publicKey
    guard key.type != .rsa || key.bitCount >= 2048 else {
      throw KeywrightError(
        .keySizeNotAllowed, "the request's \(key) key is weak", fix: "make a request with a key of at least 2048 bits")
    }
  }

  /// Other forms, such as a Windows logon name, grant more than an issuer may notice.
  func namesToCertify() throws(KeywrightError) -> [GeneralName] {
    let names: [GeneralName] = subjectAlternativeNames ?? []
    if let unusual = names.first(where: { !$0.namesHost && $0.emailAddress == nil }) {
      throw KeywrightError(
        .invalidArgument, "the request asks for \(unusual), which is not a domain name, address or URI",
        fix: "give the alternative names to certify")
    }
    return names
  }
}

extension GeneralName {
  package var namesHost: Bool {
    switch self {
    case .dns, .ipAddress, .uri: true
    default: false
    }
  }

  /// RFC 5280, section 4.2.1.6.
  func checkSyntax() throws(KeywrightError) {
    func require(_ holds: Bool, fix: String) throws(KeywrightError) {
      guard holds else { throw KeywrightError(.invalidArgument, "\(self) is not a valid name", fix: fix) }
    }
    func isGraphic(_ text: ArraySlice<UInt8>) -> Bool {
      !text.isEmpty && text.allSatisfy { (0x21...0x7e).contains($0) }
    }

    switch self {
    case .dns(let text):
      try require(IPAddress.parse(text.utf8) == nil, fix: "give it as an IP address, not as a domain name")
      try require(text.utf8.isASCII, fix: "write international labels in their xn-- form")
      let name: ArraySlice<UInt8> = Array(text.utf8).dropFirst(text.utf8.starts(with: "*.".utf8) ? 2 : 0)
      try require(Self.isDomainName(name), fix: "use labels of ASCII letters, digits and hyphens; the first may be *")
    case .email(let text):
      let parts: [ArraySlice<UInt8>] = Array(text.utf8).split(
        separator: UInt8(ascii: "@"), omittingEmptySubsequences: false)
      try require(
        parts.count == 2 && isGraphic(parts[0]) && Self.isDomainName(parts[1]), fix: "write it as name@domain")
    case .uri(let text):
      let rest: ArraySlice<UInt8> = Array(text.utf8).drop { $0.isASCIIAlphanumeric || "+-.".utf8.contains($0) }
      try require(
        rest.startIndex > 0 && rest.first == UInt8(ascii: ":") && isGraphic(rest.dropFirst()),
        fix: "give an absolute URI, with its scheme and without spaces")
    case .ipAddress(let bytes): try require(bytes.count == 4 || bytes.count == 16, fix: "give 4 or 16 bytes")
    default: break
    }
  }

  /// RFC 1034, section 3.5, as RFC 1123, section 2.1, changes it.
  private static func isDomainName(_ name: ArraySlice<UInt8>) -> Bool {
    let hyphen: UInt8 = UInt8(ascii: "-")
    return name.count <= 253
      && name.split(separator: UInt8(ascii: "."), omittingEmptySubsequences: false).allSatisfy { label in
        (1...63).contains(label.count) && label.first != hyphen && label.last != hyphen
          && label.allSatisfy { $0.isASCIIAlphanumeric || $0 == hyphen }
      }
  }
}
