package desktop

import (
	"image"
	"image/color"
	"math"
	"sort"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

type weight int

const (
	regular weight = iota
	medium
	bold
	mono
)

// A style is how text looks. Its size is in the canvas's units.
type style struct {
	weight weight
	size   float64
	colour color.NRGBA
}

func (s style) in(colour color.NRGBA) style { s.colour = colour; return s }

// A typesetter draws each line of text once, at the size in pixels that it is shown at, and keeps it while it is in use.
type typesetter struct {
	fonts [mono + 1]*opentype.Font
	faces map[faceKey]font.Face
	lines map[lineKey]*line
	frame int
}

type faceKey struct {
	weight weight
	size   fixed.Int26_6
}

type lineKey struct {
	faceKey
	text string
}

type line struct {
	width  float64
	image  *ebiten.Image // nil until it is drawn
	corner image.Point   // of the image, from the start of the baseline
	used   int           // the last frame
}

func (t *typesetter) load() (err error) {
	t.faces, t.lines = map[faceKey]font.Face{}, map[lineKey]*line{}
	for i, data := range [...][]byte{regular: goregular.TTF, medium: gomedium.TTF, bold: gobold.TTF, mono: gomono.TTF} {
		if t.fonts[i], err = opentype.Parse(data); err != nil {
			return err
		}
	}
	return nil
}

// sweep is called before each frame, and forgets what the last few did not use.
func (t *typesetter) sweep() {
	const keptFrames, mostFaces = 8, 64
	t.frame++
	for key, l := range t.lines {
		if t.frame-l.used > keptFrames {
			if delete(t.lines, key); l.image != nil {
				l.image.Deallocate()
			}
		}
	}
	if len(t.faces) > mostFaces { // each size of the window has its own
		clear(t.faces)
	}
}

func (t *typesetter) face(key faceKey) font.Face {
	if t.faces[key] == nil {
		const pointsPerInch = 72
		// NewFace has no way to fail.
		t.faces[key], _ = opentype.NewFace(t.fonts[key.weight], &opentype.FaceOptions{Size: float64(key.size) / 64, DPI: pointsPerInch})
	}
	return t.faces[key]
}

func (c *canvas) line(text string, s style) (*line, lineKey) {
	t, key := &c.fonts, lineKey{faceKey{s.weight, fixed.Int26_6(s.size * c.scale * 64)}, text}
	l := t.lines[key]
	if l == nil {
		l = &line{width: float64(font.MeasureString(t.face(key.faceKey), text)) / 64}
		t.lines[key] = l
	}
	l.used = t.frame
	return l, key
}

// width measures a line of text.
func (c *canvas) width(text string, s style) float64 {
	l, _ := c.line(text, s)
	return l.width / c.scale
}

// text draws one line from x, with the middle of its capitals at y, and returns where it ends.
func (c *canvas) text(text string, x, y float64, s style) (end float64) {
	const capitalHeight = 0.72
	l, key := c.line(text, s)
	if l.image == nil {
		face := c.fonts.face(key.faceKey)
		b, _ := font.BoundString(face, text)
		area := image.Rect(b.Min.X.Floor(), b.Min.Y.Floor(), b.Max.X.Ceil(), b.Max.Y.Ceil()).Inset(-1)
		ink := image.NewRGBA(area)
		(&font.Drawer{Dst: ink, Src: image.White, Face: face}).DrawString(text)
		for i, cover := range ink.Pix { // light strokes on a dark ground look too thin if cover is taken as it is
			ink.Pix[i] = uint8((float64(cover) + math.Sqrt(0xFF*float64(cover))) / 2)
		}
		l.image, l.corner = ebiten.NewImageFromImage(ink), area.Min
	}
	at := c.point(x, y+s.size*capitalHeight/2).Add(l.corner)
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(float64(at.X), float64(at.Y))
	options.ColorScale.ScaleWithColor(s.colour)
	c.target.DrawImage(l.image, &options)
	return x + l.width/c.scale
}

// textRight draws a line that ends at x, and returns where it starts.
func (c *canvas) textRight(text string, x, y float64, s style) (start float64) {
	start = x - c.width(text, s)
	c.text(text, start, y, s)
	return start
}

func (c *canvas) textCentred(text string, x, y float64, s style) {
	c.text(text, x-c.width(text, s)/2, y, s)
}

// longestLine is more characters than any line has room for.
const longestLine = 400

// fitting returns how many characters from the start of text fit in a width.
func (c *canvas) fitting(text []rune, width float64, s style) int {
	return sort.Search(min(len(text), longestLine), func(n int) bool { return c.width(string(text[:n+1]), s) > width })
}

// clip shortens text to a width, from its end.
func (c *canvas) clip(text string, width float64, s style) string {
	if len(text) < longestLine && c.width(text, s) <= width {
		return text
	}
	runes := []rune(text)
	return string(runes[:c.fitting(runes, width-c.width("…", s), s)]) + "…"
}

// wrap breaks text into at most so many lines of a width, between words where it can.
func (c *canvas) wrap(text string, width float64, most int, s style) (lines []string) {
	for paragraph := range strings.Lines(text) {
		rest := []rune(strings.ReplaceAll(strings.TrimRight(paragraph, "\r\n"), "\t", "    "))
		for len(rest) > 0 {
			if len(lines) == most {
				lines[most-1] = c.clip(lines[most-1]+" …", width, s)
				return lines
			}
			n := max(c.fitting(rest, width, s), 1)
			for space := n; n < len(rest) && space > n/3; space-- {
				if rest[space] == ' ' {
					n = space
					break
				}
			}
			lines, rest = append(lines, string(rest[:n])), []rune(strings.TrimLeft(string(rest[n:]), " "))
		}
	}
	return lines
}

// clipStart shortens text to a width, from its start, as suits a path.
func (c *canvas) clipStart(text string, width float64, s style) string {
	runes := []rune(text)
	if len(runes) < longestLine && c.width(text, s) <= width {
		return text
	}
	tail := func(n int) string { return "…" + string(runes[len(runes)-n:]) }
	return tail(sort.Search(min(len(runes), longestLine), func(n int) bool { return c.width(tail(n+1), s) > width }))
}
