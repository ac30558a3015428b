package player

import (
	"bytes"
	"fmt"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/files/userfile"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

func (p *Player) saveState() {
	data, err := p.game.console.SaveState()
	if err != nil {
		p.Report(err)
		return
	}
	store, folder, slot := p.config.Storage, p.statesFolder(), p.slot
	path, latest, id := p.statePath(slot), p.latestPath(slot), loader.ImageID(p.game.present.Image)
	p.inBackground(func() (string, error) {
		if err := store.MakeFolder(folder); err != nil {
			return "", err
		}
		if err := store.Write(path, data); err != nil {
			return "", err
		}
		return fmt.Sprintf("Saved in slot %d", slot), store.Write(latest, []byte(id))
	})
}

// LoadState loads the slot in use, or says why not.
func (p *Player) LoadState() (loaded bool) {
	p.finishJobs() // the slot may still be being written
	file, found := p.findSlot(p.slot)
	if !found {
		p.Say("Slot %d is empty", p.slot)
		return false
	}
	data, err := userfile.ReadFrom(p.config.Storage, file.path, console.MaxStateSize)
	if err != nil {
		p.Report(err)
		return false
	}
	if err := p.loadState(data); err != nil {
		p.Report(fmt.Errorf("slot %d was not loaded: %w (%s)", p.slot, err, file.path))
		return false
	}
	if p.game.isEarlierVersion() {
		p.Say("Loaded slot %d, from an earlier version of the game", p.slot)
	} else {
		p.Say("Loaded slot %d", p.slot)
	}
	return true
}

// loadState changes nothing if it fails.
func (p *Player) loadState(data []byte) error {
	opened, err := console.OpenState(data, console.Options{}, p.game.knownImages()...)
	if err != nil {
		return err
	}
	if err := p.game.spare.LoadState(data); err != nil { // the state is of another image or scheme
		if err := p.insertCartridgeOf(data, opened); err != nil {
			return err
		}
		if err := p.game.spare.LoadState(data); err != nil {
			return err
		}
	}
	var state console.Snapshot
	p.game.spare.Save(&state)
	p.jumpTo(&state)
	return nil
}

// jumpTo takes the game to a state that is not in its history.
func (p *Player) jumpTo(state *console.Snapshot) {
	g := p.game
	p.finishRecording()
	g.keepHistoryForRewind()
	p.keepingSaved(func(c *console.Console) { c.Restore(state) })
	g.startHistory()
	p.afterJump()
	p.Input.Switches = g.console.Input().Switches &^ (console.Reset | console.Select)
}

// insertCartridgeOf powers on the image that a state carries, as the console in which the state was opened runs it.
// The ROM's present version comes back when the console is switched off and on.
func (p *Player) insertCartridgeOf(state []byte, opened *console.Console) error {
	present, setup := p.game.present, p.game.setup
	image, err := console.StateImage(state, p.game.knownImages()...)
	if err != nil {
		return err
	}
	program := present
	if !bytes.Equal(image, present.Image) {
		program = &loader.Program{Target: present.Target, Path: present.Path, Game: present.Game, Image: image}
	}
	scheme, _ := opened.Cart().Scheme()
	if err := p.powerOn(program, loader.Setup{Scheme: scheme.Name}.Over(setup)); err != nil {
		return err
	}
	p.game.present, p.game.setup = present, setup
	return nil
}

// isEarlierVersion reports whether the console runs an image that came with a saved state.
func (g *Game) isEarlierVersion() bool { return !bytes.Equal(g.Program.Image, g.present.Image) }
