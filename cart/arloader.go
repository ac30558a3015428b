package cart

import (
	"encoding/binary"
	"fmt"
	"slices"
)

// A load is one recording on a Supercharger tape. In an image it is 8K of pages and then a header.
type load struct {
	pages   []byte
	places  []byte // of each page: its bank in bits 1-0, and its number within the bank in bits 4-2
	number  byte
	control byte
	start   uint16
}

const (
	tapePage  = 256
	tapePages = 32
	loadSize  = (tapePages + 1) * tapePage
)

func readTape(image []byte) (tape []load) {
	if len(image) == arRAMSize { // the oldest dumps are just the RAM, as a program that starts by its vector leaves it
		const lastBankHigh = 3<<2 | arWritable | 1
		whole := load{pages: image, control: lastBankHigh, start: resetVector(image)}
		for page := range byte(arRAMSize / tapePage) {
			whole.places = append(whole.places, page%8<<2|page/8)
		}
		return []load{whole}
	}
	const ( // offsets in a load's header
		start     = 0
		control   = 2
		pageCount = 3
		number    = 5
		places    = 16
	)
	for block := range slices.Chunk(image, loadSize) {
		header := block[tapePages*tapePage:]
		tape = append(tape, load{
			pages: block, places: header[places:][:min(header[pageCount], tapePages)],
			number: header[number], control: header[control], start: wordAt(header, start),
		})
	}
	return tape
}

// firstLoad returns the number of the load that plays at power-on.
func firstLoad(tape []load) byte {
	if slices.ContainsFunc(tape, func(l load) bool { return l.number == 0 }) {
		return 0
	}
	return tape[0].number
}

// play copies a load into the RAM, in no time. Checksums are not checked: many dumps of working games have wrong ones.
func (b *supercharger) play(number byte) {
	found := slices.IndexFunc(b.tape, func(l load) bool { return l.number == number })
	if found < 0 {
		b.cart.fail(fmt.Errorf("the program asks for load %d of its tape, which is not in the image; "+
			"join the files of all its loads into one", number))
		return
	}
	l := b.tape[found]
	clear(b.cart.ram[half-tapePage : half]) // Starpath's loader uses this page for the stars that it shows
	for i, place := range l.places {
		if bank, page := int(place&3), int(place>>2&7); bank != arROM {
			copy(b.cart.ram[bank*half+page*tapePage:], l.pages[i*tapePage:][:tapePage])
		}
	}
}

// The loader's three tables, each indexed by a load's number. Reading the first plays that load.
const (
	loaderPlay      = 0x1900 // its control byte
	loaderStartLow  = 0x1A00
	loaderStartHigh = 0x1B00
)

// withLoader returns the start of the image with our ROM as bank 3. Games rely on this much of Starpath's ROM:
// they jump to $F800 with a load's number in $FA, and the new load starts with its control byte in $80, the
// TIA and $81-$9D cleared, the stack empty, and the last six bytes of RAM used.
func withLoader(image []byte, tape []load) []byte {
	const reset, jam = 0xF805, 0x02
	first := firstLoad(tape)
	code := []byte{
		0xA4, 0xFA, //       $F800 ldy $FA
		0x4C, 0x11, 0xF8, //       jmp load
		0x78,       //       reset sei
		0xD8,       //             cld
		0xA9, 0x00, //             lda #0
		0xAA,       //             tax
		0x95, 0x00, //       wipe  sta $00,x
		0xE8,       //             inx
		0xD0, 0xFB, //             bne wipe
		0xA0, first, //            ldy #first
		0xA9, 0x00, //       load  lda #0
		0xA2, 0x2C, //             ldx #CXCLR
		0x95, 0x00, //       tia   sta $00,x
		0xCA,       //             dex
		0xE0, 0x03, //             cpx #RSYNC
		0xD0, 0xF9, //             bne tia
		0xA2, 0x1D, //             ldx #$1D
		0x95, 0x80, //       ram   sta $80,x
		0xCA,       //             dex
		0xD0, 0xFB, //             bne ram
		0xA9, 0xCD, 0x85, 0xFA, // The switch must run from $FA: cmp $FFF8, jmp start.
		0xA9, 0xF8, 0x85, 0xFB,
		0xA9, 0xFF, 0x85, 0xFC,
		0xA9, 0x4C, 0x85, 0xFD,
		0xB9, 0x00, 0xFA, 0x85, 0xFE,
		0xB9, 0x00, 0xFB, 0x85, 0xFF,
		0xBE, 0x00, 0xF9, //       ldx play,y
		0x86, 0x80, //             stx $80
		0xDD, 0x00, 0xF0, //       cmp $F000,x   a write that this starts lands in the ROM
		0xA2, 0xFF, //             ldx #$FF
		0x9A,       //             txs
		0xA0, 0x00, //             ldy #0
		0xAD, 0x84, 0x02, //       lda INTIM     games seed their random numbers from A
		0x4C, 0xFA, 0x00, //       jmp $00FA
	}
	rom := slices.Repeat([]byte{jam}, half)
	copy(rom, code)
	for _, l := range slices.Backward(tape) {
		at := int(l.number)
		rom[loaderPlay%half+at] = l.control
		rom[loaderStartLow%half+at] = byte(l.start)
		rom[loaderStartHigh%half+at] = byte(l.start >> 8)
	}
	binary.LittleEndian.PutUint16(rom[half-resetFromEnd:], reset)
	return slices.Concat(image[:arRAMSize], rom)
}
