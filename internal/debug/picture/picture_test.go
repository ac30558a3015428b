package picture

import (
	"testing"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/tia"
)

func TestPicturesPutThingsWhereTheyLanded(t *testing.T) {
	program, err := loader.Load("../../../docs/examples/comet.asm")
	if err != nil {
		t.Fatal(err)
	}
	s, err := debugger.New(program, loader.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	for _, move := range []debugger.Move{{Unit: debugger.Frame, Count: 5}, {Unit: debugger.Scanline, Count: 100}} {
		if _, err := s.Move(t.Context(), move); err != nil {
			t.Fatal(err)
		}
	}
	screen, timeline, sky := Screen(s.Inspect().Screen()), Timeline(s.Inspect().Screen()), tia.NTSC.Palette()[0x90/2]
	at := func(p *Picture, x, line int) any {
		corner := p.Cell(x, line).Min
		if gotX, gotLine, ok := p.Pixel(corner); gotX != x || gotLine != line || !ok {
			t.Errorf("pixel %d of line %d is found as %d of %d", x, line, gotX, gotLine)
		}
		return p.RGBAAt(corner.X, corner.Y)
	}
	if at(screen, 80, 99) != sky || at(screen, 80, 100) != dimmed(sky, 45) {
		t.Error("the sky is not bright before the beam and dim after it")
	}
	if edge := screen.point(100, inspect.LineClocks); screen.RGBAAt(edge.X+2, edge.Y+1) != beam {
		t.Error("the beam's line is not marked")
	}
	// The kernel writes GRP0 in the third cycle of each line.
	grp0 := ColourOf(tia.GRP0)
	if at(timeline, -60, 50) != grp0 || at(timeline, -59, 50) == grp0 || at(timeline, -63, 50) == grp0 {
		t.Error("GRP0 is not marked in its cycle")
	}
}
