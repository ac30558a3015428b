package screen

import (
	"bytes"

	"github.com/sixer-emu/sixer/tia"
)

// A span is the lines of a frame from top to just before bottom.
type span struct{ top, bottom int }

func (s span) lines() int { return max(s.bottom-s.top, 0) }

func (s span) union(other span) span {
	switch {
	case other.lines() == 0:
		return s
	case s.lines() == 0:
		return other
	}
	return span{min(s.top, other.top), max(s.bottom, other.bottom)}
}

func (s span) intersect(other span) span {
	return span{max(s.top, other.top), min(s.bottom, other.bottom)}
}

// A tube is the geometry of a kind of television.
type tube struct {
	pixelAspect float64 // the standard's square-pixel clock over the TIA's
	least, most int     // lines to show; the least make a picture of 4:3
	centre      int     // the line in the middle of a picture that follows the Programmer's Guide
}

func tubeOf(standard tia.Standard) tube {
	if !standard.Is50Hz() {
		return tube{12.0 / 7, 206, 240, 136}
	}
	return tube{7.375 / 3.546894, 250, 288, 162}
}

// An extent is where a picture has anything but black, and where it has more than a band of one colour.
type extent struct{ lit, detailed span }

func measure(video []byte) (e extent) {
	const comb = 8 // the pixels that HMOVE blanks
	for y := range len(video) / tia.Width {
		line := video[y*tia.Width+comb : (y+1)*tia.Width]
		oneColour := bytes.Equal(line[1:], line[:len(line)-1])
		if !oneColour {
			e.detailed = e.detailed.union(span{y, y + 1})
		} else if line[0] == 0 {
			continue
		}
		e.lit = e.lit.union(span{y, y + 1})
	}
	return e
}

// A survey learns which lines a program draws on. Only what lasts through several frames of one length counts, so a
// rolling picture or an odd frame moves nothing.
type survey struct {
	seen extent
	// A run is frames in a row that have about the same number of lines. Its extent is what all of them drew on.
	run           extent
	frames, lines int // of the run
}

func (s *survey) add(video []byte) {
	const lasting, wobble = 12, 2
	now, lines := measure(video), len(video)/tia.Width
	if s.frames == 0 || max(lines-s.lines, s.lines-lines) > wobble {
		s.run = now
		s.frames = 0
		s.lines = lines
	}
	s.run = extent{s.run.lit.intersect(now.lit), s.run.detailed.intersect(now.detailed)}
	s.frames++
	if s.frames == lasting {
		s.seen = extent{s.seen.lit.union(s.run.lit), s.seen.detailed.union(s.run.detailed)}
		s.frames = 0
	}
}

// area chooses the lines to show.
func (s *survey) area(t tube) span {
	const margin = 2
	wanted := s.seen.lit
	if wanted.lines() > t.most-2*margin { // the program does not blank the beam
		wanted = s.seen.detailed
	}
	lines := min(max(wanted.lines()+2*margin, t.least), t.most)
	top := (wanted.top + wanted.bottom - lines) / 2
	if wanted.lines() < t.least*3/4 { // too little to say where the middle is
		top = t.centre - lines/2
		if wanted.lines() > 0 {
			top = min(max(top, wanted.bottom+margin-lines), wanted.top-margin)
		}
	}
	top = max(top, 0)
	return span{top, top + lines}
}
