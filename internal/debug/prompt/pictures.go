package prompt

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/sixer-emu/sixer/internal/debug/describe"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/debug/picture"
	"github.com/sixer-emu/sixer/internal/files/capture"
	"github.com/sixer-emu/sixer/internal/files/output"
)

func (p *Prompt) saveScreen(args string) error   { return p.savePicture(args, picture.Screen) }
func (p *Prompt) saveTimeline(args string) error { return p.savePicture(args, picture.Timeline) }

func (p *Prompt) savePicture(name string, draw func(*inspect.Screen) *picture.Picture) error {
	name = strings.Trim(name, `"'`)
	if rest, atHome := strings.CutPrefix(name, "~/"); atHome {
		home, err := os.UserHomeDir()
		if err != nil {
			return err
		}
		name = filepath.Join(home, rest)
	}
	if !strings.EqualFold(filepath.Ext(name), ".png") {
		return fmt.Errorf("a picture's name must end in .png, and %q does not", name)
	}
	if err := output.Check(p.session.Program().Files, output.File{Path: name, Kind: output.PNG}); err != nil {
		return err
	}
	if err := capture.WritePNG(name, draw(p.inspect().Screen()).RGBA); err != nil {
		return err
	}
	p.printf("Wrote %s.\n", name)
	return nil
}

func (p *Prompt) pixel(args string) error {
	in := p.inspect()
	numbers, err := in.Numbers(args, in.Scope())
	if err != nil {
		return err
	}
	if len(numbers) != 2 {
		return fmt.Errorf("pixel takes a column and a line, and was given %.40q", args)
	}
	pixel, err := in.Screen().Pixel(int(numbers[0]), int(numbers[1]))
	if err != nil {
		return err
	}
	p.printf("%s\n", strings.Join(describe.Pixel(pixel, in.Source()), "\n"))
	return nil
}

func (p *Prompt) writes(args string) error {
	in := p.inspect()
	screen := in.Screen()
	line := screen.Beam.Line
	if args != "" {
		number, err := in.Number(args)
		if err != nil {
			return err
		}
		line = int(number)
	}
	none := true
	for _, scan := range []*inspect.Scan{&screen.Present, &screen.Last} {
		for _, w := range scan.Writes {
			if w.Line == line && screen.Shows(scan, w) {
				none = false
				x := w.Clock - inspect.BlankClocks
				p.printf("frame %d, pixel %3d:  %s\n", scan.Number, x, describe.Write(w, in.Source()))
			}
		}
	}
	if none {
		p.printf("No write landed in scanline %d.\n", line)
	}
	return nil
}
