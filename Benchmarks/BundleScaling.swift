/// Whether the time to read a bundle grows in proportion to its size, and how soon a file past a limit is refused.
enum BundleScaling {
  static func measure() throws -> [Figure] {
    let key: PrivateKey = try PrivateKey(generating: .p256)
    let authority: DistinguishedName = try DistinguishedName("CN=Bundle CA")
    let certificates: [Certificate] = try (1...20_000).map { (number: Int64) in
      try Certificate.Fields(
        serialNumber: SerialNumber(number), issuer: authority, subject: DistinguishedName("CN=host\(number).example"),
        notBefore: .now, notAfter: .distantFuture, publicKey: key.publicKey
      ).signed(by: key)
    }
    let keyText: [UInt8] = Array(try key.exportPEM())
    let formats: [(name: String, encode: ([Certificate]) -> [UInt8])] = [
      ("PEM", { Array($0.pem.utf8) }), ("PEM with a key to pair", { $0.pem.utf8 + keyText }),
      ("PKCS#7", { PKCS7Bundle(certificates: $0).der }),
    ]
    return try formats.flatMap { name, encode -> [Figure] in
      let small: Double = try milliseconds(toRead: encode(Array(certificates.prefix(2_000))), count: 2_000)
      let large: Double = try milliseconds(toRead: encode(certificates), count: 20_000)
      return [
        Figure("\(name), 2,000 certificates", small, "ms"), Figure("\(name), 20,000 certificates", large, "ms"),
        Figure("\(name), ratio", large / small, "times"),
      ]
    } + refusals(key)
  }

  /// The best of five runs.
  private static func milliseconds(toRead file: [UInt8], count: Int) throws -> Double {
    try (0..<5).reduce(.infinity) { best, _ in
      let seconds: Double = try Stopwatch.seconds {
        guard try FileContents(file).certificates.count == count else { throw WrongResult("certificates were lost") }
      }
      return min(best, 1000 * seconds)
    }
  }

  private static func refusals(_ key: PrivateKey) throws -> [Figure] {
    let lockedKey: String = try key.exportEncryptedPEM(password: "secret")
    let keyCount: Int = Limits().keyDerivationIterations / PasswordEncryption.modern.iterations + 1
    let files: [(name: String, bytes: [UInt8])] = [
      ("size", Array(repeating: 0x20, count: Limits().inputBytes + 1)),
      ("nesting", Array(repeatElement([0x30, 0x80], count: 500_000).joined())),
      ("iterations", Array(String(repeating: lockedKey, count: keyCount).utf8)),
    ]
    return try files.map { name, bytes in
      var code: KeywrightError.Code? = nil
      let seconds: Double = Stopwatch.seconds {
        do throws(KeywrightError) { keep(try FileContents(bytes, password: "secret")) } catch { code = error.code }
      }
      guard code == .limitExceeded else { throw WrongResult("the limit on \(name) was not applied") }
      return Figure("refusal past the limit on \(name)", 1000 * seconds, "ms")
    }
  }
}
