package asm

import (
	"syscall"
	"unsafe"
)

// askForHugePages is told of memory that has just been allocated. Many Linux systems give huge pages only on request,
// and with small ones, page faults take a third of a large assembly. Go maps its heap in aligned steps, so the request
// covers whole steps, and serves the smaller allocations that follow too.
func askForHugePages(start unsafe.Pointer, size uintptr) {
	const large, heapStep = 512 << 10, 4 << 20
	if size < large {
		return
	}
	from := uintptr(start) &^ (heapStep - 1)
	to := (uintptr(start) + size + heapStep - 1) &^ (heapStep - 1)
	_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, from, to-from, syscall.MADV_HUGEPAGE) // a refusal costs only time
}
