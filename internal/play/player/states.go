package player

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"time"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/files/userfile"
)

const slots = 9

func (p *Player) statePath() string {
	return filepath.Join(p.config.Folder, "states", fmt.Sprintf("%s-%d.state", imageID(p.game.Program.Image), p.slot))
}

// Slot returns the number of the slot in use, and a few words on what it holds.
func (p *Player) Slot() (number int, holds string) {
	info, err := p.config.Storage.Stat(p.statePath())
	if err != nil {
		return p.slot, "empty"
	}
	layout := "2 Jan"
	if time.Since(info.ModTime()) < 20*time.Hour {
		layout = "15:04"
	}
	return p.slot, "saved " + info.ModTime().Format(layout)
}

// ChangeSlot moves to the next slot for a step of 1, and to the one before for -1.
func (p *Player) ChangeSlot(step int) { p.slot = (p.slot-1+slots+step)%slots + 1 }

func (p *Player) announceSlot() {
	number, holds := p.Slot()
	p.Say("Slot %d: %s", number, holds)
}

func (p *Player) saveState() {
	path, slot := p.statePath(), p.slot
	data, err := p.game.console.SaveState()
	if err != nil {
		p.Report(err)
		return
	}
	p.inBackground(func() (string, error) {
		if err := p.config.Storage.MakeFolder(filepath.Dir(path)); err != nil {
			return "", err
		}
		return fmt.Sprintf("Saved in slot %d", slot), p.config.Storage.Write(path, data)
	})
}

// LoadState loads the slot in use, or says why not.
func (p *Player) LoadState() (loaded bool) {
	p.finishJobs() // the slot may still be being written
	g, path := p.game, p.statePath()
	data, err := userfile.ReadFrom(p.config.Storage, path, console.MaxStateSize)
	if errors.Is(err, fs.ErrNotExist) {
		p.Say("Slot %d is empty", p.slot)
		return false
	} else if err != nil {
		p.Report(err)
		return false
	}
	if err := g.spare.LoadState(data); err != nil {
		p.Report(fmt.Errorf("slot %d was not loaded: %w (%s)", p.slot, err, path))
		return false
	}
	p.finishRecording()
	var state console.Snapshot
	g.spare.Save(&state)
	g.beforeLoad = g.history
	p.keepingSaved(func(c *console.Console) { c.Restore(&state) })
	g.startHistory()
	p.afterJump()
	p.Input.Switches = g.console.Input().Switches &^ (console.Reset | console.Select)
	p.Say("Loaded slot %d", p.slot)
	return true
}
