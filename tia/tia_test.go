package tia

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"testing"
)

// A pair is the real chip and the model, given the same accesses.
type pair struct {
	chip  *TIA
	model *model
}

// newPair takes a cache to use, since making one for each case would be most of a test's time.
func newPair(cache *lineCache) pair {
	p := pair{new(TIA), newModel()}
	p.chip.Reset()
	p.chip.cache = cache
	return p
}

func (p pair) write(register, value byte) {
	p.model.cycle()
	p.model.write(register, value)
	p.chip.Write(p.model.cycles(), register, value)
}

func (p pair) compareCollisions() error {
	p.model.cycle()
	for register, want := range p.model.collisions {
		if got := p.chip.Collisions(p.model.cycles(), byte(register)); got != want {
			return fmt.Errorf("%s is %#x at clock %d, want %#x", ReadNames[register], got, p.model.h, want)
		}
	}
	return nil
}

func (p pair) compareOutput() error {
	video, samples := p.chip.TakeOutput(p.model.cycles())
	if len(video) != len(p.model.video) || !bytes.Equal(samples, p.model.samples) {
		return fmt.Errorf("%d pixels and samples %x, want %d and %x", len(video), samples, len(p.model.video), p.model.samples)
	}
	for i, want := range p.model.video {
		if video[i] != want {
			return fmt.Errorf("line %d, column %d is %#x, want %#x", i/Width, i%Width, video[i], want)
		}
	}
	p.model.video, p.model.samples = p.model.video[:0], p.model.samples[:0]
	return nil
}

// A move is a wait and then an access.
type move struct {
	wait, late      int
	sync, read      bool // sync waits on until late cycles into a line
	register, value byte
}

// randomMoves favours some registers and leaves out others, so that rare meetings of writes come up.
func randomMoves(random *rand.Rand, count int) []move {
	registers := []byte{CXCLR, GRP0, GRP1}
	for register := byte(VBLANK); register <= CXCLR; register++ {
		if register != WSYNC && (register > RSYNC || random.IntN(3) == 0) {
			registers = append(registers, bytes.Repeat([]byte{register}, []int{0, 0, 1, 1, 1, 2, 8}[random.IntN(7)])...)
		}
	}
	gap, readOdds := []int{1, 2, 4, 10, 30, 100, 300}[random.IntN(7)], 2+random.IntN(30)
	calm, moves := random.IntN(2)*random.IntN(9), make([]move, count)
	for i := range moves {
		m := move{random.IntN(gap), 0, random.IntN(30) == 0, random.IntN(readOdds) == 0,
			registers[random.IntN(len(registers))], byte(random.Uint32())}
		if random.IntN(3) == 0 || m.register >= GRP0 && m.register <= HMBL && random.IntN(8) < calm {
			m.value = 0 // dark objects, and those that stay in place, take other paths
		}
		if m.register == HMOVE && random.IntN(8) < calm {
			m.sync, m.late = true, 1+random.IntN(1+random.IntN(20))
		}
		moves[i] = m
	}
	return moves
}

func (p pair) play(m move) error {
	for range m.wait {
		p.model.cycle()
	}
	for m.sync && p.model.h != m.late*clocksPerCycle {
		p.model.cycle()
	}
	if m.read {
		return p.compareCollisions()
	}
	p.write(m.register, m.value)
	return nil
}

// Each round repeats the last with a few changes, as frames do, so that the cache meets lines that are nearly alike.
func TestAgreesWithModel(t *testing.T) {
	seeds, cache := 400, new(lineCache)
	if os.Getenv("SIXER_LONG") != "" {
		seeds = 4000
	}
	for seed := range uint64(seeds) {
		random, p := rand.New(rand.NewPCG(seed, 1)), newPair(cache)
		moves := randomMoves(random, 4+random.IntN(200))
		moves[0].sync = true
		for round := 0; p.model.cycles() < 20000; round++ {
			for i, m := range moves {
				if err := p.play(m); err != nil {
					t.Fatalf("seed %d, round %d, move %d: %v", seed, round, i, err)
				}
			}
			if round%3 == 1 {
				p.reload(t)
			}
			if err := p.compareOutput(); err != nil {
				t.Fatalf("seed %d, round %d: %v", seed, round, err)
			}
			moves[random.IntN(len(moves))].value ^= 1 << random.IntN(8)
			moves[random.IntN(len(moves))].wait += random.IntN(2)
		}
	}
}

// reload looks at the chip in every way, which must change nothing, and takes it through its saved form.
func (p pair) reload(t *testing.T) {
	t.Helper()
	now := p.model.cycles()
	status := p.chip.Inspect(now)
	if status.Collisions != p.model.collisions {
		t.Fatalf("Inspect gives collisions %x, want %x", status.Collisions, p.model.collisions)
	}
	if picture := p.chip.AppendPicture(nil, now); p.model.skipped == 0 && row(picture[len(picture)-Width:]) != p.model.line {
		t.Fatalf("the line so far is %x, want %x", picture[len(picture)-Width:], p.model.line)
	}
	data, err := p.chip.Marshal(now)
	if err == nil {
		p.chip.chip = chip{}
		err = p.chip.Unmarshal(data, now)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestInspectGivesTheColumnThatIsDrawn(t *testing.T) {
	for cycle := range int64(lineCycles) {
		for i, enable := range []byte{GRP0, GRP1, ENAM0, ENAM1, ENABL} {
			var chip TIA
			chip.Reset()
			chip.ShowLayers(true)
			chip.Write(0, enable, 0x82)
			chip.Write(lineCycles+cycle, RESP0+byte(i), 0)
			object := chip.Inspect(3*lineCycles + cycle).Objects[i]
			video, _ := chip.TakeOutput(4 * lineCycles)
			if pixel := video[3*Width+object.Column]; FrontLayer(pixel) != object.Layer || !object.Layer.LitIn(pixel) {
				t.Fatalf("%v, reset in cycle %d, is not drawn at column %d", object.Layer, cycle, object.Column)
			}
		}
	}
}

func TestPalettes(t *testing.T) {
	for _, test := range []struct {
		standard  Standard
		value     byte
		strongest int // of red, green and blue
	}{{NTSC, 0x44, 0}, {NTSC, 0xC4, 1}, {NTSC, 0x84, 2}, {PAL, 0x64, 0}, {PAL, 0x54, 1}, {PAL, 0xD4, 2}, {SECAM, 0xF4, 0}, {SECAM, 0x08, 1}} {
		colour := test.standard.Palette()[test.value/2]
		channels := []uint8{colour.R, colour.G, colour.B}
		if strongest := channels[test.strongest]; int(strongest)*2 <= int(colour.R)+int(colour.G)+int(colour.B) {
			t.Errorf("%v $%02X is %v", test.standard, test.value, colour)
		}
	}
}
