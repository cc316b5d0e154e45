import Foundation
import KeywrightTestSupport
import Testing

@testable import KeywrightKeychain

@Suite struct IdentityTests {
  @Test(arguments: ["ck", "kc", "pck", "pkc", "cpk", "kpc", "ckp", "kcp"])
  func formsInAnyOrder(order: String) throws {
    let (keychain, alice, key) = try (create(), certificate("alice"), privateKey("alice"))
    for (count, step) in zip(1..., order) {
      _ = try step == "c" ? keychain.add(alice) : step == "k" ? keychain.add(key) : keychain.add(key.publicKey)
      let isFormed = order.prefix(count).contains("c") && order.prefix(count).contains("k")
      #expect(try keychain.identities().count == (isFormed ? 1 : 0))
    }
    let identity = try keychain.identity(matching: .label("Alice"))
    #expect(identity.certificate == alice && identity.privateKey.publicKey == key.publicKey)
  }

  @Test func isFoundByEitherHalfAndKeepsItsChain() throws {
    let keychain = try create()
    let chain = try ["alice", "issuing", "root"].map(certificate)
    let identity = try Identity(
      privateKey: privateKey("alice"), certificate: chain[0], otherCertificates: chain, friendlyName: "Work")
    try keychain.add(chain[2], attributes: .init(label: "Mine", trust: .anchor))
    let item = try keychain.add(identity, attributes: .init(tag: "t", isExportable: false))
    #expect(try item.kind == .identity && keychain.labels(.all) == ["Mine", "Alice", "Work", "Example Issuing CA"])
    let queries: [Keychain.Query] = [
      .reference(item.reference), .label("Alice"), .label("Work"), .tag("t"), .isExportable(false).and(.label("Alice")),
      .issuer(chain[0].issuer).and(.serialNumber(chain[0].serialNumber)),
    ]
    for query in queries { #expect(try keychain.identity(matching: query).chain == chain) }
    #expect(try keychain.certificate(matching: .reference(item.reference)) == chain[0])
    #expect(code { try keychain.privateKey(matching: .reference(item.reference)).export() } == .notPermitted)
    #expect(code { try keychain.identity(matching: .label("Mine")) } == .notFound)
    #expect(code { try keychain.add(identity) } == .duplicate)
  }

  @Test func addingCompletesAHalfAndTightensIt() throws {
    let (keychain, key) = try (create(), privateKey("alice"))
    try keychain.add(key)
    try keychain.add(
      Identity(privateKey: key, certificate: certificate("alice")), attributes: .init(isExportable: false))
    let inside = try keychain.privateKey(matching: .all)
    #expect(code { try inside.export() } == .notPermitted)
    // A key that cannot be exported can still be given another certificate.
    try keychain.add(Identity(privateKey: inside, certificate: certificate("alice-renewed")))
    #expect(try keychain.labels(.kind(.identity)) == ["Alice", "Alice renewed"] && keychain.items().count == 3)
  }

  @Test func eachAccessGroupKeepsItsOwnIdentity() throws {
    let keychain = try create()
    let identity = try Identity(privateKey: privateKey("issuing"), certificate: certificate("issuing"))
    try keychain.add(identity, attributes: .init(accessGroup: "a"))
    let second = try keychain.add(identity, attributes: .init(accessGroup: "b", isExportable: false)).reference
    #expect(code { try keychain.identity(matching: .reference(second)).privateKey.export() } == .notPermitted)
    #expect(try keychain.delete(matching: .kind(.identity).and(.accessGroup("b"))) == 1)
    #expect(try keychain.items().map { $0.accessGroup } == ["a", "a"])
  }

  @Test func theSameKeyBitsUnderAnotherAlgorithmMakeNoIdentity() throws {
    let (keychain, rsaEncryption) = (try create(), Data(hex("06092a864886f70d010101")))
    var der = try Data(certificate("alice").der)
    der[try #require(der.range(of: rsaEncryption)).upperBound - 1] = 0x7f
    try keychain.add(Certificate(der: der))
    try keychain.add(certificate("alice-renewed"))
    try keychain.add(privateKey("alice"))
    #expect(try keychain.identities().map { $0.certificate } == [certificate("alice-renewed")])
  }

  @Test func deletingKeepsAKeyThatIsStillUsed() throws {
    let (keychain, key) = try (create(), privateKey("alice"))
    for name in ["alice", "alice-renewed", "root"] { try keychain.add(certificate(name)) }
    try keychain.add(key)
    try keychain.add(key.publicKey)
    let references = try keychain.items(matching: .kind(.identity)).map { $0.reference }
    try keychain.delete(matching: .reference(references[0]))
    #expect(try keychain.labels(.kind(.identity)) == ["Alice renewed"] && keychain.items().count == 4)
    try keychain.delete(matching: .reference(references[1]))
    #expect(try keychain.labels(.all) == ["Example Root"])
  }
}
