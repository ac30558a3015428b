package prompt

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/sixer-emu/sixer/internal/debug/describe"
	"github.com/sixer-emu/sixer/internal/text/plain"
)

// A style is the parameter of a terminal's escape sequence.
type style string

const (
	usual  style = ""
	bold   style = "1"
	faint  style = "2"
	red    style = "31"
	yellow style = "1;33"
	cyan   style = "36"
)

// safeText has no escape codes but the prompt's own. Sources, symbols and file names may hold any, so all that the
// prompt prints goes through styled or printf.
type safeText string

func (p *Prompt) styled(s style, text string) safeText {
	text = plain.Text(text)
	if p.Colour && s != usual && text != "" {
		text = "\x1b[" + string(s) + "m" + text + "\x1b[0m"
	}
	return safeText(text)
}

func (p *Prompt) printf(format string, values ...any) {
	fmt.Fprint(p.out, plain.Text(fmt.Sprintf(format, values...)))
}

func (p *Prompt) println(parts ...safeText) {
	var line strings.Builder
	for _, part := range parts {
		line.WriteString(string(part))
	}
	fmt.Fprintln(p.out, strings.TrimRight(line.String(), " "))
}

func expandTabs(line string) string {
	const tabWidth = 8
	var text []rune
	for _, r := range line {
		if r == '\t' {
			text = append(text, []rune(strings.Repeat(" ", tabWidth-len(text)%tabWidth))...)
		} else {
			text = append(text, r)
		}
	}
	return string(text)
}

func (p *Prompt) showFields(fields []describe.Field) {
	width := 0
	for _, f := range fields {
		width = max(width, utf8.RuneCountInString(f.Name))
	}
	for _, f := range fields {
		p.println(p.styled(cyan, fmt.Sprintf("%-*s", width, f.Name)), "  ", p.styled(usual, f.Value))
	}
}
