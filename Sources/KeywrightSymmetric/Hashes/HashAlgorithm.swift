/// A hash function of FIPS 180-4.
///
///     let fingerprint = HashAlgorithm.sha256.digest(bytes)
public struct HashAlgorithm: Hashable, Sendable, CustomStringConvertible {
  enum Kind { case md5, sha1, sha224, sha256, sha384, sha512, sha512t224, sha512t256 }

  let kind: Kind

  /// Only for reading keys that were encrypted in OpenSSL's traditional PEM form.
  package static var md5: Self { Self(kind: .md5) }
  /// SHA-1. Collisions can be made, so use it only where an existing format demands it.
  public static var sha1: Self { Self(kind: .sha1) }
  /// SHA-224.
  public static var sha224: Self { Self(kind: .sha224) }
  /// SHA-256, the usual choice.
  public static var sha256: Self { Self(kind: .sha256) }
  /// SHA-384.
  public static var sha384: Self { Self(kind: .sha384) }
  /// SHA-512.
  public static var sha512: Self { Self(kind: .sha512) }
  /// SHA-512/224.
  public static var sha512t224: Self { Self(kind: .sha512t224) }
  /// SHA-512/256.
  public static var sha512t256: Self { Self(kind: .sha512t256) }

  /// SHA-1 and the six SHA-2 functions; not MD5.
  package static var all: [Self] { [.sha1, .sha224, .sha256, .sha384, .sha512, .sha512t224, .sha512t256] }

  /// The standard's name for the function, such as "SHA-256" or "SHA-512/224".
  public var description: String {
    switch kind {
    case .md5: "MD5"
    case .sha1: "SHA-1"
    case .sha224: "SHA-224"
    case .sha256: "SHA-256"
    case .sha384: "SHA-384"
    case .sha512: "SHA-512"
    case .sha512t224: "SHA-512/224"
    case .sha512t256: "SHA-512/256"
    }
  }

  /// The length of a digest, in bytes.
  public var digestSize: Int {
    switch kind {
    case .md5: 16
    case .sha1: 20
    case .sha224, .sha512t224: 28
    case .sha256, .sha512t256: 32
    case .sha384: 48
    case .sha512: 64
    }
  }

  /// The length of the blocks that the function works on, in bytes. A block is always sixteen words.
  package var blockSize: Int {
    switch kind {
    case .md5, .sha1, .sha224, .sha256: 64
    case .sha384, .sha512, .sha512t224, .sha512t256: 128
    }
  }

  package func check(digest: [UInt8]) throws(KeywrightError) {
    guard digest.count == digestSize else {
      throw KeywrightError(.invalidArgument, "a \(self) digest has \(digestSize) bytes, not \(digest.count)")
    }
  }

  static var largestDigestSize: Int { 64 }
  static var largestBlockSize: Int { 128 }

  /// The digest of `message`. For a message that arrives in pieces, use a ``Digester``.
  @inlinable public func digest(_ message: some Collection<UInt8>) -> [UInt8] {
    message.withContiguousBytes { digest(contiguous: $0) }
  }

  @usableFromInline func digest(contiguous message: UnsafeBufferPointer<UInt8>) -> [UInt8] {
    var state: HashState = HashState(self, backend: .current)
    state.update(message)
    return [UInt8](count: digestSize) { state.finish(into: $0) }
  }
}
