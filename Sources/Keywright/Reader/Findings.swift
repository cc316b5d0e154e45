/// What has been read so far.
struct Findings: Sendable {
  var inventory: Inventory = Inventory()
  var publicKeys: [PublicKey] = []
  var requests: [CertificateRequest] = []
  var ocspResponses: [OCSPResponse] = []

  var isEmpty: Bool { inventory.isEmpty && publicKeys.isEmpty && requests.isEmpty && ocspResponses.isEmpty }

  mutating func add(contentsOf other: Findings) {
    inventory.add(contentsOf: other.inventory)
    publicKeys += other.publicKeys
    requests += other.requests
    ocspResponses += other.ocspResponses
  }
}
