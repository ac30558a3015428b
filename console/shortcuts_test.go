package console

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/sixer-emu/sixer/cpu6507"
)

// randomProgram is noise with no JAM, salted with what real programs do and with the cases that shortcuts must notice.
func randomProgram(random *rand.Rand) []byte {
	size := 4096 << random.IntN(4)
	any8 := func() byte { return byte(random.Uint32()) }
	oneOf := func(choices ...byte) byte { return choices[random.IntN(len(choices))] }
	var rom []byte
	for len(rom) < size {
		switch random.IntN(40) {
		case 0: // set the timer
			rom = append(rom, 0xA9, any8()>>random.IntN(8), 0x8D, 0x94+any8()%3, 0x02)
			fallthrough
		case 1: // wait for it, perhaps with more in the loop, and keep the flags
			loop := []byte{oneOf(0xAD, 0xAC, 0xAE, 0xAF, 0x2C, 0xCD, 0x6D), 0x84 + any8()%2, 0x02}
			extra := [][]byte{nil, nil, nil, {0x85, 0x02}, {0xC9, any8()}, {0x29, 0x80}, {0xE8}, {0x85, 0x80}}[random.IntN(8)]
			if random.IntN(2) == 0 {
				loop, extra = extra, loop
			}
			rom = append(append(append(rom, loop...), extra...), oneOf(0xD0, 0xD0, 0x10, 0x30, 0xB0), byte(-len(loop)-len(extra)-2), 0x08)
		case 2: // move the stack
			rom = append(rom, 0xA2, any8(), 0x9A)
		case 3: // touch a hot spot
			rom = append(rom, oneOf(0xAD, 0x8D, 0xBD, 0x99), 0xF0+any8()%16, oneOf(0xFE, 0xFF))
		case 4: // start a frame
			rom = append(rom, 0xA9, 0, 0x85, 0x00, 0xA9, 2, 0x85, 0x00)
		case 5, 6: // count down, perhaps a line at a time
			body := [][]byte{nil, {0x85, 0x02}, {0x85, 0x02, 0x86, 0x09}, {0xEA}}[random.IntN(4)]
			rom = append(append(append(rom, oneOf(0xA0, 0xA2), any8()>>2), body...), oneOf(0x88, 0xCA), oneOf(0xD0, 0x10), byte(-len(body)-3))
		case 7: // place an object
			rom = append(rom, 0x38, 0xE9, 15, 0xB0, 0xFC, 0x95, 0x10)
		case 8: // jump or call within the cartridge
			rom = append(rom, oneOf(0x4C, 0x20), any8(), any8()|0x10)
		case 9, 10, 11, 12: // load something and show it
			rom = append(rom, oneOf(0xA9, 0xA5, 0xB1, 0xB5), any8()|0x80, 0x85, 2+any8()%0x2B)
		case 13:
			rom = append(rom, oneOf(0xB9, 0xBD), any8(), oneOf(0x00, 0xF0, 0xF7, 0xFF), 0x85, 2+any8()%0x2B, 0xEA, 0xEA)
		case 14: // read the TIA, and keep its undriven bits
			rom = append(rom, oneOf(0xA5, 0xA6, 0xA4, 0x24, 0x25, 0x05, 0xB5, 0xB4), any8()&0x7F, 0x08, 0x84+any8()%3, any8()|0x80)
		default:
			opcode := any8()
			rom = append(rom, []byte{opcode, any8(), any8() & oneOf(0x01, 0x13, 0xFF)}[:cpu6507.Opcodes[opcode].Mode.Size()]...)
			if cpu6507.Opcodes[opcode].Mnemonic == "JAM" {
				rom[len(rom)-1] = 0xEA
			}
		}
	}
	superchip := random.IntN(2) == 0
	for bank := rom[:size]; len(bank) > 0; bank = bank[4096:] {
		bank[0xFFD], bank[0xFFF] = bank[0xFFD]|0x10, bank[0xFFF]|0x10
		if superchip {
			copy(bank[:128], bank[128:])
		}
	}
	return rom[:size]
}

// The fast interpreter, the queue of writes and the skipping of loops must leave the very state that plain stepping does.
func TestShortcutsAgreeWithStepping(t *testing.T) {
	seeds := uint64(250)
	if os.Getenv("SIXER_LONG") != "" {
		seeds = 5000
	}
	for seed := range seeds {
		random := rand.New(rand.NewPCG(seed, 2))
		image := randomProgram(random)
		options := Options{Seed: &seed, Scheme: map[int]string{4096: "4K", 8192: "F8", 16384: "F6", 32768: "F4"}[len(image)]}
		if len(image) > 4096 && bytes.Equal(image[:128], image[128:256]) {
			options.Scheme += "SC"
		}
		fast, plain := mustNew(t, image, options), mustNew(t, image, options)
		plain.Observe(Observer{Access: func(Access) {}})
		for stretch := range 30 {
			if err := raceAndCompare(fast, plain, int64(1+random.IntN(4000))); err != nil {
				t.Fatalf("seed %d, stretch %d: %v", seed, stretch, err)
			}
			// Noise soon jams or falls into a small loop, so each stretch starts somewhere new.
			pc := 0xF000 | uint16(random.Uint32())
			fast.cpu.Jammed, fast.cpu.PC, plain.cpu.Jammed, plain.cpu.PC = false, pc, false, pc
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
