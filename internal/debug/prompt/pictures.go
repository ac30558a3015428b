package prompt

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/debug/debugger/picture"
	"github.com/sixer-emu/sixer/internal/files/capture"
)

func (p *Prompt) saveScreen(args string) error   { return p.save(args, picture.Screen) }
func (p *Prompt) saveTimeline(args string) error { return p.save(args, picture.Timeline) }

func (p *Prompt) save(name string, draw func(*debugger.Sight) *picture.Picture) error {
	name = strings.Trim(name, `"'`)
	if rest, atHome := strings.CutPrefix(name, "~/"); atHome {
		home, err := os.UserHomeDir()
		if err != nil {
			return err
		}
		name = filepath.Join(home, rest)
	}
	if !strings.EqualFold(filepath.Ext(name), ".png") { // so that a slip of the Tab key cannot replace a source
		return fmt.Errorf("a picture's name must end in .png, and %q does not", name)
	}
	if err := capture.WritePNG(name, draw(p.session.Look()).RGBA); err != nil {
		return err
	}
	p.printf("Wrote %s.\n", name)
	return nil
}

func (p *Prompt) pixel(args string) error {
	numbers, err := p.session.Numbers(args, false)
	if err != nil {
		return err
	}
	if len(numbers) != 2 {
		return fmt.Errorf("pixel takes a column and a line, and was given %.40q", args)
	}
	lines, err := p.session.Look().Explain(int(numbers[0]), int(numbers[1]))
	p.showLines(lines)
	return err
}

func (p *Prompt) writes(args string) error {
	sight := p.session.Look()
	line := int64(sight.Beam.Line)
	if args != "" {
		var err error
		if line, _, err = p.session.Evaluate(args); err != nil {
			return err
		}
	}
	lines := sight.WritesIn(int(line))
	if p.showLines(lines); lines == nil {
		p.printf("No write landed in scanline %d.\n", line)
	}
	return nil
}

func (p *Prompt) showLines(lines []string) {
	for _, line := range lines {
		p.printf("%s\n", printable(line))
	}
}
