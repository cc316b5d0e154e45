// What Embedded Swift needs from its host, for WebAssembly with WASI and no C library.

@_extern(c, "__main_argc_argv") private func programMain(_ count: Int32, _ arguments: UnsafeRawPointer?) -> Int32

@_extern(c, "llvm.wasm.memory.grow.i32") private func growMemory(_ memory: Int32, _ pages: Int32) -> Int32

@_extern(wasm, module: "wasi_snapshot_preview1", name: "fd_write") @_extern(c)
private func writeVectors(
  _ file: Int32, _ vectors: UnsafeRawPointer, _ count: Int32, _ written: UnsafeMutableRawPointer
) -> Int32

@_extern(wasm, module: "wasi_snapshot_preview1", name: "random_get") @_extern(c)
private func getRandom(_ buffer: UnsafeMutableRawPointer, _ count: Int) -> Int32

@_extern(wasm, module: "wasi_snapshot_preview1", name: "proc_exit") @_extern(c)
private func endProcess(_ status: Int32)

@_expose(wasm, "_start") @_cdecl("_start")
public func start() { endProcess(programMain(0, nil)) }

@_cdecl("putchar")
public func put(_ character: Int32) -> Int32 {
  withUnsafePointer(to: character) { byte in
    var written: Int32 = 0
    return withUnsafePointer(to: (byte, 1)) { writeVectors(1, $0, 1, &written) }
  }
}

/// The standard library seeds its hash tables with this.
@_cdecl("arc4random_buf")
public func fillRandomly(_ buffer: UnsafeMutableRawPointer, _ count: Int) {
  if getRandom(buffer, count) != 0 { fatalError() }
}

@_cdecl("memcmp")
public func compare(_ a: UnsafePointer<UInt8>, _ b: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
  for index in 0..<count where a[index] != b[index] { return Int32(a[index]) - Int32(b[index]) }
  return 0
}

// MARK: Memory

// A block has a power of two bytes. It starts with a header that names the list to which it returns when freed.
private let headerSize = 16
private let pageSize = 1 << 16
private nonisolated(unsafe) var unused: Range<Int> = 0..<0
private nonisolated(unsafe) let freeLists = UnsafeMutableRawPointer(take(Int.bitWidth * MemoryLayout<Int>.size))
  .initializeMemory(as: UnsafeMutableRawPointer?.self, repeating: nil, count: Int.bitWidth)

private func take(_ size: Int) -> UnsafeMutableRawPointer {
  if unused.count < size {
    let pages = size / pageSize + 1
    let first = Int(growMemory(0, Int32(pages)))
    if first < 0 { fatalError() }
    unused = first * pageSize..<(first + pages) * pageSize
  }
  defer { unused = unused.dropFirst(size) }
  return UnsafeMutableRawPointer(bitPattern: unused.lowerBound)!
}

@_cdecl("posix_memalign")
public func allocate(_ result: UnsafeMutablePointer<UnsafeMutableRawPointer?>, _ alignment: Int, _ size: Int) -> Int32 {
  // A size or alignment that makes no sense shows a miscompiled or miscalculated allocation.
  if !(0..<1 << 24).contains(size) || alignment > headerSize || alignment.nonzeroBitCount != 1 { fatalError() }
  let order = Int.bitWidth - (headerSize + size - 1).leadingZeroBitCount
  let block = freeLists[order] ?? take(1 << order)
  freeLists[order] = freeLists[order]?.load(as: UnsafeMutableRawPointer?.self)
  block.storeBytes(of: order, as: Int.self)
  result.pointee = block + headerSize
  return 0
}

@_cdecl("free")
public func deallocate(_ memory: UnsafeMutableRawPointer?) {
  guard let memory else { return }
  let block = memory - headerSize
  let order = block.load(as: Int.self)
  block.storeBytes(of: freeLists[order], as: UnsafeMutableRawPointer?.self)
  freeLists[order] = block
}
