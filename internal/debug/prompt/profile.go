package prompt

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/text/english"
)

func (p *Prompt) profile(args string) error {
	const usual = 60
	past, args := cutKeyword(args, "last")
	frames, err := p.count(args, usual)
	if err != nil {
		return err
	}
	var stop debugger.Stop
	if past == "" {
		move := debugger.Move{Unit: debugger.Frame, Count: frames, Unbroken: true}
		if !p.session.StartsFrame() {
			move.Count++ // the rest of this one
		}
		if stop, err = p.session.Move(p.ctx, move); err != nil {
			return err
		}
	}
	if stop.Reason != debugger.Interrupted {
		profile, err := p.session.Profile(p.ctx, frames)
		if err != nil && stop.Reason == debugger.Arrived {
			return err
		} else if err == nil {
			p.showProfile(profile)
		}
	}
	if stop.Reason != debugger.Arrived {
		p.showStop(stop)
	}
	return nil
}

// table prints rows of cells, which tabs part. All columns but the last are numbers.
func (p *Prompt) table(heading string, rows []string) {
	var text strings.Builder
	w := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(w, heading+"\n"+strings.Join(rows, "\n"))
	_ = w.Flush() // a Builder never fails
	heading, body, _ := strings.Cut(text.String(), "\n")
	p.printf("\n%s\n%s", p.styled(bold, heading), body)
}

func (p *Prompt) showProfile(profile *debugger.Profile) {
	const mostRoutines, mostSpots = 20, 12
	mean := func(total int64) float64 { return float64(total) / float64(profile.Frames) }
	p.printf("%s from frame %d. The mean has %.0f cycles in %.1f lines; the worst, frame %d, has %d in %d.\n",
		english.Count(profile.Frames, "frame"), profile.First, mean(profile.Cycles.Total), mean(profile.Lines.Total),
		profile.Cycles.Worst, profile.Cycles.Most, profile.WorstLines)
	var rows []string
	for _, c := range profile.Routines[:min(len(profile.Routines), mostRoutines)] {
		rows = append(rows, fmt.Sprintf("%.0f\t%d\t%d\t%.0f\t%.0f\t%d\t  %s",
			mean(c.Own.Total), c.Own.Most, c.Own.Worst, mean(c.Waiting), mean(c.Called.Total), c.Called.Most, c.Name))
	}
	p.table("mean\tworst\tin frame\twaiting\twith calls\tworst\t  routine", rows)
	if more := len(profile.Routines) - mostRoutines; more > 0 {
		p.printf("  and %s\n", english.Count(more, "cheaper routine"))
	}
	rows = nil
	for _, c := range profile.Spots[:min(len(profile.Spots), mostSpots)] {
		rows = append(rows, fmt.Sprintf("%.0f\t%d\t%d\t%.0f\t  %s  %s", mean(c.Own.Total), c.Own.Most, c.Own.Worst, mean(c.Waiting),
			c.Name, printable(c.Text)))
	}
	p.table("mean\tworst\tin frame\twaiting\t  line", rows)
	p.showWaits(profile.Waits)
	if profile.ARM.Total > 0 {
		p.printf("\nARM code takes at least %s a frame, and %d in frame %d.\n",
			debugger.InLines(int64(mean(profile.ARM.Total))), profile.ARM.Most, profile.ARM.Worst)
		for _, w := range profile.Waits {
			p.showARM(w.ARM, "the wait at "+w.Name)
		}
		p.showARM(profile.Untimed, "the blanking or the frame ends")
	}
}

func (p *Prompt) showWaits(waits []*debugger.Wait) {
	var rows []string
	for _, w := range waits {
		row := fmt.Sprintf("%d\t%d\t%d\t  %s", w.TotalLeft/int64(w.Times), w.LeastLeft, w.WorstFrame, w.Name)
		if w.Late > 0 {
			row += p.styled(red, fmt.Sprintf("  LATE %s: the timer had run out", english.Count(w.Late, "time")))
		}
		rows = append(rows, row)
	}
	if rows != nil {
		p.table("mean left\tleast\tin frame\t  timer wait", rows)
	}
}

func (p *Prompt) showARM(t *debugger.ARMTime, deadline string) {
	if t == nil {
		return
	}
	verdict := "It fits in"
	switch {
	case t.Least > t.Left:
		verdict = p.styled(red, "It OVERRUNS")
	case t.Estimate > t.Left:
		verdict = p.styled(yellow, "It may overrun")
	}
	p.printf("%s the time before %s, at %d MHz.\n  Frame %d is the worst: %d cycles are left, and it needs at least %d, or about %d with flash waits.\n",
		verdict, deadline, t.Hertz/1_000_000, t.Frame, t.Left, t.Least, t.Estimate)
}
