import Foundation
import KeywrightTestSupport
import Testing

@testable import KeywrightSystem

struct SystemAnchorsTests {
  static let debianRoots = "/usr/share/ca-certificates/mozilla"
  let workspace: Workspace

  init() throws {
    workspace = try Workspace()
    try FileManager.default.createDirectory(atPath: workspace.path("folder"), withIntermediateDirectories: false)
    let damaged = Array("-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n".utf8)
    try workspace.write(damaged + Self.pem("root") + Self.pem("corp-ca"), to: "bundle.pem")
    try workspace.write([], to: "empty.pem")
    // Android's files have a text dump after the PEM block.
    try workspace.write(Self.pem("issuing") + Array("Certificate:\n    Data:\n".utf8), to: "folder/1a2b3c4d.0")
    try FileManager.default.createSymbolicLink(atPath: workspace.path("folder/link"), withDestinationPath: "1a2b3c4d.0")
    #expect(mkfifo(workspace.path("folder/pipe"), 0o600) == 0)
  }

  static func pem(_ name: String) throws -> [UInt8] { try fixture("Vectors/chains/files/\(name).pem") }

  func names(_ environment: [String: String] = [:], bundles: [String] = [], folders: [String] = []) throws -> [String] {
    try SystemAnchors(
      environment: environment, bundles: bundles.map(workspace.path), folders: folders.map(workspace.path)
    ).read().map(\.description)
  }

  @Test func theFirstPlaceWithRootsIsUsed() throws {
    #expect(
      try names(bundles: ["none", "empty.pem", "bundle.pem"], folders: ["folder"]) == ["Example Root", "Corp CA"])
    #expect(try names(bundles: ["none"], folders: ["none", "folder"]) == ["Example Issuing CA"])
    #expect(thrownError { try names(bundles: ["empty.pem"]) }?.fix?.contains("ca-certificates") == true)
  }

  @Test func theVariablesReplaceTheUsualPlaces() throws {
    let folders = ["SSL_CERT_DIR": workspace.path("none") + ":" + workspace.path("folder")]
    #expect(try names(folders, bundles: ["bundle.pem"]) == ["Example Issuing CA"])
    #expect(try names(folders.merging(["SSL_CERT_FILE": workspace.path("bundle.pem")]) { $1 }).count == 3)
    for (name, code) in [("none", KeywrightError.Code.inputOutput), ("empty.pem", .notFound)] {
      #expect(thrownError { try names(["SSL_CERT_FILE": workspace.path(name)], bundles: ["bundle.pem"]) }?.code == code)
    }
  }

  @Test func aDashIsAFileAndNotStandardInput() {
    let error = thrownError { try names(["SSL_CERT_FILE": "-"]) }
    #expect(error?.code == .inputOutput && error?.message.contains("cannot read -") == true)
  }

  @Test func evaluationDefaultsToNow() throws {
    let retired = try Certificate.all(inPEM: Self.pem("retired-root"))
    let store = TrustStore(anchors: retired)
    #expect(store.assess(retired, for: .basic).failures.map(\.cause) == [.expired])
    #expect(thrownError { try store.evaluate(retired, for: .basic) }?.code == .untrusted)
  }

  @Test(.enabled(if: Environment.isCI || FileManager.default.fileExists(atPath: debianRoots), "needs ca-certificates"))
  func debiansRootsParseAndVerify() throws {
    let files = try FileManager.default.contentsOfDirectory(atPath: Self.debianRoots)
    #expect(files.count > 100)
    for file in files {
      let root = try Certificate.all(inPEM: readFile("\(Self.debianRoots)/\(file)"))[0]
      try root.signature.verify(with: root.publicKey)
      #expect(
        TrustStore(anchors: [root]).assess([root], for: .basic, at: root.notBefore).description == "trusted", "\(file)")
    }
    #expect(try SystemAnchors(environment: [:]).read().count > 100)
  }
}
