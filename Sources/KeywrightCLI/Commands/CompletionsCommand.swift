enum CompletionsCommand: Command {
  static var manual: Manual {
    Manual(
      name: "completions", summary: "Print a script that completes commands in a shell", operands: ["SHELL"],
      operandWords: ["bash", "zsh", "fish"],
      details: "SHELL is bash, zsh or fish. Put the line for yours in its start-up file.",
      examples: [
        "eval \"$(keywright completions bash)\"", "eval \"$(keywright completions zsh)\"",
        "keywright completions fish | source",
      ])
  }

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    let scripts: CompletionScripts = CompletionScripts(Dispatcher.root)
    let script: String =
      switch arguments.operands[0] {
      case "bash": scripts.bash
      case "zsh": scripts.zsh
      case "fish": scripts.fish
      case let shell: throw UsageError("SHELL is bash, zsh or fish; not \(shell)")
      }
    try arguments.emit((script + "\n").utf8, isSecret: false, isText: true)
    return .yes
  }
}
