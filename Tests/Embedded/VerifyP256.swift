// The least that a boot loader would do. `.ci/run-embedded` checks what it links.

import KeywrightKeys

@main enum VerifyP256 {
  static func main() {
    // RFC 6979, appendix A.2.5: the public key, and its signature of "sample" with SHA-256.
    let x = bytes(hex: "60fed4ba255a9d31c961eb74c6356d68c049b8923b61fa6ce669622e60f29fb6")
    let y = bytes(hex: "7903fe1008b8bc99a41ae9e95628bc64f2f1b20c2d7e9f5177a3c294d4462299")
    let r = bytes(hex: "efd48b2aacb6a8fd1140dd9cd45e81d69d2c877b56aaf991c34d0ea84eaf3716")
    let s = bytes(hex: "f7cb1c942d657c41d436c7a1b6e29f65f3e900dbb9aff4064dc4ab2f843acda8")
    let signature = bytes(hex: "3046022100") + r + bytes(hex: "022100") + s

    run { () throws(KeywrightError) in
      let key = try PublicKey(p256Point: [4] + x + y)
      try key.verify(signature, for: "sample".utf8)
      check("another message", throws: .badSignature) { () throws(KeywrightError) in
        try key.verify(signature, for: "simple".utf8)
      }
    }
  }
}
