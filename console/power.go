package console

import (
	"math/rand/v2"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/riot"
	"github.com/sixer-emu/sixer/tia"
)

// PowerOn says which parts of a new console are left to chance. All other parts are zeroed.
type PowerOn uint8

// The ways to power on.
const (
	// RandomAll leaves to chance all that a reset does not set: the RAM of the console and of the cartridge, the
	// registers of the processor and of the TIA, the timer and the start bank. It is for testing a program, and takes
	// effect only with a seed.
	RandomAll PowerOn = iota
	// RandomRAMAndTimer is what games meet on most consoles: random RAM, a timer that runs from a random count above
	// 0, and the cartridge's usual start bank.
	RandomRAMAndTimer
	// RandomTimer only starts that timer, for the games that hang when they read a count of 0.
	RandomTimer
)

// random returns the source of all chance at power-on, or nil if nothing is left to chance.
func (o *Options) random() *rand.Rand {
	switch {
	case o.Seed != nil:
		return rand.New(rand.NewPCG(*o.Seed, 0))
	case o.PowerOn != RandomAll:
		return rand.New(rand.NewPCG(0, 0))
	}
	return nil
}

// newCart builds the cartridge, with the parts that are left to chance.
func (o *Options) newCart(image []byte, random *rand.Rand) (*cart.Cart, error) {
	config := cart.Config{Scheme: o.Scheme, StartBank: o.StartBank, UsualBank: o.PowerOn != RandomAll}
	if o.PowerOn != RandomTimer {
		config.Random = random
	}
	if standard := o.Standard; standard != nil && standard.Colours() != tia.NTSC {
		config.System = cart.PAL60
		if standard.Is50Hz() {
			config.System = cart.PAL
		}
	}
	return cart.New(image, config)
}

// leaveToChance sets the parts of a zeroed console that are to be random.
func (c *Console) leaveToChance(parts PowerOn, random *rand.Rand) {
	next := func() byte { return byte(random.Uint32()) }
	if parts != RandomTimer {
		for i := range c.riot.RAM {
			c.riot.RAM[i] = next()
		}
	}
	if parts != RandomAll {
		// The count drops in the first cycle, and a program needs time to read it, so it starts well above 0.
		const leastCount = 32
		c.riot.Write(0, riot.T1024T, byte(leastCount+random.IntN(256-leastCount)))
		return
	}
	c.cpu.A, c.cpu.X, c.cpu.Y, c.cpu.S = next(), next(), next(), next()
	c.cpu.SetP(next() | cpu6507.Interrupt)
	c.riot.Write(0, riot.T1024T, next())
	for register := byte(tia.NUSIZ0); register <= tia.RESMP1; register++ {
		if register < tia.RESP0 || register > tia.RESBL {
			c.tia.Write(0, register, next())
		}
	}
}
