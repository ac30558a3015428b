package cpu6507

const (
	addressSpace = 0x2000
	romBase      = 0x1000 // only code above A12 is decoded ahead
	romSize      = addressSpace - romBase
	lowSize      = 0x400 // the zero page, the stack and the RIOT
	isROM        = 0x100

	// PageSize is the unit in which a View maps RAM.
	PageSize = 64
	// HaltPeriod is the distance between the cycles at which a halt can end.
	HaltPeriod = 76
)

// A Trait tells the processor what it may assume about an address below $400.
type Trait uint8

// The traits.
const (
	// Inert addresses can be read without effect, so a read whose value is unused may be left out.
	Inert Trait = 1 << iota
	// Posts marks addresses whose writes change nothing that the processor can see without a Bus access.
	// They may be queued: see CPU.Posted.
	Posts
	// Halts marks addresses where a write does nothing but hold RDY low until CPU.HaltEnd.
	Halts
	// Calm marks addresses where a read through the Bus changes neither the View nor the Limit.
	Calm
	isRAM
)

// A View says which of the 8192 addresses are plain memory, which the processor reaches without its Bus.
// The zero value maps nothing. Once a CPU has run on a View, it must not change: a bank switch picks another one.
type View struct {
	code   [romSize]instruction
	rom    [addressSpace]uint16 // isROM plus the byte, or 0
	reads  [addressSpace / PageSize]*[PageSize]byte
	writes [addressSpace / PageSize]*[PageSize]byte
	traits [lowSize]Trait
	ram    *[128]byte

	registers *Registers
	taps      map[Tap]uint8
}

// MapROM shows unchanging bytes from addr on.
func (v *View) MapROM(addr uint16, rom []byte) {
	cells := v.rom[addr:][:len(rom)]
	for i, b := range rom {
		cells[i] = isROM | uint16(b)
	}
}

// UnmapROM leaves one address, such as a hot spot, to the Bus.
func (v *View) UnmapROM(addr uint16) { v.rom[addr] = 0 }

// MapReads lets the page at addr be read from memory.
func (v *View) MapReads(addr uint16, memory *[PageSize]byte) { v.reads[addr/PageSize] = memory }

// MapWrites lets the page at addr be written to memory.
func (v *View) MapWrites(addr uint16, memory *[PageSize]byte) { v.writes[addr/PageSize] = memory }

// MapRAM shows the console's RAM at addr. Run takes no shortcuts unless it is at $80.
func (v *View) MapRAM(addr uint16, ram *[128]byte) {
	for at := uint16(0); at < uint16(len(ram)); at += PageSize {
		page := (*[PageSize]byte)(ram[at:])
		v.MapReads(addr+at, page)
		v.MapWrites(addr+at, page)
	}
	for at := addr; at < min(addr+uint16(len(ram)), lowSize); at++ {
		v.traits[at] = isRAM | Inert | Calm
	}
	if addr == 0x80 {
		v.ram = ram
	}
}

// SetTraits describes an address below $400 that is not memory.
func (v *View) SetTraits(addr uint16, traits Trait) { v.traits[addr] = traits }

// ROM returns the byte at addr if that is mapped ROM.
func (v *View) ROM(addr uint16) (value byte, ok bool) {
	cell := v.rom[addr%addressSpace]
	return byte(cell), cell != 0
}

// Load returns the byte at addr if that is mapped memory.
func (v *View) Load(addr uint16) (value byte, ok bool) {
	if cell := v.rom[addr%addressSpace]; cell != 0 {
		return byte(cell), true
	}
	if page := v.reads[addr%addressSpace/PageSize]; page != nil {
		return page[addr%PageSize], true
	}
	return 0, false
}

// Store writes the byte at addr if that is mapped memory.
func (v *View) Store(addr uint16, value byte) (ok bool) {
	page := v.writes[addr%addressSpace/PageSize]
	if page != nil {
		page[addr%PageSize] = value
	}
	return page != nil
}

// HaltEnd returns the cycle until which a write to a Halts address in the given cycle holds the processor.
func (s *State) HaltEnd(cycle int64) int64 {
	return cycle + HaltPeriod - 1 - int64(uint64(cycle-s.HaltOrigin+HaltPeriod-1)%HaltPeriod)
}

const queueSize = 1024

type queue struct {
	queued uint
	posted [queueSize]uint64
}

// Posted removes and returns the queued writes, oldest first, each as cycle<<16 | low address byte<<8 | value.
// A Bus must take them before it serves an access that they could affect. They are valid until the next Run or Step.
func (q *queue) Posted() []uint64 {
	writes := q.posted[:q.queued]
	q.queued = 0
	return writes
}
