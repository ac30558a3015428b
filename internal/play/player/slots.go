package player

import (
	"bytes"
	"fmt"
	"path/filepath"
	"time"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/files/userfile"
)

// A slot's file is named by the ROM's image, so it follows a ROM that is moved. A small file named by the ROM's path
// says which of those was written last, so the slot is also found after the ROM has been rebuilt.

const slots = 9

func (p *Player) statesFolder() string { return filepath.Join(p.config.Folder, "states") }

func (p *Player) statePathOf(id string) string {
	return filepath.Join(p.statesFolder(), fmt.Sprintf("%s-%d.state", id, p.slot))
}

// statePath returns where the slot in use is saved.
func (p *Player) statePath() string { return p.statePathOf(imageID(p.game.present.Image)) }

// latestPath returns the file that has the ID of the image under which this ROM's slot was last saved.
func (p *Player) latestPath() string {
	program := p.game.present
	name := program.Path
	if program.Game == nil {
		name, _ = filepath.Abs(name) // without a current folder the ROM could not have been read
	} else if bytes.Equal(program.Image, program.Game.PAL60) {
		name += " PAL60"
	}
	key := fmt.Sprintf("%s\n%s\n%d", name, program.Target.Build.Variant, program.Number)
	return filepath.Join(p.statesFolder(), fmt.Sprintf("%s-%d.latest", imageID([]byte(key)), p.slot))
}

// knownImages returns the images that a state of format 1, which has only a hash, may belong to.
func (g *Game) knownImages() [][]byte {
	images := [][]byte{g.present.Image}
	if g.present.Game != nil {
		images = append(images, g.present.Game.EarlierImages()...)
	}
	return images
}

// A slotFile is what has been found for a slot.
type slotFile struct {
	path    string
	saved   time.Time
	earlier bool // its state is of another version of the ROM
}

// findSlot looks for the file of the slot in use: the present image's, or else an earlier version's.
func (p *Player) findSlot() (file slotFile, found bool) {
	const idSize = 16
	paths := []string{p.statePath()}
	if id, err := userfile.ReadFrom(p.config.Storage, p.latestPath(), idSize); err == nil {
		paths = append(paths, p.statePathOf(filepath.Base(string(id))))
	}
	for _, image := range p.game.knownImages()[1:] {
		paths = append(paths, p.statePathOf(imageID(image)))
	}
	for _, path := range paths {
		if info, err := p.config.Storage.Stat(path); err == nil {
			return p.describeSlot(path, info.ModTime()), true
		}
	}
	return slotFile{}, false
}

// describeSlot reads a file only when it is new, because a menu asks in every refresh.
func (p *Player) describeSlot(path string, saved time.Time) slotFile {
	g := p.game
	if g.slotFile.path == path && g.slotFile.saved.Equal(saved) {
		return g.slotFile
	}
	g.slotFile = slotFile{path: path, saved: saved}
	data, _ := userfile.ReadFrom(p.config.Storage, path, console.MaxStateSize) // loading it says what is wrong
	if image, err := console.StateImage(data, g.knownImages()...); err == nil {
		g.slotFile.earlier = !bytes.Equal(image, g.present.Image)
	}
	return g.slotFile
}

// Slot returns the number of the slot in use, and a few words on what it holds.
func (p *Player) Slot() (number int, holds string) {
	file, found := p.findSlot()
	if !found {
		return p.slot, "empty"
	}
	layout := "2 Jan"
	if time.Since(file.saved) < 20*time.Hour {
		layout = "15:04"
	}
	if file.earlier {
		return p.slot, "earlier version, " + file.saved.Format(layout)
	}
	return p.slot, "saved " + file.saved.Format(layout)
}

// ChangeSlot moves to the next slot for a step of 1, and to the one before for -1.
func (p *Player) ChangeSlot(step int) { p.slot = (p.slot-1+slots+step)%slots + 1 }

func (p *Player) announceSlot() {
	number, holds := p.Slot()
	p.Say("Slot %d: %s", number, holds)
}
