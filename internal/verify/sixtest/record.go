package sixtest

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/controls"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

// Script returns the text of a script, to be saved at path, that replays a recording exactly. It ends by expecting the
// last frame's picture, or after a rewind the processor's cycle count.
func Script(path string, program *loader.Program, setup loader.Setup, recording *drive.Recording) (string, error) {
	setup.Scheme = recording.Scheme
	setup.Controllers = [2]*controller.Kind{&recording.Controllers[0], &recording.Controllers[1]}
	header, err := describeMachine(path, program, setup)
	if err != nil {
		return "", err
	}
	w := scriptWriter{at: drive.Moment{Frame: -1}}
	fmt.Fprintln(&w, header)
	if key := recording.Saved.SaveKey; key != nil {
		w.writePokes("savekey", key.Bytes(), controller.Memory{}.At(0))
	}
	if flash := recording.Saved.Flash; flash != nil {
		w.writePokes("flash", flash[:], 0)
	}
	checkpoints := recording.Checkpoints
	for _, change := range recording.Input.Changes {
		checkpoints = w.writeCheckpoints(checkpoints, change.Elapsed)
		if change.Input != w.held {
			w.writeRun(change.Moment, change.Elapsed)
			w.writeChange(change.Input)
		}
	}
	end := recording.End
	w.writeCheckpoints(checkpoints, end.Elapsed)
	w.writeRun(end.Moment, end.Elapsed)
	if !recording.Crashed {
		fmt.Fprintf(&w, "expect elapsed == %d\n", end.Elapsed)
	}
	if !recording.Crashed && end.HasFrame {
		fmt.Fprintf(&w, "expect video == $%08X\n", end.Video)
	}
	return w.String(), nil
}

// A scriptWriter knows where its lines so far leave the machine.
type scriptWriter struct {
	strings.Builder
	at      drive.Moment
	elapsed int64
	held    console.Input
}

func (w *scriptWriter) writePokes(memory string, contents []byte, blank byte) {
	const rowSize = 16
	for at := 0; at < len(contents); at += rowSize {
		row := contents[at : at+rowSize]
		if bytes.Count(row, []byte{blank}) < rowSize {
			fmt.Fprintf(w, "poke %s[$%04X] $%s\n", memory, at, strings.ReplaceAll(fmt.Sprintf("% X", row), " ", " $"))
		}
	}
}

// writeCheckpoints writes those up to a cycle, and returns the rest.
func (w *scriptWriter) writeCheckpoints(points []drive.Checkpoint, through int64) []drive.Checkpoint {
	for len(points) > 0 && points[0].Elapsed <= through {
		w.writeRun(points[0].Moment, points[0].Elapsed)
		fmt.Fprintf(w, "expect video == $%08X && audio == $%08X\n", points[0].Video, points[0].Audio)
		points = points[1:]
	}
	return points
}

func (w *scriptWriter) writeRun(to drive.Moment, elapsed int64) {
	if to.Frame > w.at.Frame {
		fmt.Fprintf(w, "run %d\n", to.Frame-max(w.at.Frame, 0))
	}
	isFrameStart := to.Frame >= 0 && to.Line == 0
	if elapsed > w.elapsed && !isFrameStart {
		fmt.Fprintf(w, "step until elapsed >= %d\n", elapsed)
	}
	w.at, w.elapsed = to, elapsed
}

func (w *scriptWriter) writeChange(to console.Input) {
	from := w.held
	w.held = to
	var released, held []string
	for _, control := range controls.All() {
		value := control.Get(to)
		// Holding a direction lets go of its opposite, unless both are named.
		newlyHeld := to.Ports[control.Port].Buttons &^ from.Ports[control.Port].Buttons
		newlyOpposed := control.Button&newlyHeld.Opposites() != 0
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
		fmt.Fprintln(w, "release", strings.Join(released, " "))
	}
	if len(held) > 0 {
		fmt.Fprintln(w, "hold", strings.Join(held, " "))
	}
}

// describeMachine returns the lines with which a script at path sets up a machine.
func describeMachine(path string, program *loader.Program, setup loader.Setup) (string, error) {
	rom := program.Path
	if program.Game == nil || rom != program.Game.Name {
		var err error
		rom, err = relativePath(path, rom)
		if err != nil {
			return "", err
		}
	}
	options, err := describeBuild(path, program.Target.Build)
	if err != nil {
		return "", err
	}
	lines := []string{strings.Join(append([]string{"rom", rom}, options...), " ")}
	if setup.Scheme != "" {
		lines = append(lines, "cart "+setup.Scheme)
	}
	if setup.Standard != nil {
		lines = append(lines, "tv "+strings.ToLower(setup.Standard.String()))
	}
	for port, side := range sides {
		if kind := setup.Controllers[port]; kind != nil {
			lines = append(lines, fmt.Sprintf("%s %s", side, kind))
		}
	}
	if setup.Seed != nil {
		lines = append(lines, "power-on "+setup.PowerOnText())
	}
	if program.Number > 0 {
		lines = append(lines, fmt.Sprintf("game %d", program.Number))
	}
	return strings.Join(lines, "\n"), nil
}

// relativePath writes a file's path as a script must.
func relativePath(script, file string) (string, error) {
	var folders []string
	for _, path := range []string{script, file} {
		folder, err := filepath.Abs(filepath.Dir(path))
		if err != nil {
			return "", err
		}
		folders = append(folders, followLinks(folder))
	}
	folder, err := filepath.Rel(folders[0], folders[1])
	if err != nil { // the file is on another drive
		folder = folders[1]
	}
	name := filepath.ToSlash(filepath.Join(folder, filepath.Base(file)))
	if strings.ContainsAny(name, "\\\n\r") {
		return "", fmt.Errorf("%q has a backslash or a line break in its name, which a script cannot spell; rename it",
			file)
	}
	return quote(name), nil
}
