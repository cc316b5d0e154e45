import KeywrightTestSupport
import KeywrightVectors
import Testing

@Suite struct VectorsTests {
  /// RFC 1321's answer for "a", and a wrong one.
  private func workspace() throws -> Workspace {
    let folder = try Workspace()
    let answers = ["0cc175b9c0f1b6a831c399e269772661", "00000000000000000000000000000000"]
    try folder.write(answers.map { "Len = 8\nMsg = 61\nMD = \($0)\n\n" }.joined().utf8, to: "suite")
    return folder
  }

  @Test func aFailureReachesEveryKindOfOutput() throws {
    let folder = try workspace()
    let outcome = try folder.attempt(.keywright, "vectors suite --json --junit report.xml")
    let json = try JSON(parsing: outcome.output)
    #expect(outcome.status == 1 && json["passed"] == 1 && json["failed"] == 1 && json["skipped"] == 0)
    #expect(try json.array("cases")[1]["actual"] == "0cc175b9c0f1b6a831c399e269772661")
    #expect(String(decoding: try folder.read("report.xml"), as: UTF8.self).includes(#"tests="2" failures="1""#))
    #expect(try folder.attempt(.keywright, "vectors suite").text.includes("FAILED line 5"))
  }

  @Test(arguments: [("portable", [Backend.portable]), ("auto", [.available]), ("each", Backend.underTest)])
  func theChosenCasesRunOnTheChosenBackEnds(name: String, backends: [Backend]) throws {
    let outcome = try workspace().run(
      .keywright, ["vectors", "suite", "--json", "--filter", "line 1", "--backend", name])
    #expect(try JSON(parsing: outcome.output).array("cases").map { $0["backend"].string } == backends.map { "\($0)" })
  }
}
