extension DERReader {
  // SubjectPublicKeyInfo ::= SEQUENCE {
  //   algorithm         AlgorithmIdentifier,
  //   subjectPublicKey  BIT STRING }
  /// Checks the structure, whatever the algorithm, and gives its encoding.
  mutating func encodedPublicKey() throws(KeywrightError) -> ArraySlice<UInt8> {
    let start: Int = offset
    try sequence("SubjectPublicKeyInfo") { fields throws(KeywrightError) in
      _ = (try fields.encodedAlgorithm(), try fields.bitString())
    }
    return bytes(since: start)
  }
}

extension PublicKey {
  init(subjectPublicKeyInfo encoded: ArraySlice<UInt8>, isInCertificate: Bool, limits: Limits) throws(KeywrightError) {
    self = try DERReader.read(encoded) { der throws(KeywrightError) in
      try PublicKey(from: &der, isInCertificate: isInCertificate, limits: limits)
    }
  }
}
