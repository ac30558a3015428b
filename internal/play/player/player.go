// Package player is the desktop player without its window: the running game, and all that the keys do to it.
//
// A window tells a Player the time and the state of the input devices in each refresh, and draws what it finds there:
// the game's screen, notices and status. The packages below this one each hold a part that needs no console.
package player

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/files/capture"
	"github.com/sixer-emu/sixer/internal/files/savekey"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/player/pace"
	"github.com/sixer-emu/sixer/internal/play/player/settings"
	"github.com/sixer-emu/sixer/internal/play/player/sound"
	"github.com/sixer-emu/sixer/internal/verify/sixtest"
)

// Config is what a player is started with.
type Config struct {
	// Program is the first game, with its Setup. It is nil to start with none.
	Program *loader.Program
	Setup   loader.Setup
	Record  string    // the test script to make of the first game, if any
	Folder  string    // where settings, states and the SaveKey are kept; "" for the user's configuration folder
	Log     io.Writer // problems go here as well as to the window
}

// A Player is not safe for concurrent use.
type Player struct {
	Input *input.Mapper

	config       Config
	settings     settings.Settings
	settingsFile settingsFile
	preferences  settings.Preferences
	saveKey      *savekey.File
	saveKeyErr   error // as last reported

	game       *Game
	sweep      Sweep
	frames     int // run of this game
	steps      int // of those, the ones that were heard
	watcher    *watcher
	buildError error
	recorder   *sixtest.Recorder
	unchecked  int // frames since the recording last checked one
	gif        *capture.GIF
	slot       int

	now           time.Duration
	clock         pace.Clock
	rate          rateMeter
	sound         *sound.Stream
	paused, muted bool
	overlay       bool
	historyEnded  bool

	notices []Notice
	mail    mailbox
	lastJob chan struct{}
	lost    error // why a recording could not be written
}

// noSound is the queue of a player that has no sound device.
type noSound struct{}

func (noSound) Len() int         { return 1 }
func (noSound) Append([]float32) {}

// UsersFolder returns the folder for the user's settings and saved games.
func UsersFolder() (string, error) {
	home, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("there is nowhere to keep settings and saved games: %w", err)
	}
	return filepath.Join(home, "sixer"), nil
}

// New returns a player, with the first game powered on. Problems with the user's files are shown, and do not stop it.
func New(config Config) (*Player, error) {
	p := &Player{config: config, saveKey: config.Setup.SaveKey, slot: 1, sound: sound.NewStream(noSound{})}
	if p.config.Folder == "" {
		var err error
		if p.config.Folder, err = UsersFolder(); err != nil {
			return nil, err
		}
	}
	if err := os.MkdirAll(p.config.Folder, 0o777); err != nil {
		p.Report(err)
	}
	p.Input, p.settings = input.NewMapper(input.DefaultBindings()), settings.Default()
	p.loadSettings("the usual settings are in use")
	p.loadPreferences()
	if config.Program == nil {
		return p, nil
	}
	if err := p.Start(config.Program, config.Setup); err != nil {
		return nil, err
	}
	if config.Record != "" {
		if err := p.startRecording(); err != nil {
			return nil, errors.Join(err, p.Close())
		}
	}
	return p, nil
}

// SetSound sends the sound to a device's queue from now on, or nowhere if that is nil.
func (p *Player) SetSound(queue sound.Queue) {
	if queue == nil {
		queue = noSound{}
	}
	p.sound = sound.NewStream(queue)
}

// Game returns the game that is in the console, or nil.
func (p *Player) Game() *Game { return p.game }

// Open starts the ROM at a path. If that fails it says why, and the running game goes on.
func (p *Player) Open(path string) bool {
	p.notices = nil // such as why the last file did not open
	program, err := loader.Load(path)
	if err == nil {
		err = p.Start(program, loader.Setup{})
	}
	if err != nil {
		p.Report(err)
	}
	return err == nil
}

// Start puts a new game in the console, unless it cannot be powered on.
func (p *Player) Start(program *loader.Program, setup loader.Setup) error {
	if err := p.powerOn(program, setup); err != nil {
		return err
	}
	p.game.showLayers(false)
	p.Input.Release()
	p.Input.Switches, p.Input.First, p.paused, p.slot, p.buildError = 0, 0, false, 1, nil
	p.watch(program)
	if path, err := filepath.Abs(program.Path); err == nil && program.Game == nil {
		p.Prefer(func(preferences *settings.Preferences) { preferences.Remember(path) })
	}
	return nil
}

// powerOn replaces the console, and leaves the rest as it is.
func (p *Player) powerOn(program *loader.Program, setup loader.Setup) error {
	options := program.Options(setup)
	if slices.ContainsFunc(options.Controllers[:], controller.Kind.HasSaveKey) {
		setup.SaveKey = p.openSaveKey()
	}
	game, err := newGame(program, setup)
	if err != nil {
		return err
	}
	p.finishRecording()
	p.finishGIF()
	if p.game != nil {
		game.showLayers(p.game.Screen.Layers)
	}
	p.game, p.frames, p.steps, p.sweep = game, 0, 0, Sweep{}
	p.Input.Kinds, p.Input.Sweep = options.Controllers, [2]int16{}
	p.clock.Stop()
	p.sound.Stop()
	return nil
}

// saveKeyName is what Stella calls its file too.
const saveKeyName = "savekey_eeprom.dat"

// openSaveKey returns the SaveKey's file, or nil if that cannot be used.
func (p *Player) openSaveKey() *savekey.File {
	if p.saveKey == nil {
		var err error
		if p.saveKey, err = savekey.Open(filepath.Join(p.config.Folder, saveKeyName)); err != nil {
			p.Report(fmt.Errorf("%w. Until then, nothing that a game saves is kept", err))
		}
	}
	return p.saveKey
}

// Close finishes all that is being written, and returns what could not be.
func (p *Player) Close() error {
	p.sound.Stop()
	p.watch(nil)
	p.finishGIF()
	p.finishRecording()
	p.finishJobs()
	if p.saveKey == nil || p.saveKey == p.config.Setup.SaveKey { // whoever opened a file finishes it
		return p.lost
	}
	return errors.Join(p.lost, p.saveKey.Flush())
}
