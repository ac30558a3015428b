package player

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/image/draw"

	"github.com/sixer-emu/sixer/internal/files/capture"
	"github.com/sixer-emu/sixer/internal/files/storage"
)

// captureFolder returns where pictures go.
func (p *Player) captureFolder() string {
	folder := p.settings.Captures
	home, _ := os.UserHomeDir() // without one, the paths below are simply not found
	pictures, err := p.config.Storage.Stat(filepath.Join(home, "Pictures"))
	switch {
	case strings.HasPrefix(folder, "~") && home != "":
		folder = filepath.Join(home, folder[1:])
	case folder == "" && err == nil && pictures.IsDir():
		folder = filepath.Join(home, "Pictures", "sixer")
	case folder == "":
		folder = "captures"
	}
	if !filepath.IsAbs(folder) {
		return filepath.Join(p.config.Folder, folder)
	}
	return folder
}

// capturePath finds a free name for a picture of a game, in a folder that it makes if need be.
func capturePath(store storage.Storage, folder, game, extension string) (string, error) {
	if err := store.MakeFolder(folder); err != nil {
		return "", err
	}
	for n := 1; ; n++ {
		path := filepath.Join(folder, fmt.Sprintf("%s-%03d.%s", game, n, extension))
		_, err := store.Stat(path)
		if errors.Is(err, fs.ErrNotExist) {
			return path, nil
		}
		if err != nil {
			return "", err
		}
	}
}

// saveCapture writes a picture of the game in the background.
func (p *Player) saveCapture(extension string, encode func(io.Writer) error) {
	store, folder, game := p.config.Storage, p.captureFolder(), p.game.Program.Name()
	p.inBackground(func() (string, error) {
		var file bytes.Buffer
		if err := encode(&file); err != nil {
			return "", err
		}
		if p.config.Download != nil {
			return p.download(game+time.Now().Format("-20060102-150405.")+extension, file.Bytes()), nil
		}
		path, err := capturePath(store, folder, game, extension)
		if err != nil {
			return "", err
		}
		return "Saved " + path, store.Write(path, file.Bytes())
	})
}

// shotPixelHeight is the height of a console's pixel in a screenshot. At that size, a whole number of pixels across
// gives very nearly the true shape.
const shotPixelHeight = 4

func (p *Player) shotPixelWidth() float64 {
	return math.Round(shotPixelHeight * p.game.Screen.PixelAspect())
}

// screenshot saves what is on the screen.
func (p *Player) screenshot() {
	picture, _ := p.game.Screen.Picture()
	if picture.Rect.Empty() {
		return
	}
	kept := &image.RGBA{Pix: append([]byte(nil), picture.Pix...), Stride: picture.Stride, Rect: picture.Rect}
	width := int(p.shotPixelWidth())
	p.saveCapture("png", func(w io.Writer) error {
		large := image.NewRGBA(image.Rect(0, 0, kept.Rect.Dx()*width, kept.Rect.Dy()*shotPixelHeight))
		draw.NearestNeighbor.Scale(large, large.Rect, kept, kept.Rect, draw.Src, nil)
		return png.Encode(w, large)
	})
}

func (p *Player) toggleGIF() {
	if p.gif != nil {
		p.finishGIF()
	} else {
		p.gif = new(capture.GIF)
	}
}

func (p *Player) addToGIF(length time.Duration) {
	const longest = 30 * time.Second
	if p.gif == nil {
		return
	}
	picture, _ := p.game.Screen.Picture()
	p.gif.PixelWidth = p.shotPixelWidth() * capture.GIFPixelHeight / shotPixelHeight
	p.gif.Add(picture, length)
	if p.gif.Length() >= longest {
		p.finishGIF()
	}
}

func (p *Player) finishGIF() {
	if p.gif != nil && p.gif.Length() > 0 {
		p.saveCapture("gif", p.gif.Encode)
	}
	p.gif = nil
}
