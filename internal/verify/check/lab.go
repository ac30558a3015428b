package check

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"sync"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/machine/controls"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/riot"
	"github.com/sixer-emu/sixer/tia"
)

// A lab replays a game from power-on, at full speed, with something changed.
type lab struct {
	Options
	program *loader.Program
	machine console.Options
	saveKey controller.Memory

	timerSeed int // see boot
	// The watched play cannot be the control: its first VSYNC was not meant, or it had a frame that came in pieces,
	// which end in other places at full speed.
	unaligned bool
	control   *record
	floated   func() *record // floatEverything, made once
	results   [ramCells]bool // the bytes of RAM that count as part of the result
}

// A record is what a replay made.
type record struct {
	first  int // the number of its first frame
	frames []signature
	ram    [ramCells]byte // at the end
}

type signature struct {
	lines, sound uint16
	video, ram   uint32
}

func newLab(c *console.Console, program *loader.Program, options Options) *lab {
	l := &lab{Options: options, program: program, machine: program.Options(options.Setup), timerSeed: -1}
	l.floated = sync.OnceValue(l.floatEverything)
	scheme, _ := c.Cart().Scheme()
	l.machine.Scheme = scheme.Name
	if key := c.SaveKey(); key != nil {
		l.saveKey = *key
	}
	return l
}

func (l *lab) powerOn(options console.Options) *console.Console {
	c, err := console.New(l.program.Image, options)
	if err != nil {
		panic(err) // the same image has been powered on with the same scheme
	}
	if key := c.SaveKey(); key != nil {
		*key = l.saveKey
	}
	return c
}

// watch plays under a checker, and keeps the play as the control.
func (l *lab) watch(c *console.Console, usualLines int) *Checker {
	k := watch(c, l.program.Source(), usualLines)
	defer k.Detach()
	k.ignored, l.control = l.Ignore, new(record)
	k.suspects = newSuspects(c, func() {
		if !slices.Contains(l.Ignore, Undriven) {
			go l.floated() // beside the rest of the watch
		}
	})
	for k.frames < l.Frames && !k.crashed {
		piece, err := c.Advance()
		switch k.Took(piece, err); {
		case k.crashed:
		case !piece.Ended:
			l.unaligned = l.unaligned || piece.Number >= 0
		case piece.Number >= 0:
			l.control.add(c, piece)
		default:
			l.unaligned = !meantVSync(c)
		}
		if next := controls.Next(piece); next >= 0 {
			c.SetInput(l.Input(next))
		}
	}
	return k
}

func (l *lab) replay(c *console.Console, frames int) *record {
	r := new(record)
	if !l.boot(c) {
		return r
	}
	r.first = c.Beam().Frame
	for frame := r.first; frame < frames; frame++ {
		made, err := l.runFrame(c, frame)
		if err != nil {
			break
		}
		r.add(c, made)
	}
	return r
}

// runFrame gives the input of a frame, which need not be the console's own number for it, and runs to its end.
func (l *lab) runFrame(c *console.Console, number int) (*console.Frame, error) {
	for input := number; ; {
		c.SetInput(l.Input(input))
		piece, err := c.Advance()
		if piece.Ended || err != nil {
			return piece, err
		}
		input = number + controls.Next(piece) - piece.Number
	}
}

func (r *record) add(c *console.Console, frame *console.Frame) {
	r.frames, r.ram = append(r.frames, sign(c, frame)), frame.RAM
}

// matches reports whether two records show the same, and end with the same results.
func (l *lab) matches(a, b *record) bool {
	for cell, counts := range l.results {
		if counts && a.ram[cell] != b.ram[cell] {
			return false
		}
	}
	return a.first == b.first && slices.EqualFunc(a.frames, b.frames, func(a, b signature) bool {
		return a.lines == b.lines && a.video == b.video && a.sound == b.sound
	})
}

// usualLines is the commonest line count, or a standard one that a tenth of the frames have.
func (r *record) usualLines() (usual int) {
	counts := make(map[int]int)
	for _, frame := range r.frames {
		lines := int(frame.lines)
		if counts[lines]++; counts[lines] > counts[usual] {
			usual = lines
		}
	}
	for _, standard := range [...]int{262, 312} {
		if usual != 262 && usual != 312 && counts[standard] > len(r.frames)/10 {
			return standard
		}
	}
	return usual
}

// boot runs to the first VSYNC that is meant, so that replays line up although their start-up takes more or less time,
// or writes rubbish to VSYNC as it clears. For the same reason it shows each the same first count of the timer, from
// which many programs seed a generator.
func (l *lab) boot(c *console.Console) (ok bool) {
	const mostStray = 16
	pin := l.timerSeed >= 0
	for stray := 0; stray < mostStray; {
		run := c.Advance
		if pin {
			run, pin = c.Step, !l.pinTimer(c)
		}
		piece, err := run()
		switch {
		case err != nil:
			return false
		case piece == nil || !piece.Ended:
		case meantVSync(c):
			return true
		default:
			stray++
		}
	}
	return true
}

// meantVSync reports whether the instruction that has just started a frame names VSYNC.
func meantVSync(c *console.Console) bool { return effects()[c.Peek(c.CPU().At)].direct() }

// pinTimer sets the timer if the next instruction reads it, and reports whether the program has now touched it.
func (l *lab) pinTimer(c *console.Console) (touched bool) {
	pc := c.CPU().PC
	e, addr := &effects()[c.Peek(pc)], uint16(c.Peek(pc+1))|uint16(c.Peek(pc+2))<<8
	touched = e.touches && e.mode == cpu6507.Absolute && console.Decode(addr) == console.RIOT && riot.IsTimer(addr)
	if touched && e.loads {
		_ = c.Poke(riot.T1024T, byte(l.timerSeed+1)) // the RIOT refuses nothing; the count falls by one at once
	}
	return touched
}

// sign leaves out the phase of the sound, which depends on how long start-up took.
func sign(c *console.Console, frame *console.Frame) signature {
	s := signature{
		lines: uint16(min(frame.Lines, math.MaxUint16)),
		video: crc32.ChecksumIEEE(frame.Video), ram: crc32.ChecksumIEEE(frame.RAM[:]),
	}
	written := c.TIA().Written
	for channel := range 2 {
		if volume := written[tia.AUDV0+channel] & 0x0F; volume != 0 {
			tone := uint16(written[tia.AUDC0+channel]&0x0F)<<9 | uint16(written[tia.AUDF0+channel]&0x1F)<<4 | uint16(volume)
			s.sound ^= tone << (3 * channel)
		}
	}
	return s
}

// A trial is one replay.
type trial struct {
	console *console.Console
	// fades is set if the change is all in RAM, the registers or the banks, so that it is over once those are as usual.
	fades     bool
	variables bool // a variable that ends up different counts, though nothing shows
	frames    int
}

// differs replays, and returns a clause that says how the result differs from the control's, or "".
// A flicker as the television locks on is no difference.
func (l *lab) differs(k *Checker, t trial) string {
	const calmFrames = 60
	c, control := t.console, l.control
	frames := control.frames[:min(len(control.frames), t.frames)]
	if len(frames) == 0 {
		return ""
	}
	if !l.boot(c) {
		return "the program never starts a frame" + crashOf(c)
	}
	settled, calm := min(graceFrames, len(frames)/2), 0
	for i, want := range frames {
		number := control.first + i
		frame, err := l.runFrame(c, number)
		if err != nil {
			return fmt.Sprintf("the program stops in frame %d%s", number, crashOf(c))
		}
		got := sign(c, frame)
		switch {
		case i < settled:
		case got.lines != want.lines:
			return fmt.Sprintf("frame %d has %d lines instead of %d", number, got.lines, want.lines)
		case got.video != want.video:
			return fmt.Sprintf("the picture of frame %d changes", number)
		case got.sound != want.sound:
			return fmt.Sprintf("the sound of frame %d changes", number)
		}
		if calm++; got != want {
			calm = 0
		}
		if t.fades && calm == calmFrames {
			return ""
		}
	}
	for cell, value := range c.LastFrame().RAM {
		if len(frames) == len(control.frames) && t.variables && l.results[cell] && value != control.ram[cell] {
			return fmt.Sprintf("the program takes another path, and %s ends up different", k.variable(ramAddress(cell)))
		}
	}
	return ""
}

func crashOf(c *console.Console) string {
	if c.Err() == nil {
		return ""
	}
	return ": " + c.Err().Error()
}

// cartRAMIsChance is false for the boards whose image fills their RAM.
func (l *lab) cartRAMIsChance() bool {
	options := l.machine
	options.Seed = nil
	ram := l.powerOn(options).Cart().RAM()
	return bytes.Count(ram, []byte{0}) == len(ram)
}
