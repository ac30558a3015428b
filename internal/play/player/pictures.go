package player

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/image/draw"

	"github.com/sixer-emu/sixer/internal/files/capture"
)

// captureFolder returns where pictures go.
func (p *Player) captureFolder() string {
	folder := p.settings.Captures
	home, _ := os.UserHomeDir() // without one, the paths below are simply not found
	if rest, ok := strings.CutPrefix(folder, "~"); ok && home != "" {
		folder = filepath.Join(home, rest)
	} else if info, err := os.Stat(filepath.Join(home, "Pictures")); folder == "" && err == nil && info.IsDir() {
		folder = filepath.Join(home, "Pictures", "sixer")
	} else if folder == "" {
		folder = "captures"
	}
	if !filepath.IsAbs(folder) {
		return filepath.Join(p.config.Folder, folder)
	}
	return folder
}

// capturePath finds a free name for a picture of a game, in a folder that it makes if need be.
func capturePath(folder, game, extension string) (string, error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return "", err
	}
	for n := 1; ; n++ {
		path := filepath.Join(folder, fmt.Sprintf("%s-%03d.%s", game, n, extension))
		if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
			return path, nil
		} else if err != nil {
			return "", err
		}
	}
}

// saveCapture writes a picture of the game in the background.
func (p *Player) saveCapture(extension string, write func(path string) error) {
	folder, game := p.captureFolder(), p.game.Program.Name()
	p.inBackground(func() (string, error) {
		path, err := capturePath(folder, game, extension)
		if err != nil {
			return "", err
		}
		return "Saved " + path, write(path)
	})
}

// screenshot saves what is on the screen, at a size at which whole pixels have very nearly the true shape.
func (p *Player) screenshot() {
	const height = 4
	picture, _ := p.game.Screen.Picture()
	if picture.Rect.Empty() {
		return
	}
	kept := &image.RGBA{Pix: append([]byte(nil), picture.Pix...), Stride: picture.Stride, Rect: picture.Rect}
	width := int(math.Round(height * p.game.Screen.PixelAspect()))
	p.saveCapture("png", func(path string) error {
		large := image.NewRGBA(image.Rect(0, 0, kept.Rect.Dx()*width, kept.Rect.Dy()*height))
		draw.NearestNeighbor.Scale(large, large.Rect, kept, kept.Rect, draw.Src, nil)
		return capture.WritePNG(path, large)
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
	if p.gif.Add(picture, length); p.gif.Length() >= longest {
		p.finishGIF()
	}
}

func (p *Player) finishGIF() {
	if p.gif != nil && p.gif.Length() > 0 {
		p.saveCapture("gif", p.gif.Write)
	}
	p.gif = nil
}
