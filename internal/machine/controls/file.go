package controls

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/files/userfile"
)

// maxFileSize is the size of the largest input file: millions of lines.
const maxFileSize = 64 << 20

// A Change gives all that is held from the start of a frame on.
type Change struct {
	Frame int
	Input console.Input
}

// A Timeline is the changes of an input file, in the order of their frames.
type Timeline []Change

// ReadFile reads an input file: lines of "FRAME token…", with # comments.
func ReadFile(path string) (Timeline, error) {
	text, err := userfile.ReadText(path, maxFileSize)
	if err != nil {
		return nil, err
	}
	var timeline Timeline
	number := 0
	for line := range userfile.Lines(text) {
		number++
		line, _, _ = strings.Cut(line, "#")
		if fields := strings.Fields(line); len(fields) > 0 {
			if timeline, err = timeline.add(fields); err != nil {
				return nil, fmt.Errorf("%s:%d: %w", path, number, err)
			}
		}
	}
	return timeline, nil
}

func (t Timeline) add(fields []string) (Timeline, error) {
	frame, err := strconv.Atoi(fields[0])
	if err != nil || frame < 0 {
		return nil, fmt.Errorf("a line starts with a frame number, and %.40q is none", fields[0])
	}
	if len(t) > 0 && frame <= t[len(t)-1].Frame {
		return nil, fmt.Errorf("frame %d follows frame %d; the numbers must rise", frame, t[len(t)-1].Frame)
	}
	change := Change{Frame: frame}
	err = Hold(&change.Input, fields[1:]...)
	return append(t, change), err
}

// At returns what is held in a frame.
func (t Timeline) At(frame int) console.Input {
	after, _ := slices.BinarySearchFunc(t, frame+1, func(c Change, frame int) int { return cmp.Compare(c.Frame, frame) })
	if after == 0 {
		return console.Input{}
	}
	return t[after-1].Input
}
