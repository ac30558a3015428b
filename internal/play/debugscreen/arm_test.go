package debugscreen

import (
	"image"
	"testing"
)

func TestTheScreenDebugsC(t *testing.T) {
	a := open(t, "../../machine/armsource/testdata/game.asm", Width, Height)
	a.command("until move")
	a.Expect("moves.c", "Locals of move", "steps", "C globals", "r12")
	a.ClickAt(a.inRowOf("// sum", gutterX))
	a.press("F5")
	if line := a.session.Inspect().Line(); line.Line != 8 {
		t.Fatalf("a click in the margin stopped at %s", line)
	}
	a.Point(a.Find("vx").Add(image.Pt(1, 0)))
	a.Wait()
	a.Expect("s->vx = -2")

	a.click("grid")
	a.Expect("[1]")
	a.click("start") // a frame of the call stack
	a.Expect("Locals of start")
	a.click("Disassembly")
	a.Expect("ldr")
	a.press("Shift+F11", "Shift+F11", "Shift+F11")
}
