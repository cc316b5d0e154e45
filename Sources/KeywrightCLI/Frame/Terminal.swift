#if canImport(Darwin)
  import Darwin
#elseif canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#elseif canImport(Android)
  import Android
#endif

/// The standard streams and the environment. Text that came from a file must be `escapedForTerminal` first.
enum Terminal {
  enum Style: Int {
    case bold = 1
    case dim = 2
    case red = 31
    case green = 32
    case yellow = 33
  }

  /// Standard output is gathered, so that a failure to write it is seen and becomes the exit status.
  private static let output: Locked<(pending: [UInt8], hasPrinted: Bool)> = Locked(([], false))
  private static let warnings: Locked<[String]> = Locked([])
  private static let hasColour: Bool =
    outputIsTerminal && environment("NO_COLOR") ?? "" == "" && environment("TERM") != "dumb"

  static var hasPrinted: Bool { output.withLock { $0.hasPrinted } }
  static var inputIsTerminal: Bool { isatty(STDIN_FILENO) == 1 }
  static var outputIsTerminal: Bool { isatty(STDOUT_FILENO) == 1 }
  static var showsProgress: Bool { isatty(STDERR_FILENO) == 1 && environment("TERM") != "dumb" }

  static func print(_ line: String) {
    output.withLock { state in
      state.pending += line.utf8
      state.pending.append(UInt8(ascii: "\n"))
      state.hasPrinted = true
    }
  }

  /// A program that reads the object may never see standard error, so the warnings are in it too.
  static func print(json: JSON) {
    var object: JSON = json
    if object["warnings"].isNull { object["warnings"] = .array(warnings.withLock { $0.map(JSON.string) }) }
    print(object.description)
  }

  /// Bytes that may be secret, so they bypass the buffer.
  static func write(_ bytes: some Collection<UInt8>) throws(KeywrightError) {
    try flush()
    output.withLock { $0.hasPrinted = true }
    try File.write(bytes, toDescriptor: STDOUT_FILENO, named: "standard output")
  }

  static func flush() throws(KeywrightError) {
    try output.withLock { state throws(KeywrightError) in
      defer { state.pending = [] }
      try File.write(state.pending, toDescriptor: STDOUT_FILENO, named: "standard output")
    }
  }

  /// A failure to write to standard error is ignored: there is nowhere left to report it.
  static func printError(_ text: String, terminator: String = "\n") {
    try? File.write((text + terminator).utf8, toDescriptor: STDERR_FILENO, named: "standard error")
  }

  static func warn(_ message: String) {
    warnings.withLock { $0.append(message) }
    printError("keywright: warning: \(message.escapedForTerminal)")
  }

  /// Replaces the progress line. An empty text clears it.
  static func showProgress(_ text: String) {
    if showsProgress { printError("\r\u{1b}[K" + text.escapedForTerminal.suffix(79), terminator: "") }
  }

  static func styled(_ text: String, _ style: Style) -> String {
    hasColour ? "\u{1b}[\(style.rawValue)m\(text)\u{1b}[0m" : text
  }

  static func environment(_ name: String) -> String? { getenv(name).map { String(cString: $0) } }

  /// Asks without echo. Nil if there is no terminal to ask at, or its input ends.
  static func askSecret(_ prompt: String) -> String? {
    guard inputIsTerminal || isatty(STDERR_FILENO) == 1 else { return nil }
    let terminal: Int32 = open("/dev/tty", O_RDWR | O_CLOEXEC)
    guard terminal >= 0 else { return nil }
    defer { close(terminal) }
    var original: termios = termios()
    guard tcgetattr(terminal, &original) == 0 else { return nil }
    // Control-C is read as a character that ends the line, so that echo is back on before the process stops.
    let interrupt: UInt8 = 3
    var quiet: termios = original
    quiet.c_lflag &= ~tcflag_t(ECHO | ISIG)
    withUnsafeMutableBytes(of: &quiet.c_cc) { $0[Int(VEOL)] = interrupt }
    guard tcsetattr(terminal, TCSANOW, &quiet) == 0 else { return nil }

    try? File.write(prompt.escapedForTerminal.utf8, toDescriptor: terminal, named: "the terminal")
    var line: SecretBytes = SecretBytes()
    var byte: UInt8 = 0
    while read(terminal, &byte, 1) == 1, byte != UInt8(ascii: "\n"), byte != interrupt { line.append(byte) }
    tcsetattr(terminal, TCSANOW, &original)
    try? File.write("\n".utf8, toDescriptor: terminal, named: "the terminal")
    if byte == interrupt { raise(SIGINT) }
    return byte == UInt8(ascii: "\n") ? String(decoding: line, as: UTF8.self) : nil
  }

  static func exit(_ status: ExitStatus) -> Never { _exit(status.rawValue) }
}
