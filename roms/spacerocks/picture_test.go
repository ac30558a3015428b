package spacerocks_test

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/roms"
)

// fieldTop is the frame's line on which line 0 of the field appears.
const fieldTop = 56

type pixel struct{ column, line int }

// A figure is a sprite as the cartridge's tables give it.
type figure struct {
	top, height int
	pixels      []pixel // from the object's own
}

func (g game) figureOf(sprite int) (f figure) {
	image := roms.Lookup(name).Image
	entry := image[g.Value("sprites")+4*sprite:]
	rows := image[g.Value("spriteRows")+2*int(binary.LittleEndian.Uint16(entry)):]
	f.top, f.height = int(int8(entry[2])), int(entry[3]&0x7F)
	scale := 1 + int(entry[3]>>7)
	for row := range f.height {
		for x := range 8 * scale {
			if rows[2*row]<<(x/scale)&0x80 != 0 {
				f.pixels = append(f.pixels, pixel{int(int8(rows[2*row+1])) + x, f.top + row})
			}
		}
	}
	return f
}

var shotPixels = []pixel{{0, -1}, {1, -1}, {0, 0}, {1, 0}, {0, 1}, {1, 1}}

// footprint lists the visible pixels of an object or a shot, as offsets into the field.
func (g game) footprint(o object) (offsets []int) {
	pixels := shotPixels
	if o.kind() != shotKind {
		pixels = g.figureOf(o.sprite()).pixels
	}
	for _, p := range pixels {
		column := (o.column() + p.column + fieldWidth) % fieldWidth
		if column >= firstVisibleColumn {
			offsets = append(offsets, (o.line()+p.line+fieldHeight)%fieldHeight*fieldWidth+column)
		}
	}
	return offsets
}

// A sighting says what one frame's pixels show of a thing.
type sighting uint8

const (
	absent  sighting = iota // unused, or wholly in the blanked columns
	hidden                  // by flicker
	covered                 // others are lit on all its pixels, so there is no telling
	shown
)

// look runs a frame and returns the objects and then the shots as the game had them, with what the picture shows of
// each. It fails the test if the field has a pixel that is neither a star nor part of something shown whole, in its
// own colour and in its place.
func (g game) look(input console.Input) ([]object, []sighting) {
	g.t.Helper()
	things := append(g.objects(), g.shots()...)
	for i, o := range things {
		things[i] = bytes.Clone(o)
	}
	frame := g.run(1, input)
	field := frame.Video[fieldTop*fieldWidth:][:fieldHeight*fieldWidth]

	sightings := make([]sighting, len(things))
	unexplained := bytes.Clone(field)
	for i, o := range things {
		if o.kind() == nothing {
			continue
		}
		offsets := g.footprint(o)
		switch {
		case len(offsets) == 0:
		case slices.ContainsFunc(offsets, func(at int) bool { return field[at] == 0 }):
			sightings[i] = hidden
		default:
			sightings[i] = covered
			for _, at := range offsets {
				// A missile takes the colour in force.
				if unexplained[at] != 0 && (o.kind() == shotKind || field[at] == o.colour()) {
					sightings[i] = shown
					unexplained[at] = 0
				}
			}
		}
	}
	for at, colour := range unexplained {
		if isStar := colour >= 0x90 && colour <= 0x96; colour != 0 && !isStar {
			g.t.Fatalf("frame %d: nothing should light column %d of line %d in $%02X",
				frame.Number, at%fieldWidth, at/fieldWidth, colour)
		}
	}
	return things, sightings
}
