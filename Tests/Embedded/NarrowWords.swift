// Runs the arithmetic and RSA on wasm32, where a word has 32 bits, and prints each result as a claim in Python.
// `.ci/run-embedded` builds this and has Python judge the claims.

import KeywrightBignum
import KeywrightRSA

@main enum NarrowWords {
  static func main() {
    do throws(KeywrightError) {
      print("\(UInt.bitWidth) == 32")
      try claimArithmetic()
      try claimRSA()
    } catch {
      print("False  # \(error)")
    }
  }
}

private func python(_ bytes: some Collection<UInt8>) -> String { "0x0" + Hex.encode(bytes) }

private func claimArithmetic() throws(KeywrightError) {
  var generator = SeededGenerator(seed: 1)
  for size in [1, 4, 5, 31, 32, 33, 64, 65, 128, 257, 512] {
    let ones = [UInt8](repeating: 0xff, count: size)
    let sparse = [UInt8](repeating: 0x80, count: 1) + [UInt8](repeating: 0, count: size - 1)
    for var m in [ones, sparse, generator.bytes(size)] {
      m[size - 1] |= 3
      let modulus = try Modulus(bigEndian: m)
      let operands: [[UInt8]] = [[], [1], m.dropLast() + [m[size - 1] - 1], ones + ones, generator.bytes(size)]
      for a in operands {
        let (b, exponent) = (generator.bytes(size), generator.bytes(size <= 65 ? size : 3))
        let (x, y, n) = (python(a), python(b), python(m))
        print("\(x) * \(y) % \(n) == \(python(modulus.product(a, b)))")
        print("(\(x) - \(y)) % \(n) == \(python(modulus.difference(a, b)))")
        print("pow(\(x), \(python(exponent)), \(n)) == \(python(modulus.power(a, exponent: exponent)))")
      }
    }
  }
}

private func claimRSA() throws(KeywrightError) {
  for (bits, e) in [(1024, UInt64(65537)), (1031, UInt64.max)] {
    let randomness = Randomness.seeded(e)
    let key = try RSAPrivateKey(generatingBits: bits, exponent: e, randomness: randomness)
    let (n, p, q) = (python(key.publicKey.modulus), python(key.components.p), python(key.components.q))
    print("\(n).bit_length() == \(bits) and \(n) == \(p) * \(q) and pow(3, \(p), \(p)) == 3 == pow(3, \(q), \(q))")
    print("pow(\(e), -1, math.lcm(\(p) - 1, \(q) - 1)) == \(python(key.components.d))")

    let signature = try key.signPKCS1(digest: [7], hash: nil, randomness: randomness)
    let padding = [UInt8](repeating: 0xff, count: key.publicKey.blockSize - 4)
    print("pow(\(python(signature)), \(e), \(n)) == \(python([1] + padding + [0, 7]))")
    print(key.publicKey.isValidPKCS1(signature: signature, digest: [7], hash: nil) ? "True" : "False")
  }
}
