package tia

import (
	"fmt"
	"image/color"
	"math"
	"strings"
	"sync"
)

// A Standard is a kind of console and television. It decides the colours, the length of a cycle and the shape of the
// picture, and nothing that a program can notice.
type Standard uint8

// The standards.
const (
	NTSC Standard = iota
	PAL
	SECAM
	NTSC50  // an NTSC console that makes frames of PAL's length
	PAL60   // a PAL console that makes frames of NTSC's length
	SECAM60 // a SECAM console that does so
)

var standardNames = [...]string{"NTSC", "PAL", "SECAM", "NTSC50", "PAL60", "SECAM60"}

// StandardNames lists the names that Standard.UnmarshalText accepts, in lower case.
func StandardNames() []string {
	names := make([]string, len(standardNames))
	for i, name := range standardNames {
		names[i] = strings.ToLower(name)
	}
	return names
}

// Colours returns the standard of the console itself, which gives the palette and the clock: NTSC, PAL or SECAM.
func (s Standard) Colours() Standard { return s % NTSC50 }

// Is50Hz reports whether the television expects frames of 312 lines and not of 262.
func (s Standard) Is50Hz() bool { return s == PAL || s == SECAM || s == NTSC50 }

// String returns the standard's name.
func (s Standard) String() string { return standardNames[s] }

// MarshalText gives the standard's name.
func (s Standard) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a standard's name, in any letter case.
func (s *Standard) UnmarshalText(name []byte) error {
	for i, known := range standardNames {
		if strings.EqualFold(known, string(name)) {
			*s = Standard(i)
			return nil
		}
	}
	return fmt.Errorf("there is no TV standard %q; choose from %s", name, strings.Join(StandardNames(), ", "))
}

// CyclesPerSecond returns the CPU's clock rate, which is a third of the colour clock's.
func (s Standard) CyclesPerSecond() int64 {
	return [...]int64{NTSC: 1_193_182, PAL: 1_182_298, SECAM: 1_187_500}[s.Colours()]
}

// CyclesPerSample is the mean distance between two audio samples, of which each line has two.
const CyclesPerSample = 38

// Loudness returns the voltage, from 0 to 1, of an audio sample: channel 0's level in the low nibble and channel 1's in
// the high one. The two channels pull one pin down against one resistor, so their sum is compressed.
func Loudness(sample byte) float32 {
	const loudest = 30
	sum := float32(sample&0x0F + sample>>4)
	return 2 * sum / (loudest + sum)
}

// A Palette has the colour of each value of a colour register, halved.
type Palette [128]color.RGBA

// Palette returns the standard's colours. The caller must not change them.
func (s Standard) Palette() *Palette { return &palettes()[s.Colours()] }

// The angle of each hue in the U-V plane, in degrees; 0 stands for grey. Consoles have a knob for the step between
// hues, so there is no one true set. These are model-chosen to give the colours that games are drawn for.
var hueAngles = [...][16]float64{
	NTSC: {0, 165, 140, 120, 103, 68, 40, 12, 349, 330, 308, 272, 241, 212, 182, 150},
	PAL:  {0, 0, 148, 195, 126, 235, 104, 272, 72, 298, 50, 322, 16, 347, 0, 0},
}

var greys = [8]float64{0, 0.27, 0.42, 0.55, 0.66, 0.76, 0.85, 0.94}

var palettes = sync.OnceValue(func() *[SECAM + 1]Palette {
	var all [SECAM + 1]Palette
	for i := range all[NTSC] {
		hue, luminance := i/8, i%8
		all[NTSC][i] = composite(hueAngles[NTSC][hue], luminance)
		all[PAL][i] = composite(hueAngles[PAL][hue], luminance)
		// A SECAM console ignores the hue, and wires the luminance bits to blue, red and green.
		all[SECAM][i] = rgb(float64(luminance>>1&1), float64(luminance>>2), float64(luminance&1))
	}
	return &all
})

func composite(degrees float64, luminance int) color.RGBA {
	if degrees == 0 {
		return rgb(greys[luminance], greys[luminance], greys[luminance])
	}
	v, u := math.Sincos(degrees * math.Pi / 180)
	// Blue hues look dark and yellow ones bright; and saturation must give way as a channel nears its limit.
	level := float64(luminance) / 7
	y := 0.14 + 0.70*math.Pow(level, 0.92) - 0.07*u
	saturation := 0.23 - 0.08*level
	u, v = u*saturation, v*saturation
	return rgb(y+1.140*v, y-0.395*u-0.581*v, y+2.032*u)
}

func rgb(r, g, b float64) color.RGBA {
	channel := func(level float64) uint8 { return uint8(math.Round(255 * min(max(level, 0), 1))) }
	return color.RGBA{R: channel(r), G: channel(g), B: channel(b), A: 0xFF}
}
