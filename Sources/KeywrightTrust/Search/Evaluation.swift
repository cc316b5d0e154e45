/// What the searches of one evaluation share: the search for the leaf's path, and those for the signers of its CRLs.
final class Evaluation {
  /// Something that is signed. Lists and responses go by their position in the evidence.
  enum Signed: Hashable {
    case certificate(id: Int)
    case list(Int)
    case response(Int)
  }

  private struct Link: Hashable {
    let signed: Signed
    let signer: Int
  }

  let store: TrustStore
  let time: Timestamp
  let options: TrustOptions
  var budget: Budget
  /// Certificates that came with the leaf and are not in the store. All are intermediates.
  private var offered: CertificateIndex
  private var checkedLinks: [Link: KeywrightError?] = [:]
  private var rankedIssuers: [Int: [Node]] = [:]

  init(store: TrustStore, offered certificates: ArraySlice<Certificate>, time: Timestamp, options: TrustOptions) {
    self.store = store
    self.time = time
    self.options = options
    budget = Budget(options.limits)
    offered = CertificateIndex(firstID: store.index.entries.count)
    for certificate in certificates { _ = node(for: certificate) }
  }

  /// The store's copy, with the store's settings, if it has one.
  func node(for certificate: Certificate) -> Node {
    store.index.node(for: certificate) ?? offered.insert(certificate, as: .intermediate)
  }

  func nodes(named subject: NormalizedName) -> [Node] {
    store.index.nodes(named: subject) + offered.nodes(named: subject)
  }

  /// Those with the name of `node`'s issuer, likeliest first (RFC 4158, section 3.5). None is ruled out by a hint.
  func possibleIssuers(of node: Node) -> [Node] {
    if let ranked = rankedIssuers[node.id] { return ranked }
    let named: [Node] = nodes(named: node.certificate.normalizedIssuer)
    guard named.count > 1 else { return named }
    let keyID: [UInt8]? = node.certificate.authorityKeyID?.keyID
    let ranked: [Node] = named.map { (node: $0, rank: rank(of: $0, forKeyID: keyID)) }
      .sorted { ($0.rank, $0.node.id) < ($1.rank, $1.node.id) }.map { $0.node }
    rankedIssuers[node.id] = ranked
    return ranked
  }

  private func rank(of issuer: Node, forKeyID keyID: [UInt8]?) -> Int {
    let certificate: Certificate = issuer.certificate
    let doubts: [Bool] = [
      certificate.hasKeyID(otherThan: keyID), !issuer.isAnchor, certificate.subjectKeyID == nil,
      !certificate.isWithinDates(at: time), certificate.isSelfIssued,
    ]
    return doubts.reduce(0) { 2 * $0 + ($1 ? 1 : 0) }
  }

  /// Why `signer`'s key does not verify `node`'s signature, or nil if it does.
  func signatureError(of node: Node, by signer: Node) throws(KeywrightError) -> KeywrightError? {
    try signatureError(node.certificate.signature, on: .certificate(id: node.id), by: signer)
  }

  func signatureError(
    _ signature: X509Signature, on signed: Signed, by signer: Node
  ) throws(KeywrightError) -> KeywrightError? {
    let link: Link = Link(signed: signed, signer: signer.id)
    if let known = checkedLinks[link] { return known }
    try budget.spendSignatureCheck()
    var outcome: KeywrightError?
    do throws(KeywrightError) {
      try signature.verify(with: signer.certificate.publicKey)
    } catch {
      outcome = error
    }
    checkedLinks[link] = .some(outcome)
    return outcome
  }

  func isSelfSigned(_ node: Node) throws(KeywrightError) -> Bool {
    guard node.certificate.isSelfIssued else { return false }
    return try signatureError(of: node, by: node) == nil
  }
}

extension Certificate {

  func hasSameSubjectAndKey(as other: Certificate) -> Bool {
    publicKeyBits == other.publicKeyBits && normalizedSubject == other.normalizedSubject
  }
}
