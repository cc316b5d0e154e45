/// What a search is for.
struct Goal {
  var policy: TrustPolicy = .basic
  var exceptions: TrustExceptions?
  var certificatePolicies: TrustOptions.CertificatePolicies = TrustOptions.CertificatePolicies()
  var maximumIntermediates: Int?
  var revocationRequirement: RevocationEvidence.Requirement = .optional
  /// The path of a CRL's signer must end where the path of the certificate that it speaks for does.
  var anchor: Node?
  /// The signers of CRLs whose own paths are being sought, outermost first.
  var pendingSigners: [Int] = []
}

extension Goal {
  init(policy: TrustPolicy, leaf: Certificate, options: TrustOptions) {
    self.init(
      policy: policy, exceptions: options.exceptions.flatMap { $0.covers(leaf) ? $0 : nil },
      certificatePolicies: options.certificatePolicies, maximumIntermediates: options.maximumIntermediates,
      revocationRequirement: options.revocation?.requirement ?? .optional)
  }
}
