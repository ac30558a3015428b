package sixtest

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/files/atomicfile"
	"github.com/sixer-emu/sixer/internal/machine/controls"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

// A Recorder writes a script that replays a played game exactly.
type Recorder struct {
	console *console.Console
	program *loader.Program
	setup   loader.Setup
	saveKey []byte
	changes []change
}

// A moment is a place between two instructions.
type moment struct {
	cycle      int64
	frame      int
	frameStart bool
}

type change struct {
	moment
	input  console.Input
	expect string // a line that checks the frame before, if any
}

// NewRecorder starts a recording of a console that has just been powered on and given its SaveKey's contents.
// From then on the console may be run and rewound, but not poked or loaded with a saved state.
func NewRecorder(c *console.Console, program *loader.Program, setup loader.Setup) *Recorder {
	r := &Recorder{console: c, program: program, setup: setup}
	if key := c.SaveKey(); key != nil {
		r.saveKey = key.Bytes()
	}
	r.Note()
	return r
}

// now takes the console to be where RunFrame, Advance or a Restore of such a place left it.
func (r *Recorder) now() moment {
	beam := r.console.Beam()
	return moment{r.console.CPU().Cycles, beam.Frame, beam.Frame >= 0 && beam.Line == 0}
}

// Note records what the console's input is now. Call it after each SetInput. After a rewind it forgets what was undone.
func (r *Recorder) Note() {
	now := r.now()
	for len(r.changes) > 0 && r.changes[len(r.changes)-1].cycle >= now.cycle {
		r.changes = r.changes[:len(r.changes)-1]
	}
	if input := r.console.Input(); len(r.changes) == 0 || r.changes[len(r.changes)-1].input != input {
		r.changes = append(r.changes, change{moment: now, input: input})
	}
}

// Check is Note, and also has the script expect the picture and the sound of the frame that has just ended, if the
// console still has them.
func (r *Recorder) Check() {
	r.Note()
	now, frame := r.now(), r.console.LastFrame()
	if !now.frameStart || frame.Number < 0 || len(frame.Video) == 0 {
		return
	}
	expect := fmt.Sprintf("expect video == $%08X && audio == $%08X\n", crc32.ChecksumIEEE(frame.Video), crc32.ChecksumIEEE(frame.Audio))
	if last := &r.changes[len(r.changes)-1]; last.cycle == now.cycle {
		last.expect = expect
	} else {
		r.changes = append(r.changes, change{now, last.input, expect})
	}
}

// Write writes the script of the game so far. It ends by expecting the last frame's picture, or after a rewind or a
// crash the processor's place.
func (r *Recorder) Write(path string) error {
	r.Note()
	var script bytes.Buffer
	setup, kinds := r.setup, r.console.Controllers()
	scheme, _ := r.console.Cart().Scheme()
	setup.Scheme, setup.Controllers = scheme.Name, [2]*controller.Kind{&kinds[0], &kinds[1]}
	header, err := describeMachine(path, r.program, setup)
	if err != nil {
		return err
	}
	fmt.Fprintf(&script, "# A recorded game.\n%s\n", header)
	writeSaveKey(&script, r.saveKey)
	last := change{moment: moment{frame: -1}}
	for _, next := range r.changes {
		writeRun(&script, last.moment, next.moment)
		script.WriteString(next.expect)
		writeChange(&script, last.input, next.input)
		last = next
	}
	writeRun(&script, last.moment, r.now())
	if r.console.Err() == nil {
		fmt.Fprintf(&script, "expect elapsed == %d\n", r.console.CPU().Cycles)
		if video := r.console.LastFrame().Video; len(video) > 0 {
			fmt.Fprintf(&script, "expect video == $%08X\n", crc32.ChecksumIEEE(video))
		}
	}
	return atomicfile.Write(path, script.Bytes())
}

// describeMachine returns the lines with which a script at path sets up a machine.
func describeMachine(path string, program *loader.Program, setup loader.Setup) (header string, err error) {
	rom := program.Path
	if program.Game == nil || rom != program.Game.Name {
		rom, err = relativePath(path, rom)
	}
	header = "rom " + rom
	if setup.Scheme != "" {
		header += "\ncart " + setup.Scheme
	}
	if setup.Standard != nil {
		header += "\ntv " + strings.ToLower(setup.Standard.String())
	}
	for port, side := range sides {
		if kind := setup.Controllers[port]; kind != nil {
			header += fmt.Sprintf("\n%s %s", side, kind)
		}
	}
	if setup.Seed != nil {
		header += fmt.Sprintf("\npower-on %d", *setup.Seed)
	}
	return header, err
}

// relativePath writes a file's path as a script must.
func relativePath(script, file string) (string, error) {
	folder, err := filepath.Abs(filepath.Dir(script))
	if err != nil {
		return "", err
	}
	file, err = filepath.Abs(file)
	if relative, err := filepath.Rel(folder, file); err == nil { // else it is on another drive
		file = relative
	}
	return quote(filepath.ToSlash(file)), err
}

func quote(path string) string {
	if strings.ContainsAny(path, " \t#") {
		return `"` + path + `"`
	}
	return path
}

func writeSaveKey(script *bytes.Buffer, contents []byte) {
	const rowSize = 16
	blank := controller.Memory{}.At(0)
	for at := 0; at < len(contents); at += rowSize {
		if row := contents[at:][:rowSize]; slices.ContainsFunc(row, func(b byte) bool { return b != blank }) {
			fmt.Fprintf(script, "poke savekey[$%04X] $%s\n", at, strings.ReplaceAll(fmt.Sprintf("% X", row), " ", " $"))
		}
	}
}

func writeRun(script *bytes.Buffer, from, to moment) {
	if to.frame > from.frame {
		fmt.Fprintf(script, "run %d\n", to.frame-max(from.frame, 0))
	}
	if to.cycle > from.cycle && !to.frameStart {
		fmt.Fprintf(script, "step until elapsed >= %d\n", to.cycle)
	}
}

func writeChange(script *bytes.Buffer, from, to console.Input) {
	var released, held []string
	for _, control := range controls.All() {
		value := control.Get(to)
		// Holding a direction lets go of its opposite, unless both are named.
		newlyOpposed := control.Button&opposites(to.Ports[control.Port].Buttons&^from.Ports[control.Port].Buttons) != 0
		switch {
		case value == control.Get(from) && (value == 0 || !newlyOpposed):
		case control.Limit > 0:
			held = append(held, fmt.Sprintf("%s=%d", control.Name, value))
		case value == 0:
			released = append(released, control.Name)
		default:
			held = append(held, control.Name)
		}
	}
	if len(released) > 0 {
		fmt.Fprintln(script, "release", strings.Join(released, " "))
	}
	if len(held) > 0 {
		fmt.Fprintln(script, "hold", strings.Join(held, " "))
	}
}
