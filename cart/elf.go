package cart

import (
	"encoding/binary"
	"fmt"
	"math/bits"

	"github.com/sixer-emu/sixer/arm"
	"github.com/sixer-emu/sixer/internal/core/link"
)

// An ELF cartridge, such as an UnoCart or a PlusCart with such a game, has no ROM. Its image is a program for its ARM,
// which makes up the 6507's instructions as that fetches them. Each call of the library (elflibrary.go) becomes a few
// transfers on the bus (elfbus.go). The program waits until the console has made them, and then runs on to its next
// call, which takes no 6507 time here.
type elfBoard struct {
	cart    *Cart
	machine *arm.Machine
	elfState
}

type elfState struct {
	Registers arm.Registers `json:"registers"`
	Random    uint32        `json:"random"`
	Spare     uint64        `json:"spare"` // ARM cycles that do not yet make up a cycle of Cart.ARMCycles
	elfBus
}

// A System is the kind of console that an ELF cartridge is told it is in.
type System uint8

// The systems, numbered as the cartridge's program knows them.
const (
	NTSC System = iota
	PAL
	PAL60
)

// The memory map. Flash has the library's functions and then the program; its first bytes are left empty so that no
// function is at the null address. RAM starts with the stack, so one that overflows meets no memory and stops.
const (
	elfFunctions   = 0x100
	elfReverseByte = 0x300
	elfCode        = 0x400

	elfArguments   = elfColorLookup - 32 // of the main function; the stack starts below them
	elfColorLookup = elfVariables - 256
	elfVariables   = arm.RAMBase + 32*kilobyte
)

const (
	elfHertz          = 216_000_000 // the fastest cartridge's clock
	elfCyclesPerCycle = elfHertz * 3 / colourClock
)

// The registers that a program starts with.
const (
	stackPointer   = 13
	programCounter = 15
)

// IsELF reports whether an image is a program for an ELF cartridge, or claims to be.
func IsELF(image []byte) bool { return link.IsELF(image) }

// An ELFProgram is the image of an ELF cartridge, placed in the memory of its ARM.
type ELFProgram struct {
	File  []byte // a linked ELF file, with the image's symbols and debug information
	Flash []byte // from address 0

	variables []byte
	start     uint32
}

// LinkELF places the image of an ELF cartridge as New does.
func LinkELF(image []byte) (*ELFProgram, error) {
	target := link.Target{
		Flash:   link.Region{Start: elfCode, End: arm.MaxFlash},
		RAM:     link.Region{Start: elfVariables, End: arm.RAMBase + arm.MaxRAM},
		Library: elfAddresses(),
		Main:    "elf_main",
	}
	linked, err := link.Link(image, target)
	if err != nil {
		return nil, fmt.Errorf("the ELF image cannot be run: %w", err)
	}
	flash := append(elfFirmware(), linked.Flash...)
	flash = append(flash, make([]byte, -len(flash)&3)...)
	start := uint32(len(flash))
	return &ELFProgram{linked.File, appendStartUp(flash, target.Library, linked.Calls), linked.RAM, start}, nil
}

// appendStartUp adds the code that runs at power-on. As a cartridge's firmware does, it has the 6507 run a vertical
// blank from its RAM, and then leaves it running NOPs while the game starts.
func appendStartUp(flash []byte, library map[string]uint32, game []uint32) []byte {
	call := func(function, argument uint32) {
		for _, inst := range []uint16{
			0x4801, // ldr r0, argument
			0x4902, // ldr r1, function
			0x4788, // blx r1
			0xE003, // b over the two words
		} {
			flash = binary.LittleEndian.AppendUint16(flash, inst)
		}
		flash = binary.LittleEndian.AppendUint32(flash, argument)
		flash = binary.LittleEndian.AppendUint32(flash, function|1)
	}
	call(library["vcsCopyOverblankToRiotRam"], 0)
	call(library["vcsStartOverblank"], 0)
	call(library["vcsEndOverblank"], 0)
	call(library["vcsNop2n"], 1024)
	for _, function := range game {
		call(function, elfArguments)
	}
	call(library[elfEnd], 0)
	return flash
}

func buildELF(c *Cart) board {
	program, err := LinkELF(c.rom)
	if err != nil {
		c.fail(err)
		return nil
	}
	const variablesAt = elfVariables - arm.RAMBase
	b := &elfBoard{cart: c}
	ramSize := 1 << bits.Len(uint(variablesAt+len(program.variables)-1))
	b.machine = arm.New(arm.Config{Flash: program.Flash, RAMSize: ramSize, Library: b.call})
	c.ram = b.machine.RAM()
	copy(c.ram[variablesAt:], program.variables)
	copy(c.ram[elfColorLookup-arm.RAMBase:], colorLookup(c.config.System))
	for i, argument := range []uint32{uint32(c.config.System), elfHertz} {
		binary.LittleEndian.PutUint32(c.ram[elfArguments-arm.RAMBase+4*i:], argument)
	}
	b.Registers[stackPointer] = elfArguments
	b.Registers[programCounter] = program.start
	b.NextAddr = Base
	addState(c, &b.elfState)
	c.following = true
	b.resume()
	return b
}

// resume runs the program until it has more for the console to do.
func (b *elfBoard) resume() {
	b.Done = 0
	b.Count = 0
	if b.cart.fault != nil {
		return
	}
	cost, err := b.machine.Resume(&b.Registers)
	if err != nil {
		b.cart.fail(err)
	}
	cycles := b.Spare%elfCyclesPerCycle + cost.Cycles
	b.cart.armCycles += int64(cycles / elfCyclesPerCycle)
	b.Spare = cycles % elfCyclesPerCycle
}

func (b *elfBoard) microcontroller() *arm.Machine { return b.machine }

func (b *elfBoard) arrange(window *layout, _ selection) { window.show(Generated, Base, WindowSize, 0) }

func (b *elfBoard) inspect() []Register {
	return []Register{{"next address", uint32(b.NextAddr)}, {"pending transfers", uint32(len(b.pending()))}}
}
