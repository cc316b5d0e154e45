import Builtin

/// A word that threads share. The standard library's `Atomic` needs iOS 18; these builtins have no floor.
@usableFromInline
package struct AtomicWord: ~Copyable, @unchecked Sendable {
  @usableFromInline let address: UnsafeMutablePointer<UInt>

  package init(_ value: UInt) {
    address = .allocate(capacity: 1)
    address.initialize(to: value)
  }

  // Without optimisation, Embedded Swift cannot destroy a `Locked` of another module unless it can see this.
  @inlinable deinit { address.deallocate() }

  package func load() -> UInt { UInt(Builtin.atomicload_acquire_Word(address._rawValue)) }

  package func store(_ value: UInt) { Builtin.atomicstore_release_Word(address._rawValue, value._builtinWordValue) }

  /// Stores `value` and returns what was there.
  package func exchange(_ value: UInt) -> UInt {
    UInt(Builtin.atomicrmw_xchg_acqrel_Word(address._rawValue, value._builtinWordValue))
  }
}
