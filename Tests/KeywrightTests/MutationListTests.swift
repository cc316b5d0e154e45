import Foundation
import KeywrightTestSupport
import Testing

@Suite struct MutationListTests {
  private func text(_ path: String) throws -> String { String(decoding: try fixture(path), as: UTF8.self) }

  /// A check that is rewritten must be rewritten in the list too, or it would silently go unexamined.
  @Test func everyListedCheckOccursOnceInItsFile() throws {
    var (path, source, checks) = ("", "", 0)
    for line in try text("Audit/Mutations/checks.txt").split(separator: "\n").map({ $0.drop { $0 == " " } }) {
      if line.hasPrefix("Sources/") {
        path = String(line)
        source = try text(path).split(whereSeparator: \.isWhitespace).joined(separator: " ")
      } else if line.hasPrefix("- ") {
        let original = line.dropFirst(2).filter { !"«»".contains($0) }
        let occurrences = source.components(separatedBy: original).count - 1
        #expect(occurrences == 1, "Audit/Mutations/checks.txt expects \(path) to have: \(original)")
        checks += 1
      }
    }
    #expect(checks >= 40)
  }
}
