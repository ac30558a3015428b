package detect

import (
	"math/bits"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/riot"
	"github.com/sixer-emu/sixer/tia"
)

// A habit is something that a program does in at least so many frames.
const habit = 12

// portUse is what a program was seen to do with one port. The pots are its two analogue pins.
type portUse struct {
	potReads       [2]int
	potTested      [2]bool // the program has looked at the pin's bit as such
	directionReads int
	fireReads      int

	// The numbers of frames in which it read the fire pin, timed a pot, and read the directions all down the picture.
	fireFrames, potFrames, stepsFrames int

	everLow byte // the direction pins that it has pulled low
	rows    byte // those that it has pulled low one at a time
	low     byte // those that it pulls low now
	sent    byte // the last eight bits that it clocked out on I2C
	// addressed says that it has called an EEPROM, for each socket of a QuadTari. Without one the first is set.
	addressed [2]bool

	frame frameUse
}

// frameUse is what a program has done with one port in the present frame.
type frameUse struct {
	readFire bool
	potReads int
	bands    uint64 // of the picture, in which it read the directions
}

func (u *portUse) readsPots() bool { return u.potReads != [2]int{} }

// timesPots leaves out programs that read the fire pin too: paddles have none, so a joystick will do.
func (u *portUse) timesPots() bool { return u.potFrames >= habit && u.fireFrames < habit }

func (u *portUse) countsSteps() bool { return u.stepsFrames >= habit }

func (u *portUse) callsEEPROM() bool { return u.addressed != [2]bool{} }

// showsInterest reports whether the program has a habit of reading a pin that belongs to this port alone.
func (u *portUse) showsInterest() bool { return u.fireFrames+u.potFrames >= habit }

func (u *portUse) endFrame() {
	const potReadsToTime, bandsToCount = 6, 10
	if u.frame.readFire {
		u.fireFrames++
	}
	if u.frame.potReads >= potReadsToTime {
		u.potFrames++
	}
	if bits.OnesCount64(u.frame.bands) >= bandsToCount {
		u.stepsFrames++
	}
	u.frame = frameUse{}
}

// drive notes the direction pins that the program pulls low, and reports whether they complete a call of an EEPROM.
func (u *portUse) drive(low byte) (calls bool) {
	const data, clock, eepromAddress = 0x04, 0x08, 0xA0
	u.everLow |= low
	if bits.OnesCount8(low) == 1 {
		u.rows |= low
	}
	clockRises := u.low&^low&clock != 0
	u.low = low
	if !clockRises {
		return false
	}
	u.sent <<= 1
	if low&data == 0 {
		u.sent |= 1
	}
	return u.sent == eepromAddress && low&^(data|clock) == 0
}

// A portWatch gathers the use of both ports of a console.
type portWatch struct {
	machine *console.Console
	use     [2]portUse
}

func (w *portWatch) see(a instrument.Access) {
	const bandCycles = 12 * console.LineCycles
	switch {
	case a.Write:
		chip := w.machine.RIOT()
		low := ^chip.A.Driven()
		for port, pins := range [...]byte{low >> 4, low & 0x0F} {
			if w.use[port].drive(pins) {
				w.use[port].addressed[w.socket(port)] = true
			}
		}
	case !readsOperand(w.machine, a.Addr):
	case a.Addr == riot.SWCHA:
		for port := range w.use {
			w.use[port].directionReads++
			w.use[port].frame.bands |= 1 << (a.Cycle / bandCycles % 64)
		}
	case a.Addr <= tia.INPT3:
		use := &w.use[(a.Addr-tia.INPT0)/2]
		pot := (a.Addr - tia.INPT0) % 2
		use.potReads[pot]++
		use.frame.potReads++
		use.potTested[pot] = use.potTested[pot] || testsBit7(w.machine)
	default:
		use := &w.use[a.Addr-tia.INPT4]
		use.fireReads++
		use.frame.readFire = true
	}
}

// socket returns the connected socket of a QuadTari, whose second pot reads low while that is the second one.
func (w *portWatch) socket(port int) int {
	if w.machine.Controllers()[port].IsQuadTari() && w.machine.Peek(tia.INPT1+2*uint16(port))&0x80 == 0 {
		return 1
	}
	return 0
}
