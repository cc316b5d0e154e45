import Foundation
import KeywrightTestSupport
import Testing

@testable import KeywrightX509

/// Certificates and CRLs that others made: the outside suites and Debian's roots.
@Suite struct CorpusTests {
  private static let debianRoots = "/usr/share/ca-certificates/mozilla"

  private static func files(in folder: String) throws -> [String] {
    try FileManager.default.contentsOfDirectory(atPath: folder).sorted().map { folder + "/" + $0 }
  }

  /// The DER of each distinct certificate of PKITS, x509-limbo and the everyday certificates and chains.
  private static func suiteCertificates() throws -> [[UInt8]] {
    var all = try files(in: Environment.suites + "/pkits/certs").map(readFile)
    let everyday = try ["certificates", "chains"].flatMap { try files(in: Environment.suites + "/everyday/" + $0) }
    for path in everyday + [Environment.suites + "/limbo/limbo.json"] {
      let text = String(decoding: try readFile(path), as: UTF8.self).replacingOccurrences(of: "\\n", with: "\n")
      all += try PEM.decode(Array(text.utf8)[...], label: "CERTIFICATE").map { Array($0) }
    }
    var seen: Set<[UInt8]> = []
    return all.filter { seen.insert($0).inserted }
  }

  /// Names and extensions are rebuilt from their decoded values. An extension with no typed value is copied.
  private func encodedAgain(_ certificate: Certificate) -> [UInt8] {
    let isRepeated = certificate.extensionFaults.contains { $0.isRepeated }
    var fields = Certificate.Fields(
      serialNumber: certificate.serialNumber,
      issuer: DistinguishedName(relativeNames: certificate.issuer.relativeNames),
      subject: DistinguishedName(relativeNames: certificate.subject.relativeNames), notBefore: certificate.notBefore,
      notAfter: certificate.notAfter, publicKey: (try? certificate.publicKey) ?? anyKey.publicKey,
      extensions: certificate.extensions.map { isRepeated ? $0 : certificate.rewritten($0) ?? $0 })
    if (try? certificate.publicKey) == nil { fields.subjectPublicKeyInfo = certificate.subjectPublicKeyInfo }
    let body = certificate.storage.body
    (fields.version, fields.forcesGeneralizedTime) = (certificate.version, body.validity.isGeneralized)
    (fields.issuerUniqueID, fields.subjectUniqueID) = (body.issuerUniqueID, body.subjectUniqueID)
    let innerAlgorithm = DERReader.reread(body.algorithm, AlgorithmIdentifier.init(from:))
    return DERWriter.encode { der in
      der.sequence { outer in
        outer.sequence { fields.write(to: &$0, algorithm: innerAlgorithm) }
        certificate.signature.identifier.write(to: &outer)
        outer.value(.bitString, certificate.signature.bits)
      }
    }
  }

  @Test(.enabled(if: Environment.hasSuites, "needs the suites")) func certificatesEncodeToTheSameBytes() throws {
    let all = try Self.suiteCertificates()
    #expect(all.count > 800)
    for der in all {
      let certificate = try Certificate(der: der)
      let isSame = encodedAgain(certificate) == der
      #expect(isSame, "\(certificate.pem)")
    }
  }

  @Test(.enabled(if: Environment.hasSuites && Tool.python.isUsable, "needs the suites and Python"))
  func fieldsAgreeWithPython() throws {
    let script = """
      import sys, hashlib, warnings
      from cryptography import x509
      from cryptography.hazmat.primitives import hashes
      warnings.simplefilter("ignore")
      def name(n): return [a.oid.dotted_string + "=" + a.value for a in n]
      for line in sys.stdin:
        try:
          c = x509.load_der_x509_certificate(bytes.fromhex(line))
          hosts = [n for e in c.extensions if e.oid.dotted_string == "2.5.29.17" for n in e.value.get_values_for_type(x509.DNSName)]
          print(c.version.value + 1, c.serial_number % 251, *name(c.issuer), *name(c.subject),
            int(c.not_valid_before_utc.timestamp()), int(c.not_valid_after_utc.timestamp()),
            c.signature_algorithm_oid.dotted_string, c.public_key_algorithm_oid.dotted_string,
            c.fingerprint(hashes.SHA1()).hex(), hashlib.sha256(c.tbs_certificate_bytes).hexdigest(),
            *[f"{e.oid.dotted_string}:{str(e.critical).lower()}" for e in c.extensions], *hosts)
        except Exception: print("refused")
      """
    let all = try Self.suiteCertificates()
    let input = Array(all.map { $0.hexText + "\n" }.joined().utf8)
    let lines = try Workspace().run(.python, ["-X", "utf8", "-c", script], input: input).text.split(separator: "\n")
    #expect(lines.count == all.count && lines.count { $0 == "refused" } < 30)
    for (der, line) in zip(all, lines) where line != "refused" {
      let c = try Certificate(der: der)
      let residue = c.serialNumber.bytes.reduce(c.serialNumber.isNegative ? 250 : 0) { ($0 * 256 + Int($1)) % 251 }
      var words: [Any] = [c.version, residue]
      words += (c.issuer.relativeNames + c.subject.relativeNames).joined().map { "\($0.type)=\($0.text ?? "")" }
      words += [c.notBefore.secondsSince1970, c.notAfter.secondsSince1970]
      words += [c.signature.algorithmID, c.publicKeyAlgorithmID]
      words += [c.fingerprint(.sha1).hexText, HashAlgorithm.sha256.digest(c.signature.signedBytes).hexText]
      words += c.extensions.map { "\($0.id):\($0.isCritical)" } + c.dnsNames
      if c.extensionFaults.isEmpty { #expect(words.map { "\($0)" }.joined(separator: " ") == line) }
    }
  }

  @Test(.enabled(if: Environment.hasSuites, "needs the suites")) func listsEncodeToTheSameBytes() throws {
    let paths = try Self.files(in: Environment.suites + "/pkits/crls")
    #expect(paths.count == 173)
    for path in paths {
      let list = try RevocationList(der: readFile(path))
      var fields = RevocationList.Fields(
        issuer: list.issuer, thisUpdate: list.thisUpdate, nextUpdate: list.nextUpdate, entries: Array(list.entries),
        extensions: list.extensions.map { item in
          item.id == .issuingDistributionPoint
            ? list.issuingDistributionPoint.map { .issuingDistributionPoint($0) } ?? item : item
        })
      fields.version = list.version
      let written = DERWriter.encode { der in
        der.sequence { fields.write(to: &$0, algorithm: list.signature.identifier) }
      }
      #expect(written == list.signature.signedBytes && list.extensionFaults.isEmpty, "\(path)")
    }
  }

  @Test(.enabled(if: Environment.isCI || FileManager.default.fileExists(atPath: debianRoots), "needs ca-certificates"))
  func debianRootsAreSelfSigned() throws {
    let roots = try Self.files(in: Self.debianRoots).flatMap { try Certificate.all(inPEM: readFile($0)) }
    #expect(roots.count > 100)
    for root in roots { #expect(root.isSelfSigned && root.extensionFaults.isEmpty, "\(root)") }
  }
}
