package desktop

import (
	"flag"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

var update = flag.Bool("update", false, "make the pictures of the manual again")

// roomyDesk has a screen on which the window can grow to the debugger's size.
const roomyDesk = "1440x900"

// find returns the first pixel of a colour within a part of the window, row by row.
func (s screenshot) find(colour color.NRGBA, within image.Rectangle) (at image.Point, found bool) {
	within = within.Intersect(s.Rect)
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x := within.Min.X; x < within.Max.X; x++ {
			if s.RGBAAt(x, y) == color.RGBA(colour) {
				return image.Pt(x, y), true
			}
		}
	}
	return image.Point{}, false
}

// await waits for a colour within a part of the window, and returns its first pixel.
func (d *desk) await(what string, colour color.NRGBA, within image.Rectangle) (at image.Point) {
	d.t.Helper()
	d.until(what, func() (found bool) {
		d.findWindow()
		at, found = d.screenshot().find(colour, within)
		return found
	})
	return at
}

// awaitNo waits until a colour has gone from a part of the window.
func (d *desk) awaitNo(what string, colour color.NRGBA, within image.Rectangle) {
	d.t.Helper()
	d.until(what, func() bool {
		_, found := d.screenshot().find(colour, within)
		return !found
	})
}

func (d *desk) click(x, y int) {
	d.point(x, y)
	d.xdotool("click", "1")
}

// illustrate saves the window as a picture of the manual, if the test was run with -update.
func (d *desk) illustrate(name string) {
	if !*update {
		return
	}
	time.Sleep(2 * time.Second) // for the history's marks, and for a tip to show
	file, err := os.Create(filepath.Join("../../../docs", name))
	d.must(err)
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	d.must(encoder.Encode(file, d.screenshot()))
	d.must(file.Close())
}

// Some parts and colours of the debugger's screen, at its usual size.
var (
	historyBar    = image.Rect(140, 36, 1030, 64)
	presentMarks  = image.Rect(4, 100, 5, 630) // the bar at the left of the present line
	breakpointsAt = image.Rect(10, 100, 18, 630)
	firstRowOfRAM = image.Rect(930, 183, 1270, 198)

	findingColour    = color.NRGBA{214, 140, 255, 255}
	breakpointColour = color.NRGBA{240, 78, 78, 255}
)

const codeRowHeight = 16

// This follows docs/debug-tutorial.md, and with -update makes its pictures.
func TestInAWindowFromAGameIntoTheDebuggerAndBack(t *testing.T) {
	if os.Getenv("SIXER_LONG") == "" && !*update {
		t.Skip("so large a window is slow to draw with no graphics card; set SIXER_LONG=1")
	}
	d := newDesk(t, roomyDesk)
	rom := filepath.Join(d.home, "comet.asm")
	source, err := os.ReadFile("../../../docs/examples/comet.asm")
	d.must(err)
	d.must(os.WriteFile(rom, source, 0o666))
	d.must(os.MkdirAll(d.folder(), 0o777))
	small := []byte(`{"window": {"width": 480, "height": 360}}`) // which is quick to draw with no graphics card
	d.must(os.WriteFile(filepath.Join(d.folder(), "preferences.json"), small, 0o666))
	d.play(rom)
	d.saveWhen(rom, "the bad frame", func(c *console.Console) bool { return c.Beam().Frame > 200 })

	d.keys("grave")
	d.until("a larger window", func() bool {
		d.findWindow()
		return d.window.Size() == debuggerSize
	})
	mark := d.await("a finding in the history", findingColour, historyBar)
	d.click(mark.X+1, mark.Y+4)
	late := d.await("the line that is late", widget.Alarm, image.Rect(400, 100, 490, 630))
	d.illustrate("debug-finding.png")

	d.click(14, late.Y+2)
	d.await("a breakpoint", breakpointColour, breakpointsAt)
	d.keys("ctrl+F5")
	stopsAt := func(what string, rowsBelow int) {
		y := late.Y + 2 + rowsBelow*codeRowHeight
		d.await(what, widget.Accent, presentMarks.Intersect(image.Rect(0, y, 10, y+1)))
	}
	stopsAt("the breakpoint, backwards", 0)
	d.point(242, late.Y+2-11*codeRowHeight)
	d.illustrate("debug-breakpoint.png")
	d.keys("F11")
	stopsAt("the next line", 1)
	d.keys("ctrl+F11")
	stopsAt("the line before", 0)

	const edited = 2 // a byte that the program does not use
	d.click(940+21*edited, 190)
	d.await("a selected byte", widget.Selection, firstRowOfRAM)
	d.xdotool("type", "5a")
	d.keys("Return")
	d.awaitNo("the end of the edit", widget.Selection, firstRowOfRAM)
	d.keys("F11")
	stopsAt("the next line again", 1)
	d.keys("grave")
	stopsAt("the breakpoint, while playing", 0)
	d.click(14, late.Y+2)
	d.awaitNo("no breakpoint", breakpointColour, breakpointsAt)
	d.keys("grave")
	d.awaitNo("the game", widget.Accent, presentMarks)
	playedOn := d.saveWhen(rom, "more frames", func(c *console.Console) bool { return c.Beam().Frame > 160 })
	if got := playedOn.RAM()[edited]; got != 0x5A {
		t.Errorf("the edited byte is $%02X", got)
	}
	d.keys("ctrl+q")
	d.expectExit()
}

func TestMakeTheManualsOtherPictures(t *testing.T) {
	if !*update {
		t.Skip("run with -update to make the pictures")
	}
	d := newDesk(t, roomyDesk)
	d.play("")
	time.Sleep(8 * time.Second) // for the message about sound to go, and the games to begin
	d.illustrate("menu.png")
	d.click(780, 200)
	d.until("the game", func() bool { return d.screenshot().RGBAAt(0, 0) != color.RGBA(widget.Ground) })
	d.saveWhen("tankx", "the title", func(c *console.Console) bool { return c.Beam().Frame > 30 })
	d.keys("space")
	d.saveWhen("tankx", "some play", func(c *console.Console) bool { return c.Beam().Frame > 220 })
	d.keys("grave")
	d.await("the debugger", widget.Accent, presentMarks)
	for _, command := range []string{"display score", "break beam 150", "continue"} {
		d.xdotool("type", command)
		d.keys("Return")
		time.Sleep(time.Second)
	}
	d.click(694, 250)
	d.illustrate("debug-screen.png")
}
