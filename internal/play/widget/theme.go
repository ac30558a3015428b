package widget

import "image/color"

// The colours of everything but the games. Ground, Panel and Raised are backgrounds, from the back to the front.
// Bright, Plain, Muted and Faint are for text, from the most important to the least.
var (
	Black     = color.NRGBA{0, 0, 0, 255}
	Ground    = color.NRGBA{13, 14, 20, 255}
	Panel     = color.NRGBA{25, 27, 37, 255}
	Raised    = color.NRGBA{43, 46, 61, 255}
	Highlight = color.NRGBA{62, 66, 87, 255}
	Bright    = color.NRGBA{242, 240, 235, 255}
	Plain     = color.NRGBA{196, 198, 208, 255}
	Muted     = color.NRGBA{140, 144, 162, 255}
	Faint     = color.NRGBA{98, 102, 122, 255}
	Accent    = color.NRGBA{255, 164, 58, 255}
	Alarm     = color.NRGBA{255, 107, 96, 255}
	AlarmDark = color.NRGBA{46, 20, 24, 255}
	Selection = color.NRGBA{52, 86, 148, 255}
)

// Faded returns a colour with its opacity multiplied by a number from 0 to 1.
func Faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(float64(c.A) * clamp(opacity, 0, 1))
	return c
}

// A Style is how text looks. Its size is in units.
type Style struct {
	Font   Font
	Size   float64
	Colour color.NRGBA
}

// In returns the style in another colour.
func (s Style) In(colour color.NRGBA) Style {
	s.Colour = colour
	return s
}

// The usual styles.
var (
	Title   = Style{Bold, 26, Bright}
	Heading = Style{Bold, 12, Accent}
	Item    = Style{Medium, 15, Bright}
	Body    = Style{Regular, 14, Plain}
	Note    = Style{Regular, 13, Muted}
	Small   = Style{Medium, 12, Bright}
	Code    = Style{Mono, 12, Plain}
)
