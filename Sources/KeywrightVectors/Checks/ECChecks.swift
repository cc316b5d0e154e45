import KeywrightEC

/// A point as a suite gives it, which may not be on its curve.
struct Coordinates {
  let curve: Curve
  let x: [UInt8]
  let y: [UInt8]

  private var encoded: [UInt8] { [4] + x.padded(to: curve.byteCount) + y.padded(to: curve.byteCount) }

  func publicKey() throws(KeywrightError) -> ECPublicKey { try ECPublicKey(curve: curve, point: encoded) }

  func validate(_ expectation: Expectation) throws -> Outcome {
    try expectation.judgeAcceptance { _ = try publicKey() }
  }

  func isPublicKey(of key: ECPrivateKey) -> Outcome {
    .comparingBytes("public key", expected: encoded, actual: key.publicKey.uncompressed)
  }

  func isPublicKey(ofScalar d: [UInt8]) throws -> Outcome {
    isPublicKey(of: try ECPrivateKey(curve: curve, scalar: SecretBytes(d)))
  }
}

struct ECDSACheck {
  let point: Coordinates
  let digest: [UInt8]
  let r: [UInt8]
  let s: [UInt8]

  private var signature: [UInt8] { r.padded(to: point.curve.byteCount) + s.padded(to: point.curve.byteCount) }

  func verify(_ expectation: Expectation) throws -> Outcome {
    try expectation.judgeAcceptance {
      guard try point.publicKey().isValidVartime(signature: signature, digest: digest) else {
        throw KeywrightError.signatureMismatch
      }
    }
  }

  /// A case of signature generation, which can only be verified if its secrets are not published.
  func sign(d: [UInt8]?, k: [UInt8]?) throws -> Outcome {
    guard let d, let k else { return try verify(.valid) }
    return try sign(d: d) { try $0.sign(digest: digest, nonceForVectors: SecretBytes(k)) }
  }

  func sign(d: [UInt8], by makeSignature: (ECPrivateKey) throws -> [UInt8]) throws -> Outcome {
    let key: ECPrivateKey = try ECPrivateKey(curve: point.curve, scalar: SecretBytes(d))
    return try point.isPublicKey(of: key)
      .and(.comparingBytes("r and s", expected: signature, actual: makeSignature(key))).and(verify(.valid))
  }
}

/// The shared secret Z of the ECC CDH schemes in SP 800-56A, section 6, with the checks of section 5.6.2.
struct AgreementCheck {
  typealias KeyPair = (d: [UInt8], point: Coordinates)

  var ownEphemeral: KeyPair?
  var ownStatic: KeyPair?
  var peerEphemeral: Coordinates?
  var peerStatic: Coordinates?

  /// Z is Ze if either party has an ephemeral key, followed by Zs if both have a static one.
  private var exchanges: [(own: KeyPair, peer: Coordinates)] {
    var exchanges: [(own: KeyPair, peer: Coordinates)] = []
    if ownEphemeral != nil || peerEphemeral != nil, let own = ownEphemeral ?? ownStatic,
      let peer = peerEphemeral ?? peerStatic
    {
      exchanges.append((own, peer))
    }
    if let ownStatic, let peerStatic { exchanges.append((ownStatic, peerStatic)) }
    return exchanges
  }

  /// Validates every key, then hands Z to `compare`.
  func run(_ expectation: Expectation, compare: (_ z: [UInt8]) -> Outcome) throws -> Outcome {
    guard !exchanges.isEmpty else { throw KeywrightError(.malformed, "the case lacks the keys of one party") }
    return try expectation.judgeComparison {
      var z: [UInt8] = []
      for (own, peer) in exchanges {
        let key: ECPrivateKey = try ECPrivateKey(curve: own.point.curve, scalar: SecretBytes(own.d))
        let consistency: Outcome = own.point.isPublicKey(of: key)
        guard consistency == .passed else { return consistency }
        z += try key.sharedSecret(with: peer.publicKey())
      }
      return compare(z)
    }
  }
}
