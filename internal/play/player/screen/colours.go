package screen

import (
	"image/color"

	"github.com/sixer-emu/sixer/tia"
)

// A Palette is a way to set the television's colour controls. Its values are stored in the player's preferences.
type Palette string

// The palettes. Any other value means Standard.
const (
	Standard   Palette = "standard"
	Vivid      Palette = "vivid"
	Soft       Palette = "soft"
	Warm       Palette = "warm"
	Monochrome Palette = "monochrome"
)

// Palettes lists the palettes.
func Palettes() []Palette { return []Palette{Standard, Vivid, Soft, Warm, Monochrome} }

// A colourTable has the colour of each value that a frame's pixel can have.
type colourTable [256]color.RGBA

// colours returns the colours for the screen's standard and look.
func (s *Screen) colours() *colourTable {
	table, standard := new(colourTable), s.standard.Palette()
	for value := range table {
		switch {
		case s.Layers:
			table[value] = LayerColour(tia.FrontLayer(byte(value)))
		case s.look.Television && s.sync.lostColour:
			table[value] = standard[value&0x0F>>1] // the grey of the same luminance
		default:
			table[value] = s.look.Palette.adjust(standard[value>>1])
		}
	}
	return table
}

func (p Palette) adjust(c color.RGBA) color.RGBA {
	saturation, gains := 1.0, [3]float64{1, 1, 1}
	switch p {
	case Vivid:
		saturation, gains = 1.35, [3]float64{1.06, 1.06, 1.06}
	case Soft:
		saturation, gains = 0.7, [3]float64{0.96, 0.96, 0.96}
	case Warm:
		gains = [3]float64{1.08, 0.99, 0.84}
	case Monochrome:
		saturation = 0
	default:
		return c
	}
	grey := float64(luma(c.R, c.G, c.B))
	channel := func(level uint8, gain float64) uint8 {
		return clampLevel(int(gain * (grey + saturation*(float64(level)-grey))))
	}
	return color.RGBA{channel(c.R, gains[0]), channel(c.G, gains[1]), channel(c.B, gains[2]), c.A}
}

// luma is how bright a colour looks, by the weights that television uses.
func luma(r, g, b uint8) int { return (77*int(r) + 150*int(g) + 29*int(b)) >> 8 }

func clampLevel(level int) uint8 { return uint8(min(max(level, 0), 255)) }

func isDark(c color.RGBA) bool {
	const darkest = 3 * 56
	return int(c.R)+int(c.G)+int(c.B) < darkest
}

// fullWeight is the weight at which mix gives only its second colour.
const fullWeight = 256

func mix(a, b color.RGBA, weight int) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8((int(a)*(fullWeight-weight) + int(b)*weight) / fullWeight) }
	return color.RGBA{channel(a.R, b.R), channel(a.G, b.G), channel(a.B, b.B), a.A}
}

// bleedColours does what a composite signal does: brightness stays sharp, but hue has less bandwidth, and so runs into
// the pixels on either side. A PAL set also averages the hue of each line with that of the line above.
func bleedColours(rgba []byte, averagesLines bool) {
	const lineSize = 4 * tia.Width
	type chroma [3]int // each channel's difference from the luma
	var line, above [tia.Width]chroma
	var lumas [tia.Width]int
	for start := 0; start < len(rgba); start += lineSize {
		pixels := rgba[start:][:lineSize]
		for x := range line {
			r, g, b := pixels[4*x], pixels[4*x+1], pixels[4*x+2]
			lumas[x] = luma(r, g, b)
			line[x] = chroma{int(r) - lumas[x], int(g) - lumas[x], int(b) - lumas[x]}
		}
		for x := range line {
			left, right := &line[max(x-1, 0)], &line[min(x+1, tia.Width-1)]
			for channel, own := range line[x] {
				bled := (left[channel] + 2*own + right[channel]) / 4
				shown := bled
				if averagesLines && start > 0 {
					shown = (bled + above[x][channel]) / 2
				}
				above[x][channel] = bled
				pixels[4*x+channel] = clampLevel(lumas[x] + shown)
			}
		}
	}
}
