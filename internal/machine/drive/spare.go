package drive

import "github.com/sixer-emu/sixer/console"

// A Spare is a second console, on which to look ahead or replay without disturbing the first. No file is attached to
// it, so what its program saves is lost.
type Spare struct {
	*console.Console
	snapshot console.Snapshot
}

// NewSpare powers on a spare, with the image and the options of the console that it will stand in for.
func NewSpare(image []byte, options console.Options) (*Spare, error) {
	c, err := console.New(image, options)
	if err != nil {
		return nil, err
	}
	return &Spare{Console: c}, nil
}

// CopyOf makes the spare a copy of a console, and returns it. The copy is good until the next.
func (s *Spare) CopyOf(c *console.Console) *console.Console {
	c.Save(&s.snapshot)
	s.Restore(&s.snapshot)
	return s.Console
}
