package player

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path/filepath"
	"time"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/build/project"
	"github.com/sixer-emu/sixer/internal/files/userfile"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

// A ResumePoint is the state in which a game was left. It is an ordinary saved state, named by the ROM's image, so no
// other version of the ROM finds it.
type ResumePoint struct {
	Picture *image.RGBA
	Left    time.Time

	state []byte
}

func (p *Player) resumePath() string {
	return filepath.Join(p.statesFolder(), loader.ImageID(p.game.present.Image)+".resume")
}

// IsInDevelopment reports whether the game is someone's work in progress: a source file, or the ROM of a project.
func (g *Game) IsInDevelopment() bool {
	program := g.present
	return program.Game == nil &&
		(project.IsSource(program.Path) || project.IsBasic(program.Target.ROM) || program.Plan.File != "")
}

// SaveResumePoint keeps the game's state, to be offered when the game is next opened. The player calls it whenever a
// game is left. A game that was hardly looked at leaves the old point in place.
func (p *Player) SaveResumePoint() {
	const fewestFrames = 60
	g := p.game
	if g == nil || p.frames < fewestFrames || g.IsInDevelopment() || g.isEarlierVersion() || g.console.Err() != nil {
		return
	}
	data, err := g.console.SaveState()
	store, path := p.config.Storage, p.resumePath()
	p.inBackground(func() (string, error) {
		if err != nil {
			return "", err
		}
		if err := store.MakeFolder(filepath.Dir(path)); err != nil {
			return "", err
		}
		return "", store.Write(path, data)
	})
}

// asksForPowerOn reports whether flags say what console to start with, which a state would replace.
func asksForPowerOn(setup loader.Setup) bool {
	return setup.Seed != nil || setup.Scheme != "" || setup.Controllers != [2]*controller.Kind{}
}

// findResumePoint returns nil if the game that has just been powered on is to start afresh.
func (p *Player) findResumePoint() *ResumePoint {
	g := p.game
	if g.IsInDevelopment() || p.recording != nil || asksForPowerOn(g.setup) {
		return nil
	}
	path := p.resumePath()
	info, err := p.config.Storage.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	var state []byte
	var picture *image.RGBA
	if err == nil {
		state, err = userfile.ReadFrom(p.config.Storage, path, console.MaxStateSize)
	}
	if err == nil {
		picture, err = g.pictureOfState(state)
	}
	if err != nil {
		p.Report(fmt.Errorf("the game cannot go on from where it was left: %w (%s)", err, path))
		return nil
	}
	if image, err := console.StateImage(state); err != nil || !bytes.Equal(image, g.present.Image) {
		return nil
	}
	return &ResumePoint{Picture: picture, Left: info.ModTime(), state: state}
}

// Offer returns where the game that has just been opened was left, or nil. The window asks the user, and calls
// TakeOffer or LeaveOffer.
func (p *Player) Offer() *ResumePoint { return p.offer }

// TakeOffer goes on from where the game was left.
func (p *Player) TakeOffer() {
	state := p.offer.state
	p.offer = nil
	if err := p.loadState(state); err != nil {
		p.Report(err)
	}
	p.game.beforeLoads = nil // nobody has seen the power-on, so a rewind does not go back to it
}

// LeaveOffer starts the game afresh.
func (p *Player) LeaveOffer() { p.offer = nil }
