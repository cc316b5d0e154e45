/// An algorithm's name without its case, and without Apple's prefix: `kSecKeyAlgorithmRSAEncryptionPKCS1`,
/// `SecKeyAlgorithm.rsaEncryptionPKCS1`, `.rsaEncryptionPKCS1` and `rsaEncryptionPKCS1` are all one name.
struct AlgorithmName: Equatable {
  private let folded: ArraySlice<UInt8>

  init(_ text: String) {
    var folded: ArraySlice<UInt8> = text.utf8.map { $0.asciiLowercased }[...]
    for prefix in ["kseckeyalgorithm", "seckeyalgorithm", "."] where folded.starts(with: prefix.utf8) {
      folded.removeFirst(prefix.utf8.count)
    }
    self.folded = folded
  }

  /// The first candidate that has `text` among its names.
  static func find<Algorithm>(
    _ text: String, among candidates: [Algorithm], purpose: String, examples: String, names: (Algorithm) -> [String?]
  ) throws(KeywrightError) -> Algorithm {
    let wanted: AlgorithmName = AlgorithmName(text)
    for candidate in candidates {
      for case let name? in names(candidate) where AlgorithmName(name) == wanted { return candidate }
    }
    guard wanted != AlgorithmName("RSASignatureRaw"), wanted != AlgorithmName("RSAEncryptionRaw") else {
      throw KeywrightError(
        .unsupported, "\(text) is raw RSA without padding, which is unsafe", fix: "use one such as \(examples)")
    }
    throw KeywrightError(.invalidArgument, "\(text) is no \(purpose) algorithm", fix: "use one such as \(examples)")
  }
}
