import KeywrightTestSupport
import KeywrightX509
import Testing

@Suite struct NameTests {
  private func commonName(_ tag: KeywrightX509.Tag, _ contents: [UInt8]) -> DistinguishedName {
    DistinguishedName(relativeNames: [[DistinguishedName.Attribute(.commonName, tag: tag, contents: contents)]])
  }

  /// The examples of RFC 4514, section 4, and the escapes of section 2.4.
  @Test(arguments: [
    "UID=jsmith,DC=example,DC=net", "OU=Sales+CN=J.  Smith,DC=example,DC=net",
    #"CN=James \"Jim\" Smith\, III,DC=example,DC=net"#, #"CN=Before\0dAfter,DC=example,DC=net"#,
    "1.3.6.1.4.1.1466.0=#04024869", ##"CN=\#a#b=c\ "##, #"CN=\ \+\;\<\>\\\00\c2\9b"#, "",
  ])
  func textSurvives(text: String) throws { #expect(try name(text).description == text) }

  @Test func textIsRead() throws {
    #expect(try name(#"CN=Lu\C4\8Di\C4\87"#).commonName == "Lučić")
    #expect(
      try name(" cn = a b , 2.5.4.6=GB ").der == hex("301b 310b3009 0603550406 13024742 310c300a 0603550403 0c03612062")
    )
    #expect(try name("E=a@b").der == hex("3014 3112 3010 06092a864886f70d010901 1603614062"))
    #expect(try name("CN=leaf,CN=Users").commonName == "leaf")
  }

  @Test(arguments: [
    "Alice", "CN=a,", "CN=a,,O=b", "CN=", "XX=a", "/CN=a/b", #"O="a"#, #"O="a"b"#, #"CN=a\"#, #"CN=a\4"#, #"CN=\ff"#,
    "CN=a;b", "CN=#zz",
    "CN=#0c02", "CN=#0c0161 b", "C=GBR", "C=é", "DC=é", "O=Example, Inc.",
  ])
  func badTextIsRefused(text: String) { #expect(thrownError { try name(text) } != nil) }

  @Test func everyStringTypeIsReadAndMatches() throws {
    let forms: [(KeywrightX509.Tag, String)] = [
      (.utf8String, "5a6fc3ab"), (.teletexString, "5a6feb"), (.bmpString, "005a006f00eb"),
      (.universalString, "0000005a0000006f000000eb"),
    ]
    for (tag, contents) in forms {
      #expect(commonName(tag, hex(contents)).description == "CN=Zoë")
      #expect(try commonName(tag, hex(contents)).matches(name("CN=ZOË")))
    }
    let invalid: [(KeywrightX509.Tag, String)] = [
      (.utf8String, "c328"), (.printableString, "eb"), (.bmpString, "00"), (.bmpString, "d800"),
      (.universalString, "00110000"), (.octetString, "61"),
    ]
    for (tag, contents) in invalid { #expect(commonName(tag, hex(contents)).description.hasPrefix("CN=#")) }
  }

  @Test(arguments: [
    (#"CN=\ Good   CA\ "#, "CN=good ca", true), ("CN=#13024341", "CN=ca", true), ("CN=a+O=b", "O=B+CN=A", true),
    ("CN=Straße\u{a0}ΟΔΌΣ", "CN=strasse οδός", true), ("CN=so\u{ad}ft", "CN=soft", true), ("CN=a b", "CN=ab", false),
    ("CN=a,O=b", "O=b,CN=a", false), ("CN=a,O=b", "CN=a+O=b", false), ("CN=a", "O=a", false),
    ("CN=#040161", "CN=a", false), ("CN=#040161", "CN=#040141", false),
  ])
  func matching(a: String, b: String, matches: Bool) throws { #expect(try name(a).matches(name(b)) == matches) }

  @Test func subtreesEndAtRelativeNames() throws {
    let leaf = try name("CN=a,O=Example+L=x,C=GB").normalized
    for (base, holds) in [
      ("", true), ("C=gb", true), ("L=X+O=example,C=GB", true), ("L=x,C=GB", false), ("CN=a", false),
    ] {
      #expect(try leaf.starts(with: name(base).normalized) == holds)
    }
    #expect(try !name("O=Examples").normalized.starts(with: name("O=Example").normalized))
  }

  /// Whatever we fold is folded as RFC 3454 says, and the main alphabets are all folded.
  @Test(.enabled(if: Tool.python.isUsable, "needs Python")) func caseFoldingAgreesWithStringprep() throws {
    let script = """
      import stringprep, unicodedata
      for c in map(chr, range(0xc0, 0x1f00)):
        if unicodedata.ucd_3_2_0.category(c) in ("Lu", "Ll"): print(c.encode().hex(), stringprep.map_table_b2(c).encode().hex())
      """
    let alphabets = [0xc0...0x148, 0x14a...0x17e, 0x391...0x3a9, 0x400...0x45f, 0x531...0x556, 0x1ea0...0x1ef9]
    for line in try Workspace().run(.python, ["-c", script]).text.split(separator: "\n") {
      let (letter, expected) = (hex(String(line.split(separator: " ")[0])), hex(String(line.split(separator: " ")[1])))
      // The text lies between the attribute's type and its two closing bytes.
      let ours = Array(commonName(.utf8String, letter).normalized.bytes.dropFirst(6).dropLast(2))
      let code = Int(String(decoding: letter, as: UTF8.self).unicodeScalars.first!.value)
      #expect(ours == expected || (ours == letter && !alphabets.contains { $0.contains(code) }), "\(line)")
    }
  }

  /// RFC 5952, section 4.
  @Test(arguments: [
    ("192.0.2.1", "192.0.2.1"), ("2001:0DB8:0:0:0:0:2:1", "2001:db8::2:1"), ("::", "::"), ("1::", "1::"),
    ("2001:db8::1:1:1:1:1", "2001:db8:0:1:1:1:1:1"), ("2001:0:0:1:0:0:0:1", "2001:0:0:1::1"),
    ("2001:db8:0:0:1:0:0:1", "2001:db8::1:0:0:1"), ("::ffff:192.0.2.1", "::ffff:c000:201"),
  ])
  func addresses(text: String, canonical: String) {
    #expect(GeneralName(ipAddress: text)?.description == "IP:" + canonical)
  }

  @Test(arguments: [
    "", "1.2.3", "1.2.3.256", "01.2.3.4", "1.2.3.4.", ":", ":::", "1::2::3", "1:2:3:4:5:6:7", "::1:2:3:4:5:6:7:8",
    "12345::", "1.2.3.4::", "::1.2.3.4:5", "::g", "::1:",
  ])
  func badAddresses(text: String) { #expect(GeneralName(ipAddress: text) == nil) }

  @Test func serialNumbers() throws {
    let numbers: [SerialNumber] = [-65536, -256, -129, -128, -1, 0, 127, 128, 256]
    #expect(numbers.map(\.bytes.hexText) == ["ff0000", "ff00", "ff7f", "80", "ff", "00", "7f", "0080", "0100"])
    #expect(numbers.map(\.description) == ["-010000", "-0100", "-81", "-80", "-01", "00", "7f", "80", "0100"])
    #expect(numbers.reversed().sorted() == numbers)
    #expect(SerialNumber(magnitude: [0, 0, 0x80]) == 128)
    for fill: UInt8 in [0, 0xff] {
      let random = try SerialNumber.random(
        using: Randomness {
          $0 = $0.map { _ in fill }
          return true
        })
      #expect(random > 0 && random.bytes.count == 20)
    }
  }

  /// Each pair is what `openssl req -subj` or `keytool -dname` was given, and what `-nameopt RFC2253` then printed.
  @Test(arguments: [
    ("/C=GB/O=Example, Inc./CN=Alice", #"CN=Alice,O=Example\, Inc.,C=GB"#),
    (#"/O=a\/b/CN=#<c>/"#, ##"CN=\#\<c\>,O=a/b"##),
    ("/jurisdictionC=GB/CN=a", "CN=a,jurisdictionC=GB"), (#"CN=a, O="Example, Inc.""#, #"CN=a,O=Example\, Inc."#),
  ])
  func otherToolsFormsAreRead(text: String, printed: String) throws { #expect(try name(text).description == printed) }
}
