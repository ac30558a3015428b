package inspect

import (
	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/riot"
)

// Flags is the 6507's status register.
type Flags byte

// FlagLetters names the bits of Flags, from bit 7 down. A dash stands for a bit that is no flag.
const FlagLetters = "NV--DIZC"

// Has reports whether the flag at an index of FlagLetters is set.
func (f Flags) Has(index int) bool { return f<<index&0x80 != 0 }

// String has a capital for each flag that is set, as in "Nv--dIzC".
func (f Flags) String() string {
	letters := []byte(FlagLetters)
	for i, letter := range letters {
		if letter != '-' && !f.Has(i) {
			letters[i] += 'a' - 'A'
		}
	}
	return string(letters)
}

// Registers are those of the 6507.
type Registers struct {
	A, X, Y, SP byte
	PC          uint16
	P           Flags
}

// Registers returns the 6507's registers.
func (in *Inspector) Registers() Registers {
	cpu := in.live.CPU
	return Registers{A: cpu.A, X: cpu.X, Y: cpu.Y, SP: cpu.S, PC: cpu.PC, P: Flags(cpu.P())}
}

// A Position says where the program and the beam are.
type Position struct {
	console.Beam
	Bank int // of the next instruction; -1 outside the cartridge
}

// Position returns the bank and the beam's place.
func (in *Inspector) Position() Position { return Position{in.Console().Beam(), in.live.Next.Bank} }

// RIOT is the state of the timer and the ports, with what is plugged in and held.
type RIOT struct {
	Timer               Timer
	Flags               byte // TIMINT
	TimerFlag, EdgeFlag bool
	A, B                Port
	Controllers         [2]controller.Kind
	Held                console.Input
}

// Timer is the state of the RIOT's timer.
type Timer struct {
	Count    byte // INTIM
	Interval int  // in cycles, as it was last set; an expired timer counts every cycle
	Expired  bool
	Left     int64 // cycles until it runs out; negative once it has
}

// A Port is one of the RIOT's two ports.
type Port struct {
	Value     byte // what a read gives
	Direction byte // a bit is 1 for an output
	Output    byte
}

// RIOT returns the state of the timer and the ports.
func (in *Inspector) RIOT() RIOT {
	c, now := in.Console(), in.live.Now()
	chip := c.RIOT()
	flags := c.Peek(riot.TIMINT)
	return RIOT{
		Timer: Timer{
			Count:    c.Peek(riot.INTIM),
			Interval: chip.Timer.Interval(),
			Expired:  chip.Timer.Expired(now),
			Left:     chip.Timer.Wrap - now,
		},
		Flags:       flags,
		TimerFlag:   flags&riot.TimerFlag != 0,
		EdgeFlag:    flags&riot.EdgeFlag != 0,
		A:           Port{c.Peek(riot.SWCHA), chip.A.Direction, chip.A.Output},
		B:           Port{c.Peek(riot.SWCHB), chip.B.Direction, chip.B.Output},
		Controllers: c.Controllers(),
		Held:        c.Input(),
	}
}

// Cartridge is a cartridge's scheme, what each part of the 4K window shows, and the board's registers.
type Cartridge struct {
	Scheme             string
	ImageSize, RAMSize int
	Segments           []cart.Segment
	Registers          []cart.Register
}

// Cartridge returns the state of the cartridge.
func (in *Inspector) Cartridge() Cartridge {
	c := in.Console().Cart()
	scheme, _ := c.Scheme()
	return Cartridge{scheme.Name, len(in.Program().Image), len(c.RAM()), c.Segments(), c.Registers()}
}
