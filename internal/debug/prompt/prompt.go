// Package prompt is "sixer debug": the debugger's commands, in a terminal or from a script.
// One table (commands.go) gives the dispatch, the completion, the help and the reference in docs/debug.md.
package prompt

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"strings"
	"unicode"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
)

// A Prompt runs commands on a session.
type Prompt struct {
	// Colour says that the output may use a terminal's styles.
	Colour bool
	// Greeting, if not "", says why the program is stopped where it is, before the first command.
	Greeting string
	// Brief makes a stop say only why it came, for a front end that shows the place and the registers itself.
	Brief bool

	session   *debugger.Session
	out       *bufio.Writer
	ctx       context.Context // of the command that is running, or nil
	repeat    string          // what an empty line does
	displayed []string        // the commands that run at every stop
	failed    bool            // a run has ended in a fault, or given up
	quit      bool
}

// New returns a prompt that writes its results to out.
func New(session *debugger.Session, out io.Writer) *Prompt {
	return &Prompt{session: session, out: bufio.NewWriter(out)}
}

func (p *Prompt) inspect() *inspect.Inspector { return p.session.Inspect() }

// Execute runs one line. The end of ctx stops a run. If the session is shared, call it inside the session's Do.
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
	err = c.run(p, args)
	p.ctx = nil
	if err == nil && c.repeats {
		p.repeat = line
	}
	return errors.Join(err, p.out.Flush())
}

func cutWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	if i := strings.IndexFunc(text, unicode.IsSpace); i >= 0 {
		return text[:i], strings.TrimSpace(text[i:])
	}
	return text, ""
}

// executeTyped takes its turn with the session, and runs a line that Ctrl-C may stop.
func (p *Prompt) executeTyped(line string) (err error) {
	ctx, release := signal.NotifyContext(context.Background(), os.Interrupt)
	defer release()
	p.session.Do(func() { err = p.Execute(ctx, line) })
	return err
}

func (p *Prompt) greet(hint string) (err error) {
	p.session.Do(func() {
		if p.Greeting != "" {
			p.println(p.styled(yellow, p.Greeting))
		}
		if hint != "" {
			p.println(p.styled(faint, hint))
		}
		p.showPlace()
		err = p.out.Flush()
	})
	return err
}
