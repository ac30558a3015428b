package sixtest

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/sixer-emu/sixer/internal/files/capture"
	"github.com/sixer-emu/sixer/internal/files/output"
	"github.com/sixer-emu/sixer/internal/files/userfile"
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

// goldenState is what the tests that share a golden picture know of it.
type goldenState struct {
	sync.Mutex
	seen, failed bool
}

func (s *suite) golden(g golden) *goldenState {
	state, _ := s.goldens.LoadOrStore(g, new(goldenState))
	return state.(*goldenState)
}

func compileScreen(c *compiler, s statement) (action, error) {
	c.looksAtPicture = true
	path, err := s.path()
	if err == nil && !strings.EqualFold(filepath.Ext(path), ".png") {
		err = errUsage
	}
	return func(m *machine) error { return m.screen(golden(path)) }, err
}

func (m *machine) screen(g golden) error {
	m.checked = true
	frame := m.runner.LastFrame()
	if frame.Number < 0 {
		return errors.New(`there is no picture yet; "run" at least one frame first`)
	}
	if frame.Lines > maxPictureSide {
		return m.failf("the frame has %d lines, and a picture can have %d", frame.Lines, maxPictureSide)
	}
	actual := capture.Image(frame.Video, m.console.Standard())
	if m.onScreen != nil {
		m.onScreen(actual)
		return nil
	}
	// Tests may share a golden picture. The first to see it in an update decides it, and the rest are held to that.
	state := m.suite.golden(g)
	state.Lock()
	defer state.Unlock()
	updating := m.suite.Update && !state.seen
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
		if err := output.Check(nil, output.File{Path: string(g), Kind: output.PNG}); err != nil {
			return err
		}
		m.note(m.statement, "recorded "+string(g))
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
	if err := writePicture(g.beside("actual"), actual); err != nil {
		return err
	}
	return cmp.Or(writePicture(g.beside("diff"), diffPicture(want, actual)), error(f))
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
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err == nil && max(size.Width, size.Height) > maxPictureSide {
		return nil, fmt.Errorf("%s is %d by %d, and the limit is %d each way",
			g, size.Width, size.Height, maxPictureSide)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read (%w); remove it, and --update records it again", g, err)
	}
	return picture, nil
}
