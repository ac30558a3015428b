package cart

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/bits"

	"github.com/sixer-emu/sixer/arm"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/core/fastpath"
)

// harmony is what the schemes of the Harmony and Melody cartridges share. Their one chip is a microcontroller. Its
// driver, the first part of the image, watches the bus and imitates a banked ROM with registers; a board here does the
// driver's job. The 6507 can also have it call the game's own ARM code, which takes no 6507 time here.
type harmony struct {
	cart                 *Cart
	machine              *arm.Machine
	flash                []byte
	hertz                uint64
	firstBank, bankCount int // the offset of bank 0 in the image, and how many there are
	shared               *harmonyState
	fastpath.Registers
}

type harmonyState struct {
	ARM      arm.State `json:"arm"`
	LastCall arm.Cost  `json:"lastCall"`
	music
}

// music is the three oscillators of a driver.
type music struct {
	Voices    [3]voice `json:"voices"`
	MusicTick uint64   `json:"musicTick"` // when the voices last moved on
}

// A voice is an oscillator. The top bits of its phase are an index into its waveform.
type voice struct {
	Phase     uint32 `json:"phase"`
	Frequency uint32 `json:"frequency"`
}

// The bank registers of these boards.
const (
	harmonyBank = iota
	harmonyFast // 1 while the driver changes what instructions fetch or store
)

const (
	ldaImmediate = 0xA9

	// The last two function numbers call the game's code. With the first the driver keeps the music playing meanwhile.
	callWithMusic = 254

	// Games' code starts with two 32-bit instructions that enter Thumb state.
	thumbPrologue = 8
	usualStack    = arm.RAMBase + 0x1FFC
)

func (h *harmony) powerOn(c *Cart, shared *harmonyState, config arm.Config) {
	h.cart = c
	h.shared = shared
	h.flash = config.Flash
	h.machine = arm.New(config)
	shared.ARM = h.machine.State
	c.addRAM(config.RAMSize)
	copy(h.machine.RAM(), c.ram)
	c.ram = h.machine.RAM()

	// A driver multiplies the 10 MHz crystal by 7, or on some larger chips by 6: MOV R1, #$25.
	const setupSize, timesSix = 0x100, 0xE3A01025
	h.hertz = 70_000_000
	if findWords(h.flash[:setupSize], timesSix) >= 0 {
		h.hertz = 60_000_000
	}
}

// A word is 32 bits as the ARM stores them, which is how fastpath.Stream takes a position.
type word [4]byte

func (w *word) get() uint32  { return binary.LittleEndian.Uint32(w[:]) }
func (w *word) set(v uint32) { binary.LittleEndian.PutUint32(w[:], v) }

// setBits replaces the bits under a mask with a value, counted from the mask's lowest bit.
func (w *word) setBits(mask uint32, value byte) {
	w.set(w.get()&^mask | uint32(value)<<bits.TrailingZeros32(mask)&mask)
}

// The parts of a position in 4K of display data: 12 bits of index, then a fraction.
const (
	fetcherShift    = 20
	fetcherHigh     = 0xF000_0000
	fetcherLow      = 0x0FF0_0000
	fetcherFraction = 0x000F_F000
)

// findWords returns the offset of a row of aligned little-endian words, or -1.
func findWords(data []byte, words ...uint32) int {
	var row []byte
	for _, w := range words {
		row = binary.LittleEndian.AppendUint32(row, w)
	}
	for at := 0; at < len(data); at += 4 {
		if bytes.HasPrefix(data[at:], row) {
			return at
		}
	}
	return -1
}

// bank returns the bytes that the window shows. A saved state may hold any number, so that is limited.
func (h *harmony) bank(banks *selection) *[WindowSize]byte {
	return (*[WindowSize]byte)(h.cart.rom[h.firstBank+h.bankNumber(banks)*WindowSize:])
}

func (h *harmony) bankNumber(banks *selection) int {
	return min(int(banks[harmonyBank]), h.bankCount-1)
}

// showBank shows the chosen bank, and returns its bytes.
func (h *harmony) showBank(window *layout, banks selection) *[WindowSize]byte {
	number := h.bankNumber(&banks)
	window.show(ROM, Base, WindowSize, h.firstBank+number*WindowSize)
	for i := range window.pages {
		window.pages[i].bank = uint16(number) // the driver does not count
	}
	window.registers = &h.Registers
	return h.bank(&banks)
}

// A fetch is a read of the ROM, with the opcode whose operand it is.
type fetch struct {
	value byte
	// opcode is the byte before it in the ROM, if the cycle before read that and the driver is in fast mode, or
	// else 0. A driver cannot tell a true opcode from any other byte.
	opcode byte
}

func (h *harmony) fetch(a Access) fetch {
	rom := h.bank(&h.cart.banks)
	at := a.Addr % WindowSize
	if h.cart.banks[harmonyFast] != 0 && !a.Write && at > 0 && rom[at-1] == a.Data && !h.afterZeroPage(rom, at) {
		return fetch{rom[at], a.Data}
	}
	return fetch{value: rom[at]}
}

// afterZeroPage reports whether a read starts the instruction after one such as STA $A9. The bus may then hold the
// byte before by chance, but the driver has seen the address leave the ROM.
func (h *harmony) afterZeroPage(rom *[WindowSize]byte, at uint16) bool {
	if h.cart.instruction == nil || *h.cart.instruction%WindowSize != at || at < 2 {
		return false
	}
	mode := cpu6507.Opcodes[rom[at-2]].Mode
	return mode.Size() == 2 && mode != cpu6507.Immediate && mode != cpu6507.Relative
}

// TrackInstruction tells the cartridge where to find the address of the instruction under way. From it the ARM
// boards work out what their drivers see on the address lines in the cycles that are not trapped.
func (c *Cart) TrackInstruction(addr *uint16) { c.instruction = addr }

func (h *harmony) setFast(on bool) {
	if on {
		h.cart.selectBank(harmonyFast, 1)
	} else {
		h.cart.selectBank(harmonyFast, 0)
	}
}

// colourClock is the NTSC console's crystal, in hertz. The 6507 runs at a third of it.
const colourClock = 3_579_545

// ticks counts those of another clock that come before the end of a 6507 cycle, without overflow in between.
func ticks(cycle int64, hertz, crystal uint64) uint64 {
	n := uint64(cycle - 1)
	return n/crystal*3*hertz + ((n%crystal+1)*3*hertz-1)/crystal
}

// playUntil moves the voices on, at the drivers' sample rate.
func (m *music) playUntil(cycle int64) {
	// Stella takes the crystal to be 8 parts in a million fast here. Doing the same gives the same samples.
	const sampleRate, crystal = 20_000, colourClock + 30
	now := ticks(cycle, sampleRate, crystal)
	for i := range m.Voices {
		v := &m.Voices[i]
		v.Phase += v.Frequency * uint32(now-m.MusicTick)
	}
	m.MusicTick = now
}

func (h *harmony) callARM(cycle int64) {
	h.machine.State = h.shared.ARM
	cost, err := h.machine.Call(ticks(cycle, h.hertz, colourClock))
	h.shared.ARM = h.machine.State
	h.shared.LastCall = cost
	call := ARMCall{Cycle: cycle, Cost: cost, Hertz: h.hertz}
	_, duration := call.Duration()
	h.cart.armCycles += duration
	if err != nil {
		h.cart.fail(err)
	} else if h.cart.onARMCall != nil {
		h.cart.onARMCall(call)
	}
}

func (h *harmony) inspect() []Register {
	return []Register{
		{"fast mode", uint32(h.cart.banks[harmonyFast])},
		{"ARM cycles", uint32(h.shared.LastCall.Cycles)},
		{"ARM waits", uint32(h.shared.LastCall.Waits)},
	}
}

// An ARMCall is one run of a game's ARM code. It takes no 6507 time here, but a real cartridge feeds the 6507 NOPs
// until it ends, so the rest of the program runs that much later.
type ARMCall struct {
	Cycle int64 // the 6507 cycle of the write that made the call
	arm.Cost
	Hertz uint64 // the ARM's clock
}

// Duration returns how many 6507 cycles the call takes on a real cartridge: at the very least, and with the estimate
// of flash waits. Neither counts the driver's own work.
func (c ARMCall) Duration() (least, estimate int64) {
	convert := func(cycles uint64) int64 {
		return int64(math.Ceil(float64(cycles) * colourClock / 3 / float64(c.Hertz)))
	}
	return convert(c.Cycles), convert(c.Total())
}

// ARMCycles returns how many 6507 cycles all the ARM calls since power-on would have taken on a real cartridge.
func (c *Cart) ARMCycles() int64 { return c.armCycles }

// ARM returns the microcontroller of a cartridge that runs a game's own ARM code, or else nil.
func (c *Cart) ARM() *arm.Machine {
	if board, ok := c.board.(interface{ microcontroller() *arm.Machine }); ok {
		return board.microcontroller()
	}
	return nil
}

func (h *harmony) microcontroller() *arm.Machine { return h.machine }

// OnARMCall sets the function that is told of each ARM call that returns, or with nil removes it.
// It is called in the middle of the 6507's instruction, and must not change the console.
func (c *Cart) OnARMCall(observe func(ARMCall)) { c.onARMCall = observe }
