package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/internal/text/english"
	"github.com/sixer-emu/sixer/internal/text/plain"
)

// A Report is the outcome of a run.
type Report struct {
	Findings []Finding // in the order in which they first happened
	Frames   int       // fewer than were asked for if the program crashed
	Lines    int       // that a frame is meant to have, or 0 if that is not known
	Coverage Coverage
}

// Add takes in the report of another play of the same image.
func (r *Report) Add(other *Report) {
	for _, finding := range other.Findings {
		if i := slices.IndexFunc(r.Findings, finding.SameAs); i >= 0 {
			r.Findings[i].Count += finding.Count
		} else {
			r.Findings = append(r.Findings, finding)
		}
	}
	r.Frames += other.Frames
	if r.Lines != other.Lines {
		r.Lines = 0
	}
	r.Coverage.Loop = ""
	r.Coverage.add(other.Coverage)
}

// Format gives each finding a paragraph, and ends with a line that sums up. If it is verbose, it also lists the largest
// routines that did not run.
func (r *Report) Format(name string, verbose bool) string {
	var paragraphs []string
	if r.Coverage.IsSlight() {
		paragraphs = append(paragraphs, r.slightCoverage(name))
	}
	for _, finding := range r.Findings {
		paragraphs = append(paragraphs, finding.String())
	}
	if verbose {
		paragraphs = append(paragraphs, r.unrunRoutines())
	}
	paragraphs = append(paragraphs, r.Summary(name))
	return plain.Text(strings.Join(paragraphs, "\n\n") + "\n")
}

// Summary counts the findings and the frames, and says how much of the code ran.
func (r *Report) Summary(name string) string {
	count := "no findings"
	if len(r.Findings) > 0 {
		count = english.Count(len(r.Findings), "finding")
	}
	summary := fmt.Sprintf("%s: %s in %s", name, count, english.Count(r.Frames, "frame"))
	if r.Lines > 0 {
		summary += fmt.Sprintf(" of %d lines", r.Lines)
	}
	if r.Coverage.IsKnown() {
		summary += fmt.Sprintf("; %s of the code ran", r.Coverage.share())
	}
	return summary
}

func (r *Report) slightCoverage(name string) string {
	lines := []string{fmt.Sprintf("%s: only %s of the code ran, so most of it is unchecked", name, r.Coverage.share())}
	if r.Coverage.Loop != "" {
		lines = append(lines, r.Coverage.Loop,
			"If it waits for a controller or a control, give that with --left, --right or --input.")
	}
	return strings.Join(lines, "\n    ")
}

func (r *Report) unrunRoutines() string {
	const mostListed = 10
	if len(r.Coverage.symbols.Symbols()) == 0 {
		return "The routines that did not run cannot be named without the source, or DASM's .lst or .sym file."
	}
	routines := r.Coverage.Unrun(mostListed)
	if len(routines) == 0 {
		return "Every routine ran in full."
	}
	lines := []string{"The largest routines that did not run, or ran only in part:"}
	for _, routine := range routines {
		unrun := fmt.Sprintf("%d of its %d instructions", routine.Unrun, routine.All)
		if routine.Unrun == routine.All {
			unrun = "all of it, " + english.Count(routine.All, "instruction")
		}
		lines = append(lines, fmt.Sprintf("%s: %s: %s", routine.Where, routine.Name, unrun))
	}
	return strings.Join(lines, "\n    ")
}
