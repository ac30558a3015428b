package check

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/verify/decode"
)

// Coverage says how much of a program's code a play ran.
type Coverage struct {
	// Loop is a sentence about where the play stayed. It is set only if the coverage is slight.
	Loop string

	image     []byte
	symbols   *source.Map
	hasSource bool
	ran       []bool // by decode.ID
	guessed   []int  // what guessInstructions gave, or nil
}

func (k *Checker) coverage(image []byte) Coverage {
	ran := make([]bool, len(k.places))
	for id := range k.places {
		ran[id] = k.places[id].marks&hasRun != 0
	}
	return Coverage{image: image, symbols: k.symbols, hasSource: k.hasSource, ran: ran}
}

// add takes in another play of the same image.
func (c *Coverage) add(other Coverage) {
	c.guessed = nil
	for id := range min(len(c.ran), len(other.ran)) {
		c.ran[id] = c.ran[id] || other.ran[id]
	}
}

func (c *Coverage) ranAt(offset int) bool { return c.ran[decode.IDOf(where.Place{Offset: offset})] }

// IsKnown is false if the program ran mostly from RAM, where its code cannot be matched with the image.
func (c *Coverage) IsKnown() bool {
	firstInROM := decode.IDOf(where.Place{})
	return countTrue(c.ran[firstInROM:]) > countTrue(c.ran[:firstInROM])
}

func countTrue(list []bool) (count int) {
	for _, isTrue := range list {
		if isTrue {
			count++
		}
	}
	return count
}

// Percent returns the share of the instructions that ran, rounded down. Without the source it is an estimate.
func (c *Coverage) Percent() int {
	ran, all := 0, 0
	for _, offset := range c.instructions() {
		all++
		if c.ranAt(offset) {
			ran++
		}
	}
	return 100 * ran / max(all, 1)
}

// IsSlight reports whether so little ran that a clean result says next to nothing.
func (c *Coverage) IsSlight() bool { return c.IsKnown() && c.Percent() < 10 }

// share gives "84%", or "about 84%" for an estimate.
func (c *Coverage) share() string {
	percent := c.Percent()
	switch {
	case percent == 0:
		return "under 1%"
	case c.hasSource:
		return fmt.Sprintf("%d%%", percent)
	}
	return fmt.Sprintf("about %d%%", percent)
}

// instructions returns the offset of each instruction in the image.
func (c *Coverage) instructions() (offsets []int) {
	if !c.hasSource {
		if c.guessed == nil {
			c.guessed = c.guessInstructions()
		}
		return c.guessed
	}
	for _, span := range c.symbols.Spans() {
		if span.Content == source.Code && span.Offset < len(c.image) {
			offsets = append(offsets, span.Offset)
		}
	}
	return offsets
}

// guessInstructions takes for code what ran, and what looks like code between that.
func (c *Coverage) guessInstructions() (offsets []int) {
	const chunk = 256
	seen := make(map[string]bool) // an image often holds the same bytes in several banks
	for offset := 0; offset < len(c.image); {
		if c.ranAt(offset) {
			offsets = append(offsets, offset)
			offset += decode.EffectOf(c.image[offset]).Mode.Size()
			continue
		}
		run, end := c.plausibleCode(offset)
		if len(run) == 0 {
			offset++
			continue
		}
		if text := string(c.image[offset:min(end, offset+chunk)]); !seen[text] {
			seen[text] = true
			offsets = append(offsets, run...)
		}
		offset = end
	}
	return offsets
}

// plausibleCode returns the instructions from an offset up to a jump, a return or code that ran, if they all look
// real, and the offset after them. Data seldom passes for more than a few instructions.
func (c *Coverage) plausibleCode(start int) (offsets []int, end int) {
	const fewestKinds = 4 // of opcode, unless the run leads into code that ran
	const longestRun = 1024
	var isSeen [256]bool
	kinds := 0
	for end = start; end+3 <= len(c.image) && len(offsets) < longestRun; {
		if c.ranAt(end) {
			return offsets, end
		}
		opcode := c.image[end]
		if !isPlausible(opcode, uint16(c.image[end+1])|uint16(c.image[end+2])<<8) {
			break
		}
		offsets = append(offsets, end)
		if !isSeen[opcode] {
			isSeen[opcode] = true
			kinds++
		}
		end += decode.EffectOf(opcode).Mode.Size()
		if opcode == decode.RTS || decode.EffectOf(opcode).Role == decode.Jumps {
			if kinds < fewestKinds {
				break
			}
			return offsets, end
		}
	}
	if kinds >= 3*fewestKinds { // it ends in a branch that is always taken, or at an undocumented opcode
		return offsets, end
	}
	return nil, start
}

func isPlausible(opcode byte, argument uint16) bool {
	effect := decode.EffectOf(opcode)
	switch {
	case cpu6507.Opcodes[opcode].Undocumented, opcode == decode.BRK, opcode == decode.RTI:
		return false
	case effect.Mode.Size() < 3:
		return effect.Mode != cpu6507.IndirectX
	case console.Decode(argument) == console.Cartridge:
		return !effect.Stores || !effect.Loads
	}
	const ioPages = 0x300
	return effect.HasOperand && argument < ioPages
}

// An UnrunRoutine is one that has instructions which never ran.
type UnrunRoutine struct {
	Name       string
	Where      string
	Unrun, All int // instructions
}

// Unrun returns the routines with the most instructions that never ran. It needs the program's symbols.
func (c *Coverage) Unrun(most int) (routines []UnrunRoutine) {
	byOffset := make(map[int]*UnrunRoutine)
	for _, offset := range c.instructions() {
		label, found := c.symbols.RoutineAt(offset)
		if !found {
			continue
		}
		routine := byOffset[label.Offset]
		if routine == nil {
			place := where.Place{Addr: uint16(label.Value), Offset: offset, Bank: -1}
			routine = &UnrunRoutine{Name: label.Name, Where: place.Describe(c.symbols)}
			byOffset[label.Offset] = routine
		}
		routine.All++
		if !c.ranAt(offset) {
			routine.Unrun++
		}
	}
	for _, offset := range slices.Sorted(maps.Keys(byOffset)) {
		if routine := byOffset[offset]; routine.Unrun > 0 {
			routines = append(routines, *routine)
		}
	}
	slices.SortStableFunc(routines, func(a, b UnrunRoutine) int { return cmp.Compare(b.Unrun, a.Unrun) })
	return routines[:min(most, len(routines))]
}

// A backJump is a jump or a branch to an earlier address.
type backJump struct {
	target where.Place
	stack  byte // the stack pointer
	count  int
}

// findLoop plays two more frames, and words where the program goes round. The outermost loop is the one that runs
// with the least on the stack, and the least often.
func (k *Checker) findLoop() string {
	c, in := k.console, decode.New(k.console)
	var jumps []*backJump
	defer c.Observe(console.Observer{SkipsWaits: true, Instruction: func(pc uint16) {
		wentBack := (in.Taken || in.Role == decode.Jumps) && pc <= in.Place.Addr
		in.Next()
		if !wentBack {
			return
		}
		i := slices.IndexFunc(jumps, func(j *backJump) bool { return samePlace(j.target, in.Place) })
		if i < 0 {
			i = len(jumps)
			jumps = append(jumps, &backJump{target: in.Place, stack: k.cpu.S})
		}
		jumps[i].count++
	}})()
	runner := drive.NewRunner(c, nil)
	for range 2 {
		if _, err := runner.RunFrame(); err != nil {
			break
		}
	}
	loop := k.frames.opener
	if len(jumps) > 0 {
		loop = slices.MinFunc(jumps, func(a, b *backJump) int {
			return cmp.Or(cmp.Compare(b.stack, a.stack), cmp.Compare(a.count, b.count),
				cmp.Compare(a.target.Addr, b.target.Addr))
		}).target
	}
	name := k.name(loop)
	if routine, found := k.symbols.RoutineAt(loop.Offset); found && k.hasSource {
		name = fmt.Sprintf("%s (%s)", name, routine.Name)
	}
	return fmt.Sprintf("The play stayed in the loop at %s, and reached no new code after frame %d.",
		name, max(k.frames.lastWithNewCode, 0))
}
