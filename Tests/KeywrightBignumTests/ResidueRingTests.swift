import KeywrightTestSupport
import Testing

@testable import KeywrightBignum

@Suite struct ResidueRingTests {
  /// Long division shares no code with any kernel.
  @Test(arguments: backends) func productsAgreeWithLongDivision(backend: Backend) {
    var generator = SeededGenerator(seed: 3)
    for bits in boundarySizes {
      let moduli = generator.moduli(bits: bits)
      let pairs = [
        [moduli[0], moduli[1]], [moduli[3], moduli[2]], [generator.moduli(bits: bits / 2 + 1)[3], moduli[0]],
      ]
      for group in moduli.map({ [$0] }) + pairs {
        let (ring, divisors) = (ResidueRing(group, backend: backend), group.map { Divisor($0) })
        let operands = group.map { generator.operands(for: $0, bits: bits) }
        for index in operands[0].indices {
          let a = operands.map { $0[index] }
          let b = operands.map { $0.randomElement(using: &generator)! }
          let products = ring.numbers(ring.product(ring.residue(a), ring.residue(b)))
          let squares = ring.numbers(ring.powerVartime(ring.residue(a), exponent: 2))
          let isRight = group.indices.allSatisfy {
            products[$0].isSame(as: divisors[$0].divide(a[$0] * b[$0]).remainder)
              && squares[$0].isSame(as: divisors[$0].divide(a[$0] * a[$0]).remainder)
          }
          #expect(isRight, "\(bits) bits, \(group.count) moduli, operand \(index)")
        }
      }
    }
  }

  @Test(arguments: backends) func cubesOfPlainNumbersAgreeWithLongDivision(backend: Backend) {
    var generator = SeededGenerator(seed: 7)
    for bits in boundarySizes {
      for m in generator.moduli(bits: bits) {
        let (ring, divisor) = (ResidueRing(vartime: m, backend: backend), Divisor(m))
        for x in generator.operands(for: m, bits: bits).map({ divisor.divideVartime($0).remainder }) {
          let cube = divisor.divideVartime(x * x * x).remainder
          #expect(ring.powerVartime(number: x, exponent: 3).isSame(as: cube), "\(bits) bits")
        }
      }
    }
  }

  @Test(.enabled(if: Tool.python.isUsable, "needs Python")) func powersAgreeWithPython() throws {
    var generator = SeededGenerator(seed: 4)
    var claims: [String] = []
    for bits in boundarySizes + [7614, 7615, 8192, 16384] {
      let moduli = generator.moduli(bits: bits)
      // Python is slow, so only the sizes of RSA's primes get exponents of full length.
      let length = [512, 1024, 1536, 2048].contains(bits) ? bits : 71
      for group in [[moduli[3]], [moduli[2], moduli[0]]] {
        let bases = group.map { _ in generator.number(bits: bits) }
        let exponents = [generator.number(bits: length), generator.runs(bits: length)]
        let results = backends.map { backend in
          let ring = ResidueRing(group, backend: backend)
          return ring.numbers(ring.power(ring.residue(bases), exponents: exponents, bitCount: length))
        }
        for k in group.indices {
          let found = results.map { "\(python: $0[k])" }.joined(separator: " == ")
          claims.append("pow(\(python: bases[k]), \(python: exponents[k]), \(python: group[k])) == \(found)")
        }
      }
    }
    #expect(try claimsThatPythonRefutes(claims) == [])
  }

  /// Fermat's little theorem, on Mersenne primes.
  @Test(arguments: backends) func powersObeyFermat(backend: Backend) {
    var generator = SeededGenerator(seed: 5)
    for bits in [61, 521, 607, 1279, 2203] {
      let (p, base) = (Natural.ones(bits), generator.number(bits: bits - 1))
      let ring = ResidueRing(vartime: p, backend: backend)
      let results = [Natural(0), Natural(1), p - Natural(1), p].map {
        ring.numbers(ring.power(ring.residue(base), exponents: [$0], bitCount: bits))[0]
      }
      #expect(zip(results, [Natural(1), base, Natural(1), base]).allSatisfy { $0.isSame(as: $1) })
    }
  }

  @Test(arguments: backends) func modulusWorksOnBytes(backend: Backend) throws {
    let modulus = try Modulus(bigEndian: hex("01f1"), backend: backend)
    #expect(modulus.power([4], exponent: [13]).hexText == "01bd")
    #expect(modulus.power([4], exponent: []).hexText == "0001")
    #expect(modulus.product(hex("01f0"), hex("ffffff")).hexText == "000e")
    #expect(modulus.sum(hex("01f0"), [3]).hexText == "0002")
    #expect(modulus.difference([3], [5]).hexText == "01ef")
    for refused in ["", "00", "01", "0100"] {
      #expect(thrownError { try Modulus(bigEndian: hex(refused)) }?.code == .invalidArgument)
    }
  }
}
