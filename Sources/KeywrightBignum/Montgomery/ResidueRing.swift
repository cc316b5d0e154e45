/// Arithmetic modulo one odd number, or modulo two at once, as the halves of an RSA key need it.
///
/// Only the lengths of the moduli are public. Every list of numbers below has one number for each modulus.
package struct ResidueRing: Sendable {
  /// A number for each modulus, in Montgomery form: x is held as x * R. It belongs to the ring that made it.
  package struct Residue: Sendable {
    let element: Natural
  }

  let kernel: Kernel
  let components: Int
  /// R^2 modulo each modulus. Multiplying by it brings a number into Montgomery form.
  let rSquared: Natural

  /// One or two odd moduli, which may be secret.
  package init(_ moduli: [Natural], backend: Backend) {
    self.init(moduli, backend: backend) { $0.divide($1).remainder }
  }

  /// A public odd modulus. Only this set-up takes variable time, not the arithmetic.
  package init(vartime modulus: Natural, backend: Backend) {
    self.init([modulus], backend: backend) { $0.divideVartime($1).remainder }
  }

  private init(_ moduli: [Natural], backend: Backend, remainder: (Divisor, Natural) -> Natural) {
    precondition(moduli.count == 1 || moduli.count == 2)
    let bitCounts: [Int] = moduli.map { $0.declassifiedBitCount(because: "the length of a modulus is public") }
    let kernel: Kernel = fastestKernel(moduli, bitCount: bitCounts.reduce(0, max), backend: backend)
    self.kernel = kernel
    components = moduli.count
    // Dividing R^1.5 takes half as long as dividing R^2, and its Montgomery square is R^2.
    // If R is an odd power of two, one factor is doubled to make up the half bit.
    let power: Natural = Natural(powerOfTwo: 3 * kernel.radixBits / 2)
    let roots: [Natural] = zip(moduli, bitCounts).map { remainder(Divisor($0, bitCount: $1), power) }
    let root: Natural = kernel.element(roots)
    let square: Natural = kernel.product(root, kernel.radixBits % 2 == 0 ? root : kernel.element(roots, from: -1))
    rSquared = kernel.element(moduli.indices.map { kernel.reduced(square.words, component: $0) })
  }

  /// The residue of numbers of any length.
  package func residue(_ numbers: [Natural]) -> Residue {
    let length: Int = numbers.reduce(1) { max($0, $1.count * UInt.bitWidth) }
    // Horner's rule, on digits in base R.
    var position: Int = (length - 1) / kernel.radixBits * kernel.radixBits
    var sum: Natural = kernel.product(kernel.element(numbers, from: position), rSquared)
    while position > 0 {
      position -= kernel.radixBits
      let digit: Natural = kernel.product(kernel.element(numbers, from: position), rSquared)
      sum = kernel.product(sum, rSquared)
      kernel.add(digit.words, to: sum.words)
    }
    return Residue(element: sum)
  }

  /// The residue of one number by each modulus.
  package func residue(_ number: Natural) -> Residue { residue(Array(repeating: number, count: components)) }

  /// The numbers that `residue` stands for, each below its modulus.
  package func numbers(_ residue: Residue) -> [Natural] {
    numbers(residue, times: Array(repeating: Natural(1), count: components))
  }

  /// The same for the product with `factors`, each below its modulus. The multiplication costs nothing: it is the one
  /// that leaves Montgomery form.
  package func numbers(_ residue: Residue, times factors: [Natural]) -> [Natural] {
    let product: Natural = kernel.product(residue.element, kernel.element(factors))
    return (0..<components).map { kernel.reduced(product.words, component: $0) }
  }

  package func product(_ a: Residue, _ b: Residue) -> Residue { Residue(element: kernel.product(a.element, b.element)) }
}

extension MontgomeryKernel {
  func element(_ numbers: [Natural], from position: Int = 0) -> Natural {
    Natural(count: elementWords) { element in
      for (component, number) in numbers.enumerated() {
        load(number, from: position, into: element, component: component)
      }
    }
  }

  /// A new element, which `compute` writes with the help of scratch space in the same allocation.
  @inline(__always) func element(extraScratch: Int = 0, compute: (_ result: Words, _ scratch: Words) -> Void) -> Natural
  {
    Natural(count: elementWords + extraScratch + scratchWords) { compute($0, $0 + elementWords) }
  }

  func product(_ a: Natural, _ b: Natural) -> Natural {
    element { result, scratch in multiply(a.words, b.words, into: result, scratch: scratch) }
  }
}
