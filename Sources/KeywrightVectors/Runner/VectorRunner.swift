/// Finds the suites in files and folders, and runs their cases.
package struct VectorRunner {
  package struct Options {
    /// The name given to `--profile`, for the suites that evaluate trust.
    package var profile: String?
    /// If there are any, a case runs only if its id, its suite's name or its file's path contains one of them.
    package var filters: [String]
    /// The back ends to run each case on. If there are none, it runs on the current one.
    package var backends: [Backend]
    /// Called after each case, with its file and how many of that file's cases are done.
    package var progress: (_ path: String, _ done: Int, _ total: Int) -> Void

    package init(
      profile: String? = nil, filters: [String] = [], backends: [Backend] = [],
      progress: @escaping (_ path: String, _ done: Int, _ total: Int) -> Void = { _, _, _ in }
    ) {
      (self.profile, self.filters, self.backends, self.progress) = (profile, filters, backends, progress)
    }

    /// The portable back end, and this processor's accelerators if it has any.
    package static var eachBackend: [Backend] { Backend.available.isEmpty ? [.portable] : [.portable, .available] }
  }

  private let options: Options
  private let readers: [any Suite.Type]

  package init(options: Options = Options(), readers: [any Suite.Type] = allSuites) {
    (self.options, self.readers) = (options, readers)
  }

  /// Runs the files in `paths`, and everything in the folders. Throws only if one of them cannot be read.
  ///
  /// A file that no reader knows fails if it was named, and is reported as skipped if it was found in a folder.
  package func run(_ paths: [String]) throws(KeywrightError) -> VectorReport {
    var report: VectorReport = VectorReport()
    var seen: Set<String> = []
    var referenced: Set<String> = []
    var unknown: [(path: String, reason: String)] = []
    // Breadth first, so that a suite is met before the folders that hold its data.
    var queue: ArraySlice<(path: String, wasNamed: Bool)> = paths.map { ($0, true) }[...]
    while let (path, wasNamed) = queue.popFirst() {
      let canonical: String = File.canonical(path)
      guard seen.insert(canonical).inserted, wasNamed || !referenced.contains(canonical) else { continue }
      let kind: FileTree.Kind? = FileTree.kind(of: path)
      if kind == .folder {
        queue += try FileTree.names(in: path).map { (path.hasSuffix("/") ? path + $0 : path + "/" + $0, false) }
        continue
      }
      guard kind == .file || wasNamed else {
        unknown.append((path, "not a regular file"))
        continue
      }
      let file: SuiteFile = SuiteFile(
        path: path, bytes: try File.read(File.Source(argument: path)).withSpan { $0.array })
      do {
        if let suite = try recognise(file) {
          referenced.formUnion(suite.referencedPaths.map { File.canonical(file.path(of: $0)) })
          if let partner = suite.partnerPath { seen.insert(File.canonical(file.path(of: partner))) }
          report.runs += try run(suite, from: file)
        } else if !file.isDocumentation {
          let reason: String = "unknown content: not a suite in any layout that Keywright reads"
          if wasNamed { report.add(.failed(reason), forWholeFile: path) } else { unknown.append((path, reason)) }
        }
      } catch {
        report.add(.failed("\(error)"), forWholeFile: path)
      }
    }
    for (path, reason) in unknown where !referenced.contains(File.canonical(path)) {
      report.add(.skipped(reason), forWholeFile: path)
    }
    return report
  }

  private func recognise(_ file: SuiteFile) throws -> (any Suite)? {
    for reader in readers {
      if let suite = try reader.init(file) { return suite }
    }
    if let error = file.jsonError, !file.isDocumentation { throw error }
    return nil
  }

  private func run(_ suite: any Suite, from file: SuiteFile) throws -> [VectorReport.Run] {
    guard !options.backends.isEmpty else { return [try runOnCurrentBackend(suite, from: file)] }
    let original: Backend = .current
    defer { Backend.current = original }
    return try options.backends.map { backend in
      Backend.current = backend
      return try runOnCurrentBackend(suite, from: file)
    }
  }

  private func runOnCurrentBackend(_ suite: any Suite, from file: SuiteFile) throws -> VectorReport.Run {
    var cases: [VectorCase] = try suite.cases(options: options)
    guard !cases.isEmpty else { throw KeywrightError(.malformed, "this \(suite.name) file has no cases") }
    if !options.filters.isEmpty, !isSelected(file.path), !isSelected(suite.name) {
      cases.removeAll { !isSelected($0.id) }
    }
    var run: VectorReport.Run = VectorReport.Run(path: file.path, suite: suite.name, backend: .current, results: [])
    for testCase in cases {
      run.results.append(VectorReport.Result(id: testCase.id, outcome: testCase.run()))
      options.progress(file.path, run.results.count, cases.count)
    }
    return run
  }

  private func isSelected(_ text: String) -> Bool { options.filters.contains(where: text.includes) }
}
