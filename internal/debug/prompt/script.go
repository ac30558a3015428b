package prompt

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/sixer-emu/sixer/internal/text/plain"
)

// maxLine is far longer than the longest expression.
const maxLine = 1 << 16

// An Outcome says how a script went.
type Outcome struct {
	Wrong  int  // commands
	Failed bool // the program crashed, or a run found nothing to stop it in the session's patience
}

// Script runs each line of a script as it arrives, and tells messages of those that are wrong.
func (p *Prompt) Script(script io.Reader, messages io.Writer) (outcome Outcome, err error) {
	if err := p.greet(""); err != nil {
		return outcome, err
	}
	lines := bufio.NewScanner(script)
	lines.Buffer(nil, maxLine)
	lines.Split(lineSplitter())
	number := 0
	for !p.quit && lines.Scan() {
		number++
		line := strings.TrimPrefix(lines.Text(), "\uFEFF")
		if strings.ContainsRune(line, 0) {
			return outcome, fmt.Errorf("line %d of the script is not text; if it is UTF-16, save it as UTF-8", number)
		}
		if err := p.executeTyped(line); err != nil {
			outcome.Wrong++
			fmt.Fprintf(messages, "sixer: line %d: %s\n", number, plain.Text(err.Error()))
		}
	}
	outcome.Failed = p.failed
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return outcome, fmt.Errorf("line %d of the script is longer than %d bytes", number+1, maxLine)
	}
	return outcome, lines.Err()
}

// lineSplitter ends a line at LF, CRLF or CR. It does not wait to see what follows a CR, since another program may be
// waiting for the line's answer.
func lineSplitter() bufio.SplitFunc {
	afterCR := false
	return func(data []byte, atEOF bool) (advance int, line []byte, err error) {
		start := 0
		if afterCR && len(data) > 0 && data[0] == '\n' {
			start = 1
		}
		if length := bytes.IndexAny(data[start:], "\r\n"); length >= 0 {
			afterCR = data[start+length] == '\r'
			return start + length + 1, data[start : start+length], nil
		}
		if atEOF && len(data) > start {
			return len(data), data[start:], nil
		}
		return 0, nil, nil
	}
}
