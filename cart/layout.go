package cart

import (
	"github.com/sixer-emu/sixer/internal/core/fastpath"
)

const pageSize = fastpath.PageSize

// A selection is a board's bank registers: all of its state that decides the layout.
type selection [4]uint16

// Memory is what answers at an address in the window.
type Memory uint8

// The kinds of memory. With no read/write line, most boards give their RAM one port for each direction.
const (
	Nothing Memory = iota
	ROM
	ReadPort
	WritePort
	RAM       // both directions at one address
	Generated // no memory, but instructions that the ARM of an ELF cartridge makes up
)

// IsRAM reports whether the memory is the cartridge's RAM, through either port.
func (m Memory) IsRAM() bool { return m == ReadPort || m == WritePort || m == RAM }

// String returns the words that a debugger shows.
func (m Memory) String() string {
	return [...]string{"nothing", "ROM", "RAM read port", "RAM write port", "RAM", "code from the ARM"}[m]
}

type page struct {
	memory Memory
	bank   uint16
	offset int32
}

// A layout is the window as one selection arranges it. Its methods take addresses from Base on.
type layout struct {
	romSize, ramSize int
	pages            [WindowSize / pageSize]page
	traps            []uint16
	protected        bool // a store does not change RAM
	registers        *fastpath.Registers
	taps             map[fastpath.Tap]uint8
}

// showROM shows a bank of the image, counted in units of size. Banks past the end of the image wrap.
func (l *layout) showROM(addr uint16, size, bank int) { l.show(ROM, addr, size, bank*size) }

// showRAM shows a bank of the RAM, counted in units of size, through its two ports.
func (l *layout) showRAM(readPort, writePort uint16, size, bank int) {
	l.show(ReadPort, readPort, size, bank*size)
	l.show(WritePort, writePort, size, bank*size)
}

// show shows size bytes of a memory from offset on, over whatever was there. All are multiples of pageSize.
func (l *layout) show(memory Memory, addr uint16, size, offset int) {
	total := l.ramSize
	if memory == ROM || memory == Nothing {
		total = l.romSize
	}
	bank := uint16(offset % total / size)
	for at := 0; at < size; at += pageSize {
		l.pages[(int(addr)+at)%WindowSize/pageSize] = page{memory, bank, int32((offset + at) % total)}
	}
}

// showSlices fills the window with four 1K banks of the image.
func (l *layout) showSlices(slices selection) {
	for i, slice := range slices {
		l.showROM(Base+uint16(i)*kilobyte, kilobyte, int(slice))
	}
}

// trap sends every access to the addresses from first to last to the board.
func (l *layout) trap(first, last uint16) {
	for addr := first; addr <= last; addr++ {
		l.traps = append(l.traps, addr)
	}
}

// firstHighRegister is where the hot spots and registers at the top of the window begin, on any board with taps.
const firstHighRegister = 0x1FE0

// tap traps a place where a register is read, and lets the CPU read it from l.registers instead where it can.
func (l *layout) tap(addr uint16, use fastpath.Use, register byte) {
	if l.taps == nil {
		l.taps = map[fastpath.Tap]uint8{}
	}
	if use == fastpath.AsOperand && addr < firstHighRegister {
		l.taps[fastpath.Tap{Addr: addr, Use: fastpath.AsDummy}] = register
	}
	l.trap(addr, addr)
	l.taps[fastpath.Tap{Addr: addr, Use: use}] = register
}

// A mapping is a layout, with the CPU's view of it once that is needed.
type mapping struct {
	layout
	view *fastpath.View
}

// maxMappings bounds the cache on boards whose segments combine freely. A view takes about 50 KB.
const maxMappings = 512

// unmapped sends every access to the bus. The CPU never writes to a view that maps no RAM, so all can share it.
var unmapped = fastpath.Unmapped

// selectBank sets one bank register. While a board is being built, it sets c.banks instead.
func (c *Cart) selectBank(register int, bank uint16) {
	if c.banks[register] != bank {
		c.banks[register] = bank
		c.remap()
	}
}

// follow turns on or off the sending of every bus cycle to the board, which is several times slower.
// While a board is being built, it sets c.following instead.
func (c *Cart) follow(on bool) {
	if c.following != on {
		c.following = on
		c.chooseView()
	}
}

func (c *Cart) remap() {
	c.current = c.mappings[c.banks]
	if c.current == nil {
		if len(c.mappings) == maxMappings {
			clear(c.mappings)
		}
		c.current = &mapping{layout: layout{romSize: len(c.rom), ramSize: len(c.ram)}}
		c.board.arrange(&c.current.layout, c.banks)
		if c.plusROM {
			c.current.trap(plusROMReply, plusROMWaiting)
		}
		c.mappings[c.banks] = c.current
	}
	c.chooseView()
}

func (c *Cart) chooseView() {
	if c.following {
		c.view = &unmapped
		return
	}
	if c.current.view == nil {
		c.current.view = c.newView(&c.current.layout)
	}
	c.view = c.current.view
}

func (c *Cart) newView(window *layout) *fastpath.View {
	view := fastpath.NewView()
	c.mapConsole(view)
	for i, p := range window.pages {
		addr := uint16(Base + i*pageSize)
		if p.memory == ROM {
			view.MapROM(addr, c.rom[p.offset:][:pageSize])
		}
		if p.memory == ReadPort || p.memory == RAM {
			view.MapReads(addr, (*[pageSize]byte)(c.ram[p.offset:]))
		}
		if p.memory == WritePort || p.memory == RAM && !window.protected {
			view.MapWrites(addr, (*[pageSize]byte)(c.ram[p.offset:]))
		}
	}
	for _, addr := range window.traps {
		view.UnmapROM(addr)
		view.MapReads(addr, nil)
		view.MapWrites(addr, nil)
	}
	view.MapRegisters(window.registers, window.taps)
	view.Finish()
	return view
}

// Connect gives the cartridge the function that fills in the console's half of each view.
func (c *Cart) Connect(mapConsole func(*fastpath.View)) {
	c.mapConsole = mapConsole
	c.mappings = map[selection]*mapping{}
	c.remap()
}

// View returns the address space as the CPU may use it until the next call of Access, Watch or Restore.
func (c *Cart) View() *fastpath.View { return c.view }

// Locate returns the memory that an address in the window now shows, and the offset in the image or the RAM.
// The offset can lie past the end of an image that is shorter than its ROM, as those of 32 or 6144 bytes are.
func (c *Cart) Locate(addr uint16) (memory Memory, offset int) { return c.Mapping().Locate(addr) }

// A Mapping is what the window showed at one moment. It never changes.
type Mapping struct{ of *mapping }

// Mapping returns what the window now shows.
func (c *Cart) Mapping() Mapping { return Mapping{c.current} }

// Locate is as [Cart.Locate] was then.
func (m Mapping) Locate(addr uint16) (memory Memory, offset int) {
	p := m.of.pages[addr%WindowSize/pageSize]
	return p.memory, int(p.offset) + int(addr%pageSize)
}

// Bank is as [Cart.Bank] was then.
func (m Mapping) Bank(addr uint16) int { return int(m.of.pages[addr%WindowSize/pageSize].bank) }

// memory serves an access as the layout says. A read of a write port stores whatever is left on the bus.
func (c *Cart) memory(a Access) byte {
	switch memory, offset := c.Locate(a.Addr); {
	case memory == WritePort, memory == RAM && a.Write:
		c.ram[offset] = a.Data
	case memory == Nothing:
	case memory == ROM:
		return c.rom[offset]
	default:
		return c.ram[offset]
	}
	return a.Data
}

// A Segment is a part of the window that shows consecutive bytes of one bank.
type Segment struct {
	Addr   uint16 // from Base on
	Size   int
	Memory Memory
	Bank   int // in units of the scheme's own bank size
	Offset int // in the image or the RAM
}

// Segments returns the present arrangement of the window.
func (c *Cart) Segments() []Segment {
	var segments []Segment
	for i, p := range c.current.pages {
		if n := len(segments) - 1; n >= 0 && segments[n].Memory == p.memory && segments[n].Bank == int(p.bank) &&
			(p.memory == Nothing || segments[n].Offset+segments[n].Size == int(p.offset)) {
			segments[n].Size += pageSize
			continue
		}
		segments = append(segments, Segment{uint16(Base + i*pageSize), pageSize, p.memory, int(p.bank), int(p.offset)})
	}
	return segments
}

// Bank returns the number of the bank that an address in the window now shows.
func (c *Cart) Bank(addr uint16) int { return c.Mapping().Bank(addr) }
