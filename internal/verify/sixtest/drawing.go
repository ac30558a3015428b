package sixtest

import (
	"context"
	"errors"

	"github.com/sixer-emu/sixer/internal/core/instrument"
)

// The picture takes up to half of a frame's time. Many tests look only at memory, and a program can see the picture
// only through the collision registers. So such a test first runs with no drawing. If a collision is read after all,
// that run counts for nothing, and the test starts again.

var errMissedDrawing = errors.New("the test needs the picture")

// runDrawingIfNeeded runs a test, and returns the machine of the run that counts.
func (s *suite) runDrawingIfNeeded(ctx context.Context, t *test) (*machine, error) {
	m := &machine{ctx: ctx, suite: s, skipsDrawing: true}
	err := m.run(t)
	if !m.missedDrawing() {
		return m, err
	}
	s.needDrawing.Store(m.compiler.program, true)
	m = &machine{ctx: ctx, suite: s}
	return m, m.run(t)
}

// maySkipDrawing reports whether a test may well need no picture, and leaves nothing behind if it has to start again.
func (s *suite) maySkipDrawing(c *compiler) bool {
	_, needed := s.needDrawing.Load(c.program)
	leavesTraces := s.Cover || s.Debug != nil || c.setup.SaveKey != nil || c.setup.Flash != nil
	return !needed && !c.looksAtPicture && !leavesTraces
}

func (m *machine) missedDrawing() bool {
	return m.console != nil && instrument.Of(m.console).MissedDrawing()
}
