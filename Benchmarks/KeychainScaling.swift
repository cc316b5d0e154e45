import Foundation

/// Whether one add and one find cost the same with 100,000 items as with 1,000, and what opening costs.
///
/// Half of the items are certificates, a quarter RSA 2048 private keys and a quarter passwords. The keychains are
/// files in the temporary folder, protected by a key, so that no time goes on a password.
enum KeychainScaling {
  private static let credential: Keychain.Credential = .key(repeatElement(7, count: 32))
  private static let sizes: [Int] = [1000, 100_000]

  static func measure() throws -> [Figure] {
    let folder: URL = FileManager.default.temporaryDirectory.appendingPathComponent("keywright-\(UUID().uuidString)")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: false)
    defer { try? FileManager.default.removeItem(at: folder) }
    let paths: [String] = sizes.map { "\(folder.path)/\($0)" }
    for (path, size) in zip(paths, sizes) { try fill(Keychain.create(at: path, with: credential), count: size) }

    var keychains: [Keychain] = [try Keychain.open(at: paths[0], with: credential)]
    var processorTime: Double = 0
    let opening: Double = try Stopwatch.elapsed {
      processorTime = try Stopwatch.seconds { keychains.append(try Keychain.open(at: paths[1], with: credential)) }
    }
    var figures: [Figure] = [
      Figure("open 100,000 items", opening, "s"),
      Figure("open 100,000 items, processor time", processorTime, "s"),
      Figure("peak memory, filling included", Stopwatch.peakMegabytes, "MB"),
      Figure(
        "file size", Double(try FileManager.default.attributesOfItem(atPath: paths[1])[.size] as? Int ?? 0) / 1e6, "MB"),
    ]
    figures += try compare("find by label", in: keychains, rounds: 5000) { keychain, size, round in
      let label: String = "item \(round * 7919 % size)"
      guard try keychain.item(matching: .label(label)).label == label else { throw WrongResult("found the wrong item") }
    }
    for (name, clock) in [("add, flushed to disk,", Stopwatch.elapsed), ("add, processor time,", Stopwatch.seconds)] {
      figures += try compare(name, in: keychains, rounds: 100, clock: clock) { keychain, _, round in
        try keychain.addSecret(
          repeatElement(1, count: 32), service: name, account: "\(round)", attributes: .init(label: "\(round)"))
      }
    }
    return try figures
      + compare("delete, which rewrites the file,", in: keychains, rounds: 1) { keychain, _, round in
        try keychain.delete(matching: .label("item \(round)"))
      }
  }

  /// The median time at each size. The sizes take turns, so that both meet the same disk and load.
  private static func compare(
    _ name: String, in keychains: [Keychain], rounds: Int,
    clock: @escaping (() throws -> Void) throws -> Double = Stopwatch.elapsed,
    _ operation: (Keychain, _ size: Int, _ round: Int) throws -> Void
  ) throws -> [Figure] {
    var times: [[Double]] = [[], []]
    for round in 0..<rounds {
      for index in times.indices {
        times[index].append(try clock { try operation(keychains[index], sizes[index], round) })
      }
    }
    let medians: [Double] = times.map { $0.sorted()[rounds / 2] * 1e6 }
    return [
      Figure("\(name) among 1,000", medians[0], "µs"), Figure("\(name) among 100,000", medians[1], "µs"),
      Figure("\(name) ratio", medians[1] / medians[0], "times"),
    ]
  }

  private static func fill(_ keychain: Keychain, count: Int) throws {
    let (key, issuerKey): (PrivateKey, PrivateKey) = try (
      PrivateKey(generating: .rsa2048), PrivateKey(generating: .p256)
    )
    let issuer: DistinguishedName = try DistinguishedName("CN=Example Issuing CA,O=Example,C=US")
    func add(_ number: Int) throws {
      let attributes: Keychain.Attributes = Keychain.Attributes(label: "item \(number)", tag: .init("tag \(number)"))
      switch number % 4 {
      case 0:
        try keychain.addSecret(
          repeatElement(1, count: 32), service: "example.com", account: "\(number)", attributes: attributes)
      case 1: try keychain.add(key, attributes: attributes)
      default:
        let fields: Certificate.Fields = Certificate.Fields(
          serialNumber: SerialNumber(Int64(number)), issuer: issuer,
          subject: try DistinguishedName("CN=host\(number).example.com,O=Example,C=US"), notBefore: .now,
          notAfter: .distantFuture, publicKey: key.publicKey,
          extensions: [.subjectAlternativeNames([.dns("host\(number).example.com")])])
        try keychain.add(fields.signed(by: issuerKey), attributes: attributes)
      }
    }
    for first in stride(from: 0, to: count, by: 1000) {
      try keychain.transaction { try (first..<first + 1000).forEach(add) }
    }
  }
}
