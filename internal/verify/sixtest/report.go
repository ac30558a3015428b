package sixtest

import (
	"fmt"
	"io"
	"time"

	"github.com/sixer-emu/sixer/internal/text/english"
	"github.com/sixer-emu/sixer/internal/text/plain"
)

func (s *suite) paint(status Status, text string) string {
	if !s.Colour {
		return text
	}
	colour := [...]string{Passed: "32", Failed: "31", Broken: "33"}[status]
	return "\x1b[1;" + colour + "m" + text + "\x1b[0m"
}

func (s *suite) report(out io.Writer, outcome result) {
	if !s.Verbose && outcome.status == Passed && len(outcome.notes) == 0 {
		return
	}
	s.Progress.Erase()
	verdict := [...]string{Passed: "ok   ", Failed: "FAIL ", Broken: "ERROR"}[outcome.status]
	fmt.Fprintf(out, "%s %s", s.paint(outcome.status, verdict), plain.Text(outcome.name()))
	if s.Verbose {
		fmt.Fprintf(out, " (%s, %.2f s)", english.Count(outcome.frames, "frame"), outcome.duration.Seconds())
	}
	fmt.Fprintln(out)
	for _, note := range outcome.notes {
		fmt.Fprintln(out, plain.Text(note))
	}
	if outcome.message != "" {
		fmt.Fprintln(out, plain.Text(outcome.message))
	}
}

func (s *suite) summarise(out io.Writer, results []result, took time.Duration) (worst Status) {
	var counts [Broken + 1]int
	frames := 0
	for _, outcome := range results {
		counts[outcome.status]++
		worst = max(worst, outcome.status)
		frames += outcome.frames
	}
	text := fmt.Sprintf("%d passed", counts[Passed])
	if counts[Failed] > 0 {
		text += fmt.Sprintf(", %d failed", counts[Failed])
	}
	if counts[Broken] > 0 {
		text += fmt.Sprintf(", %d could not run", counts[Broken])
	}
	fmt.Fprintf(out, "%s (%s, %.2f s)\n", s.paint(worst, text), english.Count(frames, "frame"), took.Seconds())
	return worst
}
