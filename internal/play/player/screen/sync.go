package screen

import "github.com/sixer-emu/sixer/tia"

// verticalSync is a television's hold on the top of the picture. It settles on any length that frames keep to. A
// VSYNC that then comes early or late displaces the next frame, and the picture is pulled back over some more.
// Frames that are far from the standard's length cannot be held at all, and roll.
//
// Sets differ, and these limits are model-chosen to make each fault plain.
type verticalSync struct {
	frames   int // since the last cut
	last     int // the last frame's lines
	expected int // the lines that the set expects of a frame
	late     int // by how many lines the last frame was longer than that
	// offset is by how many lines the picture is too low.
	offset int
	// lostColour says that a PAL frame had an odd number of lines. The set then has the colour's phase the wrong way
	// round, and shows none.
	lostColour bool
}

// take is given each frame's length before the frame is shown.
func (v *verticalSync) take(lines int, standard tia.Standard) {
	const (
		warmUp    = 4  // frames; most programs start with a frame of any length
		holdRange = 30 // lines either side of the standard's
	)
	v.lostColour = standard.Colours() == tia.PAL && lines%2 == 1
	v.frames++
	if v.frames <= warmUp || lines == 0 {
		v.last, v.expected = lines, lines
		return
	}
	usual := 262
	if standard.Is50Hz() {
		usual = 312
	}
	switch {
	case max(lines-usual, usual-lines) > holdRange && max(v.last-usual, usual-v.last) > holdRange:
		v.offset += v.late
		v.expected = usual
	case lines == v.last:
		v.offset = v.offset*2/3 + v.late
		v.expected = lines
	default:
		v.offset = v.offset/2 + v.late
	}
	v.late = lines - v.expected
	v.last = lines
	v.offset %= lines
}

// displace fills a picture with the lines of a frame from top on, moved by the offset. What leaves the bottom comes in
// at the top.
func (v *verticalSync) displace(picture, video []byte, top int) {
	lines := len(video) / tia.Width
	for y := range len(picture) / tia.Width {
		from := ((top+y-v.offset)%lines + lines) % lines
		copy(picture[y*tia.Width:][:tia.Width], video[from*tia.Width:])
	}
}
