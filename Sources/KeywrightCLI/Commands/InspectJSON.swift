/// What `inspect --json` prints: one list of each kind for all the files, each item with the file that it is from.
struct InspectJSON {
  let now: Timestamp

  func object(for files: [(path: String, contents: FileContents)]) -> JSON {
    func list(_ items: (FileContents) -> [JSON]) -> JSON {
      .array(
        files.flatMap { path, contents in
          items(contents).map { .object(($0.members ?? []) + [JSON.Member("file", .string(path))]) }
        })
    }
    return [
      "certificates": list { contents in contents.certificates.map { fields(of: $0, in: contents) } },
      "keys": list { contents in
        contents.privateKeys.map { fields(of: $0.publicKey, isPrivate: true) }
          + contents.publicKeys.map { fields(of: $0, isPrivate: false) }
      },
      "identities": list { $0.identities.map(fields(of:)) },
      "requests": list { $0.requests.map(fields(of:)) },
      "crls": list { $0.crls.map(fields(of:)) },
      "ocspResponses": list { $0.ocspResponses.map(fields(of:)) },
      "warnings": texts(files.flatMap { path, contents in contents.warnings.map { "\(path): \($0)" } }),
    ]
  }

  private func fields(of certificate: Certificate, in contents: FileContents) -> JSON {
    let key: PublicKey? = try? certificate.publicKey
    return [
      "sha256": hex(certificate.fingerprint()), "sha1": hex(certificate.fingerprint(.sha1)),
      "subject": text(certificate.subject), "issuer": text(certificate.issuer),
      "friendlyName": JSON(contents.friendlyName(of: certificate)),
      "version": JSON(certificate.version), "serialNumber": text(certificate.serialNumber),
      "notBefore": text(certificate.notBefore), "notAfter": text(certificate.notAfter),
      "daysUntilExpiry": JSON(certificate.notAfter.wholeDays(after: now)),
      "keyType": text(key?.type), "keySize": JSON(key?.bitCount),
      "spkiSHA256": hex(HashAlgorithm.sha256.digest(certificate.subjectPublicKeyInfo)),
      "signatureAlgorithm": .string(certificate.signature.algorithmName),
      "ca": .bool(certificate.isCA), "pathLength": JSON(certificate.basicConstraints?.pathLength),
      "alternativeNames": texts(certificate.subjectAlternativeNames ?? []), "dnsNames": texts(certificate.dnsNames),
      "keyUsage": certificate.keyUsage.map { texts($0.names) } ?? .null,
      "extendedKeyUsage": certificate.extendedKeyUsage.map { texts($0.map { $0.x509Name }) } ?? .null,
      "issuerURLs": texts(certificate.issuerURLs), "ocspURLs": texts(certificate.ocspURLs),
      "crlURLs": texts(certificate.crlURLs), "extensions": fields(of: certificate.extensions),
    ]
  }

  private func fields(of key: PublicKey, isPrivate: Bool) -> JSON {
    [
      "spkiSHA256": hex(key.fingerprint()), "private": .bool(isPrivate), "keyType": text(key.type),
      "keySize": JSON(key.bitCount),
    ]
  }

  private func fields(of identity: Identity) -> JSON {
    [
      "friendlyName": JSON(identity.friendlyName), "spkiSHA256": hex(identity.privateKey.publicKey.fingerprint()),
      "chain": .array(identity.chain.map { ["sha256": hex($0.fingerprint()), "subject": text($0.subject)] }),
    ]
  }

  private func fields(of request: CertificateRequest) -> JSON {
    let key: PublicKey? = try? request.publicKey
    return [
      "sha256": hex(request.fingerprint()), "subject": text(request.subject),
      "keyType": text(key?.type), "keySize": JSON(key?.bitCount),
      "spkiSHA256": hex(HashAlgorithm.sha256.digest(request.subjectPublicKeyInfo)),
      "alternativeNames": texts(request.subjectAlternativeNames ?? []),
      "signatureAlgorithm": .string(request.signature.algorithmName),
      "signatureValid": .bool(request.signatureFault == nil), "extensions": fields(of: request.requestedExtensions),
    ]
  }

  private func fields(of crl: RevocationList) -> JSON {
    let entries: [JSON] = crl.entries.map {
      ["serialNumber": text($0.serialNumber), "revocationDate": text($0.revocationDate), "reason": text($0.reason)]
    }
    return [
      "sha256": hex(HashAlgorithm.sha256.digest(crl.der)), "issuer": text(crl.issuer), "number": text(crl.number),
      "thisUpdate": text(crl.thisUpdate), "nextUpdate": text(crl.nextUpdate),
      "signatureAlgorithm": .string(crl.signature.algorithmName), "extensions": fields(of: crl.extensions),
      "entries": .array(entries),
    ]
  }

  private func fields(of response: OCSPResponse) -> JSON {
    let answers: [JSON] = response.answers.map { answer in
      let (status, date, reason): (JSON, JSON, JSON) =
        switch answer.status {
        case .good: ("good", .null, .null)
        case .unknown: ("unknown", .null, .null)
        case .revoked(let date, let reason): ("revoked", text(date), text(reason))
        }
      return [
        "serialNumber": text(answer.certificateID.serialNumber), "status": status, "revocationDate": date,
        "reason": reason,
        "thisUpdate": text(answer.thisUpdate), "nextUpdate": text(answer.nextUpdate),
      ]
    }
    return [
      "sha256": hex(HashAlgorithm.sha256.digest(response.der)), "producedAt": text(response.producedAt),
      "answers": .array(answers),
    ]
  }

  private func fields(of extensions: [X509Extension]) -> JSON {
    .array(extensions.map { ["id": text($0.id), "name": .string($0.id.x509Name), "critical": .bool($0.isCritical)] })
  }

  private func hex(_ bytes: [UInt8]) -> JSON { .string(Hex.encode(bytes)) }
  private func text(_ value: (some CustomStringConvertible)?) -> JSON { JSON(value?.description) }
  private func texts(_ values: [some CustomStringConvertible]) -> JSON {
    .array(values.map { .string($0.description) })
  }
}
