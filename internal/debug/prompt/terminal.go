package prompt

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/peterh/liner"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/files/atomicfile"
)

const promptText = "(sixer) "

// Interact reads commands from the terminal until the user quits.
func (p *Prompt) Interact(messages io.Writer) error {
	editor := liner.NewLiner()
	defer editor.Close()
	editor.SetCtrlCAborts(true)
	editor.SetTabCompletionStyle(liner.TabPrints)
	editor.SetWordCompleter(func(line string, position int) (head string, words []string, tail string) {
		p.session.Do(func() { head, words, tail = p.Complete(line, position) })
		return head, words, tail
	})
	storeHistory := loadHistory(editor)
	defer storeHistory()

	if err := p.greet(`"help" lists the commands, and Tab completes.`); err != nil {
		return err
	}
	var unsubscribe func()
	p.session.Do(func() { unsubscribe = p.session.Subscribe(p.follow) })
	defer p.session.Do(unsubscribe)
	for !p.quit {
		line, err := editor.Prompt(promptText)
		switch {
		case errors.Is(err, liner.ErrPromptAborted):
			p.session.Do(p.session.Interrupt) // a run that the window began
			continue
		case errors.Is(err, io.EOF):
			fmt.Fprintln(messages)
			return nil
		case err != nil:
			return err
		case strings.TrimSpace(line) == "":
			line = p.repeat
		default:
			editor.AppendHistory(line)
		}
		if err := p.executeTyped(line); err != nil {
			fmt.Fprintln(messages, p.styled(red, err.Error()))
		}
	}
	return nil
}

// follow shows a stop that another front end has caused, above the line that is being typed.
func (p *Prompt) follow(event debugger.Event) {
	const eraseLine = "\r\x1b[K"
	stop := p.session.LastStop()
	if p.ctx != nil || stop.Stayed || event.Kind != debugger.Stopped && event.Kind != debugger.Restarted {
		return
	}
	fmt.Fprint(p.out, eraseLine)
	p.showStop(stop)
	fmt.Fprint(p.out, promptText)
	_ = p.out.Flush() // the writer keeps its error for the next command
}

// loadHistory loads earlier commands, and returns the function that stores them. They are only a convenience, so a
// failure of either goes untold.
func loadHistory(editor *liner.State) (store func()) {
	folder, err := os.UserCacheDir()
	if err != nil {
		return func() {}
	}
	name := filepath.Join(folder, "sixer", "debug-history")
	if file, err := os.Open(name); err == nil {
		_, _ = editor.ReadHistory(file)
		_ = file.Close()
	}
	return func() {
		_ = os.MkdirAll(filepath.Dir(name), 0o700)
		_ = atomicfile.WriteFunc(name, func(w io.Writer) error {
			_, err := editor.WriteHistory(w)
			return err
		})
	}
}
