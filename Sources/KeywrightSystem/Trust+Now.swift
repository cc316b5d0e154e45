#if !hasFeature(Embedded)
  extension TrustStore {
    /// Evaluates `chain` at the present time. See ``evaluate(_:for:at:options:)``.
    @discardableResult
    public func evaluate(
      _ chain: [Certificate], for policy: TrustPolicy = .basic, options: TrustOptions = TrustOptions()
    ) throws(KeywrightError) -> TrustedChain {
      try evaluate(chain, for: policy, at: .now, options: options)
    }

    /// Assesses `chain` at the present time. See ``assess(_:for:at:options:)``.
    public func assess(
      _ chain: [Certificate], for policy: TrustPolicy = .basic, options: TrustOptions = TrustOptions()
    ) -> TrustResult {
      assess(chain, for: policy, at: .now, options: options)
    }
  }
#endif
