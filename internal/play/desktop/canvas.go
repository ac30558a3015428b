package desktop

import (
	_ "embed"
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// The colours of everything but the games.
var (
	night     = color.NRGBA{13, 14, 20, 255}
	panel     = color.NRGBA{25, 27, 37, 255}
	raised    = color.NRGBA{43, 46, 61, 255}
	black     = color.NRGBA{0, 0, 0, 255}
	bright    = color.NRGBA{242, 240, 235, 255}
	plain     = color.NRGBA{196, 198, 208, 255}
	muted     = color.NRGBA{140, 144, 162, 255}
	accent    = color.NRGBA{255, 164, 58, 255}
	alarm     = color.NRGBA{255, 107, 96, 255}
	alarmDark = color.NRGBA{46, 20, 24, 255}
)

func faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(float64(c.A) * min(max(opacity, 0), 1))
	return c
}

// A rect is in a canvas's units.
type rect struct{ x, y, w, h float64 }

func (r rect) right() float64  { return r.x + r.w }
func (r rect) bottom() float64 { return r.y + r.h }
func (r rect) middle() float64 { return r.y + r.h/2 }

func (r rect) inset(by float64) rect { return rect{r.x + by, r.y + by, r.w - 2*by, r.h - 2*by} }

// fit returns the largest rect of a shape, width over height, in the middle of r.
func (r rect) fit(aspect float64) rect {
	w, h := min(r.w, r.h*aspect), min(r.h, r.w/aspect)
	return rect{r.x + (r.w-w)/2, r.y + (r.h-h)/2, w, h}
}

var (
	//go:embed shaders/box.kage
	boxShader []byte
	//go:embed shaders/sharp.kage
	sharpShader []byte
	//go:embed shaders/crt.kage
	crtShader []byte
)

// A canvas draws on a window in units of the caller's choosing, with edges and text on whole pixels.
type canvas struct {
	target *ebiten.Image
	scale  float64 // pixels to a unit
	bounds rect    // of the window
	origin image.Point

	boxes, sharp, crt *ebiten.Shader
	fonts             typesetter
}

func newCanvas() (c *canvas, err error) {
	c = new(canvas)
	for shader, source := range map[**ebiten.Shader][]byte{&c.boxes: boxShader, &c.sharp: sharpShader, &c.crt: crtShader} {
		if *shader, err = ebiten.NewShader(source); err != nil {
			return nil, err
		}
	}
	return c, c.fonts.load()
}

func (c *canvas) begin(target *ebiten.Image) {
	c.target = target
	c.fonts.sweep()
	c.setScale(1)
}

// setScale makes a unit so many pixels, from the window's corner.
func (c *canvas) setScale(scale float64) {
	size := c.target.Bounds().Size()
	c.scale, c.origin, c.bounds = scale, image.Point{}, rect{0, 0, float64(size.X) / scale, float64(size.Y) / scale}
}

// setPage chooses the units so that a page fills the window's width or height, and lies in its middle.
func (c *canvas) setPage(width, height float64) {
	c.setScale(1)
	page := c.bounds.fit(width / height)
	c.setScale(page.w / width)
	c.origin = image.Pt(int(page.x), int(page.y))
	c.bounds.x, c.bounds.y = -float64(c.origin.X)/c.scale, -float64(c.origin.Y)/c.scale
}

func (c *canvas) point(x, y float64) image.Point {
	return image.Pt(int(math.Round(x*c.scale)), int(math.Round(y*c.scale))).Add(c.origin)
}

func (c *canvas) pixels(r rect) image.Rectangle {
	return image.Rectangle{c.point(r.x, r.y), c.point(r.right(), r.bottom())}
}

func (c *canvas) clear(colour color.NRGBA) { c.target.Fill(colour) }

// box fills a rect with rounded corners.
func (c *canvas) box(r rect, radius float64, colour color.NRGBA) {
	area := c.pixels(r)
	width, height := float32(area.Dx()), float32(area.Dy())
	var vertices [4]ebiten.Vertex
	for i := range vertices {
		x, y, alpha := float32(i%2), float32(i/2), float32(colour.A)/0xFF
		vertices[i] = ebiten.Vertex{
			DstX: float32(area.Min.X) + x*width, DstY: float32(area.Min.Y) + y*height,
			SrcX: (x - 0.5) * width, SrcY: (y - 0.5) * height,
			ColorR: float32(colour.R) / 0xFF * alpha, ColorG: float32(colour.G) / 0xFF * alpha,
			ColorB: float32(colour.B) / 0xFF * alpha, ColorA: alpha,
			Custom0: width / 2, Custom1: height / 2, Custom2: min(float32(radius*c.scale), width/2, height/2),
		}
	}
	c.target.DrawTrianglesShader(vertices[:], []uint16{0, 1, 2, 1, 2, 3}, c.boxes, nil)
}

// framedBox is a box with a line around it.
func (c *canvas) framedBox(r rect, radius, line float64, fill, frame color.NRGBA) {
	line = max(math.Round(line*c.scale), 1) / c.scale
	c.box(r.inset(-line), radius+line, frame)
	c.box(r, radius, fill)
}

// A texture is a picture on the graphics card.
type texture struct {
	image *ebiten.Image
}

func (t *texture) set(picture *image.RGBA) {
	if t.image == nil || t.image.Bounds() != picture.Rect {
		if t.image != nil {
			t.image.Deallocate()
		}
		t.image = ebiten.NewImage(picture.Rect.Dx(), picture.Rect.Dy())
	}
	t.image.WritePixels(picture.Pix)
}

// picture stretches a texture over a rect: with sharp and even pixels at any size, or as a picture tube would show it.
func (c *canvas) picture(t *texture, r rect, crt bool) {
	area, size := c.pixels(r), t.image.Bounds().Size()
	x, y := float64(area.Dx())/float64(size.X), float64(area.Dy())/float64(size.Y)
	options := ebiten.DrawRectShaderOptions{
		Images:   [4]*ebiten.Image{t.image},
		Uniforms: map[string]any{"Scale": [2]float64{x, y}},
		Blend:    ebiten.BlendCopy,
	}
	options.GeoM.Scale(x, y)
	options.GeoM.Translate(float64(area.Min.X), float64(area.Min.Y))
	shader := c.sharp
	if crt {
		shader = c.crt
	}
	c.target.DrawRectShader(size.X, size.Y, shader, &options)
}
