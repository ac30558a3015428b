package asmcommand

import (
	"runtime"
	"syscall"
)

// expectHeap has the next so many bytes of the heap come in huge pages, which many Linux systems give only on request.
// With small ones, page faults take a third of a large assembly. Go has no way to ask, so this marks a block that it
// never touches, and frees it for the allocator to hand out again.
func expectHeap(size int) {
	if syscall.Madvise(make([]byte, size), syscall.MADV_HUGEPAGE) == nil {
		runtime.GC()
	}
}
