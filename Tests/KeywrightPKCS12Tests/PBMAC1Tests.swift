import KeywrightASN1
import KeywrightTestSupport
import Testing

@testable import KeywrightPKCS12

@Suite struct PBMAC1Tests {
  /// RFC 9579, sections 5 and 9. Whoever alters a file also states the length, and could guess a key of one byte.
  @Test(arguments: [(nil, false), (1, false), (19, false), (20, true), (128, true), (129, false)] as [(Int?, Bool)])
  func theKeyLengthIsStatedAndBounded(length: Int?, isRead: Bool) {
    let derivation = DERWriter.encode { der in
      der.sequence { fields in
        fields.octetString([1, 2, 3, 4, 5, 6, 7, 8])
        fields.count(2048)
        if let length { fields.count(length) }
      }
    }
    let parameters = DERWriter.encode { der in
      der.sequence { fields in
        AlgorithmIdentifier("1.2.840.113549.1.5.12", parameters: derivation).write(to: &fields)
        AlgorithmIdentifier("1.2.840.113549.2.9").write(to: &fields)
      }
    }
    let macData = DERWriter.encode { der in
      der.sequence { fields in
        fields.sequence { info in
          AlgorithmIdentifier(.pbmac1, parameters: parameters).write(to: &info)
          info.octetString([UInt8](repeating: 0, count: 32))
        }
        fields.octetString([0])
      }
    }
    var der = DERReader(macData[...])
    #expect(thrownError { try MACData.read(&der) }?.code == (isRead ? nil : .malformed))
  }
}
