package tia_test

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/sixer-emu/sixer/tia"
	"github.com/sixer-emu/sixer/tia/internal/reference"
)

// A pair is the real chip and the reference model, given the same accesses.
type pair struct {
	chip  *tia.TIA
	model *reference.Chip
	queue []uint64 // the writes that the chip has yet to be given, as the processor keeps them
}

func newChip() *tia.TIA {
	chip := new(tia.TIA)
	chip.Reset()
	return chip
}

func (p *pair) write(register, value byte) {
	p.model.Cycle()
	p.model.Write(register, value)
	p.queue = append(p.queue, uint64(p.model.Cycles())<<16|uint64(register)<<8|uint64(value))
}

func (p *pair) replay() {
	if p.model.Cycles()%2 == 0 { // as the console does, give the sound its writes apart
		isSound := func(w uint64) bool { return byte(w>>8) >= tia.AUDC0 && byte(w>>8) <= tia.AUDV1 }
		p.chip.ReplaySound(slices.DeleteFunc(slices.Clone(p.queue), func(w uint64) bool { return !isSound(w) }))
		p.queue = slices.DeleteFunc(p.queue, isSound)
	}
	p.chip.Replay(p.queue)
	p.queue = p.queue[:0]
}

func (p *pair) compareCollisions() error {
	p.replay()
	p.model.Cycle()
	for register, want := range p.model.Collisions {
		if got := p.chip.Collisions(p.model.Cycles(), byte(register)); got != want {
			return fmt.Errorf("%s is %#x at clock %d, want %#x", tia.ReadNames[register], got, p.model.Clock, want)
		}
	}
	return nil
}

func (p *pair) compareOutput() error {
	p.replay()
	video, samples := p.chip.TakeOutput(p.model.Cycles())
	if !bytes.Equal(samples, p.model.Samples) {
		return fmt.Errorf("the samples are %x, want %x", samples, p.model.Samples)
	}
	if len(video) != len(p.model.Video) {
		return fmt.Errorf("there are %d pixels, want %d", len(video), len(p.model.Video))
	}
	for i, want := range p.model.Video {
		if video[i] != want {
			return fmt.Errorf("line %d, column %d is %#x, want %#x", i/tia.Width, i%tia.Width, video[i], want)
		}
	}
	if got, want := p.chip.TakenChecksum(), crc32.ChecksumIEEE(video); got != want {
		return fmt.Errorf("the checksum is %08x, want %08x", got, want)
	}
	p.model.Video = p.model.Video[:0]
	p.model.Samples = p.model.Samples[:0]
	return nil
}

// reload looks at the chip in every way, which must change nothing, and takes it through its saved form.
func (p *pair) reload() error {
	p.replay()
	now := p.model.Cycles()
	if got := p.chip.Inspect(now).Collisions; got != p.model.Collisions {
		return fmt.Errorf("inspection gives collisions %x, want %x", got, p.model.Collisions)
	}
	picture := p.chip.AppendPicture(nil, now)
	line := picture[len(picture)-tia.Width:]
	if p.model.Skipped == 0 && !bytes.Equal(line, p.model.Line[:]) {
		return fmt.Errorf("the line so far is %x, want %x", line, p.model.Line)
	}
	data, err := p.chip.Marshal(now)
	if err != nil {
		return err
	}
	p.chip.Forget()
	return p.chip.Unmarshal(data, now)
}

// A move is a wait and then an access.
type move struct {
	wait            int
	aligned         bool // the wait goes on until lineCycle cycles into a line
	lineCycle       int
	read            bool // of all the collisions, in place of a write
	register, value byte
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// randomMoves favours some registers and leaves out others, so that rare meetings of writes come up.
func randomMoves(random *rand.Rand, count int) []move {
	registers := []byte{tia.CXCLR, tia.GRP0, tia.GRP1}
	for register := byte(tia.VBLANK); register <= tia.CXCLR; register++ {
		if register != tia.WSYNC && (register > tia.RSYNC || random.IntN(3) == 0) {
			registers = append(registers, bytes.Repeat([]byte{register}, pick(random, 0, 0, 1, 1, 1, 2, 8))...)
		}
	}
	gap := pick(random, 1, 2, 4, 10, 30, 100, 300)
	readOdds := 2 + random.IntN(pick(random, 30, 30, 300))
	likeAGame := random.IntN(2) * random.IntN(9) // in eighths: dark and still objects, and HMOVEs early in the line
	moves := make([]move, count)
	for i := range moves {
		m := move{
			wait:     random.IntN(gap),
			aligned:  random.IntN(30) == 0,
			read:     random.IntN(readOdds) == 0,
			register: pick(random, registers...),
			value:    byte(random.Uint32()),
		}
		if random.IntN(3) == 0 || m.register >= tia.GRP0 && m.register <= tia.HMBL && random.IntN(8) < likeAGame {
			m.value = 0
		}
		if m.register == tia.HMOVE && random.IntN(8) < likeAGame {
			m.aligned = true
			m.lineCycle = 1 + random.IntN(1+random.IntN(20))
		}
		moves[i] = m
	}
	return moves
}

func (p *pair) play(m move) error {
	for range m.wait {
		p.model.Cycle()
	}
	for m.aligned && p.model.Clock != 3*m.lineCycle {
		p.model.Cycle()
	}
	if m.read {
		return p.compareCollisions()
	}
	p.write(m.register, m.value)
	return nil
}

// playRounds repeats some moves with a few changes, as frames do, so that the cache meets lines that are nearly alike.
func (p *pair) playRounds(random *rand.Rand) error {
	moves := randomMoves(random, 4+random.IntN(200))
	moves[0].aligned = true
	for round := 0; p.model.Cycles() < 20000; round++ {
		for i, m := range moves {
			if err := p.play(m); err != nil {
				return fmt.Errorf("round %d, move %d: %w", round, i, err)
			}
		}
		if round%3 == 1 {
			if err := p.reload(); err != nil {
				return fmt.Errorf("round %d: %w", round, err)
			}
		}
		if err := p.compareOutput(); err != nil {
			return fmt.Errorf("round %d: %w", round, err)
		}
		moves[random.IntN(len(moves))].value ^= 1 << random.IntN(8)
		moves[random.IntN(len(moves))].wait += random.IntN(2)
	}
	return nil
}

func TestAgreesWithTheReference(t *testing.T) {
	seeds := uint64(250)
	if os.Getenv("SIXER_LONG") != "" {
		seeds = 4000
	}
	for seed := range seeds {
		p := pair{chip: newChip(), model: reference.New()}
		if err := p.playRounds(rand.New(rand.NewPCG(seed, 1))); err != nil {
			t.Fatalf("seed %d, %v", seed, err)
		}
	}
}
