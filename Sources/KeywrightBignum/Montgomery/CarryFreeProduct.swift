#if _pointerBitWidth(_64)
  /// One Montgomery multiplication: a * b / R modulo m, in L limbs of base β = 2^61 or 2^60, where R = β^L.
  ///
  /// **Method.** The product is summed column by column. Limbs are narrow enough for a column to fit two words, so a
  /// product of limbs takes two additions rather than three, and a doubled limb or a difference of limbs fits a word.
  ///
  /// **Reduction.** The low limb of column k - 1 is dropped, and becomes the digit q[k] of a number q. Adding q * f,
  /// where f is 1/β modulo m, makes up for it (after Orup, "Simplifying quotient determination in high-radix modular
  /// multiplication"). Only column L - 1, which has no room above it, is cancelled in Montgomery's way, by u * m.
  ///
  /// **Pairs.** The terms of a column of x * y pair up, and Karatsuba's identity gives each pair one multiplication:
  ///
  ///     x[i] * y[j] + x[j] * y[i]  =  x[i] * y[i] + x[j] * y[j] - (x[j] - x[i]) * (y[j] - y[i]).
  ///
  /// Over a whole column, the terms x[i] * y[i] make a run of the diagonal, and that run gains or loses one term from
  /// each column to the next. This serves for q * f, whose differences f[j] - f[i] come from a table, and for a * b.
  /// In a square the two terms of a pair are equal anyway.
  ///
  /// **Bounds.** f is at most m, so q * f and u * m * β^(L-1) are each below R * m. If a * b ≤ R * m the result is
  /// therefore below 3m. That holds if one factor is below m and the other below R, and, as R ≥ 64m, if both are below
  /// 8m. A column is at most 2L products below β^2 and a carry below β^2. That fits 128 bits if L < 32 for β = 2^61,
  /// and if L < 128 for β = 2^60. Partial sums may wrap around.
  struct CarryFreeProduct {
    let limbs: Int
    let bits: Int

    @inline(__always) var format: LimbFormat { LimbFormat(bits: bits, count: limbs, stride: 1) }
    var scratchWords: Int { 4 * limbs }
    var constantWords: Int { 2 * limbs + 1 + limbs * (limbs - 1) / 2 }

    /// Writes m, f, -1/m modulo β, and the differences of the limbs of f in the order of their use.
    func prepare(_ constants: Words, modulus m: Natural) {
      let f: Words = constants + limbs
      format.split(m, into: constants)
      format.split(format.dividing(Natural(1), byLimbs: 1, modulo: m), into: f)
      f[limbs] = 0 &- m[0].inverseModuloWordSize
      var difference: Words = f + (limbs + 1)
      for k in 1..<2 * limbs - 2 {
        for i in max(k - limbs + 1, 0)..<(k + 1) / 2 {
          difference.pointee = f[k &- i] &- f[i]
          difference += 1
        }
      }
    }

    /// With no `b`, squares `a`. Limb k of the result is written after the last use of limb k of a factor.
    @inline(__always) func multiply<Loops: Schedule>(
      _ a: Words, _ b: Words?, constants: Words, scratch: Words, into result: Words, _: Loops.Type
    ) {
      let (m, f, factor): (Words, Words, Words) = (constants, constants + limbs, constants + 2 &* limbs)
      let (q, minusTwiceA): (Words, Words) = (scratch, scratch + limbs)
      let diagonal: UnsafeMutablePointer<DoubleWord> = UnsafeMutablePointer((scratch + 2 &* limbs)._rawValue)
      var differences: Words = factor + 1
      var (run, carry): (DoubleWord, DoubleWord) = (DoubleWord(), DoubleWord())

      // Products are subtracted, from a negated factor if need be. Given an addition on x86, the compiler sums into
      // the multiplier's fixed registers and copies them twice per product.

      /// The run of the diagonal and the pairs of column k, whose lowest limb is `first`.
      @inline(__always) func pairs(_ k: Int, from first: Int) -> DoubleWord {
        var column: DoubleWord = run
        if b == nil && k & 1 == 0 { column += DoubleWord(a[k &>> 1], times: a[k &>> 1]) }
        @inline(__always) func add(pair: Int) {
          let (i, j): (Int, Int) = (first &+ pair, k &- first &- pair)
          if let b {
            column -= DoubleWord(a[j] &- a[i], times: b[j] &- b[i])
          } else {
            column -= DoubleWord(minusTwiceA[i], times: a[j])
          }
          column -= DoubleWord(q[j] &- q[i], times: differences[pair])
        }
        let count: Int = (k &+ 1) &>> 1 &- first
        Loops.forEachPair(count, add)
        differences += count
        return column
      }

      /// Column k, for k below L. What waits for the column before comes in last, so that columns overlap in time.
      @inline(__always) func lower(_ k: Int) -> DoubleWord {
        var term: DoubleWord = DoubleWord(q[k], times: f[k])
        if let b { term += DoubleWord(a[k], times: b[k]) } else { minusTwiceA[k] = 0 &- 2 &* a[k] }
        diagonal[k] = term
        var column: DoubleWord = pairs(k, from: 0)
        run += term
        column += term
        column += carry
        return column
      }

      @inline(__always) func retire(_ column: DoubleWord) -> UInt {
        carry = column >> bits
        return column.low & format.mask
      }

      @inline(__always) func drop(_ k: Int) { q[k &+ 1] = retire(lower(k)) }
      q[0] = 0
      Loops.forEachColumn(limbs &- 1, drop)

      var cancelled: DoubleWord = lower(limbs &- 1)
      let minusU: UInt = 0 &- ((cancelled.low &* factor.pointee) & format.mask)
      cancelled -= DoubleWord(minusU, times: m[0])
      _ = retire(cancelled)

      @inline(__always) func keep(_ k: Int) {
        run -= diagonal[k]
        var column: DoubleWord = pairs(limbs &+ k, from: k &+ 1)
        column -= DoubleWord(minusU, times: m[k &+ 1])
        column += carry
        result[k] = retire(column)
      }
      Loops.forEachColumn(limbs &- 1, keep)
      result[limbs &- 1] = carry.low
    }
  }

  /// How the two loops of a ``CarryFreeProduct`` are compiled. Each stands for `for index in 0..<count`.
  protocol Schedule {
    static func forEachColumn(_ count: Int, _ body: (Int) -> Void)
    static func forEachPair(_ count: Int, _ body: (Int) -> Void)
  }

  enum Looped: Schedule {
    @inline(__always) static func forEachColumn(_ count: Int, _ body: (Int) -> Void) { for k in 0..<count { body(k) } }
    @inline(__always) static func forEachPair(_ count: Int, _ body: (Int) -> Void) { for k in 0..<count { body(k) } }
  }

  /// For a constant number of limbs, at most 37.
  enum WrittenOut: Schedule {
    @inline(__always) static func forEachColumn(_ count: Int, _ body: (Int) -> Void) {
      @inline(__always) func twelve(from first: Int) {
        @inline(__always) func column(_ index: Int) { body(first &+ index) }
        unrolled(count &- first, column)
      }
      twelve(from: 0)
      twelve(from: 12)
      twelve(from: 24)
    }

    /// In thirds, each short enough for the optimiser to write out.
    @inline(__always) static func forEachPair(_ count: Int, _ body: (Int) -> Void) {
      for k in 0..<count / 3 { body(k) }
      for k in count / 3..<2 * count / 3 { body(k) }
      for k in 2 * count / 3..<count { body(k) }
    }
  }
#endif
