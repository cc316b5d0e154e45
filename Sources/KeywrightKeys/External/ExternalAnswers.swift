extension SignatureAlgorithm {
  /// The plain form, which an external key can compare with `.ecdsa(.sha256)` and the like.
  var forExternalKey: SignatureAlgorithm {
    var algorithm: SignatureAlgorithm = self
    algorithm.takesDigest = hash == nil
    algorithm.encoding = .der
    return algorithm
  }
}

/// Checks on what an external key answers.
extension PublicKey {
  func accept(
    externalSignature signature: [UInt8], digest: [UInt8], using algorithm: SignatureAlgorithm
  ) throws(KeywrightError) -> [UInt8] {
    guard isValid(signature, digest: digest, using: algorithm.forExternalKey),
      let result = algorithm.encoding == .raw ? ECDSASignature.raw(fromDER: signature, byteCount: blockSize) : signature
    else { throw KeywrightError(.externalKeyFailed, "its signature does not verify under its own public key") }
    return result
  }

  func accept(externalSecret secret: SecretBytes) throws(KeywrightError) -> SecretBytes {
    guard secret.count == blockSize else {
      throw KeywrightError(.externalKeyFailed, "its shared secret has \(secret.count) bytes, not \(blockSize)")
    }
    return secret
  }
}
