#if !hasFeature(Embedded)
  import KeywrightCore

  #if canImport(FoundationEssentials)
    import FoundationEssentials
  #else
    import Foundation
  #endif

  extension KeywrightError: LocalizedError {
    /// The same text as `description`, so that `localizedDescription` names the cause. It is in English.
    public var errorDescription: String? { description }
  }

  /// So that CryptoKit's `SymmetricKey(data:)` takes a secret without a copy in between.
  extension SecretBytes: ContiguousBytes {
    /// Lends the bytes without copying them.
    public func withUnsafeBytes<Result>(_ body: (UnsafeRawBufferPointer) throws -> Result) rethrows -> Result {
      try withContiguousBytes { try body(UnsafeRawBufferPointer($0)) }
    }
  }
#endif
