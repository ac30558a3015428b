// Package prompt is "sixer debug": the debugger's commands, in a terminal or from a script.
// One table (commands.go) gives the dispatch, the completion, the help and the reference in docs/debug.md.
package prompt

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
)

// A Prompt runs commands on a session.
type Prompt struct {
	// Colour says that the output may use a terminal's styles.
	Colour bool

	session  *debugger.Session
	out      *bufio.Writer
	ctx      context.Context // of the command that is running
	repeat   string          // what an empty line does
	displays []string
	quit     bool
}

// New returns a prompt that writes its results to out.
func New(session *debugger.Session, out io.Writer) *Prompt {
	return &Prompt{session: session, out: bufio.NewWriter(out)}
}

func (p *Prompt) printf(format string, values ...any) { fmt.Fprintf(p.out, format, values...) }

// Execute runs one line. The end of ctx stops a run.
func (p *Prompt) Execute(ctx context.Context, line string) error {
	line, _, _ = strings.Cut(line, "#")
	name, args := cutWord(line)
	if name == "" {
		return nil
	}
	c, err := lookup(name)
	if err != nil {
		return err
	}
	if err := c.checkArguments(args); err != nil {
		return err
	}
	p.ctx = ctx
	if err = c.run(p, args); err == nil && c.repeats {
		p.repeat = line
	}
	return errors.Join(err, p.out.Flush())
}

func cutWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	if i := strings.IndexAny(text, " \t"); i >= 0 {
		return text[:i], strings.TrimSpace(text[i:])
	}
	return text, ""
}

// interruptibly runs a line that Ctrl-C may stop.
func (p *Prompt) interruptibly(line string) error {
	ctx, release := signal.NotifyContext(context.Background(), os.Interrupt)
	defer release()
	return p.Execute(ctx, line)
}

func (p *Prompt) greet() error {
	p.showPlace()
	return p.out.Flush()
}

// maxLine is far longer than the longest expression.
const maxLine = 1 << 16

// Script runs each line of a script, and tells messages of those that are wrong. It returns how many were.
func (p *Prompt) Script(script io.Reader, messages io.Writer) (wrong int, err error) {
	if err := p.greet(); err != nil {
		return 0, err
	}
	lines, number := bufio.NewScanner(script), 0
	lines.Buffer(nil, maxLine)
	for !p.quit && lines.Scan() {
		line := strings.TrimPrefix(lines.Text(), "\uFEFF")
		if number++; strings.ContainsRune(line, 0) {
			return wrong, fmt.Errorf("line %d of the script is not text; if it is UTF-16, save it as UTF-8", number)
		}
		if err := p.interruptibly(line); err != nil {
			wrong++
			fmt.Fprintf(messages, "sixer: line %d: %v\n", number, err)
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return wrong, fmt.Errorf("line %d of the script is longer than %d bytes", number+1, maxLine)
	}
	return wrong, lines.Err()
}
