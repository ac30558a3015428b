package asm

import "github.com/sixer-emu/sixer/asm/source"

// bankSize is the size of the cartridge's address space, and so of the largest bank.
const bankSize = 4096

// A Bank is a part of the image, and how much of it is unused.
type Bank struct {
	Offset, Size int
	Free         int // bytes that ORG, ALIGN or a DS up to an address skipped
}

// Banks divides the image where the source's addresses start again at a multiple of 4K, and at least every 4K.
func (r *Result) Banks() []Bank {
	if len(r.Image) == 0 {
		return nil
	}
	banks := []Bank{{}}
	start := func(offset int) {
		for last := banks[len(banks)-1].Offset; offset > last; last = banks[len(banks)-1].Offset {
			banks = append(banks, Bank{Offset: min(offset, last+bankSize)})
		}
	}
	end := 0
	for _, s := range r.a.spans {
		if base := int(s.offset) - int(s.address)%bankSize; base >= end && base%1024 == 0 {
			start(base)
		}
		end = int(s.offset + s.size)
	}
	start(len(r.Image))
	for i := range banks[1:] {
		banks[i].Size = banks[i+1].Offset - banks[i].Offset
		banks[i].Free = banks[i].Size
	}
	banks = banks[:len(banks)-1]

	i := 0
	for _, s := range r.a.spans {
		for from, to := int(s.offset), int(s.offset+s.size); from < to && s.content != source.Padding; {
			for from >= banks[i].Offset+banks[i].Size {
				i++
			}
			used := min(to, banks[i].Offset+banks[i].Size) - from
			banks[i].Free -= used
			from += used
		}
	}
	return banks
}
