package asmcommand

import (
	"bytes"
	"fmt"
	"math/bits"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/internal/text/english"
)

func printFreeSpace(out *bytes.Buffer, name string, result *asm.Result) {
	total := len(result.Image)
	if total == 0 { // no error, as in DASM: the run may be for its symbols or its ECHO lines
		fmt.Fprintf(out, "%s: 0 bytes, since the source has no code or data\n", name)
		return
	}
	fmt.Fprintf(out, "%s: %s, %d free\n", name, english.Count(total, "byte"), result.Free(0, total))
	first, size := bankLayout(result.Image)
	if first > 0 {
		fmt.Fprintf(out, "  driver: %d of %d bytes free\n", result.Free(0, first), first)
	}
	for bank, offset := 0, first; offset < total && total > size; bank, offset = bank+1, offset+size {
		fmt.Fprintf(out, "  bank %d: %d of %d bytes free\n", bank, result.Free(offset, size), min(size, total-offset))
	}
}

// bankLayout returns the offset of bank 0, which on some cartridges follows a driver, and the size of a bank.
// It reads them from how the detected cartridge shows its ROM at power-on.
func bankLayout(image []byte) (first, size int) {
	if len(image) <= cart.WindowSize {
		return 0, cart.WindowSize
	}
	c, err := cart.New(image, cart.Config{})
	if err != nil {
		return 0, cart.WindowSize
	}
	var largest cart.Segment
	for _, segment := range c.Segments() {
		if segment.Memory == cart.ROM && segment.Size > largest.Size {
			largest = segment
		}
	}
	if largest.Size == 0 {
		return 0, cart.WindowSize
	}
	size = 1 << bits.Len(uint(largest.Size-1)) // RAM or registers may hide a part of the bank
	return max(largest.Offset-int(largest.Addr)%size-largest.Bank*size, 0), size
}
