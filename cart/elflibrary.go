package cart

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"

	"github.com/sixer-emu/sixer/arm"
)

// The library of an ELF cartridge, which games know as vcsLib.h. The digit in a name is the 6507 cycles that it takes.

// The opcodes that it feeds to the 6507. An absolute store is its zero-page form plus toAbsolute.
const (
	opPHP, opPLP, opPHA, opPLA = 0x08, 0x28, 0x48, 0x68
	opJSR, opJMP, opTXS, opNOP = 0x20, 0x4C, 0x9A, 0xEA
	opSTY, opSTA, opSTX, opSAX = 0x84, 0x85, 0x86, 0x87
	opLDY, opLDX, opLDA        = 0xA0, 0xA2, ldaImmediate
	opLDAAbsolute              = 0xAD
	toAbsolute                 = 0x08
)

// An elfFunction is one function of the library. Its arguments are in R0 to R2, and it leaves its result in R0.
type elfFunction struct {
	name string
	// Either feed adds the function's transfers, or work does its job within the ARM. With neither, the function is
	// not emulated. A game may still link with it, as one does that is also for the Atari 7800.
	feed func(q *elfBus, first uint16, second byte)
	work func(b *elfBoard, r *arm.Registers) error
}

// elfEnd is the function that the start-up code calls last. No C name is like it.
const elfEnd = "the end"

// elfLibrary is in the order of the functions' addresses, which saved states hold: add only at its end.
var elfLibrary = [...]elfFunction{
	{name: elfEnd, work: func(*elfBoard, *arm.Registers) error {
		return errors.New("has ended: elf_main returned, which on a cartridge leads back to its menu")
	}},
	{name: "memset", work: (*elfBoard).memset},
	{name: "memcpy", work: (*elfBoard).memcpy},
	{name: "randint", work: (*elfBoard).randint},

	{name: "vcsLda2", feed: loadRegister(opLDA)},
	{name: "vcsLdx2", feed: loadRegister(opLDX)},
	{name: "vcsLdy2", feed: loadRegister(opLDY)},
	{name: "vcsSta3", feed: store3(opSTA)},
	{name: "vcsStx3", feed: store3(opSTX)},
	{name: "vcsSty3", feed: store3(opSTY)},
	{name: "vcsSax3", feed: store3(opSAX)},
	{name: "vcsSta4", feed: store4(opSTA)},
	{name: "vcsStx4", feed: store4(opSTX)},
	{name: "vcsSty4", feed: store4(opSTY)},
	{name: "vcsWrite5", feed: (*elfBus).write5},
	{name: "vcsWrite6", feed: func(q *elfBus, addr uint16, value byte) {
		q.feed(opLDA, value)
		q.absolute(opSTA+toAbsolute, addr, releases, 0)
	}},
	{name: "vcsRead4", feed: func(q *elfBus, addr uint16, _ byte) { q.absolute(opLDAAbsolute, addr, listens, 0) }},
	{name: "vcsRead6", feed: func(q *elfBus, addr uint16, _ byte) {
		q.absolute(opLDAAbsolute, addr, listens, 0)
		q.feed(opNOP)
	}},

	// A cartridge can only pull data lines low, so for bus stuffing the registers hold ones.
	{name: "vcsLdaForBusStuff2", feed: justFeed(opLDA, 0xFF)},
	{name: "vcsLdxForBusStuff2", feed: justFeed(opLDX, 0xFF)},
	{name: "vcsLdyForBusStuff2", feed: justFeed(opLDY, 0xFF)},
	{name: "vcsWrite3", feed: func(q *elfBus, addr uint16, value byte) { q.zeroPage(opSTA, addr, overrides, value) }},
	{name: "vcsWrite4", feed: func(q *elfBus, addr uint16, value byte) {
		q.absolute(opSTA+toAbsolute, addr, overrides, value)
	}},

	{name: "vcsNop2", feed: justFeed(opNOP)},
	{name: "vcsNop2n", feed: func(q *elfBus, count uint16, _ byte) {
		if count > 0 {
			q.feed(opNOP) // which stays on the bus
			q.NextAddr += count - 1
		}
	}},
	{name: "vcsJmp3", feed: func(q *elfBus, _ uint16, _ byte) {
		q.feed(opJMP, 0, Base>>8)
		q.NextAddr = Base
	}},

	{name: "vcsTxs2", feed: justFeed(opTXS)},
	{name: "vcsPha3", feed: useStack(opPHA)},
	{name: "vcsPhp3", feed: useStack(opPHP)},
	{name: "vcsPla4", feed: useStack(opPLA)},
	{name: "vcsPlp4", feed: useStack(opPLP)},
	{name: "vcsJsr6", feed: func(q *elfBus, target uint16, _ byte) {
		q.feed(opJSR, byte(target))
		q.add(releasesBelow, 0, 0)
		q.feed(byte(target >> 8))
		q.NextAddr = target
	}},

	{name: "vcsCopyOverblankToRiotRam", feed: func(q *elfBus, _ uint16, _ byte) {
		q.CopyLeft = uint8(len(overblank))
		q.copyOverblankByte()
	}},
	{name: "vcsStartOverblank", feed: func(q *elfBus, _ uint16, _ byte) {
		q.absolute(opJMP, overblankStart, releases, 0)
	}},
	{name: "vcsEndOverblank", feed: func(q *elfBus, _ uint16, _ byte) {
		q.add(drives, overblankPoll, 0)
		q.add(releases, overblankExit, 0)
		q.NextAddr = Base
	}},
	{name: "vcsJmpToRam3", feed: func(q *elfBus, addr uint16, _ byte) { q.absolute(opJMP, addr, releases, 0) }},
	{name: "vcsWaitForAddress", feed: func(q *elfBus, addr uint16, _ byte) { q.add(waits, addr, 0) }},
	{name: "vcsSetNextAddress", feed: func(q *elfBus, addr uint16, _ byte) { q.NextAddr = addr }},

	{name: "vcsPla4Ex"}, {name: "vcsPlp4Ex"}, {name: "vcsPokeRomByte"}, {name: "injectDmaData"},
	{name: "vcsInitNvStore"}, {name: "vcsWriteNvChunk"}, {name: "vcsProcessNvStoreEvents"}, {name: "vcsIsNvBusy"},
}

func justFeed(code ...byte) func(*elfBus, uint16, byte) {
	return func(q *elfBus, _ uint16, _ byte) { q.feed(code...) }
}

func loadRegister(opcode byte) func(*elfBus, uint16, byte) {
	return func(q *elfBus, value uint16, _ byte) { q.feed(opcode, byte(value)) }
}

func store3(opcode byte) func(*elfBus, uint16, byte) {
	return func(q *elfBus, addr uint16, _ byte) { q.zeroPage(opcode, addr, releases, 0) }
}

func store4(opcode byte) func(*elfBus, uint16, byte) {
	return func(q *elfBus, addr uint16, _ byte) { q.absolute(opcode+toAbsolute, addr, releases, 0) }
}

func useStack(opcode byte) func(*elfBus, uint16, byte) {
	return func(q *elfBus, _ uint16, _ byte) {
		q.feed(opcode)
		q.add(releasesBelow, 0, 0)
	}
}

// zeroPage feeds an instruction, and says what to do when that comes to its address. So does absolute.
func (q *elfBus) zeroPage(opcode byte, addr uint16, then action, value byte) {
	q.feed(opcode, byte(addr))
	q.add(then, addr&0xFF, value)
}

func (q *elfBus) absolute(opcode byte, addr uint16, then action, value byte) {
	q.feed(opcode, byte(addr), byte(addr>>8))
	q.add(then, addr, value)
}

func (q *elfBus) write5(addr uint16, value byte) {
	q.feed(opLDA, value)
	q.zeroPage(opSTA, addr, releases, 0)
}

// The addresses that the library and an overblank routine agree on. Games may bring a routine of their own.
const (
	overblankStart = 0x80
	overblankPoll  = 0x1FFF
	overblankExit  = 0xAC
)

// overblank runs in the console's RAM through overscan and vertical blank, which leaves the ARM free. Games count on
// its timing, which is that of the cartridges' own routine: 63 lines, with VSYNC from the 29th to the 32nd, and back in
// the window 43 cycles into the last. Some store another first line at $81.
var overblank = [...]byte{
	0xA0, 0x00, //             ldy #0
	0x4C, 0x8B, 0x00, //       jmp line
	0, 0, 0, 0, 0, 0, //       so that the exit is at $AC
	0x85, 0x02, //      line:  sta WSYNC
	0xC8,       //             iny        2
	0xA2, 0x02, //             ldx #2     4
	0xC0, 29, //               cpy #29    6
	0x90, 0x04, //             bcc off    8
	0xC0, 32, //               cpy #32   10
	0x90, 0x02, //             bcc sync  12
	0xA2, 0x00, //      off:   ldx #0    14
	0x86, 0x00, //      sync:  stx VSYNC 17
	0xC0, 63, //               cpy #63   19
	0xD0, 0xEB, //             bne line  21
	0x24, 0x80, //             bit $80   24
	opNOP, opNOP, opNOP, opNOP, opNOP, // 34
	0xAE, 0xFF, 0xFF, // poll: ldx $FFFF 38
	0xD0, 0xFB, //             bne poll  40
	0x4C, 0x00, 0x10, //       jmp $1000 43
}

// copyOverblankByte replaces the transfers with those that store the routine's next byte.
func (q *elfBus) copyOverblankByte() {
	at := max(len(overblank)-int(q.CopyLeft), 0)
	q.CopyLeft--
	q.Done = 0
	q.Count = 0
	q.write5(overblankStart+uint16(at), overblank[at])
}

func (b *elfBoard) memset(r *arm.Registers) error {
	to, err := b.machine.Memory(r[0], r[2], true)
	if err != nil {
		return fmt.Errorf("calls memset, which %w", err)
	}
	for i := range to {
		to[i] = byte(r[1])
	}
	return nil
}

func (b *elfBoard) memcpy(r *arm.Registers) error {
	to, writeErr := b.machine.Memory(r[0], r[2], true)
	from, readErr := b.machine.Memory(r[1], r[2], false)
	if err := cmp.Or(readErr, writeErr); err != nil {
		return fmt.Errorf("calls memcpy, which %w", err)
	}
	copy(to, from)
	return nil
}

// randint gives 31 bits, and the same numbers after each power-on, as a cartridge's does.
func (b *elfBoard) randint(r *arm.Registers) error {
	b.Random++
	r[0] = uint32(rand.NewPCG(uint64(b.Random), 0).Uint64() >> 33)
	return nil
}

// elfFunctionSize is that of each function in flash: SVC, and BX LR.
const elfFunctionSize = 4

// call is the machine's arm.Library.
func (b *elfBoard) call(at uint32, r *arm.Registers) (pause bool, err error) {
	index := (at - elfFunctions) / elfFunctionSize
	if index >= uint32(len(elfLibrary)) {
		return false, fmt.Errorf("leads to an SVC at $%08X, which a cartridge does not serve", at)
	}
	switch function := &elfLibrary[index]; {
	case function.feed != nil:
		function.feed(&b.elfBus, uint16(r[0]), byte(r[1]))
		return b.Count > 0, nil
	case function.work != nil:
		return false, function.work(b, r)
	default:
		return false, fmt.Errorf("calls %s, which sixer does not emulate", function.name)
	}
}

// elfAddresses returns the library's functions and tables by name.
func elfAddresses() map[string]uint32 {
	addresses := map[string]uint32{"ReverseByte": elfReverseByte, "ColorLookup": elfColorLookup}
	for i, function := range elfLibrary {
		addresses[function.name] = elfFunctions + uint32(i)*elfFunctionSize + 1
	}
	return addresses
}

// elfFirmware returns the flash below a game's code.
func elfFirmware() []byte {
	const svcAndReturn = 0x4770_DF00
	flash := make([]byte, elfCode)
	for i := range elfLibrary {
		binary.LittleEndian.PutUint32(flash[elfFunctions+i*elfFunctionSize:], svcAndReturn)
	}
	for i := range 256 {
		flash[elfReverseByte+i] = bits.Reverse8(uint8(i))
	}
	return flash
}

// colorLookup returns the table that gives an NTSC colour's nearest on a system. Both leave out hues that PAL lacks.
func colorLookup(system System) []byte {
	hues := [16]byte{0, 2, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 2, 2}
	if system != NTSC {
		hues = [16]byte{0, 2, 2, 4, 6, 8, 10, 12, 13, 11, 9, 7, 5, 3, 2, 2}
	}
	table := make([]byte, 256)
	for i := range table {
		table[i] = hues[i>>4]<<4 | byte(i&15)
	}
	return table
}
