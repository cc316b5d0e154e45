// What the programs share. Each prints one line for each check, and `.ci/run-embedded` judges the lines.

import KeywrightKeys

func check(_ name: String, _ holds: Bool) { print("\(holds ? "ok" : "FAILED"): \(name)") }

func check(_ name: String, throws code: KeywrightError.Code, _ body: () throws(KeywrightError) -> Void) {
  do {
    try body()
    check(name, false)
  } catch {
    check(name, error.code == code)
  }
}

/// Prints `done` only if `body` reaches its end.
func run(_ body: () throws(KeywrightError) -> Void) {
  do {
    try body()
    print("done")
  } catch {
    check(error.description, false)
  }
}

func bytes(hex: StaticString) -> [UInt8] {
  let digits = hex.withUTF8Buffer { $0.map { $0 & 15 + ($0 >> 6) * 9 } }
  return stride(from: 0, to: digits.count, by: 2).map { digits[$0] << 4 | digits[$0 + 1] }
}
