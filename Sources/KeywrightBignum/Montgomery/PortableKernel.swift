/// The kernel for every processor, and the reference for the others. A component is `count` whole words.
final class PortableKernel: MontgomeryKernel {
  private let count: Int
  private let components: Int
  /// Each modulus in `count` words, then -1/m modulo B for each.
  private let constants: Natural

  init(_ moduli: [Natural], bitCount: Int) {
    let count: Int = Strip.rows * unitsHolding(bitCount, each: Strip.rows * UInt.bitWidth)
    self.count = count
    components = moduli.count
    constants = Natural(count: moduli.count * (count + 1)) { words in
      for (component, modulus) in moduli.enumerated() {
        (words + component * count).update(from: modulus.words, count: min(count, modulus.count))
        words[moduli.count * count + component] = 0 &- modulus[0].inverseModuloWordSize
      }
    }
  }

  var radixBits: Int { count * UInt.bitWidth }
  var elementWords: Int { components &* count }
  var scratchWords: Int { 2 * count }

  private func modulus(_ component: Int) -> Words { constants.words + component &* count }

  func load(_ number: Natural, from position: Int, into element: Words, component: Int) {
    for index in 0..<count {
      element[component &* count &+ index] = number.bits(from: position &+ index &* UInt.bitWidth)
    }
  }

  /// With one factor below m and the other below R, a product is below 2m.
  func reduced(_ element: Words, component: Int) -> Natural {
    Natural(count: count) { result in
      var top: UInt = 0
      result.update(from: element + component * count, count: count)
      result.reduceOnce(top: &top, modulo: modulus(component), count: count)
    }
  }

  /// The sum is below 2R and below 4m, so two subtractions of m bring it below R.
  func add(_ other: Words, to element: Words) {
    for component in 0..<components {
      let sum: Words = element + component * count
      var top: UInt = sum.add(other + component * count, count: count)
      for _ in 0..<2 { top &-= sum.subtract(modulus(component), count: count, if: Choice(lowBitOf: top)) }
    }
  }

  func multiply(_ a: Words, _ b: Words, into result: Words, scratch: Words) {
    for component in 0..<components {
      let offset: Int = component &* count
      multiply(a + offset, b + offset, component: component, into: result + offset, scratch: scratch)
    }
  }

  func square(_ element: Words, times: Int, scratch: Words) {
    for component in 0..<components {
      let a: Words = element + component &* count
      for _ in 0..<times { multiply(a, nil, component: component, into: a, scratch: scratch) }
    }
  }

  /// With no `b`, squares `a`.
  @inline(__always) private func multiply(_ a: Words, _ b: Words?, component: Int, into result: Words, scratch: Words) {
    let factor: UInt = constants.words[elementWords &+ component]
    Strip.montgomeryProduct(
      a, b, modulo: modulus(component), factor: factor, count: count, into: result, scratch: scratch)
  }

  func select(from table: Words, masks: Words, into result: Words) {
    Window.select(from: table, components: components, count: count, masks: masks, into: result)
  }
}
