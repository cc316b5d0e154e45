extension HashAlgorithm {
  /// RFC 3279, section 2.1, and RFC 8017, appendix A.2.4.
  private static let identifiers: [(hash: HashAlgorithm, id: ObjectID)] = [
    (.sha256, "2.16.840.1.101.3.4.2.1"), (.sha384, "2.16.840.1.101.3.4.2.2"), (.sha512, "2.16.840.1.101.3.4.2.3"),
    (.sha224, "2.16.840.1.101.3.4.2.4"), (.sha512t224, "2.16.840.1.101.3.4.2.5"),
    (.sha512t256, "2.16.840.1.101.3.4.2.6"), (.sha1, "1.3.14.3.2.26"), (.md5, "1.2.840.113549.2.5"),
  ]

  /// Nil for any but SHA-1 and SHA-2.
  package init?(identifier: AlgorithmIdentifier) {
    guard identifier.hasNullOrNoParameters, let entry = Self.identifiers.first(where: { $0.id == identifier.id }),
      entry.hash != .md5
    else { return nil }
    self = entry.hash
  }

  /// With NULL parameters.
  package var identifier: AlgorithmIdentifier {
    guard let entry = Self.identifiers.first(where: { $0.hash == self }) else { preconditionFailure("unlisted hash") }
    return AlgorithmIdentifier(entry.id, parameters: AlgorithmIdentifier.nullParameters)
  }

  /// As in our algorithm names: `sha256`, `sha512-224`.
  var shortName: String {
    let letters: [UInt8] = description.utf8.filter { $0 != UInt8(ascii: "-") }
    return String(
      decoding: letters.map { $0 == UInt8(ascii: "/") ? UInt8(ascii: "-") : $0.asciiLowercased }, as: UTF8.self)
  }

  /// As in Apple's algorithm names, which lack the two truncated forms of SHA-512.
  var appleName: String? {
    guard [.sha1, .sha224, .sha256, .sha384, .sha512].contains(self) else { return nil }
    return String(decoding: description.utf8.filter { $0 != UInt8(ascii: "-") }, as: UTF8.self)
  }
}
