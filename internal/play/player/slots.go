package player

import (
	"bytes"
	"fmt"
	"image"
	"path/filepath"
	"time"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/files/userfile"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

// A slot's file is named by the ROM's image, so it follows a ROM that is moved. A small file named by the ROM's path
// says which of those was written last, so the slot is also found after the ROM has been rebuilt.

// Slots is how many saved states a ROM can have.
const Slots = 9

func (p *Player) statesFolder() string { return filepath.Join(p.config.Folder, "states") }

func (p *Player) statePathOf(id string, slot int) string {
	return filepath.Join(p.statesFolder(), fmt.Sprintf("%s-%d.state", id, slot))
}

// statePath returns where a slot is saved.
func (p *Player) statePath(slot int) string {
	return p.statePathOf(loader.ImageID(p.game.present.Image), slot)
}

// latestPath returns the file that has the ID of the image under which this ROM's slot was last saved.
func (p *Player) latestPath(slot int) string {
	program := p.game.present
	name := program.Path
	if program.Game == nil {
		name, _ = filepath.Abs(name) // without a current folder the ROM could not have been read
	} else if bytes.Equal(program.Image, program.Game.PAL60) {
		name += " PAL60"
	}
	key := fmt.Sprintf("%s\n%s\n%d", name, program.Target.Build.Variant, program.Number)
	return filepath.Join(p.statesFolder(), fmt.Sprintf("%s-%d.latest", loader.ImageID([]byte(key)), slot))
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
	earlier bool        // its state is of another version of the ROM
	picture *image.RGBA // nil if it is damaged
}

// findSlot looks for the file of a slot: the present image's, or else an earlier version's.
func (p *Player) findSlot(slot int) (file slotFile, found bool) {
	const idSize = 16
	paths := []string{p.statePath(slot)}
	if id, err := userfile.ReadFrom(p.config.Storage, p.latestPath(slot), idSize); err == nil {
		paths = append(paths, p.statePathOf(filepath.Base(string(id)), slot))
	}
	for _, image := range p.game.knownImages()[1:] {
		paths = append(paths, p.statePathOf(loader.ImageID(image), slot))
	}
	for _, path := range paths {
		if info, err := p.config.Storage.Stat(path); err == nil {
			return p.describeSlot(slot, path, info.ModTime()), true
		}
	}
	return slotFile{}, false
}

// describeSlot reads a file only when it is new.
func (p *Player) describeSlot(slot int, path string, saved time.Time) slotFile {
	g := p.game
	file := &g.slotFiles[slot-1]
	if file.path == path && file.saved.Equal(saved) {
		return *file
	}
	*file = slotFile{path: path, saved: saved}
	data, _ := userfile.ReadFrom(p.config.Storage, path, console.MaxStateSize) // loading it says what is wrong
	if image, err := console.StateImage(data, g.knownImages()...); err == nil {
		file.earlier = !bytes.Equal(image, g.present.Image)
	}
	file.picture, _ = g.pictureOfState(data)
	return *file
}

// A Slot says what one of the slots holds.
type Slot struct {
	Holds   string      // a few words
	Picture *image.RGBA // nil if it is empty or damaged
}

// Slot describes a slot, counted from 1.
func (p *Player) Slot(number int) Slot {
	p.finishJobs() // the slot may still be being written
	file, found := p.findSlot(number)
	if !found {
		return Slot{Holds: "empty"}
	}
	layout := "2 Jan"
	if time.Since(file.saved) < 20*time.Hour {
		layout = "15:04"
	}
	if file.earlier {
		return Slot{"earlier version, " + file.saved.Format(layout), file.picture}
	}
	return Slot{"saved " + file.saved.Format(layout), file.picture}
}

// SlotInUse returns the number of the slot that is saved and loaded.
func (p *Player) SlotInUse() int { return p.slot }

// ChangeSlot moves on by some slots, or back for a step below 0, and goes round at the ends.
func (p *Player) ChangeSlot(step int) { p.slot = (p.slot-1+Slots+step)%Slots + 1 }

func (p *Player) announceSlot() {
	slot := p.Slot(p.slot)
	p.Say("Slot %d: %s", p.slot, slot.Holds)
	p.notices[len(p.notices)-1].Picture = slot.Picture
}
