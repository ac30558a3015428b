package console

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/core/fastpath"
	"github.com/sixer-emu/sixer/tia"
)

// A composer makes random code. It is noise with no JAM, mixed with what real programs do and with the cases that the
// shortcuts must notice.
type composer struct{ *rand.Rand }

func (c composer) anyByte() byte              { return byte(c.Uint32()) }
func (c composer) oneOf(choices ...byte) byte { return choices[c.IntN(len(choices))] }

// loop adds a branch back to the start of some code.
func loop(branch byte, code ...[]byte) []byte {
	body := slices.Concat(code...)
	return append(body, branch, byte(-len(body)-2))
}

// timerWait waits for the timer, perhaps with more in the loop, and pushes the flags.
func (c composer) timerWait() []byte {
	read := []byte{c.oneOf(0xAD, 0xAC, 0xAE, 0xAF, 0x2C, 0xCD, 0x6D), 0x84 + c.anyByte()%2, 0x02}
	extras := [][]byte{nil, nil, nil, {0x85, 0x02}, {0xC9, c.anyByte()}, {0x29, 0x80}, {0xE8}, {0x85, 0x80}}
	first, second := read, extras[c.IntN(len(extras))]
	if c.IntN(2) == 0 {
		first, second = second, first
	}
	return append(loop(c.oneOf(0xD0, 0xD0, 0x10, 0x30, 0xB0), first, second), 0x08)
}

// countdown counts X or Y down, perhaps a line at a time.
func (c composer) countdown() []byte {
	bodies := [][]byte{nil, {0x85, 0x02}, {0x85, 0x02, 0x86, 0x09}, {0xEA}}
	load := []byte{c.oneOf(0xA0, 0xA2), c.anyByte() >> 2}
	return append(load, loop(c.oneOf(0xD0, 0x10), bodies[c.IntN(len(bodies))], []byte{c.oneOf(0x88, 0xCA)})...)
}

func (c composer) snippet() []byte {
	tiaRegister := 2 + c.anyByte()%0x2B
	switch c.IntN(40) {
	case 0: // set the timer
		return append([]byte{0xA9, c.anyByte() >> c.IntN(8), 0x8D, 0x94 + c.anyByte()%3, 0x02}, c.timerWait()...)
	case 1:
		return c.timerWait()
	case 2: // move the stack
		return []byte{0xA2, c.anyByte(), 0x9A}
	case 3: // touch a hot spot
		return []byte{c.oneOf(0xAD, 0x8D, 0xBD, 0x99), 0xF0 + c.anyByte()%16, c.oneOf(0xFE, 0xFF)}
	case 4: // start a frame
		return []byte{0xA9, 0, 0x85, 0x00, 0xA9, 2, 0x85, 0x00}
	case 5, 6:
		return c.countdown()
	case 7: // place an object
		return []byte{0x38, 0xE9, 15, 0xB0, 0xFC, 0x95, 0x10}
	case 8: // jump or call within the cartridge
		return []byte{c.oneOf(0x4C, 0x20), c.anyByte(), c.anyByte() | 0x10}
	case 9, 10, 11, 12: // load something and show it
		return []byte{c.oneOf(0xA9, 0xA5, 0xB1, 0xB5), c.anyByte() | 0x80, 0x85, tiaRegister}
	case 13: // the same from a table
		return []byte{c.oneOf(0xB9, 0xBD), c.anyByte(), c.oneOf(0x00, 0xF0, 0xF7, 0xFF), 0x85, tiaRegister, 0xEA, 0xEA}
	case 14: // read the TIA, and keep its undriven bits
		read := c.oneOf(0xA5, 0xA6, 0xA4, 0x24, 0x25, 0x05, 0xB5, 0xB4)
		return []byte{read, c.anyByte() & 0x7F, 0x08, 0x84 + c.anyByte()%3, c.anyByte() | 0x80}
	}
	opcode := c.anyByte()
	if cpu6507.Opcodes[opcode].Mnemonic == "JAM" {
		opcode = 0xEA
	}
	return []byte{opcode, c.anyByte(), c.anyByte() & c.oneOf(0x01, 0x13, 0xFF)}[:cpu6507.Opcodes[opcode].Mode.Size()]
}

// cartridge returns an image of 4K to 32K, perhaps with a Superchip, and its scheme.
func (c composer) cartridge() (image []byte, scheme string) {
	doublings := c.IntN(4)
	size := 4096 << doublings
	for len(image) < size {
		image = append(image, c.snippet()...)
	}
	for bank := range slices.Chunk(image[:size], 4096) {
		bank[0xFFD] |= 0x10 // both vectors lead into the cartridge
		bank[0xFFF] |= 0x10
	}
	scheme = []string{"4K", "F8", "F6", "F4"}[doublings]
	if doublings > 0 && c.IntN(2) == 0 {
		scheme += "SC"
	}
	return image[:size], scheme
}

// The fast interpreters, the queue of writes and the skipping of loops must leave the state that plain stepping does.
func TestShortcutsAgreeWithStepping(t *testing.T) {
	seeds := uint64(250)
	if os.Getenv("SIXER_LONG") != "" {
		seeds = 5000
	}
	for seed := range seeds {
		random := rand.New(rand.NewPCG(seed, 2))
		image, scheme := composer{random}.cartridge()
		options := Options{Seed: &seed, Scheme: scheme}
		if seed%4 == 0 { // its pins change some time after each write to VBLANK
			options.Controllers[0] = controller.QuadTari
		}
		fast, plain := mustNew(t, image, options), mustNew(t, image, options)
		var input Input
		input.Ports[0].Buttons = controller.Right
		fast.SetInput(input)
		plain.SetInput(input)
		plain.Observe(Observer{Access: func(Access) {}})
		if seed%3 == 0 {
			var journal fastpath.Journal
			fast.Observe(Observer{SkipsWaits: true, Instruction: func(uint16) { (*tools)(fast).RunAhead(&journal) }})
		}
		for stretch := range 30 {
			if err := raceAndCompare(fast, plain, int64(1+random.IntN(4000))); err != nil {
				t.Fatalf("seed %d, stretch %d: %v", seed, stretch, err)
			}
			// Noise soon jams or falls into a small loop, so each stretch starts somewhere new.
			pc := 0xF000 | uint16(random.Uint32())
			for _, c := range []*Console{fast, plain} {
				c.cpu.Jammed = false
				c.cpu.PC = pc
			}
		}
		if !bytes.Equal(mustSave(t, fast), mustSave(t, plain)) {
			t.Fatalf("seed %d: the states differ:\n%s\n%s", seed, mustSave(t, fast), mustSave(t, plain))
		}
	}
}

// raceAndCompare runs one console for some cycles, and steps the other to wherever that stopped.
func raceAndCompare(fast, plain *Console, cycles int64) error {
	fast.run(fast.cpu.Cycles + cycles)
	for plain.cpu.Cycles < fast.cpu.Cycles && !plain.cpu.Jammed {
		plain.cpu.Step()
	}
	a, b := fast.cpu.State, plain.cpu.State
	if a != b || fast.riot != plain.riot || !bytes.Equal(fast.cart.RAM(), plain.cart.RAM()) {
		return fmt.Errorf("got\n%+v\n%+v\nwant\n%+v\n%+v", a, fast.riot, b, plain.riot)
	}
	if !bytes.Equal(fast.frame.Video, plain.frame.Video) || !bytes.Equal(fast.frame.Audio, plain.frame.Audio) ||
		fast.TIA() != plain.TIA() {
		return fmt.Errorf("the TIAs differ in cycle %d", a.Cycles)
	}
	return nil
}

// Until it reads a collision, a program must not be able to tell that nothing is drawn.
func TestSkippingDrawingChangesOnlyThePicture(t *testing.T) {
	compared := 0
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 3))
		image, scheme := composer{random}.cartridge()
		options := Options{Seed: &seed, Scheme: scheme}
		skipping, drawing := mustNew(t, image, options), mustNew(t, image, options)
		(*tools)(skipping).SkipDrawing(true)
		for stretch := range 30 {
			pc, cycles := 0xF000|uint16(random.Uint32()), int64(1+random.IntN(400))
			for _, c := range []*Console{skipping, drawing} {
				c.cpu.Jammed = false
				c.cpu.PC = pc
				c.run(c.cpu.Cycles + cycles)
			}
			if (*tools)(skipping).MissedDrawing() {
				break
			}
			a, b := &skipping.frame, &drawing.frame
			if skipping.cpu.State != drawing.cpu.State || skipping.machine != drawing.machine ||
				skipping.Beam() != drawing.Beam() || len(a.Video) != len(b.Video) || !bytes.Equal(a.Audio, b.Audio) {
				t.Fatalf("seed %d, stretch %d: the consoles differ", seed, stretch)
			}
			compared++
		}
	}
	if compared < 200 {
		t.Errorf("only %d stretches read no collision", compared)
	}
}

// Input that moves on without a frame is given between pieces, so their ends must not depend on the shortcuts.
func TestPiecesEndWhereTheyDoUnderStep(t *testing.T) {
	for seed := range uint64(20) {
		c := composer{rand.New(rand.NewPCG(seed, 3))}
		const staZeroPage = 0x85
		waits := bytes.Repeat([]byte{staZeroPage, tia.WSYNC}, c.IntN(40))
		image := make([]byte, 4096)
		copy(image, slices.Concat(c.timerWait(), waits, c.countdown(), []byte{0x4C, 0x00, 0xF0}))
		image[0xFFD] = 0xF0
		fast, plain := mustNew(t, image, Options{Scheme: "4K"}), mustNew(t, image, Options{Scheme: "4K"})
		for range 3 {
			_, _ = fast.Advance()
			for piece, err := plain.Step(); piece == nil && err == nil; {
				piece, err = plain.Step()
			}
			if fast.cpu.State != plain.cpu.State {
				t.Fatalf("seed %d: a piece ends at\n%+v, want\n%+v", seed, fast.cpu.State, plain.cpu.State)
			}
		}
	}
}
