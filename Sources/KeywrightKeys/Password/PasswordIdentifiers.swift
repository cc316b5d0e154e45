extension HashAlgorithm {
  /// RFC 8018, appendix B.1.
  private static let hmacIDs: [(hash: HashAlgorithm, id: ObjectID)] = [
    (.sha1, "1.2.840.113549.2.7"), (.sha224, "1.2.840.113549.2.8"), (.sha256, .hmacWithSHA256),
    (.sha384, "1.2.840.113549.2.10"), (.sha512, "1.2.840.113549.2.11"), (.sha512t224, "1.2.840.113549.2.12"),
    (.sha512t256, "1.2.840.113549.2.13"),
  ]

  /// The hash of the HMAC that `id` names.
  package static func ofHMAC(_ id: ObjectID) -> Support<HashAlgorithm> {
    hmacIDs.first { $0.id == id }.map { .available($0.hash) } ?? .missing(UnsupportedAlgorithm(id))
  }
}

extension ObjectID {
  static let hmacWithSHA256: ObjectID = "1.2.840.113549.2.9"
  static let pbkdf2: ObjectID = "1.2.840.113549.1.5.12"
  static let pbes2: ObjectID = "1.2.840.113549.1.5.13"
  static let pbeWithSHAAnd3KeyTripleDES: ObjectID = "1.2.840.113549.1.12.1.3"
  static let pbeWithSHAAnd2KeyTripleDES: ObjectID = "1.2.840.113549.1.12.1.4"
}
