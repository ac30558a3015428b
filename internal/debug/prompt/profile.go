package prompt

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/debug/describe"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/text/english"
	"github.com/sixer-emu/sixer/internal/text/plain"
)

func (p *Prompt) profile(args string) error {
	const usualFrames = 60
	past, args := cutKeyword(args, "last")
	frames, err := p.count(args, usualFrames)
	if err != nil {
		return err
	}
	var stop debugger.Stop
	if past == "" {
		move := debugger.Move{Unit: debugger.Frame, Count: frames, Unbroken: true}
		if !p.inspect().StartsFrame() {
			move.Count++ // the rest of this one
		}
		stop, err = p.session.Move(p.ctx, move)
		if err != nil {
			return err
		}
	}
	if stop.Reason != debugger.Interrupted {
		profile, err := p.inspect().Profile(p.ctx, frames)
		switch {
		case err == nil:
			p.showProfile(profile)
		case stop.Reason == debugger.Arrived: // otherwise the stop says why there is none
			return err
		}
	}
	if stop.Reason != debugger.Arrived {
		p.showStop(stop)
	}
	return nil
}

// showTable prints rows of cells, which tabs separate. All columns but the last are numbers.
func (p *Prompt) showTable(heading string, rows []safeText) {
	var text strings.Builder
	w := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(w, heading)
	for _, row := range rows {
		fmt.Fprintln(w, row)
	}
	_ = w.Flush() // a Builder never fails
	heading, body, _ := strings.Cut(text.String(), "\n")
	p.println("\n", p.styled(bold, heading))
	fmt.Fprint(p.out, body)
}

func rowf(format string, values ...any) safeText {
	return safeText(plain.Text(fmt.Sprintf(format, values...)))
}

func (p *Prompt) showProfile(profile *inspect.Profile) {
	const mostRoutines, mostStatements = 20, 12
	mean := func(total int64) float64 { return float64(total) / float64(profile.Frames) }
	p.printf("%s from frame %d. The mean has %.0f cycles in %.1f lines; the worst, frame %d, has %d in %d.\n",
		english.Count(profile.Frames, "frame"), profile.First, mean(profile.Cycles.Total), mean(profile.Lines.Total),
		profile.Cycles.Worst, profile.Cycles.Most, profile.WorstLines)

	var rows []safeText
	for _, c := range profile.Routines[:min(len(profile.Routines), mostRoutines)] {
		rows = append(rows, rowf("%.0f\t%d\t%d\t%.0f\t%.0f\t%d\t  %s",
			mean(c.Own.Total), c.Own.Most, c.Own.Worst, mean(c.Waiting), mean(c.Called.Total), c.Called.Most, c.Name))
	}
	p.showTable("mean\tworst\tin frame\twaiting\twith calls\tworst\t  routine", rows)
	if more := len(profile.Routines) - mostRoutines; more > 0 {
		p.printf("  and %s\n", english.Count(more, "cheaper routine"))
	}

	rows = nil
	for _, c := range profile.Statements[:min(len(profile.Statements), mostStatements)] {
		rows = append(rows, rowf("%.0f\t%d\t%d\t%.0f\t  %s  %s",
			mean(c.Own.Total), c.Own.Most, c.Own.Worst, mean(c.Waiting), c.Name, c.Text))
	}
	p.showTable("mean\tworst\tin frame\twaiting\t  line", rows)
	p.showWaits(profile.Waits)
	if profile.ARM.Total > 0 {
		p.printf("\nARM code takes at least %s a frame, and %d in frame %d.\n",
			describe.Cycles(int64(mean(profile.ARM.Total))), profile.ARM.Most, profile.ARM.Worst)
		for _, w := range profile.Waits {
			p.showARMTime(w.ARM, "the wait at "+w.Name)
		}
		p.showARMTime(profile.Untimed, "the blanking or the frame ends")
	}
	if len(profile.Functions) > 0 {
		p.showFunctions(profile)
	}
}

func (p *Prompt) showFunctions(profile *inspect.Profile) {
	const most = 20
	frames, allowed := int64(profile.Frames), profile.ARMAllowed.Total
	share := func(cycles int64) string {
		if allowed <= 0 {
			return "-"
		}
		return fmt.Sprintf("%.1f%%", 100*float64(cycles)/float64(allowed))
	}
	var rows []safeText
	var total int64
	for i, c := range profile.Functions {
		total += c.Own.Total
		if i < most {
			rows = append(rows, rowf("%d\t%s\t%d\t%d\t%d\t%s\t  %s", c.Own.Total/frames, share(c.Own.Total),
				c.Own.Most, c.Own.Worst, c.Called.Total/frames, share(c.Called.Total), c.Name))
		}
	}
	if p.inspect().ARMSource().NeverReturns() {
		p.printf("\nIn the mean frame the ARM's code takes about %d of its own cycles.\n", total/frames)
	} else {
		p.printf("\nThe mean frame allows the ARM %d of its own cycles, and its code takes about %d of them (%s).\n",
			max(allowed/frames, 0), total/frames, share(total))
	}
	p.showTable("mean\tof allowed\tworst\tin frame\twith calls\tof allowed\t  C function", rows)
	if more := len(profile.Functions) - most; more > 0 {
		p.printf("  and %s\n", english.Count(more, "cheaper function"))
	}
}

func (p *Prompt) showWaits(waits []*inspect.Wait) {
	var rows []safeText
	for _, w := range waits {
		row := rowf("%d\t%d\t%d\t  %s", w.TotalLeft/int64(w.Times), w.LeastLeft, w.WorstFrame, w.Name)
		if w.Late > 0 {
			row += p.styled(red, fmt.Sprintf("  LATE %s: the timer had run out", english.Count(w.Late, "time")))
		}
		rows = append(rows, row)
	}
	if rows != nil {
		p.showTable("mean left\tleast\tin frame\t  timer wait", rows)
	}
}

func (p *Prompt) showARMTime(t *inspect.ARMTime, deadline string) {
	if t == nil {
		return
	}
	verdict := p.styled(usual, "It fits in")
	switch {
	case t.Least > t.Left:
		verdict = p.styled(red, "It OVERRUNS")
	case t.Estimate > t.Left:
		verdict = p.styled(yellow, "It may overrun")
	}
	p.println(verdict, rowf(" the time before %s, at %d MHz.", deadline, t.Hertz/1_000_000))
	p.printf("  Frame %d is the worst: %d cycles are left, and it needs at least %d, or about %d with flash waits.\n",
		t.Frame, t.Left, t.Least, t.Estimate)
}
