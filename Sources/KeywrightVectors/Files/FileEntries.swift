extension SuiteFile {
  /// The entries of a list of files with expectations, or nil if this is not one.
  var fileEntries: [JSON]? {
    guard let entries = json.array, let first = entries.first, first["file"].string != nil, !first["expect"].isNull
    else { return nil }
    return entries
  }

  /// One case for each entry, under the name of its file. A file that comes up again gets a number.
  func cases(for entries: [JSON], check: @escaping (JSON, [UInt8]) throws -> Outcome) throws -> [VectorCase] {
    var counts: [String: Int] = [:]
    return try entries.map { entry in
      let path: String = try entry.string("file")
      counts[path, default: 0] += 1
      let id: String = counts[path] == 1 ? path : "\(path)#\(counts[path, default: 0])"
      return VectorCase(id: id) { try check(entry, read(path)) }
    }
  }
}

extension ReadingOptions {
  init(for entry: JSON) { self.init(macPassword: entry["macPassword"].string) }
}

extension Outcome {
  /// Passes if `error` has one of `words`, in any case.
  static func naming(oneOf words: [String], in error: KeywrightError) -> Outcome {
    let message: String = error.description.lowercased()
    return words.contains { message.includes($0.lowercased()) }
      ? .passed
      : .failed("the error does not name the cause", expected: words.joined(separator: " or "), actual: message)
  }
}
