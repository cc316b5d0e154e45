extension PFX {
  /// RFC 7292, section 5.2. After a failed MAC nothing is decrypted.
  package func open(password: Password, options: ReadingOptions, budget: inout IterationBudget) throws(KeywrightError)
    -> Inventory
  {
    try checkCiphers(skippingRC2Certificates: options.skipsRC2Certificates)
    let password: Password = try checkMAC(password: password, macPassword: options.macPassword.map { Password($0) })
    var inventory: Inventory = Inventory()
    if mac == nil {
      inventory.log.add(ReadingWarning("the PKCS#12 file has no MAC, so a change to it might go unnoticed"))
    }

    var bags: [SafeBag] = []
    for safe in try safes.get() {
      switch safe {
      case .plain(let members):
        bags += members
      case .encrypted(.available(let scheme), let ciphertext):
        guard let contents = try scheme.decrypt(ciphertext, password: password, limits: options.limits) else {
          throw undecryptable(password)
        }
        bags += try SafeBag.all(in: contents, limits: options.limits, budget: &budget)
      case .encrypted(.missing(let algorithm), _):
        // `checkCiphers` has let this through only because the caller asked to skip it.
        inventory.log.add(
          ReadingWarning(leftOut: "the encrypted certificates", because: .pkcs12Uses(algorithm, for: "encryption")))
      case .unsupported(let type):
        try inventory.log.leaveOut("a part of the PKCS#12 file", because: .unsupportedContent(type))
      }
    }

    var keyFault: KeywrightError? = nil
    for (index, bag) in bags.enumerated() {
      let name: String = "item \(index + 1) of the PKCS#12 file"
      do throws(KeywrightError) {
        try inventory.add(bag, named: name, password: password, limits: options.limits)
      } catch {
        if bag.holdsKey, keyFault == nil { keyFault = error.concernsPassword ? undecryptable(password) : error }
        try inventory.log.leaveOut(name, isKey: bag.holdsKey, because: error)
      }
    }
    // Whoever opens a file with a key in it wants the key; its certificates alone would pass for success.
    if let keyFault, inventory.privateKeys.isEmpty { throw keyFault }
    if inventory.isEmpty, let cause = inventory.log.firstCause { throw cause }
    return inventory
  }

  private func undecryptable(_ password: Password) -> KeywrightError {
    let subject: String = "the PKCS#12 file"
    guard mac != nil else {
      return password.refusal(protecting: subject, failure: "\(subject) does not decrypt with this password")
    }
    return password.refusal(
      protecting: subject, failure: "the MAC matches, but the contents are encrypted under another password",
      fix: "give that password, and the MAC's with --mac-password (ReadingOptions.macPassword)")
  }
}

extension SafeBag {
  fileprivate var holdsKey: Bool {
    switch value {
    case .key, .shroudedKey: true
    case .certificate, .crl, .unsupported: false
    }
  }
}

extension Inventory {
  fileprivate mutating func add(_ bag: SafeBag, named name: String, password: Password, limits: Limits)
    throws(KeywrightError)
  {
    switch bag.value {
    case .key(let der): add(try PrivateKey(ber: der, limits: limits), bag.attributes)
    case .shroudedKey(let key): add(try key.open(with: password, limits: limits), bag.attributes)
    case .certificate(let der): add(try Certificate(der: der, limits: limits), bag.attributes)
    case .crl(let der): crls.append(try RevocationList(der: der, limits: limits))
    case .unsupported(let content):
      log.passOver(name, because: KeywrightError(.unsupported, "the PKCS#12 bag holds \(content)"))
    }
  }
}
