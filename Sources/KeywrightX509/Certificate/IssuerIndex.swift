/// Puts certificates in order by their names and key identifiers. It checks signatures only to choose between issuers
/// of one name, and makes no judgement of trust.
package struct IssuerIndex: Sendable {
  private var bySubject: [NormalizedName: [Certificate]] = [:]

  /// Bounds that keep the cost of one chain constant, whatever the certificates. No real chain comes near them.
  private static var longestChain: Int { 64 }
  private static var mostNamesakes: Int { 64 }
  private static var mostSignatureChecks: Int { 16 }

  package init(_ certificates: [Certificate]) {
    var seen: Set<Certificate> = []
    for certificate in certificates where seen.insert(certificate).inserted {
      bySubject[certificate.normalizedSubject, default: []].append(certificate)
    }
  }

  /// `leaf`, and then each issuer that can be found.
  package func chain(from leaf: Certificate) -> [Certificate] {
    var chain: [Certificate] = [leaf]
    var checksLeft: Int = Self.mostSignatureChecks
    func verifies(_ child: Certificate, under issuer: Certificate) -> Bool {
      guard checksLeft > 0 else { return false }
      checksLeft -= 1
      return (try? child.signature.verify(with: issuer.publicKey)) != nil
    }

    while let child = chain.last, chain.count < Self.longestChain {
      let candidates: [Certificate] = bySubject[child.normalizedIssuer, default: []].prefix(Self.mostNamesakes)
        .filter { !$0.hasKeyID(otherThan: child.authorityKeyID?.keyID) && !chain.contains($0) }
      guard let first = candidates.first, !(child.isSelfIssued && verifies(child, under: child)) else { break }
      chain.append(candidates.count == 1 ? first : candidates.first { verifies(child, under: $0) } ?? first)
    }
    return chain
  }
}
