/// What is checked before anything is decrypted.
extension PFX {
  /// Refuses a cipher that Keywright lacks. This comes before the MAC, so that nobody hunts for the password of a
  /// file that would not open with it.
  func checkCiphers(skippingRC2Certificates: Bool) throws(KeywrightError) {
    var forSafes: [UnsupportedAlgorithm] = []
    var forKeys: [UnsupportedAlgorithm] = []
    var hasReadableKey: Bool = false
    for safe in (try? safes.get()) ?? [] {
      if case .encrypted(.missing(let algorithm), _) = safe { forSafes.append(algorithm) }
      guard case .plain(let bags) = safe else { continue }
      for bag in bags {
        if case .key = bag.value { hasReadableKey = true }
        guard case .shroudedKey(let key) = bag.value else { continue }
        if case .missing(let algorithm) = key.scheme { forKeys.append(algorithm) } else { hasReadableKey = true }
      }
    }
    let onlyCertificatesAreRC2: Bool = hasReadableKey && forKeys.isEmpty && forSafes.allSatisfy { $0.isRC2OrRC4 }
    if onlyCertificatesAreRC2 && skippingRC2Certificates { return }
    let missing: [UnsupportedAlgorithm] = forSafes + forKeys
    guard let algorithm = missing.first(where: { $0.isRC2OrRC4 }) ?? missing.first else { return }
    throw .pkcs12Uses(algorithm, for: "encryption", keyIsReadable: onlyCertificatesAreRC2)
  }

  /// The password to decrypt with, once the MAC has shown the file to be intact.
  func checkMAC(password: Password, macPassword: Password?) throws(KeywrightError) -> Password {
    switch mac {
    case nil:
      return password
    case .missing(let algorithm):
      throw .pkcs12Uses(algorithm, for: "its MAC")
    case .available(let mac):
      guard let encoding = try mac.matchingEncoding(of: macPassword ?? password, for: authenticatedSafe) else {
        throw (macPassword ?? password).refusal(
          protecting: "the PKCS#12 file", failure: "the MAC does not match: wrong password or altered file")
      }
      return macPassword == nil ? password.preferringBMPString(at: encoding) : password
    }
  }
}

extension KeywrightError {
  static func pkcs12Uses(_ algorithm: UnsupportedAlgorithm, for purpose: String, keyIsReadable: Bool = false) -> Self {
    let convert: String =
      "convert it with `openssl pkcs12 -legacy -in old.p12 -out all.pem && "
      + "openssl pkcs12 -export -in all.pem -out new.p12`"
    let skip: String = "; or take the key alone with --skip-rc2-certificates (ReadingOptions.skipsRC2Certificates)"
    return KeywrightError(
      .unsupported, "the PKCS#12 file uses \(algorithm.name) for \(purpose), which Keywright does not implement",
      fix: convert + (keyIsReadable ? skip : ""))
  }
}
