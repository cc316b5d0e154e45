extension VectorRunner.Options {
  /// The profile that `--profile` names. `suite` names none, and means `own`.
  func trustProfile(own: TrustProfile = .standard) -> TrustProfile {
    profile == "suite" ? own : TrustProfile.all.first { $0.description == profile } ?? .standard
  }
}

extension Outcome {
  /// Passes if `result` is trusted exactly when it should be.
  static func comparingTrust(expected isTrusted: Bool, actual result: TrustResult) -> Outcome {
    result.isTrusted == isTrusted
      ? .passed : .failed("wrong verdict", expected: isTrusted ? "trusted" : "not trusted", actual: "\(result)")
  }
}

extension JSON {
  func time(_ key: String) throws(KeywrightError) -> Timestamp {
    guard let time = Timestamp(rfc3339: try string(key)) else {
      throw KeywrightError(.malformed, "\(key) is not an RFC 3339 time")
    }
    return time
  }

  /// What `meanings` gives for the string at `key`. Any other string is an error, never a default.
  func meaning<Value>(of key: String, in meanings: [String: Value]) throws(KeywrightError) -> Value {
    try meanings.value(for: string(key), in: key)
  }
}

extension Dictionary where Key == String {
  func value(for word: String, in field: String) throws(KeywrightError) -> Value {
    guard let value = self[word] else { throw KeywrightError(.malformed, "\(field) has the unknown value \(word)") }
    return value
  }
}
