extension [Int] {
  /// The first index whose element passes `test`, or `endIndex`. All that fail it must come first.
  @inlinable package func partitionPoint(where test: (Int) -> Bool) -> Int {
    var range: Range<Int> = indices
    while !range.isEmpty {
      let middle: Int = range.lowerBound + range.count / 2
      range = test(self[middle]) ? range.lowerBound..<middle : middle + 1..<range.upperBound
    }
    return range.lowerBound
  }
}
