extension StringProtocol {
  /// The standard library's `contains` for text needs iOS 16.
  package func includes(_ part: String) -> Bool {
    part.isEmpty || utf8.indices.contains { utf8[$0...].starts(with: part.utf8) }
  }
}
