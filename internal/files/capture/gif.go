package capture

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"io"
	"time"
)

// A GIF collects an animation from pictures that have a pixel for each of the console's. The zero value is empty.
type GIF struct {
	animation    gif.GIF
	last         []byte // the pixels of the last picture that was kept
	length, next time.Duration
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
	a := &g.animation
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
			a.Image = append(a.Image, indexed(picture, top, bottom))
			a.Delay = append(a.Delay, 0)
			a.Config.Width = PixelWidth * picture.Rect.Dx()
			a.Config.Height = max(a.Config.Height, picture.Rect.Dy())
			g.last = append(g.last[:0], picture.Pix...)
			g.next = g.length + gifInterval
		}
	}
	a.Delay[len(a.Delay)-1] += int((g.length+length)/gifTick - g.length/gifTick)
	g.length += length
}

// indexed converts some lines of a picture. Blending can make more colours than a GIF has; the last get their nearest.
func indexed(picture *image.RGBA, top, bottom int) *image.Paletted {
	const mostColours = 256
	out := image.NewPaletted(image.Rect(0, top, PixelWidth*picture.Rect.Dx(), bottom), nil)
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
		out.Pix[PixelWidth*i], out.Pix[PixelWidth*i+1] = index, index
	}
	return out
}

// Encode writes the animation.
func (g *GIF) Encode(w io.Writer) error { return gif.EncodeAll(w, &g.animation) }
