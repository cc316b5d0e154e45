#if canImport(Glibc)
  import Glibc
#endif

/// What it takes to start where `/proc` is not mounted, as in an empty container. Swift's runtime relies on it twice.
enum Launch {
  /// The program's name, then its arguments.
  static var arguments: [String] {
    #if os(Linux) && canImport(Glibc)
      // The runtime gives none when it cannot read the bounds of the stack from `/proc`.
      if CommandLine.argc == 0 { return argumentsOnTheStack }
    #endif
    return CommandLine.arguments
  }

  #if os(Linux) && canImport(Glibc)
    /// A process starts with `argc`, the arguments, a null pointer and the environment on its stack, a word each
    /// (System V ABI, "Initial Stack and Register State"). Nothing in this program moves the environment.
    private static var argumentsOnTheStack: [String] {
      let end: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?> = environ - 1
      var count: Int = 0
      while Int(bitPattern: end[-count - 1]) != count { count += 1 }
      return (-count..<0).compactMap { end[$0].map { String(cString: $0) } }
    }
  #endif
}

#if os(Linux)
  /// Before `main`, the runtime looks for its `swift-backtrace` helper, and aborts if it cannot read `/proc`. In a
  /// static executable, Package.swift has the linker send that search here.
  @_cdecl("__wrap_swift_copyAuxiliaryExecutablePath")
  public func findNoHelper(named name: UnsafePointer<CChar>) -> UnsafeMutablePointer<CChar>? { nil }
#endif
