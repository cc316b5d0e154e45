/// How an evaluation is made. The defaults suit most uses.
public struct TrustOptions: Sendable {
  /// The rules for issuers that apply beside path validation.
  public var profile: TrustProfile
  /// What is known about revocation. Without it, revocation is not checked.
  public var revocation: RevocationEvidence?
  /// Failures that an earlier result had and that someone chose to accept.
  public var exceptions: TrustExceptions?
  /// Weak algorithms to accept all the same.
  public var allowedWeaknesses: Weaknesses
  /// The certificate policies that the path must be valid for.
  public var certificatePolicies: CertificatePolicies
  /// The most certificates between the leaf and the anchor, not counting self-issued ones.
  public var maximumIntermediates: Int?
  /// The budgets of the search.
  public var limits: Limits

  /// Options that differ from the defaults in what you name.
  public init(
    profile: TrustProfile = .standard, revocation: RevocationEvidence? = nil, exceptions: TrustExceptions? = nil,
    allowedWeaknesses: Weaknesses = [], certificatePolicies: CertificatePolicies = CertificatePolicies(),
    maximumIntermediates: Int? = nil, limits: Limits = Limits()
  ) {
    self.profile = profile
    self.revocation = revocation
    self.exceptions = exceptions
    self.allowedWeaknesses = allowedWeaknesses
    self.certificatePolicies = certificatePolicies
    self.maximumIntermediates = maximumIntermediates
    self.limits = limits
  }

  /// Algorithms that fail unless they are allowed by name. MD5 and RSA below 1024 bits cannot be allowed.
  public struct Weaknesses: OptionSet, Hashable, Sendable {
    /// The set as bits.
    public let rawValue: UInt32
    /// The set with these bits.
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// Certificates, CRLs and OCSP responses that are signed with SHA-1.
    public static var sha1Signatures: Weaknesses { Weaknesses(rawValue: 1) }
    /// RSA keys of 1024 to 2047 bits.
    public static var weakRSAKeys: Weaknesses { Weaknesses(rawValue: 2) }
  }

  /// The four policy inputs of RFC 5280, section 6.1.1: (c), (f), (e) and (g).
  ///
  /// They are set together, because changing ``acceptable`` alone would enforce nothing.
  public struct CertificatePolicies: Hashable, Sendable {
    /// user-initial-policy-set. A path outside it fails only where an explicit policy is required.
    public let acceptable: [ObjectID]
    /// initial-explicit-policy: the path must be valid for one of the acceptable policies.
    public let requiresExplicitPolicy: Bool
    /// initial-policy-mapping-inhibit.
    public let inhibitsMapping: Bool
    /// initial-any-policy-inhibit.
    public let inhibitsAnyPolicy: Bool

    /// No demand for any policy.
    public init() { self.init(acceptable: [.anyPolicy], requiresExplicitPolicy: false) }

    /// Inputs that, by default, fail a path that is valid for none of the `acceptable` policies.
    public init(
      acceptable: [ObjectID], requiresExplicitPolicy: Bool = true, inhibitsMapping: Bool = false,
      inhibitsAnyPolicy: Bool = false
    ) {
      self.acceptable = acceptable
      self.requiresExplicitPolicy = requiresExplicitPolicy
      self.inhibitsMapping = inhibitsMapping
      self.inhibitsAnyPolicy = inhibitsAnyPolicy
    }
  }
}
