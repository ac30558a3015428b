// Package console is an Atari 2600: it wires the processor, the TIA, the RIOT, a cartridge and two controllers.
//
// Make one with [New], give it [Input], and call [Console.RunFrame] or [Console.Step]. A console does no I/O and reads
// no clock, and consoles share only caches that change no result. So the same image, options and input always give the
// same result, and any number can run at once. One console is not safe for use by two goroutines.
//
// The chips are in lockstep as far as any program can tell: each bus access carries its cycle, and a chip catches up
// to that cycle before it answers.
package console

import (
	"bytes"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/riot"
	"github.com/sixer-emu/sixer/tia"
)

// Options says how to build a console. The zero value detects the cartridge's scheme and the TV standard, plugs in two
// joysticks, and powers on with everything zeroed.
type Options struct {
	Scheme      string        // a name from cart.Schemes
	Standard    *tia.Standard // nil to follow the line count
	Controllers [2]controller.Kind
	// Seed, if set, makes random the parts that PowerOn names. Equal seeds give equal consoles.
	Seed      *uint64
	PowerOn   PowerOn
	StartBank *int // the bank to wake in, where that is a matter of chance
}

// Console is a machine with a cartridge in it and the power on.
type Console struct {
	cpu  cpu6507.CPU
	tia  tia.TIA
	cart *cart.Cart
	machine

	image       []byte
	standard    *tia.Standard
	frame       Frame
	delivered   bool // whether the present Step or Advance has filled frame
	mayRunAhead bool // whether an observer may call RunAhead now
	observers   []*Observer
	showsWaits  bool // whether an observer must see each turn of a timer loop
	// skipsDrawing drops the queued writes to the picture, and missedDrawing says that they have been needed.
	skipsDrawing, missedDrawing bool

	hooks
	toolSocket
}

// machine is the state that is a plain value.
type machine struct {
	riot     riot.RIOT
	ports    [2]controller.Port
	switches Switches
	timing   timing
}

// New returns a console that is about to run the first instruction of a cartridge image.
func New(image []byte, options Options) (*Console, error) {
	random := options.random()
	c := &Console{image: bytes.Clone(image), standard: options.Standard}
	var err error
	c.cart, err = options.newCart(c.image, random)
	if err != nil {
		return nil, err
	}
	c.riot = riot.New()
	c.timing.Number = -1
	c.frame.Number = -1
	c.tia.Reset()
	c.cart.Connect(c.mapConsole)
	c.cart.TrackInstruction(&c.cpu.At)
	c.connect()
	instrument.Attach(&c.toolSocket, (*tools)(c))
	for i, kind := range options.Controllers {
		c.Plug(i, kind)
	}
	c.SetInput(Input{})
	c.cpu.S = 0xFD
	c.cpu.SetP(0)
	if random != nil {
		c.leaveToChance(options.PowerOn, random)
	}
	c.cpu.PC = uint16(c.cart.Peek(resetVector)) | uint16(c.cart.Peek(resetVector+1))<<8
	return c, nil
}

const resetVector = 0xFFFC
