/// One of a certificate's distribution points, ready to be matched with CRLs (RFC 5280, section 6.3.3).
struct RevocationScope {
  /// Directory names match as section 7.1 says, and other names exactly.
  private enum Name: Hashable {
    case directory(NormalizedName)
    case other(GeneralName)

    init(_ name: GeneralName) {
      if case .directory(let name) = name { self = .directory(name.normalized) } else { self = .other(name) }
    }
  }

  /// Who may issue its CRLs.
  let listIssuers: [NormalizedName]
  /// Whether the point has a cRLIssuer, so that its CRLs must be indirect.
  let isDelegated: Bool
  private let names: Set<Name>
  private let reasons: DistributionPoint.Reasons

  init(_ point: DistributionPoint, certificateIssuer: DistinguishedName) {
    let delegates: [DistinguishedName]? = point.crlIssuer?.compactMap { $0.directoryName }
    let issuers: [DistinguishedName] = delegates ?? [certificateIssuer]
    listIssuers = issuers.map { $0.normalized }
    isDelegated = delegates != nil
    // Section 4.2.1.13 allows a relative name only beside a single cRLIssuer.
    let base: DistinguishedName = issuers.first ?? certificateIssuer
    names = Set(point.name.map { Self.names($0, relativeTo: base) } ?? (point.crlIssuer ?? []).map { Name($0) })
    reasons = point.reasons ?? .all
  }

  private static func names(_ name: DistributionPoint.Name, relativeTo issuer: DistinguishedName) -> [Name] {
    switch name {
    case .full(let names): names.map { Name($0) }
    case .relativeToIssuer(let last): [.directory(issuer.appending(last).normalized)]
    }
  }

  /// Steps (b) and (d): the interim_reasons_mask of a list from one of `listIssuers`, or none if it is out of scope.
  func reasons(coveredBy list: RevocationList, for certificate: Certificate) -> DistributionPoint.Reasons {
    guard let scope = list.issuingDistributionPoint else { return isDelegated ? [] : reasons.intersection(.all) }
    if isDelegated && !scope.isIndirect { return [] }  // (b)(1)
    if let name = scope.name, names.isDisjoint(with: Self.names(name, relativeTo: list.issuer)) { return [] }  // (b)(2)
    let isCA: Bool = certificate.isCA
    if scope.onlyAttributeCertificates || (isCA ? scope.onlyUserCertificates : scope.onlyCACertificates) { return [] }
    return reasons.intersection(scope.onlySomeReasons ?? .all).intersection(.all)
  }
}

extension Certificate {
  /// Its distribution points, then the one that section 6.3.3 assumes for any other CRL from its issuer.
  var allDistributionPoints: [DistributionPoint] {
    let assumed: DistributionPoint = DistributionPoint(
      name: .full([.directory(issuer)] + (issuerAlternativeNames ?? [])))
    return (crlDistributionPoints ?? []) + [assumed]
  }
}
