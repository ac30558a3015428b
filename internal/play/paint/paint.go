// Package paint draws the widget kit's shapes with Ebiten.
package paint

import (
	_ "embed"
	"errors"
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"github.com/sixer-emu/sixer/internal/play/widget"
)

var (
	//go:embed shaders/box.kage
	boxShader []byte
	//go:embed shaders/sharp.kage
	sharpShader []byte
	//go:embed shaders/shrink.kage
	shrinkShader []byte
	//go:embed shaders/crt.kage
	crtShader []byte
)

// A Painter keeps what the graphics card needs: shaders, letters and pictures.
type Painter struct {
	box, sharp, shrink, crt *ebiten.Shader
	white                   *ebiten.Image // one pixel
	faces                   map[widget.FaceKey]text.Face
	textures                map[*image.RGBA]texture
}

// A texture is a picture on the graphics card.
type texture struct {
	image   *ebiten.Image
	version int
}

// New compiles the shaders.
func New() (*Painter, error) {
	box, boxErr := ebiten.NewShader(boxShader)
	sharp, sharpErr := ebiten.NewShader(sharpShader)
	shrink, shrinkErr := ebiten.NewShader(shrinkShader)
	crt, crtErr := ebiten.NewShader(crtShader)
	white := ebiten.NewImage(1, 1)
	white.WritePixels([]byte{0xFF, 0xFF, 0xFF, 0xFF})
	p := &Painter{box: box, sharp: sharp, shrink: shrink, crt: crt, white: white}
	return p, errors.Join(boxErr, sharpErr, shrinkErr, crtErr)
}

// Load copies the pictures among some shapes to the graphics card, and frees all others there. After that, their
// owners may change them.
func (p *Painter) Load(shapes []widget.Shape) {
	loaded := map[*image.RGBA]texture{}
	for i := range shapes {
		picture := shapes[i].Picture
		if _, done := loaded[picture.Image]; done || picture.Image == nil {
			continue
		}
		size := picture.Image.Rect.Size()
		t, known := p.textures[picture.Image]
		fits := known && t.image.Bounds().Size() == size
		if fits {
			delete(p.textures, picture.Image)
		} else {
			t.image = ebiten.NewImage(size.X, size.Y)
		}
		if !fits || t.version != picture.Version {
			t.image.WritePixels(picture.Image.Pix)
		}
		loaded[picture.Image] = texture{t.image, picture.Version}
	}
	for _, unused := range p.textures {
		unused.image.Deallocate()
	}
	p.textures = loaded
}

// Draw draws the shapes that were last given to Load.
func (p *Painter) Draw(window *ebiten.Image, shapes []widget.Shape) {
	target := window
	for i := range shapes {
		shape := &shapes[i]
		if target.Bounds() != shape.Clip {
			target = window.SubImage(shape.Clip).(*ebiten.Image)
		}
		switch {
		case shape.Kind == widget.TextShape:
			p.drawText(target, shape)
		case shape.Kind == widget.PictureShape:
			p.drawPicture(target, shape)
		case shape.Radius == 0 && shape.Line == 0:
			p.drawRectangle(target, shape.Area, shape.Colour)
		default:
			p.drawBox(target, shape)
		}
	}
}

// drawRectangle needs no shader of ours, so Ebiten can draw it in one batch with the text around it.
func (p *Painter) drawRectangle(target *ebiten.Image, area image.Rectangle, colour color.NRGBA) {
	var options ebiten.DrawImageOptions
	options.GeoM.Scale(float64(area.Dx()), float64(area.Dy()))
	options.GeoM.Translate(float64(area.Min.X), float64(area.Min.Y))
	options.ColorScale.ScaleWithColor(colour)
	if colour.A == 0xFF { // much quicker where there is no graphics card
		options.Blend = ebiten.BlendCopy
	}
	target.DrawImage(p.white, &options)
}

func (p *Painter) drawBox(target *ebiten.Image, box *widget.Shape) {
	var colour ebiten.ColorScale
	colour.ScaleWithColor(box.Colour)
	width, height := float32(box.Area.Dx()), float32(box.Area.Dy())
	var corners [4]ebiten.Vertex
	for i := range corners {
		x, y := float32(i%2), float32(i/2)
		corners[i] = ebiten.Vertex{
			DstX: float32(box.Area.Min.X) + x*width, DstY: float32(box.Area.Min.Y) + y*height,
			SrcX: (x - 0.5) * width, SrcY: (y - 0.5) * height,
			ColorR: colour.R(), ColorG: colour.G(), ColorB: colour.B(), ColorA: colour.A(),
			Custom0: width / 2, Custom1: height / 2,
			Custom2: min(float32(box.Radius), width/2, height/2), Custom3: float32(box.Line),
		}
	}
	target.DrawTrianglesShader(corners[:], []uint16{0, 1, 2, 1, 2, 3}, p.box, nil)
}

// drawPicture stretches a picture: with sharp and even pixels at any size, or as a picture tube would show it.
func (p *Painter) drawPicture(target *ebiten.Image, shape *widget.Shape) {
	source := p.textures[shape.Picture.Image].image
	size := source.Bounds().Size()
	scaleX, scaleY := float64(shape.Area.Dx())/float64(size.X), float64(shape.Area.Dy())/float64(size.Y)
	options := ebiten.DrawRectShaderOptions{
		Images:   [4]*ebiten.Image{source},
		Uniforms: map[string]any{"Scale": [2]float64{scaleX, scaleY}},
		Blend:    ebiten.BlendCopy,
	}
	options.GeoM.Scale(scaleX, scaleY)
	options.GeoM.Translate(float64(shape.Area.Min.X), float64(shape.Area.Min.Y))
	shader := p.sharp
	switch {
	case shape.Picture.CRT > 0:
		shader = p.crt
		options.Uniforms["Strength"] = shape.Picture.CRT
	case min(scaleX, scaleY) < 1:
		shader = p.shrink
	}
	target.DrawRectShader(size.X, size.Y, shader, &options)
}
