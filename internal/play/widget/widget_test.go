package widget_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/internal/play/widget"
	"github.com/sixer-emu/sixer/internal/play/widget/widgettest"
)

func TestOnlyAChangeNeedsDrawing(t *testing.T) {
	clicks := 0
	u := widgettest.New(t, 200, 100, func(ui *widget.UI) {
		if ui.SmallButton(widget.Box(0, 0, 80, 20), fmt.Sprint("clicked ", clicks), widget.Small) {
			clicks++
		}
	})
	u.Input.Pointer = image.Pt(150, 50)
	if u.Refresh() {
		t.Error("a move over nothing changed the screen")
	}
	u.Input.Pointer = image.Pt(5, 5)
	u.Input.Pressed = true // and let go within the same refresh
	if !u.Refresh() || !u.Sees("clicked 1") {
		t.Errorf("after a brief click the screen reads %s", u.Reads())
	}
	u.Drag(image.Pt(5, 5), image.Pt(150, 50))
	u.Drag(image.Pt(150, 50), image.Pt(5, 5))
	u.Expect("clicked 1")
}

// A listScreen has 10,000 items, with ten rows in sight.
type listScreen struct {
	*widgettest.User
	list   widget.List
	items  widget.Items
	drawn  int
	chosen []int
}

func newListScreen(t *testing.T, columns int) *listScreen {
	s := &listScreen{items: widget.Items{Count: 10_000, Columns: columns, Height: 20, HasKeys: true}}
	s.User = widgettest.New(t, 300, 200, func(ui *widget.UI) {
		s.drawn = 0
		s.items.Draw = func(i int, area widget.Rect, _ bool) {
			s.drawn++
			ui.Label(area, fmt.Sprintf("<%d>", i), widget.Body)
		}
		if s.list.Show(ui, ui.Bounds(), s.items) {
			s.chosen = append(s.chosen, s.list.Selected)
		}
	})
	return s
}

func TestKeysMoveAListsSelectionAndKeepItInSight(t *testing.T) {
	type step struct {
		key  widget.Key
		want int
	}
	for columns, steps := range map[int][]step{
		1: {{"Up", 0}, {"Down", 1}, {"PageDown", 11}, {"End", 9999}, {"Down", 9999}, {"PageUp", 9989}, {"Home", 0}},
		3: {{"Right", 1}, {"Right", 2}, {"Right", 2}, {"Down", 5}, {"PageDown", 35}, {"End", 9999}, {"Up", 9996},
			{"Right", 9997}, {"Down", 9999}},
	} {
		s := newListScreen(t, columns)
		for _, step := range steps {
			s.Press(step.key)
			if s.list.Selected != step.want || s.drawn > 11*columns {
				t.Fatalf("%s selects %d, want %d; %d items are drawn", step.key, s.list.Selected, step.want, s.drawn)
			}
			s.Expect(fmt.Sprintf("<%d>", step.want))
		}
	}
}

func TestAClickSelectsAndADoubleClickChooses(t *testing.T) {
	s := newListScreen(t, 1)
	s.Click("<3>")
	s.Wait()
	s.Click("<3>")
	if s.list.Selected != 3 || s.chosen != nil {
		t.Fatalf("two slow clicks select %d and choose %v", s.list.Selected, s.chosen)
	}
	s.Click("<3>")
	s.Press("Down", "Enter")
	s.items.IsMenu = true
	s.Click("<7>")
	s.Press("Up", "Enter") // the mouse lies still on another item
	if want := []int{3, 4, 7, 6}; !slices.Equal(s.chosen, want) {
		t.Errorf("chose %v, want %v", s.chosen, want)
	}
}

func TestTheWheelAndTheBarScrollWithoutSelecting(t *testing.T) {
	const barX = 295
	s := newListScreen(t, 1)
	expectOffset := func(what string, want float64) {
		t.Helper()
		if s.list.Scroll.Offset != want || s.list.Selected != 0 {
			t.Fatalf("%s gives %+v, want an offset of %v", what, s.list, want)
		}
	}
	s.Point(image.Pt(50, 50))
	s.Turn(-2)
	expectOffset("the wheel", 96)
	s.Turn(5)
	expectOffset("the wheel, past the top,", 0)
	s.ClickAt(image.Pt(barX, 150))
	expectOffset("a click below the thumb", 200)
	s.Drag(image.Pt(barX, 10), image.Pt(20, 900))
	expectOffset("a drag that leaves the bar", 199_800)
	s.Expect("<9999>")
	s.Drag(image.Pt(barX, 190), image.Pt(barX, 102))
	expectOffset("a drag half way back", 99_900)
	s.items.Count = 3
	s.Refresh()
	expectOffset("a list that has shrunk", 0)
}

func newFieldScreen(t *testing.T) (*widgettest.User, *widget.Field) {
	field := new(widget.Field)
	return widgettest.New(t, 140, 20, func(ui *widget.UI) {
		field.Show(ui, ui.Bounds(), widget.FieldLook{Style: widget.Code, HasKeys: true})
	}), field
}

func TestKeysEditAField(t *testing.T) {
	for keys, want := range map[string]string{
		"Home":                                  "|break café_2 now",
		"Left Left Backspace":                   "break café_2 |ow",
		"Home Delete End":                       "reak café_2 now|",
		"Ctrl+Left Ctrl+Left":                   "break |café_2 now",
		"Home Ctrl+Right Shift+End":             "break|",
		"Ctrl+Shift+Left Shift+Left":            "break café_2|",
		"Shift+Home Right":                      "break café_2 now|",
		"Ctrl+A Left":                           "|break café_2 now",
		"Ctrl+Backspace Ctrl+Backspace":         "break |",
		"Home Ctrl+Delete":                      "| café_2 now",
		"Ctrl+Shift+Left Ctrl+X Home Ctrl+V":    "now|break café_2 ",
		"Shift+Left Ctrl+C End Ctrl+V":          "break café_2 noww|",
		"Ctrl+A Delete Ctrl+Z":                  "break café_2 now|",
		"Right Delete Home Backspace Left Left": "|break café_2 now",
	} {
		u, field := newFieldScreen(t)
		u.Type("break café_2 now")
		for key := range strings.FieldsSeq(keys) {
			u.Press(widget.Key(key))
		}
		u.Type("|")
		if field.Text() != want {
			t.Errorf("%s gives %q, want %q", keys, field.Text(), want)
		}
	}
}

func TestTheMouseSelectsInAField(t *testing.T) {
	const characterWidth = 7
	gap := func(position int) image.Point { return image.Pt(position*characterWidth+1, 10) }
	u, field := newFieldScreen(t)
	u.Type("one two three")
	expect := func(what, want string) {
		t.Helper()
		if field.Selected() != want {
			t.Errorf("%s selects %q, want %q", what, field.Selected(), want)
		}
	}
	u.Drag(gap(9), gap(2))
	expect("a drag", "e two t")
	for _, want := range []string{"", "two", "one two three"} {
		u.ClickAt(gap(5))
		expect("one more click", want)
	}
	u.ClickAt(gap(1))
	u.Input.Shift = true
	u.ClickAt(gap(7))
	expect("a click with Shift", "ne two")

	u.Input.Shift = false
	field.SetText(strings.Repeat("-", 2000))
	u.Press("Backspace", "Backspace", "Backspace")
	u.Type("end")
	u.Drag(gap(17), gap(30))
	expect("a drag in text that has scrolled", "end")
}

func TestRandomInputKeepsAFieldWhole(t *testing.T) {
	keys := strings.Fields("Left Right Home End Shift+Left Shift+End Ctrl+Shift+Left Ctrl+Right Backspace Delete " +
		"Ctrl+Backspace Ctrl+Delete Ctrl+A Ctrl+C Ctrl+X Ctrl+V Ctrl+Z")
	random := rand.New(rand.NewPCG(1, 2))
	u, field := newFieldScreen(t)
	for range 3000 {
		switch random.IntN(5) {
		case 0:
			u.Type([]string{"é", "ab c", "\n\t"}[random.IntN(3)])
		case 1:
			u.Drag(image.Pt(random.IntN(140), 5), image.Pt(random.IntN(300)-80, 5))
		default:
			u.Press(widget.Key(keys[random.IntN(len(keys))]))
		}
		if text := field.Text(); !strings.Contains(text, field.Selected()) || strings.Trim(text, "éabc ") != "" {
			t.Fatalf("the field holds %q, with %q selected", text, field.Selected())
		}
	}
}

func TestTheFocusMovesToTheNearestItem(t *testing.T) {
	var focus widget.Focus
	u := widgettest.New(t, 40, 40, func(ui *widget.UI) {
		focus.Show(ui, func() {
			for _, area := range []widget.Rect{
				widget.Box(0, 0, 9, 20), widget.Box(10, 0, 9, 20), widget.Box(20, 0, 9, 20),
				widget.Box(0, 22, 9, 3), widget.Box(25, 30, 4, 2),
			} {
				focus.Add(ui, area)
			}
		})
	})
	var way []int
	for key := range strings.FieldsSeq("Left Right Right Right Down Down Up Up Shift+Tab Tab End") {
		u.Press(widget.Key(key))
		way = append(way, focus.Index)
	}
	u.Point(image.Pt(12, 5))
	way = append(way, focus.Index)
	if want := []int{0, 1, 2, 2, 3, 4, 3, 0, 4, 0, 4, 1}; !slices.Equal(way, want) {
		t.Errorf("went by %v, want %v", way, want)
	}
}

func TestOptionsStepBothWays(t *testing.T) {
	var list widget.List
	volume, quits := 5, 0
	u := widgettest.New(t, 300, 100, func(ui *widget.UI) {
		list.ShowOptions(ui, ui.Bounds(), 30, []widget.Option{
			{Label: "Volume", Value: fmt.Sprint(volume), Change: func(step int) { volume += step }},
			{Label: "Quit", Change: func(int) { quits++ }},
		})
	})
	u.Press("Right", "Right", "Enter", "Left")
	u.Expect("◄ 7 ►")
	u.Click("◄")
	u.Click("◄")
	u.Click("►")
	u.Press("Up", "Left", "Right", "Enter")
	if volume != 6 || quits != 1 {
		t.Errorf("the volume is %d, after %d quits", volume, quits)
	}
}

func TestAPopupCoversTheScreenAndATipWaits(t *testing.T) {
	var popup widget.Popup
	var did []string
	u := widgettest.New(t, 300, 100, func(ui *widget.UI) {
		ui.Behind(popup.IsOpen(), func() {
			ui.Tip(ui.Bounds(), widget.Note, func() string { return "a tip" })
			if ui.Clicked(ui.Bounds()) {
				did = append(did, "behind")
			}
			if ui.RightClicked(ui.Bounds()) {
				popup.Open(ui, widget.Command{Label: "Watch", Do: func() { did = append(did, "watch") }})
			}
		})
		popup.Show(ui)
	})
	u.RightClickAt(image.Pt(299, 99))
	u.Click("Watch")
	u.RightClickAt(image.Pt(200, 50))
	u.ClickAt(image.Pt(5, 5))
	if !slices.Equal(did, []string{"watch"}) || u.Reads() != "" {
		t.Errorf("did %v, and the screen reads %q", did, u.Reads())
	}
	u.Point(image.Pt(9, 9))
	u.Wait()
	u.Expect("a tip")
}

func TestTextIsShortenedAndWrappedToFit(t *testing.T) {
	widgettest.New(t, 100, 100, func(ui *widget.UI) {
		const ten = 70 // characters of code
		for got, want := range map[string]string{
			ui.Shorten("0123456789", ten, widget.Code):                                   "0123456789",
			ui.Shorten("é123456789a", ten, widget.Code):                                  "é12345678…",
			ui.ShortenStart("/a/long/path/é.bin", ten+1, widget.Code):                    "…ath/é.bin",
			strings.Join(ui.Wrap("one two three\r\nfour", ten, 9, widget.Code), "|"):     "one two|three|four",
			strings.Join(ui.Wrap("0123456789abc def ghi jkl", ten, 2, widget.Code), "|"): "0123456789|abc def …",
			strings.Join(ui.Wrap("éa", 0, 9, widget.Code), "|"):                          "é|a",
		} {
			if got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
		for font := range widget.Mono + 1 {
			if ui.Width("a", widget.Style{Font: font, Size: 12}) <= 0 {
				t.Errorf("font %d has no letters", font)
			}
		}
	})
}
