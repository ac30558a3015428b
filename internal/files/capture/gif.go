package capture

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"io"
	"math"
	"time"
)

// A GIF collects an animation from pictures that have a pixel for each of the console's. The zero value is empty.
type GIF struct {
	// PixelWidth is how many pixels wide a console's pixel is in the file, where it is GIFPixelHeight high. It need not
	// be a whole number.
	PixelWidth float64

	frames       []gifFrame
	size         image.Point // of the largest picture
	last         []byte      // the pixels of the last picture that was kept
	length, next time.Duration
}

// GIFPixelHeight is how many lines of a GIF a console's line takes.
const GIFPixelHeight = 2

// A gifFrame is the lines that have changed, at the console's size.
type gifFrame struct {
	lines *image.Paletted
	ticks int
}

const (
	gifTick = 10 * time.Millisecond
	// Viewers slow down anything faster than 50 frames a second, so every other frame is left out.
	gifInterval = 30 * time.Millisecond
)

// Length returns how long the animation lasts.
func (g *GIF) Length() time.Duration { return g.length }

// Add appends a picture that is seen for a time. Only the lines that differ from the last picture's are kept.
func (g *GIF) Add(picture *image.RGBA, length time.Duration) {
	if picture.Rect.Empty() {
		return
	}
	if g.length >= g.next {
		top, bottom := 0, picture.Rect.Dy()
		same := func(y int) bool {
			from, to := y*picture.Stride, (y+1)*picture.Stride
			return to <= len(g.last) && bytes.Equal(g.last[from:to], picture.Pix[from:to])
		}
		for top < bottom && same(top) {
			top++
		}
		for top < bottom && same(bottom-1) {
			bottom--
		}
		if top < bottom {
			g.frames = append(g.frames, gifFrame{lines: indexed(picture, top, bottom)})
			g.size = image.Pt(picture.Rect.Dx(), max(g.size.Y, picture.Rect.Dy()))
			g.last = append(g.last[:0], picture.Pix...)
			g.next = g.length + gifInterval
		}
	}
	g.frames[len(g.frames)-1].ticks += int((g.length+length)/gifTick - g.length/gifTick)
	g.length += length
}

// indexed converts some lines of a picture. Blending can make more colours than a GIF has; the last get their nearest.
func indexed(picture *image.RGBA, top, bottom int) *image.Paletted {
	const mostColours = 256
	out := image.NewPaletted(image.Rect(0, top, picture.Rect.Dx(), bottom), nil)
	pixels := picture.Pix[top*picture.Stride : bottom*picture.Stride]
	indices := map[color.RGBA]byte{}
	var last color.RGBA // no pixel is transparent, so the first differs
	var index byte
	for i := range len(pixels) / 4 {
		if c := (color.RGBA{pixels[4*i], pixels[4*i+1], pixels[4*i+2], 0xFF}); c != last {
			var known bool
			index, known = indices[c]
			if !known {
				if len(out.Palette) < mostColours {
					out.Palette = append(out.Palette, c)
				}
				index = byte(out.Palette.Index(c))
				indices[c] = index
			}
			last = c
		}
		out.Pix[i] = index
	}
	return out
}

// enlarged returns some lines at their size in the file.
func (g *GIF) enlarged(lines *image.Paletted, width int) *image.Paletted {
	area := image.Rect(0, GIFPixelHeight*lines.Rect.Min.Y, width, GIFPixelHeight*lines.Rect.Max.Y)
	large := image.NewPaletted(area, lines.Palette)
	for y := range area.Dy() {
		from, to := lines.Pix[y/GIFPixelHeight*lines.Stride:], large.Pix[y*large.Stride:][:width]
		for x := range to {
			to[x] = from[x*g.size.X/width]
		}
	}
	return large
}

// Encode writes the animation, which must not be empty. Package gif wants all the frames at once, and at full size
// they could take 200 MB. So each is encoded as a file of its own, and those are joined under one header.
func (g *GIF) Encode(w io.Writer) error {
	const (
		headerSize = 13 // with no palette for the whole file
		loop       = "\x21\xFF\x0BNETSCAPE2.0\x03\x01\x00\x00\x00"
		trailer    = "\x3B"
	)
	size := image.Config{Width: int(math.Round(g.PixelWidth * float64(g.size.X))), Height: GIFPixelHeight * g.size.Y}
	var whole, single bytes.Buffer
	for i, frame := range g.frames {
		single.Reset()
		still := gif.GIF{Config: size, Delay: []int{frame.ticks}}
		still.Image = append(still.Image, g.enlarged(frame.lines, size.Width))
		if err := gif.EncodeAll(&single, &still); err != nil {
			return err
		}
		header := single.Next(headerSize)
		if i == 0 {
			whole.Write(header)
			whole.WriteString(loop)
		}
		whole.Write(single.Next(single.Len() - len(trailer)))
	}
	whole.WriteString(trailer)
	_, err := whole.WriteTo(w)
	return err
}
