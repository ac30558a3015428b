package drive

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/files/userfile"
	"github.com/sixer-emu/sixer/internal/machine/controls"
)

// maxFileSize is the size of the largest input file: millions of lines.
const maxFileSize = 64 << 20

// ReadFile reads an input file.
func ReadFile(path string) (*Log, error) {
	text, err := userfile.ReadText(path, maxFileSize)
	if err != nil {
		return nil, err
	}
	return Parse(path, text)
}

// Parse reads the text of an input file: lines of "MOMENT token…", with # comments. Errors call the file by name.
func Parse(name, text string) (*Log, error) {
	log := new(Log)
	number := 0
	for line := range userfile.Lines(text) {
		number++
		line, _, _ = strings.Cut(line, "#")
		fields := strings.Fields(line)
		if len(fields) == 0 {
			continue
		}
		if err := log.addLine(fields[0], fields[1:]); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, number, err)
		}
	}
	return log, nil
}

func (l *Log) addLine(when string, tokens []string) error {
	moment, err := parseMoment(when)
	if err != nil {
		return err
	}
	if n := len(l.Changes); n > 0 && l.Changes[n-1].Compare(moment) >= 0 {
		return fmt.Errorf("frame %s follows frame %s; the numbers must rise", moment, l.Changes[n-1].Moment)
	}
	change := Change{Moment: moment}
	if err := controls.Hold(&change.Input, tokens...); err != nil {
		return err
	}
	l.Changes = append(l.Changes, change)
	return nil
}

// parseMoment reads FRAME, FRAME:LINE or FRAME:LINE:CYCLE.
func parseMoment(text string) (Moment, error) {
	frameText, rest, hasLine := strings.Cut(text, ":")
	frame, err := strconv.Atoi(frameText)
	if err != nil || frame < -1 {
		return Moment{}, fmt.Errorf("a line starts with a frame number, and %.40q is none", text)
	}
	if !hasLine {
		return Moment{Frame: frame}, nil
	}
	lineText, cycleText, hasCycle := strings.Cut(rest, ":")
	if !hasCycle {
		cycleText = "0"
	}
	line, lineErr := strconv.Atoi(lineText)
	cycle, cycleErr := strconv.Atoi(cycleText)
	if lineErr != nil || cycleErr != nil || line < 1 || cycle < 0 || cycle >= console.LineCycles {
		return Moment{}, fmt.Errorf("%.40q: write FRAME:LINE or FRAME:LINE:CYCLE, with LINE from 1 and CYCLE to 75",
			text)
	}
	return Moment{frame, line, cycle}, nil
}

// String writes a moment as an input file does.
func (m Moment) String() string {
	if m.Line == 0 {
		return strconv.Itoa(m.Frame)
	}
	return fmt.Sprintf("%d:%d:%d", m.Frame, m.Line, m.Cycle)
}

// Text returns the log as an input file.
func (l *Log) Text() string {
	var text strings.Builder
	for i, change := range l.Changes {
		if i+1 < len(l.Changes) && l.Changes[i+1].Moment == change.Moment { // both are in a frame's first line
			continue
		}
		fields := append([]string{change.String()}, controls.Tokens(change.Input)...)
		text.WriteString(strings.Join(fields, " "))
		text.WriteByte('\n')
	}
	return text.String()
}
