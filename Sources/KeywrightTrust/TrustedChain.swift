/// A path that passed an evaluation. Only an evaluation can make one.
public struct TrustedChain: Sendable {
  /// The leaf, then the issuer of each certificate in turn. Never empty.
  public let certificates: [Certificate]
  /// The leaf's public key.
  public let publicKey: PublicKey
  /// The acceptable certificate policies that the path is valid for: RFC 9618's user-constrained policy set.
  public let policies: [ObjectID]
  /// The last of ``certificates``, or nil if that is no anchor and an exception forgave its unknown issuer.
  public let anchor: Certificate?

  /// The certificate that the evaluation was about.
  public var leaf: Certificate { certificates[0] }
}
