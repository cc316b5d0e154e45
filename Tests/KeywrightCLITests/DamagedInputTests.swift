import Foundation
import KeywrightTestSupport
import KeywrightVectors
import Testing

/// Bundles in which one item cannot be read. A command may go on without it only if its answer stays right.
struct DamagedInputTests {
  private let workspace: Workspace
  private let trust = "--anchor root.pem --intermediate issuing.pem --at 2025-06-01"

  init() throws {
    func pem(_ label: String, _ der: [UInt8]) -> [String] {
      let text = Data(der).base64EncodedString(options: [.lineLength64Characters, .endLineWithLineFeed])
      return ["-----BEGIN \(label)-----"] + text.components(separatedBy: "\n") + ["-----END \(label)-----"]
    }
    func lines(_ path: String) throws -> [String] {
      try String(decoding: fixture(path), as: UTF8.self).components(separatedBy: "\n")
    }
    func chain(_ name: String) throws -> [String] { try lines("Vectors/chains/files/\(name).pem") }
    func crl(_ name: String) throws -> [String] {
      try pem("X509 CRL", FileContents(fixture("Vectors/chains/files/\(name).crl")).crls[0].der)
    }
    func losingALine(_ lines: [String]) -> [String] { Array(lines.prefix(2) + lines.dropFirst(3)) }
    var version4 = try Certificate(reading: fixture("Vectors/chains/files/www.pem")).der
    try #require(version4[8...12] == [0xa0, 3, 2, 1, 2])
    version4[12] = 3

    let files: [String: [String]] = try [
      "root": chain("root"), "issuing": chain("issuing"), "www": chain("www"),
      "no-leaf": losingALine(chain("www")) + chain("issuing"),
      "odd-leaf": pem("CERTIFICATE", version4) + chain("issuing"),
      "no-ca": chain("client") + losingALine(chain("issuing")), "roots": losingALine(chain("client")) + chain("root"),
      "crls": crl("good") + losingALine(crl("revoked")),
      "no-key": chain("www") + losingALine(lines("Tests/Fixtures/keys/p256.pem")),
      // RFC 8410, section 7, with a key of zeros.
      "ed25519": chain("www")
        + pem("PRIVATE KEY", hex("302e020100300506032b657004220420") + Array(repeating: 0, count: 32)),
      "asides": chain("www") + pem("DH PARAMETERS", hex("3007020203fb020102")) + chain("client").map { "# " + $0 },
    ]
    workspace = try Workspace()
    for (name, lines) in files { try workspace.write(lines.joined(separator: "\n").utf8, to: name + ".pem") }
    try workspace.write(fixture("Vectors/containers/keytool.p12"), to: "keytool.p12")
  }

  @Test(arguments: [
    "no-leaf.pem", "odd-leaf.pem", "no-key.pem", "ed25519.pem", "www.pem --distrust no-ca.pem",
    "www.pem --crl crls.pem",
  ])
  func verifyDoesNotJudgeWhatIsLeft(arguments: String) throws {
    let outcome = try workspace.attempt(.keywright, "verify \(arguments) \(trust)")
    #expect(outcome.status == 3 && outcome.output == [] && outcome.errors.contains("left out"), "\(outcome.errors)")
  }

  @Test(arguments: [
    "encrypt www.pem --key no-leaf.pem", "check-signature www.pem --signature www.pem --key no-leaf.pem",
    "convert no-leaf.pem --to pem --only leaf", "convert no-leaf.pem --to der", "convert no-leaf.pem --to spki",
    "convert no-leaf.pem --to pem --public", "convert no-key.pem --to pkcs12 --new-password x",
    "convert ed25519.pem --to pkcs12 --new-password x",
  ])
  func nothingIsChosenFromWhatIsLeft(line: String) throws {
    let outcome = try workspace.attempt(.keywright, line)
    #expect(outcome.status == 3 && outcome.output == [], "\(outcome.errors)")
  }

  @Test(arguments: [
    "verify www.pem --anchor roots.pem --intermediate issuing.pem --at 2025-06-01",
    "verify www.pem --anchor issuing.pem --intermediate no-ca.pem --at 2025-06-01",
    "verify asides.pem --anchor issuing.pem --at 2025-06-01", "convert no-leaf.pem --to pem",
    "convert no-leaf.pem --to pkcs7", "convert roots.pem --to pkcs12 --java-trust-store --new-password x",
    "convert ed25519.pem --to pem --only leaf", "convert keytool.p12 --password secret --to pkcs12 --new-password x",
    "inspect no-leaf.pem",
  ])
  func aHarmlessLossIsAWarning(line: String) throws {
    let report = try JSON(parsing: workspace.run(.keywright, line + " --json").output)
    #expect(try report.strings("warnings").contains { $0.contains("left out") })
  }

  @Test func aKeychainTakesAllOrNothing() throws {
    let keychain = "--keychain k --keychain-password pw"
    try workspace.run(.keywright, "keychain create \(keychain)")
    for file in ["no-leaf.pem", "keytool.p12 --password secret"] {
      let outcome = try workspace.attempt(.keywright, "keychain add \(file) --skip-rc2-certificates \(keychain)")
      #expect(outcome.status == 3 && outcome.errors.contains("To fix"), "\(outcome.errors)")
    }
    #expect(try workspace.run(.keywright, "keychain list \(keychain)").output == [])
  }
}
