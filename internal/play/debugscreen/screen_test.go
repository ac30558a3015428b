package debugscreen

import (
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/debug/replay"
	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/widget"
	"github.com/sixer-emu/sixer/internal/play/widget/widgettest"
	"github.com/sixer-emu/sixer/roms"
)

// An author works the screen, and can also look at the session behind it.
type author struct {
	*widgettest.User
	t       testing.TB
	screen  *Screen
	session *debugger.Session
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, rom string, width, height int) *author {
	program, err := loader.Load(rom)
	must(t, err)
	session, err := debugger.New(program, loader.Setup{})
	must(t, err)
	a := &author{t: t, session: session, screen: New(session)}
	session.SetPaced(false)
	t.Cleanup(func() {
		session.Do(func() {
			a.screen.Close()
			session.Halt()
		})
	})
	a.User = widgettest.New(t, width, height, a.screen.Show)
	return a
}

// writeFile writes a file in a folder of the test's own.
func writeFile(t testing.TB, name string, data []byte) (path string) {
	path = filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, data, 0o666))
	return path
}

func cometSource(t testing.TB) string {
	text, err := os.ReadFile("../../../docs/examples/comet.asm")
	must(t, err)
	return string(text)
}

func openComet(t *testing.T) *author {
	return open(t, writeFile(t, "comet.asm", []byte(cometSource(t))), Width, Height)
}

// until refreshes the screen until something holds, which is asked inside the session's Do.
func (a *author) until(what string, holds func() bool) {
	a.t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		done := false
		a.session.Do(func() { done = holds() })
		a.Refresh()
		if done {
			return
		}
	}
	a.t.Fatalf("%s did not come; the screen reads: %s", what, a.Reads())
}

func (a *author) settle() {
	a.t.Helper()
	a.until("a stop", func() bool { return !a.session.Running() && !a.screen.console.busy })
}

func (a *author) press(keys ...widget.Key) {
	for _, key := range keys {
		a.Press(key)
		a.settle()
	}
}

func (a *author) click(text string) {
	a.t.Helper()
	a.Wait()
	a.Click(text)
	a.settle()
}

func (a *author) command(line string) {
	a.Type(line)
	a.press("Enter")
}

// inRowOf returns the point at an x in the row of some text.
func (a *author) inRowOf(text string, x int) image.Point {
	a.t.Helper()
	return image.Pt(x, a.Find(text).Y)
}

// byteAt returns the middle of a byte in the pane of RAM.
func (a *author) byteAt(address int) image.Point {
	a.t.Helper()
	return image.Pt(a.Find(fmt.Sprintf(" %X", address%16)).X, a.Find(fmt.Sprintf("$%X0", address/16)).Y)
}

func (a *author) pixelAt(x, line int) image.Point {
	centre := grid{a.screen.PictureArea(), inspect.BlankClocks, 262}.cell(line, x+inspect.BlankClocks).Centre()
	return image.Pt(int(centre.X), int(centre.Y))
}

func (a *author) selectedText() string {
	row := a.screen.code.listing.row(&a.screen.view, a.screen.code.list.Selected)
	return strings.Join(strings.Fields(row.text), " ")
}

const gutterX = 14

func TestEveryStepGoesBothWaysByKeyAndByButton(t *testing.T) {
	a := openComet(t)
	a.command("frame 3")
	a.command("until PlaceComet")
	now := func() int64 { return a.session.History().Now }
	start := now()
	for _, step := range steps[1:] {
		for _, back := range []bool{false, true} {
			want, err := a.session.Move(t.Context(), debugger.Move{Unit: step.unit, Back: back})
			must(t, err)
			for way, act := range map[string]func(){
				"key": func() { a.press(map[bool]widget.Key{true: "Ctrl+"}[back] + step.key) },
				"button": func() {
					at := a.Find(step.name + " ►")
					if back {
						at.X -= int(a.UI.Width(step.name+" ►", widget.Small))/2 + 18
					}
					a.ClickAt(at)
					a.settle()
				},
			} {
				a.screen.seek(replay.Time{Cycle: start})
				a.Refresh()
				act()
				if now() != want.At.Cycle || now() == start {
					t.Errorf("%s by %s, back %v, goes to %d, want %d", step.name, way, back, now(), want.At.Cycle)
				}
			}
			a.session.Seek(replay.Time{Cycle: start})
		}
	}
}

func TestAClickSetsABreakpointThatStopsRunsBothWays(t *testing.T) {
	a := openComet(t)
	a.ClickAt(a.inRowOf("MoveComet", gutterX))
	a.Expect("Breakpoints + × at comet.asm:32")
	a.press("F5", "F5", "F5")
	a.Expect("Stopped by breakpoint 1", "frame 2 scanline 3")
	a.press("Alt+F5")
	a.Expect("frame 1 scanline 3")
	a.press("F11")
	a.Expect("Call stack MoveComet comet.asm:47 Main comet.asm:32")
	a.click("comet.asm:32")
	a.press("F9")
	if left := a.session.Breakpoints(); len(left) != 0 {
		t.Errorf("F9 on the caller's line leaves %v", left)
	}
}

func TestBytesRegistersAndFlagsAreEditedInPlace(t *testing.T) {
	a := openComet(t)
	a.command("frame 5")
	a.ClickAt(a.byteAt(0x80))
	a.Type("7f")
	a.press("Enter")
	a.Expect("cometX ($80)", "$7F cometX")
	a.Wait()
	a.ClickAt(a.byteAt(0x81))
	a.Type("zz")
	a.press("Enter")
	a.Expect(`"zz" is not a number`)

	a.ClickAt(a.Find("X").Add(image.Pt(24, 0)))
	a.Type("3C")
	a.press("Enter")
	a.click("D")
	a.click("right A")
	in := a.session.Inspect()
	ram, registers := in.Console().RAM(), in.Registers()
	if ram[0] != 0x7F || ram[1] != 0 || registers.X != 0x3C || !strings.Contains(registers.P.String(), "D") ||
		in.Console().Input().Switches != console.RightDifficultyA {
		t.Errorf("RAM begins % X, with %+v and %+v", ram[:2], registers, in.Console().Input())
	}
}

func TestAByteIsMarkedWatchedAndTracedToItsWriter(t *testing.T) {
	a := openComet(t)
	a.command("frame 5")
	marked := func() (texts []string) {
		for _, text := range a.Texts() {
			if text.Colour == changedColour {
				texts = append(texts, text.Text)
			}
		}
		return texts
	}
	a.command("until comet.asm:52")
	a.press("F7")
	if got := marked(); !slices.Equal(got, []string{"05", "$05"}) { // in the grid and among the names
		t.Errorf("a store marks %q", got)
	}
	a.press("F12")
	a.ClickAt(a.byteAt(0x80))
	a.click("Watch")
	a.Expect("[cometX] 5 ")
	before := a.session.History().Now
	a.click("Who wrote?")
	a.Expect("Last write, in frame 4")
	if a.selectedText() != ".store stx cometX" || a.session.History().Now != before {
		t.Errorf("asking selects %q, and moves by %d cycles", a.selectedText(), a.session.History().Now-before)
	}
	a.click("Break")
	a.press("F5")
	a.Expect("Stopped by breakpoint 1", "[cometX] 6 ")
}

func TestPointingAtANameGivesItsValue(t *testing.T) {
	a := openComet(t)
	a.command("frame 9")
	a.command("until DrawSky")
	for name, want := range map[string]string{"COMET_TOP": "COMET_TOP = 80 ($50)", "HMP0": "HMP0 ($20) holds"} {
		a.Point(a.Find(name))
		a.Wait()
		a.Expect(want)
	}
	a.Click("COMET_TOP")
	a.Click("COMET_TOP")
	if a.selectedText() != "COMET_TOP = 80" {
		t.Errorf("a double click goes to %q", a.selectedText())
	}
}

func TestAPixelLeadsToItsLinesAndItsMoment(t *testing.T) {
	a := openComet(t)
	a.command("frame 60")
	const line = 124 // through the middle of the comet
	x := a.screen.view.tia.Objects[0].Column + 4
	a.Point(a.pixelAt(x, line))
	a.Turn(4)
	a.ClickAt(a.pixelAt(x, line))
	a.Expect("player 0 GRP0 $7F")
	if a.selectedText() != "sta GRP0" {
		t.Errorf("the click goes to %q", a.selectedText())
	}
	a.click("◄ Back to it")
	a.Expect("frame 58 scanline 12")
	a.click("Run to it ►")
	a.Expect("frame 59 scanline 12")
	a.click("Timeline")
	a.Expect("WSYNC VSYNC/VBLANK")
}

func TestTheHistoryIsDraggedAndItsMarksAreClicked(t *testing.T) {
	a := openComet(t)
	a.command("frame 201")
	y := a.Find("History").Y
	a.Drag(image.Pt(900, y), image.Pt(0, y))
	a.Expect("frame -1 scanline 0")
	a.Drag(image.Pt(300, y), image.Pt(Width, y))
	a.Expect("frame 200 scanline 0")

	var mark image.Point
	for deadline := time.Now().Add(time.Minute); mark.X == 0 && time.Now().Before(deadline); a.Refresh() {
		a.screen.Idle(10 * time.Millisecond)
		for _, shape := range a.UI.Shapes() {
			if shape.Kind == widget.BoxShape && shape.Colour == findingColour {
				mark = shape.Area.Min.Add(image.Pt(1, 4))
			}
		}
	}
	a.ClickAt(mark)
	a.Expect("frame 149 scanline 263", "2 over sta WSYNC", "263 lines")
	a.press("PageUp", "PageUp")
	a.click("frame-length at comet.asm:68")
	if line := a.screen.code.list.Selected + 1; line != 68 {
		t.Errorf("a click on the message selects line %d", line)
	}
}

func TestTheCommandLineCompletesRecallsAndRepeats(t *testing.T) {
	a := openComet(t)
	for _, typed := range []string{"unt", "PlaceC"} {
		a.Type(typed)
		a.Press("Tab")
	}
	a.press("Enter")
	a.Expect("> until PlaceComet", "Stopped at comet.asm:56")
	a.command("frame")
	a.press("Enter", "Enter")
	a.Expect("frame 3 scanline 0")
	a.press("Up", "Up", "Enter")
	a.Expect("frame 3 scanline 3")
	a.command("frobnicate")
	a.Expect(`"frobnicate"`)
	a.Type("?")
	a.Expect("step a scanline")
	a.Press("F8", "Escape")
	a.Expect("frame 3 scanline 3")

	playedOn := 0
	a.screen.PlayOn = func() { playedOn++ }
	a.command("quit")
	a.Input.Typed = "`"
	a.Press("Backquote")
	if playedOn != 2 || a.screen.console.line.Text() != "" {
		t.Errorf("played on %d times, and typed %q", playedOn, a.screen.console.line.Text())
	}
}

func TestTheHeatViewCountsRuns(t *testing.T) {
	a := openComet(t)
	a.command("frame 3")
	a.command("until DrawSky")
	a.press("Ctrl+H")
	a.Expect("192× .line txa", "8× lda Comet")
	a.Point(a.byteAt(0x80))
	a.Wait()
	a.Expect("reads 2, writes 1 in frame 1")
}

func TestSavingTheSourceReloadsItAndKeepsBreakpoints(t *testing.T) {
	a := openComet(t)
	path := a.session.Program().Path
	a.ClickAt(a.inRowOf("MoveComet", gutterX))
	a.session.Do(func() { a.screen.FollowFiles(storage.Disk{}) })
	must(t, os.WriteFile(path, []byte(cometSource(t)+"        frob\n"), 0o666))
	a.until("the error", func() bool { return a.screen.problem != "" })
	a.Expect("This is still the last good build", "frob")

	must(t, os.WriteFile(path, []byte("; two more\n; lines\n"+cometSource(t)), 0o666))
	a.until("the reload", func() bool { return a.screen.problem == "" })
	a.press("F5")
	a.Expect("Loaded comet again", "at comet.asm:34")
	if !strings.HasPrefix(a.selectedText(), "jsr MoveComet") {
		t.Errorf("the run stops at %q", a.selectedText())
	}
}

func TestTheKeysWorkTheGameWhileItRuns(t *testing.T) {
	a := openComet(t)
	a.screen.SetControls(input.NewMapper(input.DefaultBindings()), false)
	a.click("left A")
	a.Press("F5")
	a.Expect("Running.")
	var devices input.Devices
	space := slices.Index(input.KeyNames(), "Space")
	devices.Down[space], devices.Pressed[space] = true, true
	a.screen.TakeDevices(devices, true)
	a.Type(" ")
	want := console.Input{Ports: [2]controller.Controls{{Buttons: controller.Fire}}, Switches: console.LeftDifficultyA}
	a.until("fire", func() bool { return a.session.Inspect().Console().Input() == want })
	a.press("F6")
	if typed := a.screen.console.line.Text(); typed != "" {
		t.Errorf("the game's keys typed %q", typed)
	}
	playedOn := false
	a.screen.PlayOn = func() { playedOn = true }
	a.screen.TakeDevices(input.Devices{Pads: []input.Pad{{Buttons: input.PadStart}}}, false)
	a.Refresh()
	if !playedOn {
		t.Error("a gamepad cannot leave the debugger")
	}
}

func TestABankedImageIsDisassembledInTheBankThatDrew(t *testing.T) {
	a := open(t, writeFile(t, "game.bin", roms.Lookup("tankx").Image), Width, Height)
	a.command("frame 30")
	present := a.session.Inspect().Place()
	a.ClickAt(a.pixelAt(80, 100))
	drawer := a.screen.code.listing.(disassembly)[a.screen.code.list.Selected]
	if drawer.Place.Bank == present.Bank || !strings.HasPrefix(drawer.Text, "st") {
		t.Fatalf("from bank %d, the click goes to %+v", present.Bank, drawer)
	}
	a.press("F9", "F5")
	if got := a.session.Inspect().Place(); got != drawer.Place {
		t.Errorf("a breakpoint at %+v stops at %+v", drawer.Place, got)
	}
}

func TestEveryPaneIsInViewAndOtherSizesReachThemByTabs(t *testing.T) {
	panes := []string{"Picture", "TIA", "Collisions", "Inputs", "CPU", "$F0", "Variables", "Cartridge RAM", "Switches",
		"Call stack", "Watches", "Breakpoints", "Console", "History"}
	a := open(t, "spacerocks", Width, Height)
	a.command("frame 5")
	for _, size := range []image.Point{{1920, 1080}, {3840, 2160}, {Width, Height}} {
		a.Input.Size = size
		a.Refresh()
		a.Expect(panes...)
		a.Expect(fmt.Sprint(" ", a.screen.view.line.Line, " "))
	}
	for _, size := range []image.Point{{1000, 800}, {480, 360}, {1, 1}} {
		a.Input.Size = size
		a.Refresh()
		for tab, want := range map[string]string{"State": "CPU", "Stack": "Call stack", "Picture": "Timeline"} {
			a.screen.column = codeColumn
			a.Refresh()
			if size.X > 1 && !a.Sees(want) {
				a.click(tab)
				a.Expect(want)
			}
		}
	}
}

// BenchmarkStep times a key's step and the refresh that shows it, which is all of the work but the graphics card's.
func BenchmarkStep(b *testing.B) {
	// The filler has as much code as a 4K cartridge has room for.
	var filler strings.Builder
	for i := range 1700 {
		fmt.Fprintf(&filler, "\n; A routine.\nFIRST_%d = %[1]d\nSECOND_%[1]d = 2\nFiller%[1]d\n        lda cometX\n", i)
	}
	long := strings.Replace(cometSource(b), "MoveComet SUBROUTINE", filler.String()+"MoveComet SUBROUTINE", 1)
	for _, program := range [][2]string{
		{"10000-lines", writeFile(b, "long.asm", []byte(long))}, {"tankx", "tankx"}, {"spacerocks", "spacerocks"},
		{"no-source", writeFile(b, "game.bin", roms.Lookup("tankx").Image)},
	} {
		for _, key := range []widget.Key{"F11", "Ctrl+F11", "F8", "F12", "Ctrl+F12"} {
			b.Run(program[0]+"/"+string(key), func(b *testing.B) {
				a := open(b, program[1], 1920, 1080)
				a.command("frame 600")
				a.command("until beam 150")
				for b.Loop() {
					a.Press(key)
					for a.screen.view.revision != a.revision() {
						a.Refresh()
					}
				}
			})
		}
	}
}

// revision returns the session's revision, or -2 while it runs.
func (a *author) revision() (revision int) {
	a.session.Do(func() {
		revision = a.session.Revision()
		if a.session.Running() {
			revision = -2
		}
	})
	return revision
}

func TestRandomUseLeavesTheScreenWorking(t *testing.T) {
	keys := strings.Fields("F4 Ctrl+F4 F5 Ctrl+F5 F6 F7 Ctrl+F7 F8 F9 F10 Ctrl+F10 F11 Shift+F11 F12 Ctrl+F12 Ctrl+H " +
		"Ctrl+T Ctrl+P Ctrl+Shift+F5 Enter Escape Escape Tab Up Down Home End PageUp PageDown")
	texts := []string{"80", "é", "set pc = $85", "set pc = 3", "frame", "display [", "break check", "watch $F0", "?"}
	rounds := 60
	if os.Getenv("SIXER_LONG") != "" {
		rounds = 1000
	}
	for _, rom := range []string{"spacerocks", writeFile(t, "game.bin", roms.Lookup("tankx").Image)} {
		random := rand.New(rand.NewPCG(1, 2))
		a := open(t, rom, Width, Height)
		a.session.Patience = 20
		a.command("frame 3")
		anywhere := func() image.Point { return image.Pt(random.IntN(Width), random.IntN(Height)) }
		for range rounds {
			switch random.IntN(9) {
			case 0, 1, 2:
				a.Press(widget.Key(keys[random.IntN(len(keys))]))
			case 3:
				a.Type(texts[random.IntN(len(texts))])
				a.Press("Enter")
			case 4:
				a.Drag(anywhere(), anywhere())
			case 5:
				a.RightClickAt(anywhere())
			case 6:
				a.Point(anywhere())
				a.Turn(random.NormFloat64() * 5)
				a.Wait()
			default:
				a.ClickAt(anywhere())
			}
		}
		a.Press("Escape", "Escape", "Escape")
		a.press("F6", "Ctrl+Shift+F5")
		a.Expect("Loaded")
	}
}
