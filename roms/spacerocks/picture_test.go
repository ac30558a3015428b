package spacerocks_test

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/roms"
)

// fieldTop returns the frame's line on which line 0 of the field appears. Two scores take more room than one.
func (g game) fieldTop() int {
	if g.is("options.players", "ONE_PLAYER") {
		return 58
	}
	return 62
}

// field returns the pixels of the field in the last frame.
func (g game) field() []byte { return g.Frame.Video[g.fieldTop()*fieldWidth:][:fieldHeight*fieldWidth] }

type pixel struct{ column, line int }

// A figure is a sprite as the cartridge's tables give it.
type figure struct {
	top, height int
	pixels      []pixel // from the object's own
}

// inFlash returns the image from a table of the C on.
func inFlash(table string) []byte {
	return roms.Lookup(name).Image[placeOf(table).address:]
}

// reelOf returns the first of a kind's sprites, and how many each of its variants has.
func reelOf(k kind) (first, stored int) {
	reel := inFlash("reels")[3*int(k):]
	return int(reel[0]), int(reel[2])
}

func figureOf(sprite int, halfTurned bool) (f figure) {
	const heightBits, doubleSizeBit, straightBit = 0x3F, 0x40, 0x80
	entry := inFlash("sprites")[4*sprite:]
	data := inFlash("spriteData")[binary.LittleEndian.Uint16(entry):]
	f.top = int(int8(entry[2]))
	f.height = int(entry[3] & heightBits)
	scale := 1
	if entry[3]&doubleSizeBit != 0 {
		scale = 2
	}
	for row := range f.height {
		left := data[f.height]
		if entry[3]&straightBit == 0 {
			left = data[f.height+row]
		}
		for x := range 8 * scale {
			if data[row]<<(x/scale)&0x80 != 0 {
				f.pixels = append(f.pixels, pixel{int(int8(left)) + x, f.top + row})
			}
		}
	}
	if halfTurned {
		f.top = 1 - f.top - f.height
		for i, p := range f.pixels {
			f.pixels[i] = pixel{scale - 1 - p.column, -p.line}
		}
	}
	return f
}

func (o object) figure() figure { return figureOf(o.sprite(), o.halfTurned()) }

var shotPixels = []pixel{{0, -1}, {1, -1}, {0, 0}, {1, 0}, {0, 1}, {1, 1}}

// footprint lists the visible pixels of an object or a shot, as offsets into the field.
func footprint(o object) (offsets []int) {
	pixels := shotPixels
	if o.kind() != shotKind {
		pixels = o.figure().pixels
	}
	middle := o.column()
	if o.kind() == shipKind && middle < firstVisibleColumn { // it is drawn at the nearer edge of the blanked columns
		middle = middle / (firstVisibleColumn / 2) * (firstVisibleColumn - 1)
	}
	for _, p := range pixels {
		column := (middle + p.column + fieldWidth) % fieldWidth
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

const tetherColour = 0x0A

// look runs a frame and returns the objects and then the shots as the game had them, with what the picture shows of
// each. It fails the test if the field has a pixel that is not a star, the tether, or part of something shown whole, in
// its own colour and in its place. It takes no notice of what else the arena and the burning fuse light.
func (g game) look(input console.Input) ([]object, []sighting) {
	g.t.Helper()
	things := slices.Concat(g.objects(), g.shots())
	for i, o := range things {
		things[i] = bytes.Clone(o)
	}
	plain := g.get("wave.bonus") == 0 && g.get("fuseLitBy") == 0
	g.run(1, input)
	field := g.field()

	sightings := make([]sighting, len(things))
	unexplained := bytes.Clone(field)
	for i, o := range things {
		if o.kind() != nothing {
			sightings[i] = sight(o, field, unexplained)
		}
	}
	for at, colour := range unexplained {
		isStar := colour >= 0x90 && colour <= 0x96
		if colour != 0 && !isStar && colour != tetherColour && plain {
			g.t.Fatalf("frame %d: nothing should light column %d of line %d in $%02X",
				g.Frame.Number, at%fieldWidth, at/fieldWidth, colour)
		}
	}
	return things, sightings
}

// sight says what the field shows of an object, and clears the unexplained pixels that it accounts for.
func sight(o object, field, unexplained []byte) sighting {
	offsets := footprint(o)
	if len(offsets) == 0 {
		return absent
	}
	if slices.ContainsFunc(offsets, func(at int) bool { return field[at] == 0 }) {
		return hidden
	}
	seen := covered
	for _, at := range offsets {
		// A missile takes the colour in force.
		if unexplained[at] != 0 && (o.kind() == shotKind || field[at] == o.colour()) {
			seen = shown
			unexplained[at] = 0
		}
	}
	return seen
}
