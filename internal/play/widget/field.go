package widget

import (
	"slices"
	"strings"
	"unicode"
)

// longestField is the most characters that a field takes.
const longestField = 1000

// A Field is a line of text that can be edited and selected with the keyboard and the mouse.
type Field struct {
	text []rune
	// The selection lies between the anchor and the caret. They are equal if nothing is selected.
	anchor, caret int
	offset        float64 // the width of the text that has scrolled off to the left
	undone        []rune  // the text before the last edit
}

// FieldLook says how a Field is shown.
type FieldLook struct {
	Style       Style
	Placeholder string // shown while the field is empty
	HasKeys     bool
}

// Text returns what the field holds.
func (f *Field) Text() string { return string(f.text) }

// SetText replaces the text, and puts the caret at its end.
func (f *Field) SetText(text string) {
	f.SelectAll()
	f.insert(text)
}

// SelectAll selects the whole text, so that typing replaces it.
func (f *Field) SelectAll() {
	f.anchor = 0
	f.caret = len(f.text)
}

// Selected returns the selected text.
func (f *Field) Selected() string {
	start, end := f.selection()
	return string(f.text[start:end])
}

func (f *Field) selection() (start, end int) { return min(f.anchor, f.caret), max(f.anchor, f.caret) }

// insert replaces the selection.
func (f *Field) insert(text string) {
	start, end := f.selection()
	added := []rune(strings.Map(printable, text))
	added = added[:min(len(added), longestField-len(f.text)+end-start)]
	f.undone = f.text
	f.text = slices.Concat(f.text[:start], added, f.text[end:])
	f.moveCaret(start+len(added), false)
}

func (f *Field) moveCaret(to int, selects bool) {
	f.caret = clamp(to, 0, len(f.text))
	if !selects {
		f.anchor = f.caret
	}
}

// Show shows the text in an area, with no frame, and reports whether it has been changed. The field leaves Enter,
// Escape, Tab, Up and Down to the screen, and while it is empty it leaves every key that moves the caret too.
func (f *Field) Show(ui *UI, area Rect, look FieldLook) (changed bool) {
	before := f.text
	if look.HasKeys && !ui.inert {
		ui.typing = true
		f.takeKeys(ui)
	}
	f.takeMouse(ui, area, look.Style)
	f.draw(ui, area, look)
	return !slices.Equal(before, f.text)
}

func (f *Field) takeKeys(ui *UI) {
	switch {
	case ui.event.typed != "":
		f.insert(ui.event.typed)
		ui.event.typed = ""
	case ui.TakeKey("Ctrl+V"):
		f.insert(ui.clipboard)
	case ui.TakeKey("Ctrl+Z"):
		f.SetText(string(f.undone))
	case len(f.text) == 0:
	case ui.TakeKey("Ctrl+A"):
		f.SelectAll()
	case f.anchor != f.caret && ui.TakeKey("Ctrl+C"):
		ui.clipboard = f.Selected()
	case f.anchor != f.caret && ui.TakeKey("Ctrl+X"):
		ui.clipboard = f.Selected()
		f.insert("")
	case ui.TakeKey("Backspace", "Shift+Backspace"):
		f.erase(f.caret - 1)
	case ui.TakeKey("Delete"):
		f.erase(f.caret + 1)
	case ui.TakeKey("Ctrl+Backspace"):
		f.erase(f.previousWord())
	case ui.TakeKey("Ctrl+Delete"):
		f.erase(f.nextWord())
	default:
		f.takeCaretKeys(ui)
	}
}

// erase removes the selection or, if there is none, the text between the caret and another position.
func (f *Field) erase(to int) {
	if f.anchor == f.caret {
		f.moveCaret(to, true)
	}
	f.insert("")
}

func (f *Field) takeCaretKeys(ui *UI) {
	selects := strings.Contains(string(ui.event.key), "Shift+")
	start, end := f.selection()
	switch {
	case start < end && ui.TakeKey("Left"):
		f.moveCaret(start, false)
	case start < end && ui.TakeKey("Right"):
		f.moveCaret(end, false)
	case ui.TakeKey("Left", "Shift+Left"):
		f.moveCaret(f.caret-1, selects)
	case ui.TakeKey("Right", "Shift+Right"):
		f.moveCaret(f.caret+1, selects)
	case ui.TakeKey("Ctrl+Left", "Ctrl+Shift+Left"):
		f.moveCaret(f.previousWord(), selects)
	case ui.TakeKey("Ctrl+Right", "Ctrl+Shift+Right"):
		f.moveCaret(f.nextWord(), selects)
	case ui.TakeKey("Home", "Shift+Home"):
		f.moveCaret(0, selects)
	case ui.TakeKey("End", "Shift+End"):
		f.moveCaret(len(f.text), selects)
	}
}

func inWord(r rune) bool       { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' }
func betweenWords(r rune) bool { return !inWord(r) }

// skipBack returns the start of the characters of a kind that come just before a position.
func (f *Field) skipBack(at int, kind func(rune) bool) int {
	for at > 0 && kind(f.text[at-1]) {
		at--
	}
	return at
}

// skipOn returns the end of the characters of a kind that start at a position.
func (f *Field) skipOn(at int, kind func(rune) bool) int {
	for at < len(f.text) && kind(f.text[at]) {
		at++
	}
	return at
}

func (f *Field) previousWord() int { return f.skipBack(f.skipBack(f.caret, betweenWords), inWord) }
func (f *Field) nextWord() int     { return f.skipOn(f.skipOn(f.caret, betweenWords), inWord) }

// takeMouse places the caret by a click, and selects by a drag, a word by a double click and all by a triple one.
func (f *Field) takeMouse(ui *UI, area Rect, style Style) {
	ui.SetCursor(area, IBeam)
	if !ui.Dragging(area) {
		return
	}
	at := f.positionAt(ui, ui.Pointer().X-area.X+f.offset, style)
	switch {
	case !ui.Pressed(area):
		if ui.event.moved && ui.Clicks() == 1 {
			f.moveCaret(at, true)
		}
	case ui.Clicks() == 1:
		f.moveCaret(at, ui.input.Shift)
	case ui.Clicks() == 2:
		f.anchor = f.skipBack(at, inWord)
		f.caret = f.skipOn(at, inWord)
	default:
		f.SelectAll()
	}
}

// positionAt returns the gap between characters that is nearest to a distance from the start of the text.
func (f *Field) positionAt(ui *UI, x float64, style Style) int {
	for i, r := range f.text {
		width := ui.Width(string(r), style)
		if x < width/2 {
			return i
		}
		x -= width
	}
	return len(f.text)
}

func (f *Field) draw(ui *UI, area Rect, look FieldLook) {
	const caretWidth = 1.5
	widthTo := func(position int) float64 { return ui.Width(string(f.text[:position]), look.Style) }
	room, caret := area.W-caretWidth, widthTo(f.caret)
	f.offset = clamp(f.offset, caret-room, caret)
	f.offset = clamp(f.offset, 0, widthTo(len(f.text))-room)

	line := area.Centred(area.W, look.Style.Size*1.25)
	x := area.X - f.offset
	ui.Clip(area, func() {
		if len(f.text) == 0 {
			ui.Label(area.Pad(2*caretWidth, 0), look.Placeholder, look.Style.In(Faint))
		}
		if start, end := f.selection(); start < end {
			ui.Fill(Rect{x + widthTo(start), line.Y, widthTo(end) - widthTo(start), line.H}, 0, Selection)
		}
		ui.Text(f.Text(), x, line.Centre().Y, look.Style)
		if look.HasKeys && !ui.inert {
			ui.Fill(Rect{x + caret, line.Y, ui.Snap(caretWidth), line.H}, 0, Accent)
		}
	})
}
