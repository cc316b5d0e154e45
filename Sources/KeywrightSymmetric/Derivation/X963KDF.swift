extension KeyDerivation {
  /// Derives `count` bytes from a shared secret with the ANSI X9.63 function (SEC 1, section 3.6.1).
  ///
  /// - Throws: `invalidArgument` if `count` is negative or above 256 MiB.
  @inlinable public static func x963(
    _ hash: HashAlgorithm, secret: some Collection<UInt8>, sharedInfo: some Collection<UInt8>, count: Int
  ) throws(KeywrightError) -> SecretBytes {
    try withContiguous(secret, sharedInfo) { secret, sharedInfo throws(KeywrightError) in
      try x963(hash, contiguousSecret: secret, sharedInfo: sharedInfo, count: count)
    }
  }

  @usableFromInline static func x963(
    _ hash: HashAlgorithm, contiguousSecret z: UnsafeBufferPointer<UInt8>, sharedInfo: UnsafeBufferPointer<UInt8>,
    count: Int
  ) throws(KeywrightError) -> SecretBytes {
    try wipingStack { () throws(KeywrightError) in
      try concatenate(blocksOf: hash, count: count) { counter, k in
        var state: HashState = HashState(hash, backend: .current)
        state.update(z)
        state.update(bigEndian: counter)
        state.update(sharedInfo)
        state.finish(into: k)
      }
    }
  }
}
