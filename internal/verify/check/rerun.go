package check

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/verify/decode"
)

// A rerunner runs a recent frame again on a spare console, to look at it more closely than a checker can afford to
// look at every frame.
type rerunner struct {
	spare   *console.Console
	decoder *decode.Decoder // of the spare
	// latest is the start of the present frame, and usual is that of the last frame of the usual length. Either may be
	// nil, and they may be the same.
	latest, usual *console.Snapshot
	unused        *console.Snapshot // saves an allocation in each frame
	// control and changed are room for the pictures of two reruns that are compared.
	control, changed []byte
}

// startFrame is called at the start of each frame.
func (r *rerunner) startFrame(c *console.Console) {
	if r.latest == nil || r.latest == r.usual {
		r.latest = r.unused
		r.unused = nil
	}
	if r.latest == nil {
		r.latest = new(console.Snapshot)
	}
	c.Save(r.latest)
}

// keepAsUsual is called at the end of a frame that had the usual length.
func (r *rerunner) keepAsUsual() {
	r.unused = r.usual
	r.usual = r.latest
}

func (r *rerunner) forgetFrames() { r.latest, r.usual = nil, nil }

// follow runs a frame again from its start, and calls a function before each instruction.
func (r *rerunner) follow(start *console.Snapshot, see func(*decode.Instruction)) {
	r.spare.Restore(start)
	r.decoder.Reset()
	defer r.spare.Observe(console.Observer{SkipsWaits: true, Instruction: func(uint16) {
		r.decoder.Next()
		see(&r.decoder.Instruction)
	}})()
	r.run(nil, 1)
}

// run plays some frames from where the spare stands, and appends their picture to another.
func (r *rerunner) run(picture []byte, frames int) []byte {
	runner := drive.NewRunner(r.spare, nil)
	for range frames {
		piece, _ := runner.Advance() // a crash shows as a picture that is cut short
		picture = append(picture, piece.Video...)
	}
	return picture
}

// describeSlowCode returns a sentence, with a space before it, about where the present frame's timed part spent more
// time than a usual frame's. It returns "" if that cannot be told.
func (k *Checker) describeSlowCode(slow, usual *timedPart) string {
	r := k.rerunner
	if !k.hasSource || r.latest == nil || r.usual == nil {
		return ""
	}
	extra := k.timeByPart(r.latest, slow)
	for part, cycles := range k.timeByPart(r.usual, usual) {
		extra[part] -= cycles
	}
	if len(extra) == 0 {
		return ""
	}
	slowest := slices.MaxFunc(slices.Sorted(maps.Keys(extra)), func(a, b string) int {
		return cmp.Compare(extra[a], extra[b])
	})
	if extra[slowest] <= 0 {
		return ""
	}
	return fmt.Sprintf(" The largest part of the extra time, %d cycles, is spent %s.", extra[slowest], slowest)
}

// timeByPart returns the cycles that each part of the source took between the start of a timer and the wait for it.
// The parts are routines. In a program that has a library they are the author's lines, each with what it calls there.
func (k *Checker) timeByPart(frameStart *console.Snapshot, timed *timedPart) map[string]int64 {
	byPlace := make(map[where.Place]int64)
	charged := timed.start.when.ownCode
	k.rerunner.follow(frameStart, func(in *decode.Instruction) {
		if k.is(in.Place, sourceHasCode) && !k.is(in.Place, inLibrary) {
			charged = in.Place
		}
		if timed.start.when.cycle < in.Start && in.Start < timed.wait.when.cycle {
			byPlace[charged] += in.End - in.Start
		}
	})
	byPart := make(map[string]int64)
	for place, cycles := range byPlace {
		part := "at " + k.name(place)
		if routine, found := k.symbols.RoutineAt(place.Offset); found && !k.hasLibrary {
			start := where.Place{Addr: uint16(routine.Value), Offset: routine.Offset, Bank: place.Bank}
			part = fmt.Sprintf("in %s (%s)", routine.Name, k.name(start))
		}
		byPart[part] += cycles
	}
	return byPart
}
