/// One command of `keywright`. It handles arguments and printing, and leaves the work to the library.
protocol Command {
  static var manual: Manual { get }
  static func run(_ arguments: Arguments) throws -> ExitStatus
}

/// A command that only chooses among ``Manual/verbs``.
protocol CommandGroup: Command {}

extension CommandGroup {
  static func run(_: Arguments) throws -> ExitStatus {
    Terminal.printError(manual.help(path: "\(Dispatcher.root.name) \(manual.name)"))
    return .wrongUsage
  }
}

/// What a command takes. The parser, the help and the shell completions all come from it.
struct Manual {
  let name: String
  /// One line, without a full stop.
  let summary: String
  /// Such as `FILE`, `FILE…` or `[FILE]`. Brackets mark what may be left out, and `…` what may be repeated.
  var operands: [String] = []
  /// The usual values of an operand that is not a file, for a shell to offer.
  var operandWords: [String] = []
  /// The options that cannot be left out, as the usage line shows them.
  var synopsis: String? = nil
  /// Paragraphs for the help, wrapped at 100 columns.
  var details: String? = nil
  var options: [Option] = []
  var examples: [String] = []
  var verbs: [any Command.Type] = []

  var allOptions: [Option] { options + [.json, .backend, .help].filter { !options.contains($0) } }
}

struct Option: Hashable {
  /// Without the dashes.
  let name: String
  /// What the help calls the value. Nil for a flag.
  let value: String?
  let help: String
  let isRepeatable: Bool
  /// If there are any, the only values that it takes.
  let choices: [String]
  /// The values for a shell to offer: the choices, or the usual ones of an open set.
  let words: [String]
  /// The name of an option without which this one would do nothing.
  let prerequisite: String?

  init(
    _ name: String, _ value: String? = nil, repeatable: Bool = false, choices: [String] = [], usually: [String] = [],
    needs prerequisite: String? = nil, help: String
  ) {
    (self.name, self.value, self.help, isRepeatable) = (name, value, help, repeatable)
    (self.choices, words, self.prerequisite) = (choices, choices + usually, prerequisite)
  }

  static func == (a: Option, b: Option) -> Bool { a.name == b.name }
  func hash(into hasher: inout Hasher) { hasher.combine(name) }

  static let json: Option = Option("json", help: "print one JSON object")
  static let backend: Option = Option(
    "backend", "NAME", choices: ["auto", "portable"], help: "portable turns the accelerators off")
  static let help: Option = Option("help", help: "show this help")
}
