package sixtest

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/internal/files/capture"
	"github.com/sixer-emu/sixer/internal/files/userfile"
	"github.com/sixer-emu/sixer/internal/text/english"
)

// The limits of a golden picture.
const (
	maxPictureFile = 16 << 20
	maxPictureSide = 2048
)

// A golden is the path of a picture that a screen should equal.
type golden string

func (g golden) beside(kind string) string {
	return strings.TrimSuffix(string(g), filepath.Ext(string(g))) + "." + kind + ".png"
}

func compileScreen(_ *compiler, s statement) (action, error) {
	path, err := s.path()
	if err == nil && !strings.EqualFold(filepath.Ext(path), ".png") {
		err = errUsage
	}
	return func(m *machine) error { return m.screen(s, golden(path)) }, err
}

func (m *machine) screen(s statement, g golden) error {
	frame := cmp.Or(m.env.Frame, m.console.LastFrame())
	if frame.Number < 0 {
		return errors.New(`there is no picture yet; "run" at least one frame first`)
	}
	actual := capture.Image(frame.Video, m.console.Standard())
	if m.onScreen != nil {
		m.onScreen(actual)
		return nil
	}
	// Tests may share a golden picture. The first to see it in an update decides it, and the rest are held to that.
	state := m.runner.golden(g)
	state.Lock()
	defer state.Unlock()
	updating := m.runner.Update && !state.seen
	state.seen = true
	want, err := g.read()
	var differs difference
	if err == nil {
		differs = compare(want, actual)
	}
	switch {
	case err == nil && differs.pixels == 0:
		return g.tidy(state)
	case updating:
		m.note(s, "recorded "+string(g))
		return cmp.Or(writePicture(string(g), actual), g.tidy(state))
	case errors.Is(err, fs.ErrNotExist):
		state.failed = true
		f := m.fail(fmt.Sprintf("%s does not exist; --update records it", g), "actual: "+g.beside("actual"))
		return cmp.Or(writePicture(g.beside("actual"), actual), error(f))
	case err != nil:
		return err
	}
	state.failed = true
	f := m.fail(differs.describe(g, want, actual), "actual: "+g.beside("actual"), "diff:   "+g.beside("diff"))
	return cmp.Or(writePicture(g.beside("actual"), actual), writePicture(g.beside("diff"), diffPicture(want, actual)), error(f))
}

func writePicture(path string, picture image.Image) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return capture.WritePNG(path, picture)
}

// tidy removes what an earlier run's failure left.
func (g golden) tidy(state *goldenState) error {
	for _, kind := range []string{"actual", "diff"} {
		if _, err := os.Lstat(g.beside(kind)); err == nil && !state.failed {
			if err := os.Remove(g.beside(kind)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (g golden) read() (image.Image, error) {
	data, err := userfile.Read(string(g), maxPictureFile)
	if err != nil {
		return nil, err
	}
	if size, err := png.DecodeConfig(bytes.NewReader(data)); err == nil && max(size.Width, size.Height) > maxPictureSide {
		return nil, fmt.Errorf("%s is %d by %d, and the limit is %d each way", g, size.Width, size.Height, maxPictureSide)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read (%w); --update records it again", g, err)
	}
	return picture, nil
}

// colourAt gives a transparent colour outside the picture.
func colourAt(picture image.Image, x, y int) color.RGBA {
	if !(image.Point{x, y}).In(picture.Bounds()) {
		return color.RGBA{}
	}
	r, g, b, _ := picture.At(x, y).RGBA()
	return color.RGBA{byte(r >> 8), byte(g >> 8), byte(b >> 8), 0xFF}
}

// A difference is in the console's pixels.
type difference struct {
	pixels int
	first  image.Point
}

// compare goes by colours, so a golden picture may pass through an optimiser.
func compare(want image.Image, actual *image.Paletted) (d difference) {
	if w, ok := want.(*image.Paletted); ok && w.Rect == actual.Rect && bytes.Equal(w.Pix, actual.Pix) &&
		slices.Equal(w.Palette, actual.Palette) {
		return d
	}
	area := want.Bounds().Union(actual.Bounds())
	for y := range area.Dy() {
		for x := 0; x < area.Dx(); x++ {
			if colourAt(want, x, y) != colourAt(actual, x, y) {
				if d.pixels++; d.pixels == 1 {
					d.first = image.Pt(x, y)
				}
				x |= capture.PixelWidth - 1
			}
		}
	}
	return d
}

func (d difference) describe(g golden, want image.Image, actual *image.Paletted) string {
	if w, a := want.Bounds(), actual.Bounds(); w != a {
		return fmt.Sprintf("%s is %d wide and has %d lines; the screen is %d wide and has %d", g, w.Dx(), w.Dy(), a.Dx(), a.Dy())
	}
	name := func(c color.RGBA) string {
		if index := actual.Palette.Index(c); actual.Palette[index] == c {
			return fmt.Sprintf("$%02X", index<<1)
		}
		return fmt.Sprintf("#%02X%02X%02X", c.R, c.G, c.B)
	}
	x, y := d.first.X, d.first.Y
	return fmt.Sprintf("the screen differs from %s in %s; the first, pixel(%d, %d), is $%02X and should be %s",
		g, english.Count(d.pixels, "pixel"), x/capture.PixelWidth, y, actual.ColorIndexAt(x, y)<<1, name(colourAt(want, x, y)))
}

// diffPicture shows what differs in magenta, on a dim grey copy of what does not.
func diffPicture(want, actual image.Image) image.Image {
	diff := image.NewRGBA(want.Bounds().Union(actual.Bounds()))
	for y := range diff.Rect.Dy() {
		for x := range diff.Rect.Dx() {
			shown := color.RGBA{0xFF, 0, 0xFF, 0xFF}
			if c := colourAt(actual, x, y); c == colourAt(want, x, y) {
				grey := byte((int(c.R) + 2*int(c.G) + int(c.B)) / 10)
				shown = color.RGBA{grey, grey, grey, 0xFF}
			}
			diff.SetRGBA(x, y, shown)
		}
	}
	return diff
}
