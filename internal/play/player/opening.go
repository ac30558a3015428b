package player

import (
	"errors"
	"math/rand/v2"
	"path/filepath"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/play/player/settings"
)

// A Collection is a file that holds several games, such as a multicart or a zip.
type Collection struct {
	Target loader.Target
	Games  []string // their titles
}

// Open starts the ROM at a path. If that fails it says why, and the running game goes on. A file of several games is
// left for the window to find in Undecided.
func (p *Player) Open(path string) bool {
	return p.OpenTarget(loader.Target{ROM: path, FS: p.config.Storage})
}

// OpenTarget is Open for a target that may say more, such as which image of a zip.
func (p *Player) OpenTarget(target loader.Target) bool {
	p.notices = nil // such as why the last file did not open
	program, err := target.Load()
	p.undecided = CollectionOf(target, program, err)
	if p.undecided != nil {
		return true
	}
	if err == nil {
		err = p.Start(program, target.Setup)
	}
	if err != nil {
		p.Report(err)
	}
	return err == nil
}

// CollectionOf takes the outcome of loading a target. It returns nil unless the user has yet to choose a game.
func CollectionOf(target loader.Target, program *loader.Program, err error) *Collection {
	if target.Setup.Game > 0 {
		return nil
	}
	if several, ok := errors.AsType[*loader.ChoiceError](err); ok {
		return &Collection{target, several.Games}
	}
	if err == nil && program.Games != nil {
		return &Collection{target, program.Games}
	}
	return nil
}

// Undecided returns, once, a collection that has been opened. The window asks which game, and calls OpenGame.
func (p *Player) Undecided() *Collection {
	collection := p.undecided
	p.undecided = nil
	return collection
}

// Collection returns the collection that the running game belongs to, or nil.
func (p *Player) Collection() *Collection {
	if p.game == nil || p.game.present.Games == nil {
		return nil
	}
	return &Collection{p.game.present.Target, p.game.present.Games}
}

// OpenGame is Open for one game of a collection, counted from 1.
func (p *Player) OpenGame(collection *Collection, number int) bool {
	target := collection.Target
	target.Setup.Game = number
	return p.OpenTarget(target)
}

// Start puts a new game in the console, unless it cannot be powered on.
func (p *Player) Start(program *loader.Program, setup loader.Setup) error {
	p.SaveResumePoint()
	setup.Remembered = p.recall(program)
	program = program.Edition(setup)
	err := p.powerOn(program, setup)
	if err != nil && setup.Remembered.Scheme != "" { // such as for a source that has since grown
		setup.Remembered.Scheme = ""
		err = p.powerOn(program, setup)
	}
	if err != nil {
		return err
	}
	p.game.showLayers(false)
	p.Input.Release()
	p.seatPlayers()
	p.Input.Switches = p.game.present.Machine(setup).Switches.Value
	p.paused = false
	p.slot = 1
	p.buildError = nil
	p.followProgram(program)
	if path, err := filepath.Abs(program.Path); err == nil && program.Game == nil {
		p.Prefer(func(preferences *settings.Preferences) { preferences.Remember(path) })
	}
	if p.config.Record != nil && !p.recorded {
		p.recorded = true
		p.recording = drive.NewRecording(p.game.console)
	}
	p.offer = p.findResumePoint()
	return nil
}

// powerOn replaces the console, and leaves the rest as it is.
func (p *Player) powerOn(program *loader.Program, setup loader.Setup) error {
	chance := chanceAtPowerOn(program, setup)
	game, err := newGame(program, setup.Over(chance))
	if err != nil {
		return err
	}
	game.setup, game.chance = setup, chance
	p.finishRecording()
	p.finishGIF()
	p.attachSaveFiles(game)
	game.startHistory()
	if p.game != nil {
		game.showLayers(p.game.Screen.Layers)
	}
	game.Screen.SetLook(p.preferences.Look(game.IsInDevelopment()))
	p.game = game
	p.offer = nil
	p.strip = strip{}
	p.frames, p.steps = 0, 0
	p.sweep = Sweep{}
	p.Input.Kinds = game.console.Controllers()
	p.Input.Sweep = [2]int16{}
	p.clock.Stop()
	p.sound.Stop()
	return nil
}

// chanceAtPowerOn makes the RAM and the timer random, unless the user has said how to power on. Some games hang on a
// timer of 0, and those that take their random numbers from RAM would play the same game every time.
func chanceAtPowerOn(program *loader.Program, setup loader.Setup) loader.Setup {
	if setup.Seed != nil || program.Defaults.Seed != nil {
		return loader.Setup{}
	}
	return loader.Setup{Seed: new(uint64(rand.Uint32())), PowerOn: console.RandomRAMAndTimer}
}
