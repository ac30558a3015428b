package fastpath

const (
	// AddressSpace is the number of addresses that 13 lines can reach.
	AddressSpace = 0x2000
	// WindowSize is the size of the cartridge's window, which is the upper half of the address space.
	WindowSize = 0x1000
	// TraitSpace is the number of addresses that have traits: the zero page, the stack and the RIOT's registers.
	TraitSpace = 0x400
	// PageSize is the unit in which a View maps RAM.
	PageSize = 64

	isROM = 0x100
)

// A Trait tells the processor what it may assume about an address below TraitSpace.
type Trait uint8

// The traits.
const (
	// PureRead marks an address whose reads have no effect, so a read whose value is unused may be left out.
	PureRead Trait = 1 << iota
	// QueuedWrite marks an address whose writes change nothing that the processor can see without a call of the bus.
	// Such writes may wait in Link.Picture.
	QueuedWrite
	// QueuedSound is the same for Link.Sound. The order of two writes in different queues must not matter.
	QueuedSound
	// WaitsForLine marks an address where a write does nothing but hold the processor until Link.LineEnd.
	WaitsForLine
	// KeepsMapping marks an address where a read through the bus changes neither the view nor the processor's limit.
	KeepsMapping
	// ConsoleRAM marks an address of the console's own RAM.
	ConsoleRAM
)

// A View says which of the 8192 addresses are plain memory, which the processor reaches without its bus.
// Once it is finished, a view must not change: a bank switch picks another one. The fields are for the processor; the
// console and the cartridge use the methods.
type View struct {
	*Code
	ReadPages  [AddressSpace / PageSize]*[PageSize]byte
	WritePages [AddressSpace / PageSize]*[PageSize]byte
	// RAM is the console's RAM if that is mapped at $80. Without it the processor runs one instruction at a time.
	RAM       *[128]byte
	Registers *Registers
}

// Unmapped is a view that sends every access to the bus. Nothing writes to it, so all consoles share it.
var Unmapped = View{Code: new(Code)}

// NewView returns a view that maps nothing yet.
func NewView() *View { return &View{Code: new(Code)} }

// MapROM shows unchanging bytes from addr on.
func (v *View) MapROM(addr uint16, rom []byte) {
	cells := v.ROMCells[addr:][:len(rom)]
	for i, b := range rom {
		cells[i] = isROM | uint16(b)
	}
}

// UnmapROM leaves one address, such as a hot spot, to the bus.
func (v *View) UnmapROM(addr uint16) { v.ROMCells[addr] = 0 }

// MapReads lets the page at addr be read from memory.
func (v *View) MapReads(addr uint16, memory *[PageSize]byte) { v.ReadPages[addr/PageSize] = memory }

// MapWrites lets the page at addr be written to memory.
func (v *View) MapWrites(addr uint16, memory *[PageSize]byte) { v.WritePages[addr/PageSize] = memory }

// MapRAM shows the console's RAM at addr.
func (v *View) MapRAM(addr uint16, ram *[128]byte) {
	for at := uint16(0); at < uint16(len(ram)); at += PageSize {
		page := (*[PageSize]byte)(ram[at:])
		v.MapReads(addr+at, page)
		v.MapWrites(addr+at, page)
	}
	for at := addr; at < min(addr+uint16(len(ram)), TraitSpace); at++ {
		v.Traits[at] = ConsoleRAM | PureRead | KeepsMapping
	}
	if addr == 0x80 {
		v.RAM = ram
	}
}

// SetTraits describes an address below TraitSpace that is not memory.
func (v *View) SetTraits(addr uint16, traits Trait) { v.Traits[addr] = traits }

// TraitsOf returns the traits of any address.
func (c *Code) TraitsOf(addr uint16) Trait {
	addr %= AddressSpace
	if addr < TraitSpace {
		return c.Traits[addr]
	}
	return 0
}

// ROM returns the byte at addr if that is mapped ROM.
func (c *Code) ROM(addr uint16) (value byte, ok bool) {
	cell := c.ROMCells[addr%AddressSpace]
	return byte(cell), cell != 0
}

// Load returns the byte at addr if that is mapped memory.
func (v *View) Load(addr uint16) (value byte, ok bool) {
	if cell := v.ROMCells[addr%AddressSpace]; cell != 0 {
		return byte(cell), true
	}
	if page := v.ReadPages[addr%AddressSpace/PageSize]; page != nil {
		return page[addr%PageSize], true
	}
	return 0, false
}

// Store writes the byte at addr if that is mapped memory.
func (v *View) Store(addr uint16, value byte) (ok bool) {
	page := v.WritePages[addr%AddressSpace/PageSize]
	if page != nil {
		page[addr%PageSize] = value
	}
	return page != nil
}
