/// Long multiplication of any size, in strips of a fixed number of rows.
///
/// A strip is the parallelogram of products `a[i] * b[j]` for all i and `rows` values of j. Summed by columns, it is a
/// rising triangle, a run of full columns, and a falling triangle:
///
///     a0b0 a1b0 a2b0 │ a3b0 a4b0 a5b0 │
///          a0b1 a1b1 │ a2b1 a3b1 a4b1 │ a5b1
///               a0b2 │ a1b2 a2b2 a3b2 │ a4b2 a5b2
///
/// The triangles are written out and the run is a loop with a fixed body, so there is no short inner loop to
/// mispredict, and a number of exactly `rows` words is multiplied with no loop at all.
enum Strip {
  /// Every `count` below is a multiple of this.
  @inline(__always) static var rows: Int { 8 }

  /// a * b / R modulo m, below R = B^`count`. With no `b`, squares `a`. `scratch` has `2 * count` words.
  static func montgomeryProduct(
    _ a: Words, _ b: Words?, modulo m: Words, factor: UInt, count: Int, into result: Words, scratch: Words
  ) {
    scratch.update(repeating: 0, count: 2 &* count)
    if let b { multiply(a, b, count: count, into: scratch) } else { square(a, count: count, into: scratch) }
    reduce(scratch, modulo: m, factor: factor, count: count, into: result)
  }

  /// Adds `a * b` to the zeros in `t[0..<2 * count]`.
  @inline(__always) private static func multiply(_ a: Words, _ b: Words, count: Int, into t: Words) {
    for row in stride(from: 0, to: count, by: rows) { addStrip(a, count: count, times: b + row, to: t + row) }
  }

  /// Adds `a * a` to the zeros in `t[0..<2 * count]`, computing `a[i] * a[j]` once for both orders.
  @inline(__always) private static func square(_ a: Words, count: Int, into t: Words) {
    for row in stride(from: rows, to: count, by: rows) {
      addStrip(a + row, count: count &- row, times: a + (row &- rows), to: t + (2 &* row &- rows))
    }
    var carry: UInt = 0
    for row in stride(from: 0, to: count, by: rows) { carry = finishSquare(a + row, in: t + 2 &* row, carry: carry) }
  }

  /// Montgomery's reduction: t / R modulo m, for R = B^`count` and `factor` = -1/m modulo B.
  ///
  /// For t below R^2, (t + q * m) / R is below R + m, so subtracting m when that carries brings it below R.
  @inline(__always) private static func reduce(
    _ t: Words, modulo m: Words, factor: UInt, count: Int, into result: Words
  ) {
    var carry: UInt = 0
    for row in stride(from: 0, to: count, by: rows) {
      carry = cancelStrip(of: t + row, modulo: m, factor: factor, count: count, carry: carry)
    }
    let mask: UInt = Choice(lowBitOf: carry).mask
    var borrow: UInt = 0
    for row in stride(from: 0, to: count, by: rows) {
      let (from, subtrahend, to): (Words, Words, Words) = (t + count + row, m + row, result + row)
      // Masking changes the processor's flags, so it is kept out of the chain of borrows.
      @inline(__always) func keep(_ index: Int) { t[index] = subtrahend[index] & mask }
      @inline(__always) func subtract(_ index: Int) { to[index] = from[index].subtracting(t[index], borrow: &borrow) }
      unrolled(rows, keep)
      unrolled(rows, subtract)
    }
  }

  /// Adds `a[0..<count] * b[0..<rows]` to `t[0..<count + rows]`, whose top `rows` words are zero.
  @inline(never) private static func addStrip(_ a: Words, count: Int, times b: Words, to t: Words) {
    var column: Column = Column(0)
    @inline(__always) func rising(_ k: Int) {
      column.start(with: t[k])
      column.add(rising: b, falling: a + k, count: k &+ 1)
      t[k] = column.finish()
    }
    unrolled(rows, rising)
    _ = finishStrip(a, count: count, times: b, in: t, column: column, carry: 0)
  }

  /// Adds the multiple of m that makes `t[0..<rows]` zero, and keeps the multiplier's words in their place.
  @inline(never)
  private static func cancelStrip(of t: Words, modulo m: Words, factor: UInt, count: Int, carry: UInt) -> UInt {
    var column: Column = Column(0)
    @inline(__always) func rising(_ k: Int) {
      column.start(with: t[k])
      column.add(rising: t, falling: m + k, count: k)
      let quotient: UInt = column.low &* factor
      t[k] = quotient
      column.add(quotient, times: m[0])
      _ = column.finish()
    }
    unrolled(rows, rising)
    return finishStrip(m, count: count, times: t, in: t, column: column, carry: carry)
  }

  /// The full columns and the falling triangle. `carry` belongs at `t[count]`; the one returned, `rows` further up.
  @inline(__always)
  private static func finishStrip(_ a: Words, count: Int, times b: Words, in t: Words, column: Column, carry: UInt)
    -> UInt
  {
    var column: Column = column
    for k in rows..<count {
      column.start(with: t[k])
      column.add(rising: b, falling: a + k, count: rows)
      t[k] = column.finish()
    }
    column.start(with: carry)
    let (last, top): (Words, Words) = (a + (count &- 1), t + count)
    @inline(__always) func falling(_ k: Int) {
      column.start(with: top[k])
      column.add(rising: b + (k &+ 1), falling: last, count: rows &- 1 &- k)
      top[k] = column.finish()
    }
    unrolled(rows, falling)
    return column.low
  }

  /// Adds to `t[0..<2 * rows]` the products `a[i] * a[j]` for i < j < `rows`, doubles it, and adds the squares.
  @inline(never) private static func finishSquare(_ a: Words, in t: Words, carry: UInt) -> UInt {
    var (once, twice): (Column, Column) = (Column(0), Column(carry))
    @inline(__always) func sum(_ k: Int, from first: Int) {
      once.start(with: t[k])
      once.add(rising: a + first, falling: a + (k &- first), count: (k &+ 1) / 2 &- first)
      let word: UInt = once.finish()
      twice.start(with: word)
      twice.start(with: word)
      if k & 1 == 0 { twice.add(a[k / 2], times: a[k / 2]) }
      t[k] = twice.finish()
    }
    @inline(__always) func rising(_ k: Int) { sum(k, from: 0) }
    @inline(__always) func falling(_ k: Int) { sum(rows &+ k, from: k &+ 1) }
    unrolled(rows, rising)
    unrolled(rows, falling)
    return twice.low &+ 2 &* once.low
  }
}
