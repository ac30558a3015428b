// Package cart models cartridges: the ROM, the RAM and the logic that decides which of them the console sees.
//
// A cartridge has 12 address lines and A12 as its chip select, but it can watch all 13, and it has no read/write line.
// Each scheme is a board in one file and an entry in the table of schemes.go. A board says how its bank registers
// arrange the 4K window (layout.go) and what it does on the accesses that it traps. All other accesses never reach it:
// the CPU makes them through the cartridge's current View.
package cart

import (
	"math/rand/v2"

	"github.com/sixer-emu/sixer/internal/core/fastpath"
)

const (
	// Base is the first address of the cartridge's window, and the A12 line.
	Base = 0x1000
	// WindowSize is the size of that window.
	WindowSize = 0x1000
	// MaxSize is the size of the largest image.
	MaxSize = 1 << 20

	kilobyte = 1024
)

// An Access is one bus cycle. It has only four fields so that the compiler keeps it in registers.
type Access struct {
	Cycle int64
	Addr  uint16 // 13 bits
	Write bool   // only the CPU knows this; boards use it where it stands for a difference in bus timing
	DataBus
}

// DataBus is what the eight data lines carry.
type DataBus struct {
	// Data is the byte written, or for a read below Base the byte that the console's chip gave.
	// For a read of the cartridge it is the same as Before.
	Data   byte
	Before byte // what the cycle before left there
}

// A board is the logic of one scheme. Whatever it must remember beyond the selection goes through addState.
type board interface {
	// arrange lays out the window. It may depend only on banks, since layouts are cached by them.
	arrange(window *layout, banks selection)
	// access serves a cycle with A12 high that the layout traps, a write to ROM, a read of a write port, or any
	// cycle with A12 high while the cartridge follows the bus. It returns the byte on the bus, most often Cart.memory.
	access(a Access) byte
}

// A watcher is a board that also looks at cycles with A12 low.
type watcher interface {
	// watches reports whether the board needs to see an address below Base. The answer must never change.
	watches(addr uint16) bool
	// watch is told of an access after the console's chip has served it: of all to those addresses or with A9 high, of
	// all while following, and of any others that happen to take the long way. It must not depend on the last kind.
	watch(a Access)
}

// A stuffer is a watcher that can overpower the CPU in a write to a watched address.
type stuffer interface {
	stuff(a Access) byte
}

// A peeker is a board with registers that can be read in the window.
type peeker interface {
	// peek returns what a read would, if addr is such a register, and changes nothing.
	peek(addr uint16) (value byte, ok bool)
}

// An inspector is a board with state worth showing in a debugger.
type inspector interface {
	inspect() []Register
}

// A Register is a named piece of a board's state.
type Register struct {
	Name  string
	Value uint32
}

// Config says how to build a cartridge. The zero value detects the scheme and powers on in a fixed state.
type Config struct {
	Scheme    string     // a name from Schemes, in any letter case
	Random    *rand.Rand // if set, gives the RAM's contents and the start bank
	UsualBank bool       // keeps Random from choosing the start bank
	StartBank *int       // if set, the bank to start in, on boards where that is a matter of chance
	System    System     // what an ELF cartridge tells its program
}

// Cart is a cartridge with its power on.
type Cart struct {
	scheme      *Scheme
	evidence    string
	config      Config
	rom         []byte // never written
	imageSize   int    // which is a multiple of the ROM's if the image is an overdump
	plusROM     bool
	ram         []byte
	board       board
	watcher     watcher // the board, or nil
	stuffer     stuffer
	registers   registers
	startBanks  int
	instruction *uint16
	onARMCall   func(ARMCall)

	flash        *[FlashSize]byte // within the board's registers, or nil
	onFlashWrite func(offset int, data []byte)

	latches
	current    *mapping
	mappings   map[selection]*mapping
	view       *fastpath.View
	mapConsole func(*fastpath.View)
}

// latches is the state that all boards share, apart from RAM.
type latches struct {
	banks     selection
	following bool
	armCycles int64 // see Cart.ARMCycles
	fault     error
}

// New builds the cartridge that holds an image. It may keep the image, and does not change it.
func New(image []byte, config Config) (*Cart, error) {
	guess, rom, err := choose(image, config.Scheme)
	if err != nil {
		return nil, err
	}
	c := &Cart{scheme: guess.Scheme, evidence: guess.Evidence, config: config, rom: rom, startBanks: 1}
	c.imageSize = len(image)
	c.plusROM = !IsELF(rom) && namesServer(rom)
	c.board = c.scheme.build(c)
	if c.fault != nil {
		return nil, c.fault
	}
	c.watcher, _ = c.board.(watcher)
	c.stuffer, _ = c.board.(stuffer)
	c.Connect(func(*fastpath.View) {})
	return c, nil
}

// addRAM gives a board that is being built RAM whose contents at power-on are a matter of chance.
func (c *Cart) addRAM(size int) {
	c.ram = make([]byte, size)
	if c.config.Random != nil {
		for i := range c.ram {
			c.ram[i] = byte(c.config.Random.Uint32())
		}
	}
}

// startBank picks the first bank of a board that is being built and that can start in any of count banks.
func (c *Cart) startBank(usual, count int) uint16 {
	c.startBanks = count
	switch {
	case c.config.StartBank != nil:
		return uint16(uint(*c.config.StartBank) % uint(count))
	case c.config.Random != nil && !c.config.UsualBank:
		return uint16(c.config.Random.IntN(count))
	}
	return uint16(usual)
}

// fail stops the console after the present instruction.
func (c *Cart) fail(err error) { c.fault = err }

// Fault returns what has stopped the cartridge, or nil.
func (c *Cart) Fault() error { return c.fault }

// Scheme returns the cartridge's scheme, and a phrase that says why it was chosen.
func (c *Cart) Scheme() (scheme *Scheme, evidence string) { return c.scheme, c.evidence }

// StartBanks returns the number of banks that the real board might start in.
func (c *Cart) StartBanks() int { return c.startBanks }

// RAM returns the cartridge's RAM itself, which is empty on most boards.
func (c *Cart) RAM() []byte { return c.ram }

// Registers returns the board's state beyond its banks and RAM.
func (c *Cart) Registers() []Register {
	if board, ok := c.board.(inspector); ok {
		return board.inspect()
	}
	return nil
}

// Access serves a cycle with A12 high and returns the byte on the bus.
func (c *Cart) Access(a Access) byte {
	value := c.board.access(a)
	if c.readsPlusROM(a.Addr) && !a.Write {
		return 0
	}
	return value
}

// Watches reports whether Watch must be told of accesses to an address below Base, whatever the cartridge's state.
func (c *Cart) Watches(addr uint16) bool { return c.watcher != nil && c.watcher.watches(addr) }

// Listens reports whether the board ever looks at a cycle with A12 low.
func (c *Cart) Listens() bool { return c.watcher != nil }

// Watch tells a cartridge that listens of a cycle with A12 low.
func (c *Cart) Watch(a Access) {
	if c.watcher != nil {
		c.watcher.watch(a)
	}
}

// Stuff returns the byte that a write with A12 low really puts on the bus.
func (c *Cart) Stuff(a Access) byte {
	if c.stuffer == nil {
		return a.Data
	}
	return c.stuffer.stuff(a)
}

// Peek returns the byte at an address in the window, and changes nothing. A write port shows the RAM behind it.
func (c *Cart) Peek(addr uint16) byte {
	if c.readsPlusROM(Base | addr%WindowSize) {
		return 0
	}
	if board, ok := c.board.(peeker); ok {
		if value, ok := board.peek(Base | addr%WindowSize); ok {
			return value
		}
	}
	switch memory, offset := c.Locate(addr); memory {
	case ROM:
		return c.rom[offset]
	case Nothing:
		return 0
	default:
		return c.ram[offset]
	}
}
