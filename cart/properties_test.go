package cart_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"regexp"
	"testing"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
)

var long = os.Getenv("SIXER_LONG") == "1"

// A subject is a console that runs random code under one scheme.
type subject struct {
	*console.Console
	t       *testing.T
	random  *rand.Rand
	image   []byte
	options console.Options
}

// busyImage is random, but thick with loads and stores at the addresses that boards care about.
func busyImage(random *rand.Rand, size int) []byte {
	ranges := [][2]int{
		{0x1FE0, 0x20}, {0x1FF4, 8}, {0x1F80, 0x60}, {0x1000, 0x80}, {0x1000, 0x1000}, {0x0030, 0x10}, {0x003E, 2},
		{0x00F4, 12}, {0x01FE, 1}, {0x0200, 0x200}, {0x0800, 0x100}, {0x0FA0, 0x40}, {0x6400, 0xC00}, {0x0000, 0x80},
	}
	opcodes := []byte{0xAD, 0x8D, 0x8E, 0xBD, 0x99, 0xEE, 0x0C}
	var image []byte
	for len(image) < size {
		if r := ranges[random.IntN(len(ranges))]; random.IntN(3) > 0 {
			addr := r[0] + random.IntN(r[1])
			image = append(image, opcodes[random.IntN(len(opcodes))], byte(addr), byte(addr>>8))
		} else {
			image = append(image, 0xA9, byte(random.Uint32()), byte(random.Uint32()))
		}
	}
	return image[:size]
}

func forEveryScheme(t *testing.T, test func(*subject)) {
	rounds := 1
	if long {
		rounds = 10
	}
	for i, scheme := range cart.Schemes() {
		t.Run(scheme.Name, func(t *testing.T) {
			for round := range rounds {
				seed := uint64(i*rounds + round)
				s := &subject{t: t, random: rand.New(rand.NewPCG(seed, 1))}
				s.options = console.Options{Scheme: scheme.Name, Seed: &seed}
				s.image = exampleELF(t)
				if scheme.Sizes != nil {
					s.image = busyImage(s.random, scheme.Sizes[(round+1)%len(scheme.Sizes)])
				}
				s.Console = s.twin()
				test(s)
			}
		})
	}
}

func (s *subject) twin() *console.Console {
	c, err := console.New(s.image, s.options)
	if err != nil {
		s.t.Fatal(err)
	}
	return c
}

// wander steps consoles through the same random places in the window, since random code soon jams or loops.
func (s *subject) wander(seed uint64, between func(), consoles ...*console.Console) {
	const places, steps = 60, 12
	random := rand.New(rand.NewPCG(seed, 2))
	for range places {
		pc := 0xF000 | uint16(random.Uint32())
		for _, c := range consoles {
			c.CPU().PC = pc
			c.CPU().Jammed = false
			for range steps {
				_, _ = c.Step() // a console that has stopped must compare equal too
			}
		}
		if between != nil {
			between()
		}
	}
}

func (s *subject) savedCart(c *console.Console) []byte {
	saved, err := c.Cart().MarshalJSON()
	if err != nil {
		s.t.Fatal(err)
	}
	return saved
}

// observed is all that can be seen of a cartridge and the processor, by way of the public API.
func (s *subject) observed(c *console.Console) []any {
	cpu := c.CPU()
	return []any{
		string(s.savedCart(c)), c.Cart().Segments(), c.Cart().Registers(), *c.RAM(),
		cpu.Cycles, cpu.PC, cpu.A, cpu.X, cpu.Y, cpu.S, cpu.P(),
	}
}

func (s *subject) wantState(c *console.Console, want []any, after string) {
	s.t.Helper()
	for i, got := range s.observed(c) {
		if !reflect.DeepEqual(got, want[i]) {
			s.t.Fatalf("after %s, part %d of the state is\n%.300s, want\n%.300s",
				after, i, fmt.Sprint(got), fmt.Sprint(want[i]))
		}
	}
}

func TestSnapshotsAndSavedStatesRestoreExactly(t *testing.T) {
	forEveryScheme(t, func(s *subject) {
		var snapshot console.Snapshot
		s.wander(1, nil, s.Console)
		s.Save(&snapshot)
		saved, before := s.saveState(), s.observed(s.Console)
		s.wander(2, nil, s.Console)
		after := s.observed(s.Console)

		restored, loaded := s.twin(), s.twin()
		s.Restore(&snapshot)
		restored.Restore(&snapshot)
		if err := loaded.LoadState(saved); err != nil {
			s.t.Fatal(err)
		}
		ways := map[string]*console.Console{"a restore": s.Console, "a restore elsewhere": restored, "a load": loaded}
		for how, c := range ways {
			s.wantState(c, before, how)
			s.wander(2, nil, c)
			s.wantState(c, after, how+" and a run")
		}
	})
}

func (s *subject) saveState() []byte {
	saved, err := s.SaveState()
	if err != nil {
		s.t.Fatal(err)
	}
	return saved
}

func TestLookingChangesNothing(t *testing.T) {
	forEveryScheme(t, func(s *subject) {
		unseen, looks := s.twin(), 0
		s.wander(1, func() {
			looks++
			if looks%10 == 0 {
				for addr := range uint16(0x2000) {
					s.Peek(addr)
				}
				s.Cart().Registers()
			}
		}, s.Console, unseen)
		s.wantState(s.Console, s.observed(unseen), "peeks")
	})
}

func TestSegmentsDescribeTheWindow(t *testing.T) {
	forEveryScheme(t, func(s *subject) {
		s.wander(1, func() {
			next := cart.Base
			for _, segment := range s.Cart().Segments() {
				last := segment.Addr + uint16(segment.Size) - 1
				memory, offset := s.Cart().Locate(last)
				if int(segment.Addr) != next || memory != segment.Memory || memory == cart.Nothing ||
					offset != segment.Offset+segment.Size-1 || s.Cart().Bank(last) != segment.Bank {
					s.t.Fatalf("%+v does not fit in %+v", segment, s.Cart().Segments())
				}
				next += segment.Size
			}
			if next != cart.Base+cart.WindowSize {
				s.t.Fatalf("the segments end at $%04X", next)
			}
		}, s.Console)
	})
}

// With an observer of accesses, the processor takes none of its shortcuts.
func TestShortcutsChangeNothing(t *testing.T) {
	forEveryScheme(t, func(s *subject) {
		stepped := s.twin()
		stepped.Observe(console.Observer{Access: func(console.Access) {}})
		for range 6 {
			pc := 0xF000 | uint16(s.random.Uint32())
			for _, c := range []*console.Console{s.Console, stepped} {
				c.CPU().PC = pc
				c.CPU().Jammed = false
			}
			_, _ = s.Advance()
			for stepped.CPU().Cycles < s.CPU().Cycles && stepped.Err() == nil {
				_, _ = stepped.Step()
			}
			s.wantState(s.Console, s.observed(stepped), "a run")
		}
	})
}

var savedValue = regexp.MustCompile(`[:,\[](\d+|true|false)`)

// damage replaces one in odds of the values in some JSON with random ones of a width.
func (s *subject) damage(data []byte, bits, odds int) []byte {
	return savedValue.ReplaceAllFunc(data, func(value []byte) []byte {
		switch {
		case s.random.IntN(odds) > 0:
			return value
		case value[1] > '9':
			return fmt.Appendf(value[:1:1], "%t", s.random.IntN(2) == 0)
		}
		return fmt.Appendf(value[:1:1], "%d", s.random.Uint64N(1<<bits))
	})
}

func TestBoardsSurviveAnySavedValues(t *testing.T) {
	forEveryScheme(t, func(s *subject) {
		var fields map[string]json.RawMessage
		if err := json.Unmarshal(s.savedCart(s.Console), &fields); err != nil {
			s.t.Fatal(err)
		}
		registers := fields["registers"]
		for round := range 8 {
			// Few registers can hold the wider values, so those go into only a few at a time.
			bits, odds := [...]int{8, 8, 16, 63}[round%4], [...]int{1, 2, 8, 16}[round%4]
			fields["registers"] = s.damage(registers, bits, odds)
			fields["banks"] = s.damage(fields["banks"], 2+2*round, 1)
			fields["following"] = fmt.Appendf(nil, "%t", round%3 == 0)
			damaged, err := json.Marshal(fields)
			if err != nil {
				s.t.Fatal(err)
			}
			var snapshot console.Snapshot
			s.Save(&snapshot)
			if err := s.Cart().UnmarshalJSON(damaged); err == nil {
				s.Save(&snapshot)
			} else if bits == 8 {
				s.t.Fatal(err)
			}
			s.Restore(&snapshot) // gives the processor its view
			s.wander(uint64(round), func() { s.Cart().Registers() }, s.Console)
		}
	})
}

func TestRandomBytesRunOrStopWithAMessage(t *testing.T) {
	source := rand.NewChaCha8([32]byte{})
	for _, scheme := range cart.Schemes() {
		for i, size := range scheme.Sizes {
			if !long && i > 0 && i < len(scheme.Sizes)-1 {
				continue
			}
			image := make([]byte, size)
			_, _ = source.Read(image)
			_, _ = cart.New(image, cart.Config{}) // detection may find nothing
			c, err := console.New(image, console.Options{Scheme: scheme.Name})
			if err != nil {
				t.Fatalf("%s of %d bytes: %v", scheme.Name, size, err)
			}
			// The wait for a VSYNC that never comes is long, so the short form gives up on a program sooner.
			for pieces := 0; err == nil && c.Beam().Frame < 100 && (long || pieces < 10); pieces++ {
				_, err = c.Advance()
			}
			if err != nil && err.Error() == "" {
				t.Errorf("%s of %d bytes stopped with no message", scheme.Name, size)
			}
		}
	}
}

// BenchmarkSchemes runs one kernel, which switches banks twice a frame, on boards with and without hot spots.
func BenchmarkSchemes(b *testing.B) {
	for _, c := range []struct {
		scheme     string
		kilobytes  int
		away, back uint16
	}{
		{"4K", 4, 0x1FF8, 0x1FF9}, {"F8", 8, 0x1FF8, 0x1FF9}, {"F4SC", 32, 0x1FF4, 0x1FFB}, {"BF", 256, 0x1F80, 0x1FBF},
		{"FA", 12, 0x1FF8, 0x1FF9}, {"FA2", 28, 0x1FF5, 0x1FF6},
		{"F0", 64, 0x1FF0, 0x1FF0}, {"JANE", 16, 0x1FF0, 0x1FF9},
		{"FC", 32, 0x1FF8, 0x1FFC}, {"WF8", 8, 0x1FF8, 0x1FF8}, {"E0", 8, 0x1FE0, 0x1FE1}, {"E7", 16, 0x1FE0, 0x1FE1},
		{"UA", 8, 0x0220, 0x0240}, {"0840", 8, 0x0800, 0x0840},
		{"0FA0", 8, 0x0FA0, 0x0FC0}, {"03E0", 8, 0x03E0, 0x03E1},
		{"SB", 128, 0x0800, 0x0801}, {"MDM", 32, 0x0800, 0x0801},
		{"X07", 64, 0x080D, 0x081D}, {"FE", 8, 0x01FE, 0x01FE},
		{"3F", 8, 0x003F, 0x003F}, {"3E", 8, 0x003F, 0x003F}, {"3E+", 8, 0x003F, 0x003F}, {"WD", 8, 0x0031, 0x0032},
	} {
		slice := bytes.Repeat([]byte{0x01}, 1024)
		copy(slice, []byte{
			0xA9, 0x02, 0x85, 0x40, 0x85, 0x42, 0xA9, 0x00, 0x85, 0x40, // VSYNC, by the TIA's mirror at $40
			0xAD, byte(c.away), byte(c.away >> 8), 0xA0, 0x00, //          lda away, ldy #0
			0x85, 0x42, 0x84, 0x49, 0xB9, 0x00, 0xFC, 0x85, 0x5B, //       line: WSYNC, COLUBK, GRP0 from a table
			0x20, 0x30, 0xFC, 0x88, 0xD0, 0xF1, //                         jsr below, dey, bne line
			0xAD, byte(c.back), byte(c.back >> 8), 0x4C, 0x00, 0xFC, //    lda back, jmp start
		})
		copy(slice[0x30:], []byte{0xE6, 0x80, 0xA5, 0x80, 0x85, 0x4E, 0x60}) // inc, lda, PF1, rts
		copy(slice[0x3FC:], []byte{0x00, 0xFC})
		b.Run(c.scheme, func(b *testing.B) {
			machine, err := console.New(bytes.Repeat(slice, c.kilobytes), console.Options{Scheme: c.scheme})
			for b.Loop() {
				if err != nil {
					b.Fatal(err)
				}
				_, err = machine.RunFrame()
			}
		})
	}
}
