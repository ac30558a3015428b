package listing

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/sixer-emu/sixer/internal/text/english"
	"github.com/sixer-emu/sixer/internal/text/plain"
	"github.com/sixer-emu/sixer/internal/verify/cycles"
)

// rowFormat lays out the figures, the remark, the line's number and its text. The text comes last and starts at a
// tab stop, so that the source's own tabs line up.
const rowFormat = "%-14s  %-17s%5s  %s"

// String gives each routine a table, and ends with a line that sums up.
func (l *Listing) String() string {
	var text strings.Builder
	for _, routine := range l.Routines {
		fmt.Fprintf(&text, "%s (%s)\n%s\n", routine.Name, routine.Where, cycles.ColumnsHeading)
		for _, line := range routine.Lines {
			text.WriteString(strings.TrimRight(line.row(), " ") + "\n")
		}
		text.WriteString("\n")
	}
	fmt.Fprintf(&text, "%s: %s in %s%s\n",
		l.ROM, english.Count(len(l.Routines), "routine"), english.Count(l.Frames, "frame"), l.tightestWait())
	return plain.Text(text.String())
}

func (l Line) row() string {
	var columns, remark string
	if l.Figures != nil {
		columns = l.Columns()
	}
	switch {
	case l.Figures == nil:
	case l.Wait != nil:
		remark = l.Wait.String()
	case l.Write != nil:
		remark = l.Write.String()
	}
	number := strconv.Itoa(l.Number)
	switch {
	case l.Number == 0:
		number = fmt.Sprintf("$%04X", l.Address)
	case l.Macro != "":
		number = "+"
	}
	return fmt.Sprintf(rowFormat, columns, remark, number, l.Text)
}

// tightestWait returns a clause about the wait with the fewest cycles to spare, or "" if none ran.
func (l *Listing) tightestWait() string {
	var tightest *Line
	for _, routine := range l.Routines {
		for i, line := range routine.Lines {
			if line.Figures == nil || !line.HasDeadline() {
				continue
			}
			if tightest == nil || line.Wait.Spare < tightest.Wait.Spare {
				tightest = &routine.Lines[i]
			}
		}
	}
	if tightest == nil {
		return ""
	}
	at := fmt.Sprintf("%s:%d", tightest.File, tightest.Number)
	if tightest.Number == 0 {
		at = fmt.Sprintf("$%04X", tightest.Address)
	}
	clause := fmt.Sprintf("; the tightest wait is at %s, %s", at, tightest.Wait)
	if tightest.IsLate() {
		clause += `; "sixer check" tells whether that shows`
	}
	return clause
}
