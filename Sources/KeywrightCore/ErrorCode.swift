extension KeywrightError {
  /// The kind of an error. Not an enum, so that a new code breaks nobody's `switch`.
  public struct Code: Hashable, Sendable, CustomStringConvertible {
    private let name: ExactText
    /// The `OSStatus` that Apple's Security framework gives for the same condition.
    public let osStatus: Int32

    package init(_ name: ExactText, osStatus: Int32) {
      self.name = name
      self.osStatus = osStatus
    }

    /// The code in a few words.
    public var description: String { name.description }

    #if !hasFeature(Embedded)
      /// Lets a code be a pattern, as in `catch KeywrightError.Code.notFound`.
      public static func ~= (code: Code, error: any Error) -> Bool { (error as? KeywrightError)?.code == code }
    #endif

    /// The input does not follow its format.
    public static var malformed: Code { Code("malformed input", osStatus: -26275) }
    /// The input ends before its encoding does.
    public static var truncated: Code { Code("truncated input", osStatus: -26275) }
    /// The input is well formed, but uses a format or algorithm that Keywright does not implement.
    public static var unsupported: Code { Code("unsupported", osStatus: -4) }
    /// The input is past one of the ``Limits``.
    public static var limitExceeded: Code { Code("limit exceeded", osStatus: -108) }
    /// An argument is out of range, or does not suit the key or algorithm.
    public static var invalidArgument: Code { Code("invalid argument", osStatus: -50) }
    /// A key's numbers do not form a valid key, or it is not the key that was expected.
    public static var invalidKey: Code { Code("invalid key", osStatus: -50) }
    /// A key of this size is not generated unless weak keys are asked for by name.
    public static var keySizeNotAllowed: Code { Code("key size not allowed", osStatus: -25311) }
    /// A signature does not match its message and key.
    public static var badSignature: Code { Code("bad signature", osStatus: -67808) }
    /// A ciphertext does not decrypt. All the ways in which that can happen share this code and one message.
    public static var decryptionFailed: Code { Code("cannot decrypt", osStatus: -50) }
    /// The input is encrypted, and no password was given.
    public static var passwordRequired: Code { Code("password required", osStatus: -25260) }
    /// The password does not open the input.
    public static var wrongPassword: Code { Code("wrong password", osStatus: -25293) }
    /// What was asked for is not there.
    public static var notFound: Code { Code("not found", osStatus: -25300) }
    /// What was to be added is there already.
    public static var duplicate: Code { Code("duplicate", osStatus: -25299) }
    /// The key's attributes, its access rule or its holder forbid the operation.
    public static var notPermitted: Code { Code("not permitted", osStatus: -25293) }
    /// A key that lives elsewhere could not answer, or gave a wrong answer.
    public static var externalKeyFailed: Code { Code("external key failed", osStatus: -25291) }
    /// No random bytes could be had.
    public static var randomnessUnavailable: Code { Code("no randomness", osStatus: -25291) }
    /// A result failed its own check, which points to a hardware fault. The result was withheld.
    public static var faultDetected: Code { Code("fault detected", osStatus: -2070) }
    /// A file or other storage could not be read or written.
    public static var inputOutput: Code { Code("input/output error", osStatus: -36) }
  }
}

extension KeywrightError {
  /// The one error for every failed decryption, so that it cannot tell an attacker which check failed.
  @usableFromInline package static var decryptionFailed: KeywrightError {
    KeywrightError(.decryptionFailed, "the ciphertext was altered, or is for another key or algorithm")
  }
}
