/// The key-derivation iterations that one file may still ask for.
///
/// Readers charge all that they can see before they derive anything, so that a file past the limit costs nothing.
/// Each count that the file states is charged once; the work is at most a small, fixed multiple of it.
package struct IterationBudget: Sendable {
  private let limit: Int
  private var spent: Int = 0

  package init(_ limits: Limits) { limit = limits.keyDerivationIterations }

  package mutating func charge(_ iterations: Int) throws(KeywrightError) {
    guard iterations <= limit - spent else {
      throw .limitExceeded(
        "the file asks for more than the limit of \(limit) key-derivation iterations",
        raise: "keyDerivationIterations")
    }
    spent += iterations
  }
}

extension DERReader {
  /// `INTEGER (1..MAX)`.
  package mutating func iterationCount() throws(KeywrightError) -> Int {
    let start: Int = offset
    let iterations: Int = try count()
    guard iterations > 0 else { throw malformed("an iteration count is zero", at: start) }
    return iterations
  }
}
