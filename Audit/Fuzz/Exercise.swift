import Keywright

// Much is decoded only on first use, so a value that was read is not yet known to be safe. These call every accessor.

func exercise(_ name: DistinguishedName) {
  use(name.commonName, name.hashValue, name.isEmpty)
  invariant(DistinguishedName(relativeNames: name.relativeNames).matches(name), "a name matches its own parts")
  // Attributes of a known type can break rules that only writing enforces, such as the length of a country code.
  guard let reread = attempt({ try DistinguishedName(name.description) }) else { return }
  invariant(reread.matches(name), "a name matches what its description is read as")
}

func exercise(_ names: [GeneralName]?) {
  for name in names ?? [] {
    use(name.description, name.hashValue)
    if case .directory(let directory) = name { exercise(directory) }
    guard case .ipAddress(let bytes) = name, bytes.count == 4 || bytes.count == 16 else { continue }
    invariant(GeneralName(ipAddress: IPAddress.format(bytes)) == name, "an address is read as it is written")
  }
}

func exercise(_ points: [DistributionPoint]?) {
  for point in points ?? [] {
    exercise(point.crlIssuer)
    if case .full(let names) = point.name { exercise(names) }
    if case .relativeToIssuer(let attributes) = point.name { exercise(DistinguishedName(relativeNames: [attributes])) }
  }
}

func exercise(_ extensions: [X509Extension], faults: [ExtensionFault]) {
  use(extensions.map { $0.id.x509Name }, faults.map { $0.error.description })
}

func exercise(_ signature: X509Signature) {
  use(signature.algorithmName, signature.algorithm?.appleName, signature.hash)
}

func exercise(_ key: PublicKey) {
  use(key.description, key.publicKeyHash, key.hashValue)
  invariant(attempt { try PublicKey(der: key.der) } == key, "a public key is read as it is written")
}

func exercise(_ certificate: Certificate) {
  exercise(certificate.subject)
  exercise(certificate.issuer)
  exercise(certificate.signature)
  exercise(certificate.extensions, faults: certificate.extensionFaults)
  exercise(certificate.crlDistributionPoints)
  exercise(certificate.freshestCRL)
  let access: [AccessDescription] =
    (certificate.authorityInformationAccess ?? []) + (certificate.subjectInformationAccess ?? [])
  let lists: [[GeneralName]?] = [
    certificate.subjectAlternativeNames, certificate.issuerAlternativeNames, certificate.authorityKeyID?.issuer,
    certificate.nameConstraints?.permitted, certificate.nameConstraints?.excluded, access.map { $0.location },
  ]
  for names in lists { exercise(names) }
  for policy in certificate.certificatePolicies ?? [] {
    for qualifier in policy.qualifiers { use(qualifier.noticeText, qualifier.practiceStatementURL) }
  }
  if let key = attempt({ try certificate.publicKey }) { exercise(key) }
  use(
    certificate.description, certificate.serialNumber.description, certificate.notBefore.description,
    certificate.notAfter.description, certificate.issuerUniqueID, certificate.subjectUniqueID,
    certificate.publicKeyAlgorithmID, certificate.publicKeyHash, certificate.isSelfSigned,
    certificate.keyUsage?.description, certificate.dnsNames, certificate.emailAddresses, certificate.crlURLs,
    certificate.ocspURLs, certificate.issuerURLs, certificate.auxiliaryTrust?.alias, certificate.hashValue)
}

func exercise(_ request: CertificateRequest) {
  exercise(request.subject)
  exercise(request.signature)
  exercise(request.subjectAlternativeNames)
  exercise(request.requestedExtensions, faults: request.extensionFaults)
  if let key = attempt({ try request.publicKey }) { exercise(key) }
}

func exercise(_ list: RevocationList) {
  exercise(list.issuer)
  exercise(list.signature)
  exercise(list.extensions, faults: list.extensionFaults)
  exercise(list.issuerAlternativeNames)
  exercise(list.freshestCRL)
  exercise(list.authorityInformationAccess?.map { $0.location })
  exercise([DistributionPoint(name: list.issuingDistributionPoint?.name)])
  use(list.thisUpdate.description, list.nextUpdate?.description, list.number?.description, list.baseNumber?.description)
  for entry in list.entries {
    exercise(entry.certificateIssuer)
    use(entry.serialNumber.description, entry.reason?.description, entry.invalidityDate?.description)
  }
}

func exercise(_ response: OCSPResponse) {
  exercise(response.signature)
  exercise(response.extensions, faults: [])
  if case .name(let name) = response.responder { exercise(name) }
  use(response.nonce, response.producedAt.description, response.hashValue)
  for answer in response.answers {
    use(answer.certificateID.serialNumber.description)
    if case .revoked(let time, let reason) = answer.status { use(time.description, reason?.description) }
  }
  for certificate in response.certificates { use(response.responder.identifies(certificate), certificate.description) }
}

func exercise(_ identity: Identity) {
  use(identity.description)
  invariant(
    attempt { try identity.certificate.publicKey } == identity.privateKey.publicKey, "an identity's halves match")
  invariant(Set(identity.chain).count == identity.chain.count, "a chain holds no certificate twice")
}
