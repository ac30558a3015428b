package widget

import (
	"image"
	"strings"
	"unicode"
	"unicode/utf8"
)

const ellipsis = "…"

// printable turns line breaks, tabs and other control characters into spaces.
func printable(r rune) rune {
	if unicode.IsControl(r) || r == '\u2028' || r == '\u2029' {
		return ' '
	}
	return r
}

// Width measures a line of text.
func (ui *UI) Width(text string, style Style) (width float64) {
	face := ui.face(style)
	for _, r := range text {
		width += face.width(printable(r))
	}
	return width / ui.scale
}

// Text draws a line from x, with the middle of its capitals at y, and returns where it ends.
func (ui *UI) Text(text string, x, y float64, style Style) (end float64) {
	const capitalHeight = 0.72
	end = x + ui.Width(text, style)
	half := style.Size * capitalHeight / 2
	if text != "" {
		ui.add(Shape{
			Kind: TextShape, Area: image.Rectangle{Min: ui.pixel(x, y-half), Max: ui.pixel(end, y+half)},
			Text: strings.Map(printable, text), Face: ui.face(style).key, Colour: style.Colour,
		})
	}
	return end
}

// Label draws a line at the left of an area, shortened if it must be, and returns where it ends.
func (ui *UI) Label(area Rect, text string, style Style) (end float64) {
	return ui.Text(ui.Shorten(text, area.W, style), area.X, area.Centre().Y, style)
}

// LabelRight draws a line at the right of an area, and returns where it starts.
func (ui *UI) LabelRight(area Rect, text string, style Style) (start float64) {
	text = ui.Shorten(text, area.W, style)
	start = area.Right() - ui.Width(text, style)
	ui.Text(text, start, area.Centre().Y, style)
	return start
}

// LabelCentred draws a line in the middle of an area.
func (ui *UI) LabelCentred(area Rect, text string, style Style) {
	text = ui.Shorten(text, area.W, style)
	ui.Text(text, area.Centre().X-ui.Width(text, style)/2, area.Centre().Y, style)
}

// fitting returns how many bytes from the start of some text fit in a width.
func (ui *UI) fitting(text string, width float64, style Style) int {
	const rounding = 0.01
	face, room := ui.face(style), width*ui.scale+rounding
	for i, r := range text {
		room -= face.width(printable(r))
		if room < 0 {
			return i
		}
	}
	return len(text)
}

// Shorten cuts the end from text that is wider than a width.
func (ui *UI) Shorten(text string, width float64, style Style) string {
	if ui.fitting(text, width, style) == len(text) {
		return text
	}
	return text[:ui.fitting(text, width-ui.Width(ellipsis, style), style)] + ellipsis
}

// ShortenStart cuts the start from text that is wider than a width, as suits a path.
func (ui *UI) ShortenStart(text string, width float64, style Style) string {
	excess := ui.Width(text, style) - width
	if excess <= 0 {
		return text
	}
	text = text[ui.fitting(text, excess+ui.Width(ellipsis, style), style):]
	_, straddling := utf8.DecodeRuneInString(text)
	return ellipsis + text[straddling:]
}

// Wrap breaks text into at most so many lines of a width, between words where it can.
func (ui *UI) Wrap(text string, width float64, most int, style Style) (lines []string) {
	for paragraph := range strings.Lines(text) {
		rest := strings.ReplaceAll(strings.TrimRight(paragraph, "\r\n"), "\t", "    ")
		for rest != "" {
			if len(lines) == most {
				lines[most-1] = ui.Shorten(lines[most-1]+" "+ellipsis, width, style)
				return lines
			}
			end := ui.lineEnd(rest, width, style)
			lines = append(lines, rest[:end])
			rest = strings.TrimLeft(rest[end:], " ")
		}
	}
	return lines
}

// lineEnd returns where the first line of a paragraph ends. The line has at least one character.
func (ui *UI) lineEnd(paragraph string, width float64, style Style) int {
	_, first := utf8.DecodeRuneInString(paragraph)
	end := max(ui.fitting(paragraph, width, style), first)
	if end == len(paragraph) {
		return end
	}
	if space := strings.LastIndexByte(paragraph[:end+1], ' '); space > end/3 {
		return space
	}
	return end
}
