import KeywrightASN1
import KeywrightTestSupport
import Testing

@testable import KeywrightPKCS12

struct DamageTests {
  private let encryption = PasswordEncryption.modern.with(iterations: 1)
  private let password = Password("secret")
  /// A changed iteration count should not make the test slow.
  private var options = ReadingOptions()
  private let identity: Identity

  init() throws {
    options.limits.keyDerivationIterations = 1000
    let sample = try sampleIdentity()
    identity = try Identity(privateKey: sample.privateKey, certificate: sample.certificate, friendlyName: "name")
  }

  /// How many of the damaged copies of `bytes` came to each end. Getting there at all shows that none trapped.
  private func outcomes(of bytes: [UInt8], sealedBy seal: ([UInt8]) throws -> [UInt8]) throws -> [String: Int] {
    #expect(try PKCS12(seal(bytes), password: "secret", options: options).identities.count == 1)
    var counts: [String: Int] = [:]
    try forEachDamagedCopy(of: bytes) { damaged in
      let file = try seal(damaged)
      let error = thrownError { try PKCS12(file, password: "secret", options: options) }
      counts[error.map { $0.message.contains("altered file") ? "MAC" : "\($0.code)" } ?? "opened", default: 0] += 1
    }
    return counts
  }

  private func withMAC(_ safes: [UInt8]) throws -> [UInt8] {
    let mac = try MACData.encode(
      for: SecretBytes(safes), password: password, encryption: encryption, randomness: .seeded(1))
    return DERWriter.encode { der in
      der.sequence { fields in
        fields.count(3)
        fields.typedContent(.data) { $0.octetString(safes) }
        fields.encoded(mac)
      }
    }
  }

  private func withPlainSafe(_ contents: [UInt8]) throws -> [UInt8] {
    try withMAC(DERWriter.encode { $0.sequence { $0.typedContent(.data) { $0.octetString(contents) } } })
  }

  private func safeContents(key: [UInt8], keyBag: ObjectID) -> [UInt8] {
    let certificate = DERWriter.encode {
      $0.typedContent(.x509Certificate) { $0.octetString(identity.certificate.der) }
    }
    return DERWriter.encode { der in
      der.sequence { bags in
        bags.safeBag(.certBag, certificate, BagAttributes(friendlyName: "name", localKeyID: [1]))
        bags.safeBag(keyBag, key, BagAttributes(localKeyID: [1]))
      }
    }
  }

  private func exported(_ encryption: PasswordEncryption) throws -> [UInt8] {
    try identity.exportPKCS12(password: "secret", encryption: encryption.with(iterations: 1), randomness: .seeded(2))
  }

  /// Only the NULL parameters of the MAC's digest can change and leave a file that opens.
  @Test func wholeFile() throws {
    let counts = try outcomes(of: exported(.modern)) { $0 }
    #expect(counts["opened", default: 0] < (Environment.isExhaustive ? 256 : 4))
    #expect(counts["MAC", default: 0] > 1000)
  }

  @Test(arguments: [PasswordEncryption.modern, .legacyTripleDES])
  func safesUnderAFreshMAC(encryption: PasswordEncryption) throws {
    var reader = try DERReader(exported(encryption)[...])
    var budget = IterationBudget(Limits())
    let safes = try PFX(from: &reader, limits: Limits(), budget: &budget).authenticatedSafe
    let counts = try outcomes(of: Array(safes), sealedBy: withMAC)
    #expect(counts["MAC"] == nil)
    #expect(counts["malformed input", default: 0] > 100)
  }

  @Test func plaintextOfTheBags() throws {
    let contents = try safeContents(key: Array(identity.privateKey.export()), keyBag: .keyBag)
    let counts = try outcomes(of: contents, sealedBy: withPlainSafe)
    #expect(counts["MAC"] == nil)
    #expect(counts["invalid key", default: 0] > 100)
  }

  @Test func plaintextOfTheKeyEncryptedAgain() throws {
    let counts = try outcomes(of: Array(identity.privateKey.export())) { key in
      let sealed = try encryption.encrypt(SecretBytes(key), password: password, randomness: .seeded(3))
      let shrouded = DERWriter.encode { der in
        der.sequence { fields in
          sealed.algorithm.write(to: &fields)
          fields.octetString(sealed.ciphertext)
        }
      }
      return try withPlainSafe(safeContents(key: shrouded, keyBag: .shroudedKeyBag))
    }
    #expect(counts["invalid key", default: 0] > 100)
  }

  @Test func theOneIdentityIsNotTakenFromBesideADamagedItem() throws {
    let sound = try safeContents(key: Array(identity.privateKey.export()), keyBag: .keyBag)
    let cut = DERWriter.encode {
      $0.typedContent(.x509Certificate) { $0.octetString(identity.certificate.der.dropLast()) }
    }
    let file = try withPlainSafe(
      DERWriter.encode { der in
        der.sequence { bags in
          bags.safeBag(.safeContentsBag, sound, BagAttributes())
          bags.safeBag(.certBag, cut, BagAttributes())
        }
      })
    #expect(try PKCS12(file, password: "secret").identities.count == 1)
    #expect(thrownError { try Identity(pkcs12: file, password: "secret") }?.code == .truncated)
  }

  @Test func nestedContentsMeetTheLimit() throws {
    var contents: [UInt8] = [0x30, 0]
    for _ in 0..<100 {
      contents = DERWriter.encode { $0.sequence { $0.safeBag(.safeContentsBag, contents, BagAttributes()) } }
    }
    #expect(thrownError { try PKCS12(withPlainSafe(contents), password: "secret") }?.code == .limitExceeded)
  }
}
