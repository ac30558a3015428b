// Package banks tells how an assembled image is parted into banks, and how much of each is free.
package banks

import (
	"fmt"
	"math/bits"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/cart"
)

// A Layout says where the banks of an image are, in bytes.
type Layout struct {
	First int // the offset of bank 0, which on some cartridges follows a driver
	Size  int // of a bank
	Total int // of the image
}

// Of reads the layout from how the detected cartridge shows its ROM at power-on.
func Of(image []byte) Layout {
	usual := Layout{Size: cart.WindowSize, Total: len(image)}
	if len(image) <= cart.WindowSize {
		return usual
	}
	c, err := cart.New(image, cart.Config{})
	if err != nil {
		return usual
	}
	var largest cart.Segment
	for _, segment := range c.Segments() {
		if segment.Memory == cart.ROM && segment.Size > largest.Size {
			largest = segment
		}
	}
	if largest.Size == 0 {
		return usual
	}
	size := 1 << bits.Len(uint(largest.Size-1)) // RAM or registers may hide a part of the bank
	first := max(largest.Offset-int(largest.Addr)%size-largest.Bank*size, 0)
	return Layout{First: first, Size: size, Total: len(image)}
}

// At returns the bank that holds an offset. It reports false in a driver, and for an image of one bank.
func (l Layout) At(offset int) (bank int, ok bool) {
	return (offset - l.First) / l.Size, offset >= l.First && l.Total > l.Size
}

// Free returns a line for the driver and for each bank, such as "bank 1: 12 of 4096 bytes free". An image of one bank
// has none.
func (l Layout) Free(result *asm.Result) (lines []string) {
	if l.First > 0 {
		lines = append(lines, fmt.Sprintf("driver: %d of %d bytes free", result.Free(0, l.First), l.First))
	}
	for offset := l.First; offset < l.Total && l.Total > l.Size; offset += l.Size {
		bank, _ := l.At(offset)
		size := min(l.Size, l.Total-offset)
		lines = append(lines, fmt.Sprintf("bank %d: %d of %d bytes free", bank, result.Free(offset, size), size))
	}
	return lines
}
