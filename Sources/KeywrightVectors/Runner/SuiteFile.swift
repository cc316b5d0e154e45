/// A file that may be a suite, as each reader is shown it.
package struct SuiteFile: Sendable {
  package let path: String
  package let bytes: [UInt8]
  /// The content if it is a JSON object or array, and null if it is not.
  package let json: JSON
  /// Why content that begins like JSON is not JSON.
  let jsonError: KeywrightError?

  package init(path: String, bytes: [UInt8]) {
    (self.path, self.bytes) = (path, bytes)
    let first: UInt8? = bytes.first { $0 > 0x20 && $0 < 0x80 }
    let beginsLikeJSON: Bool = first == UInt8(ascii: "{") || first == UInt8(ascii: "[")
    do {
      (json, jsonError) = (beginsLikeJSON ? try JSON(parsing: bytes) : .null, nil)
    } catch {
      (json, jsonError) = (.null, error)
    }
  }

  /// The last part of the path.
  package var name: String { String(path.split(separator: "/").last ?? "") }

  /// The path of a file or folder that is named relative to this file's folder.
  package func path(of relativePath: String) -> String {
    (path.lastIndex(of: "/").map { path[...$0] } ?? "./") + relativePath
  }

  /// The content of a file that is named relative to this file's folder.
  package func read(_ relativePath: String) throws(KeywrightError) -> [UInt8] {
    let target: String = path(of: relativePath)
    guard FileTree.kind(of: target) != .other else {
      throw KeywrightError(.inputOutput, "\(target) is not a regular file")
    }
    return try File.read(.path(target)).withSpan { $0.array }
  }

  /// The sorted names in a folder that is named relative to this file's folder.
  package func names(in relativePath: String) throws(KeywrightError) -> [String] {
    try FileTree.names(in: path(of: relativePath))
  }

  /// Whether this is one of the files that travel with suites: a description, licence, manifest, schema or script.
  var isDocumentation: Bool {
    let upperCased: String = name.uppercased()
    return ["README", "LICENSE", "LICENCE", "COPYING", "NOTICE", "MANIFEST"].contains(where: upperCased.hasPrefix)
      || upperCased.hasSuffix(".MD") || bytes.starts(with: "#!".utf8) || !json["$schema"].isNull
      || !json["$defs"].isNull
  }
}
