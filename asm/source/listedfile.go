package source

import (
	"fmt"
	"strings"
)

// A listedFile is what a listing shows of one source file.
type listedFile struct {
	name  string
	lines map[int]*listedLine // by number
}

// find returns the file on disk that has the listed lines, or else a file made of those lines.
func (f *listedFile) find(find Finder) File {
	for file := range find(f.name) {
		if f.matches(file.Text) {
			return file
		}
	}
	return File{Name: strings.ReplaceAll(f.name, `\`, "/"), Text: f.text()}
}

// matches reports whether each listed statement is still on its line of a text.
func (f *listedFile) matches(text string) bool {
	lines := strings.Split(text, "\n")
	for number, l := range f.lines {
		if number > len(lines) || !l.isWrittenIn(lines[number-1]) {
			return false
		}
	}
	return true
}

// isWrittenIn looks only for what a listing leaves as it was written: the start of the label, the word, and the start
// of the operand.
func (l *listedLine) isWrittenIn(line string) bool {
	if l.op == "include" { // the listing has only the name of the file, however the line gave it
		return true
	}
	line = strings.ToLower(line)
	label := strings.ToLower(l.label)
	if strings.Contains(line, ",") || label == "." { // a label in parts is listed whole, and * as a dot
		label = ""
	}
	operand, _, _ := strings.Cut(strings.ToLower(l.operand()), " ")
	if strings.Contains(line, "/*") {
		operand = ""
	}
	return strings.Contains(line, label) && strings.Contains(line, l.op) && strings.Contains(line, operand)
}

func (f *listedFile) text() string {
	var text strings.Builder
	for number, left := 1, len(f.lines); left > 0 && number <= maxListedLine; number++ {
		if l := f.lines[number]; l != nil {
			left--
			text.WriteString(strings.TrimRight(fmt.Sprintf("%-7s %s %s", l.label, l.word, l.rest), " "))
		}
		text.WriteByte('\n')
	}
	return text.String()
}
