// PBKDF2-params ::= SEQUENCE {                  -- RFC 8018, appendix A.2
//   salt            CHOICE { specified OCTET STRING, otherSource AlgorithmIdentifier },
//   iterationCount  INTEGER (1..MAX),
//   keyLength       INTEGER (1..MAX) OPTIONAL,
//   prf             AlgorithmIdentifier DEFAULT algid-hmacWithSHA1 }
package struct PBKDF2Parameters: Sendable {
  let salt: [UInt8]
  package let iterations: Int
  package let keyLength: Int?
  let hash: HashAlgorithm

  package static func read(_ function: AlgorithmIdentifier) throws(KeywrightError) -> Support<PBKDF2Parameters> {
    guard function.id == .pbkdf2 else { return .missing(UnsupportedAlgorithm(function.id)) }
    return try function.readParameters(rules: .ber) { der throws(KeywrightError) in
      try der.sequence("PBKDF2-params") { fields throws(KeywrightError) in
        let salt: [UInt8] = Array(try fields.joinedOctetString())
        let iterations: Int = try fields.iterationCount()
        let keyLength: Int? = fields.isNext(.integer) ? try fields.count() : nil
        let prf: Support<HashAlgorithm> =
          fields.isAtEnd ? .available(.sha1) : HashAlgorithm.ofHMAC(try AlgorithmIdentifier(from: &fields).id)
        return try prf.map { PBKDF2Parameters(salt: salt, iterations: iterations, keyLength: keyLength, hash: $0) }
      }
    }
  }

  package func key(from password: Password, count: Int) throws(KeywrightError) -> SecretBytes {
    try KeyDerivation.pbkdf2(hash, password: password.utf8, salt: salt, iterations: iterations, count: count)
  }
}
