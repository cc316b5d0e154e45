#if _pointerBitWidth(_64)
  /// The portable kernel for the usual sizes on 64-bit processors. ``CarryFreeProduct`` derives it.
  final class CarryFreeKernel: MontgomeryKernel {
    /// Shorter moduli fit one strip of ``PortableKernel``, and longer ones would overflow a column.
    static var bitCounts: ClosedRange<Int> { 513...127 * 60 - spareBits }
    private static var spareBits: Int { 6 }

    /// The sizes that are written out, for moduli of 1024, 1536 and 2048 bits. That saves a third of the time, but
    /// only while the code fits the instruction cache, so the larger two do it for squares alone.
    @inline(__always) private static var small: CarryFreeProduct { CarryFreeProduct(limbs: 17, bits: 61) }
    @inline(__always) private static var medium: CarryFreeProduct { looped(limbs: 26) }
    @inline(__always) private static var large: CarryFreeProduct { looped(limbs: 35) }
    @inline(__always) private static func looped(limbs: Int) -> CarryFreeProduct {
      CarryFreeProduct(limbs: limbs, bits: 60)
    }

    private let size: CarryFreeProduct
    private let moduli: [Natural]
    private let constants: Natural
    let elementWords: Int

    init(_ moduli: [Natural], bitCount: Int) {
      let needed: Int = bitCount + Self.spareBits
      let size: CarryFreeProduct =
        needed <= Self.small.limbs * Self.small.bits ? Self.small : Self.looped(limbs: unitsHolding(needed, each: 60))
      constants = Natural(count: moduli.count * size.constantWords) { words in
        for (component, m) in moduli.enumerated() { size.prepare(words + component * size.constantWords, modulus: m) }
      }
      (self.size, self.moduli, elementWords) = (size, moduli, moduli.count * size.limbs)
    }

    var radixBits: Int { size.bits * size.limbs }
    var scratchWords: Int { size.scratchWords }

    func load(_ number: Natural, from position: Int, into element: Words, component: Int) {
      size.format.split(number, from: position, into: element + component * size.limbs)
    }

    func reduced(_ element: Words, component: Int) -> Natural {
      size.format.joined(element + component * size.limbs, modulo: moduli[component], below: 3)
    }

    /// Each sum is below 6m, so nothing carries from one component into the next.
    func add(_ other: Words, to element: Words) {
      var carry: UInt = 0
      for index in 0..<elementWords {
        let sum: UInt = element[index] &+ other[index] &+ carry
        (element[index], carry) = (sum & size.format.mask, sum &>> size.bits)
      }
    }

    func multiply(_ a: Words, _ b: Words, into result: Words, scratch: Words) {
      for component in moduli.indices {
        let (offset, own): (Int, Words) = (component &* size.limbs, constants.words + component &* size.constantWords)
        if size.limbs == Self.small.limbs {
          Self.multiplySmall(a + offset, b + offset, own, scratch, into: result + offset)
        } else {
          Self.multiply(a + offset, b + offset, own, scratch, into: result + offset, limbs: size.limbs)
        }
      }
    }

    func square(_ element: Words, times: Int, scratch: Words) {
      for component in moduli.indices {
        let (a, own): (Words, Words) = (
          element + component &* size.limbs, constants.words + component &* size.constantWords
        )
        for _ in 0..<times {
          switch size.limbs {
          case Self.small.limbs: Self.squareSmall(a, own, scratch)
          case Self.medium.limbs: Self.squareMedium(a, own, scratch)
          case Self.large.limbs: Self.squareLarge(a, own, scratch)
          default: Self.square(a, own, scratch, limbs: size.limbs)
          }
        }
      }
    }

    func select(from table: Words, masks: Words, into result: Words) {
      Window.select(from: table, components: moduli.count, count: size.limbs, masks: masks, into: result)
    }

    // MARK: The one product, compiled for each size

    @inline(never) private static func multiply(
      _ a: Words, _ b: Words, _ constants: Words, _ scratch: Words, into result: Words, limbs: Int
    ) {
      looped(limbs: limbs).multiply(a, b, constants: constants, scratch: scratch, into: result, Looped.self)
    }

    @inline(never) private static func square(_ a: Words, _ constants: Words, _ scratch: Words, limbs: Int) {
      looped(limbs: limbs).multiply(a, nil, constants: constants, scratch: scratch, into: a, Looped.self)
    }

    @inline(never)
    private static func multiplySmall(_ a: Words, _ b: Words, _ constants: Words, _ scratch: Words, into result: Words)
    {
      small.multiply(a, b, constants: constants, scratch: scratch, into: result, WrittenOut.self)
    }

    @inline(never) private static func squareSmall(_ a: Words, _ constants: Words, _ scratch: Words) {
      small.multiply(a, nil, constants: constants, scratch: scratch, into: a, WrittenOut.self)
    }

    @inline(never) private static func squareMedium(_ a: Words, _ constants: Words, _ scratch: Words) {
      medium.multiply(a, nil, constants: constants, scratch: scratch, into: a, WrittenOut.self)
    }

    @inline(never) private static func squareLarge(_ a: Words, _ constants: Words, _ scratch: Words) {
      large.multiply(a, nil, constants: constants, scratch: scratch, into: a, WrittenOut.self)
    }
  }
#endif
