import KeywrightEC

extension StringProtocol {
  /// The letters and digits in lower case, since each publisher punctuates names in its own way.
  var simplified: String { String(lowercased().filter { $0.isLetter || $0.isNumber }) }
}

extension HashAlgorithm {
  /// Takes `SHA-256`, `SHA256` and `SHA2-256` alike.
  static func named(_ name: some StringProtocol) throws(Skip) -> HashAlgorithm {
    let wanted: String = name.simplified
    for hash in all + [.md5] {
      let spelling: String = hash.description.simplified
      if wanted == spelling || wanted == "sha2" + spelling.dropFirst(3) { return hash }
    }
    throw Skip(notImplemented: name)
  }
}

extension Curve {
  /// Takes the names of FIPS 186 and of SEC 2.
  static func named(_ name: some StringProtocol) throws(Skip) -> Curve {
    let wanted: String = name.simplified
    for curve in allCases where ["p\(curve.bitCount)", "secp\(curve.bitCount)r1"].contains(wanted) { return curve }
    throw Skip(notImplemented: "the curve \(name)")
  }
}
