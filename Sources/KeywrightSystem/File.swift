#if !hasFeature(Embedded)
  #if canImport(Darwin)
    import Darwin
  #elseif canImport(Glibc)
    import Glibc
  #elseif canImport(Musl)
    import Musl
  #elseif canImport(Android)
    import Android
  #endif

  /// Whole files, read and written.
  package enum File {
    package enum Source {
      case path(String)
      case standardInput

      /// As a command line names it, where `-` is standard input.
      package init(argument: String) { self = argument == "-" ? .standardInput : .path(argument) }

      /// What messages call it.
      package var name: String { if case .path(let path) = self { path } else { "standard input" } }
    }

    /// Calls `consume` with each piece of the file in turn. The buffer is wiped afterwards.
    package static func stream(
      _ source: Source, _ consume: (ArraySlice<UInt8>) throws(KeywrightError) -> Void
    ) throws(KeywrightError) {
      let descriptor: Int32 =
        if case .path(let path) = source { open(path, O_RDONLY | O_CLOEXEC) } else { dup(STDIN_FILENO) }
      guard descriptor >= 0 else { throw lastError("read", source.name) }
      defer { close(descriptor) }
      var piece: [UInt8] = Array(repeating: 0, count: 1 << 16)
      defer { wipe(&piece) }
      while true {
        let count: Int = systemRead(descriptor, &piece)
        if count == 0 { return }
        guard count > 0 || errno == EINTR else { throw lastError("read", source.name) }
        try consume(piece[..<max(count, 0)])
      }
    }

    /// The contents, which may be a key. A file that is past the limit is refused before any of it is read.
    package static func read(_ source: Source, limits: Limits = Limits()) throws(KeywrightError) -> SecretBytes {
      var status: stat = stat()
      let size: Int =
        if case .path(let path) = source, stat(path, &status) == 0 { Int(clamping: status.st_size) } else { 0 }
      try limits.checkInput(byteCount: size)
      // A pipe's size is not known beforehand. Growing one buffer would need three times the limit at once.
      // The pieces are large, so that each goes back to the system as soon as it has been copied.
      let pieceSize: Int = 1 << 20
      var pieces: [SecretBytes] = [SecretBytes(capacity: size)]
      var total: Int = 0
      try stream(source) { piece throws(KeywrightError) in
        total += piece.count
        try limits.checkInput(byteCount: total)
        if total > size, pieces.count == 1 || pieces[pieces.count - 1].count + piece.count > pieceSize {
          pieces.append(SecretBytes(capacity: pieceSize))
        }
        pieces[pieces.count - 1].append(contentsOf: piece)
      }
      if pieces.count == 1 { return pieces[0] }
      var contents: SecretBytes = SecretBytes(capacity: total)
      pieces.reverse()
      while let piece = pieces.popLast() { contents.append(contentsOf: piece) }
      return contents
    }

    package static func exists(_ path: String) -> Bool {
      var status: stat = stat()
      return lstat(path, &status) == 0
    }

    /// Whether writing to `path` would take the place of something.
    package static func wouldReplace(_ path: String) -> Bool { exists(path) && !isStream(path) }

    /// Writes the file whole or not at all. A secret gets mode 0600, and no file gets wider permissions than the one
    /// that it replaces.
    ///
    /// - Throws: `duplicate` if there is a file at `path` and `replacing` is not set.
    package static func write(
      _ bytes: some Collection<UInt8>, to path: String, isSecret: Bool, replacing: Bool
    ) throws(KeywrightError) {
      if isStream(path) {
        let descriptor: Int32 = open(path, O_WRONLY | O_APPEND | O_CLOEXEC)
        guard descriptor >= 0 else { throw lastError("write", path) }
        defer { close(descriptor) }
        return try write(bytes, toDescriptor: descriptor, named: path)
      }
      // A link is written through, not replaced: /dev/stdout is one.
      let target: String = replacing ? canonical(path) : path
      let folder: String = splitFolder(target).folder
      let temporary: String = "\(folder).keywright-\(Hex.encode(try Randomness.system.bytes(8)))"
      var replaced: stat = stat()
      let mode: mode_t = isSecret ? 0o600 : stat(target, &replaced) == 0 ? replaced.st_mode & 0o666 : 0o666
      let descriptor: Int32 = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode)
      guard descriptor >= 0 else { throw lastError("write", path) }
      defer {
        close(descriptor)
        unlink(temporary)
      }
      try write(bytes, toDescriptor: descriptor, named: path)
      guard fsync(descriptor) == 0 else { throw lastError("write", path) }
      // Unlike `rename`, `link` fails if the name is taken. File systems without links get a check that can race.
      if !replacing, link(temporary, target) == 0 { return }
      guard replacing || !exists(target) else { throw KeywrightError(.duplicate, "\(path) exists already") }
      guard rename(temporary, target) == 0 else { throw lastError("write", path) }
    }

    package static func write(
      _ bytes: some Collection<UInt8>, toDescriptor descriptor: Int32, named name: String
    ) throws(KeywrightError) {
      try bytes.withContiguousBytes { buffer throws(KeywrightError) in
        var written: Int = 0
        while let base = buffer.baseAddress, written < buffer.count {
          let count: Int = systemWrite(descriptor, base + written, buffer.count - written)
          guard count >= 0 || errno == EINTR else { throw lastError("write", name) }
          written += max(count, 0)
        }
      }
    }

    /// The one spelling of `path` that has no links or dots in it, if there is such a file.
    package static func canonical(_ path: String) -> String {
      guard let resolved = realpath(path, nil) else { return path }
      defer { free(resolved) }
      return String(cString: resolved)
    }

    /// The folder, ending in a slash, and the name in it.
    static func splitFolder(_ path: String) -> (folder: String, name: String) {
      guard let slash = path.lastIndex(of: "/") else { return ("./", path) }
      return (String(path[...slash]), String(path[slash...].dropFirst()))
    }

    /// The error for the system call that has just failed.
    package static func lastError(_ action: String, _ path: String) -> KeywrightError {
      let cause: String = String(cString: strerror(errno))
      return KeywrightError(.inputOutput, "cannot \(action) \(path): \(cause)")
    }

    /// Whether `path` is a terminal, a pipe or a descriptor that the shell has opened: nothing to replace.
    private static func isStream(_ path: String) -> Bool {
      if path == "/dev/stderr" || path.hasPrefix("/dev/fd/") { return true }
      var status: stat = stat()
      return stat(path, &status) == 0 && [S_IFCHR, S_IFIFO].contains(status.st_mode & S_IFMT)
    }
  }

  private func systemRead(_ descriptor: Int32, _ piece: inout [UInt8]) -> Int { read(descriptor, &piece, piece.count) }

  private func systemWrite(_ descriptor: Int32, _ bytes: UnsafeRawPointer, _ count: Int) -> Int {
    write(descriptor, bytes, count)
  }
#endif
