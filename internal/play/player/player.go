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
	"runtime"
	"time"

	"github.com/sixer-emu/sixer/internal/files/capture"
	"github.com/sixer-emu/sixer/internal/files/nvram"
	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/machine/pace"
	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/player/settings"
	"github.com/sixer-emu/sixer/internal/play/player/sound"
)

// Config is what a player is started with.
type Config struct {
	// Program is the first game, with its Setup. It is nil to start with none.
	Program *loader.Program
	Setup   loader.Setup
	// Collection, in place of Program, is a file from whose games the user is to choose the first.
	Collection *Collection
	Record     Recorder        // if set, it is given a recording of the first game
	Storage    storage.Storage // nil for the disk
	Folder     string          // holds the settings, the states and the SaveKey; "" for the user's usual one
	Log        io.Writer       // problems go here as well as to the window
	// Download, in a browser, gives the user a file. Captures then go there, and not to a folder.
	Download func(name string, data []byte)
}

// A Player is not safe for concurrent use.
type Player struct {
	Input *input.Mapper

	config                Config
	settings              settings.Settings
	settingsMistake       error
	stopFollowingSettings func()
	preferences           settings.Preferences
	saveKey               *nvram.SaveKey
	saveFiles             []*saveFile

	game          *Game
	sweep         Sweep
	frames        int             // run of this game
	steps         int             // of those, the ones that were heard
	followed      *loader.Program // whose files are watched
	stopFollowing func()
	buildError    error
	recording     *drive.Recording
	recorded      bool // the first game has begun
	undecided     *Collection
	unchecked     int // frames since the recording last checked one
	gif           *capture.GIF
	slot          int
	offer         *ResumePoint // that the user has yet to take or leave
	strip         strip
	remapping     remapping
	debugging     debugging

	now           time.Duration
	clock         pace.Clock
	rate          rateMeter
	sound         *sound.Stream
	soundDevice   sound.Device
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
	p := &Player{config: config, saveKey: config.Setup.SaveKey, slot: 1}
	p.SetSound(nil)
	if p.config.Storage == nil {
		p.config.Storage = storage.Disk{}
	}
	if p.config.Folder == "" {
		folder, err := UsersFolder()
		if err != nil {
			return nil, err
		}
		p.config.Folder = folder
	}
	if err := p.config.Storage.MakeFolder(p.config.Folder); err != nil {
		p.Report(err)
	}
	if key := config.Setup.SaveKey; key != nil {
		p.saveFiles = append(p.saveFiles, &saveFile{File: key.File})
	}
	if flash := config.Setup.Flash; flash != nil {
		p.saveFiles = append(p.saveFiles, &saveFile{File: flash.File})
	}
	p.Input = input.NewMapper(input.DefaultBindings())
	p.settings = settings.Default()
	p.loadSettings("the usual settings are in use")
	p.followSettings()
	p.loadPreferences()
	p.soundDevice = sound.DeviceOn(runtime.GOOS, time.Duration(p.preferences.SoundBuffer)*time.Millisecond)
	p.undecided = config.Collection
	if config.Program == nil {
		return p, nil
	}
	if err := p.Start(config.Program, config.Setup); err != nil {
		return nil, errors.Join(err, p.Close())
	}
	return p, nil
}

// SoundDevice returns how the sound device is to be opened.
func (p *Player) SoundDevice() sound.Device { return p.soundDevice }

// Folder returns the folder that holds the settings, the states and the SaveKey.
func (p *Player) Folder() string { return p.config.Folder }

// SetSound sends the sound to a device's queue from now on, or nowhere if that is nil.
func (p *Player) SetSound(queue sound.Queue) {
	if queue == nil {
		queue = noSound{}
	}
	p.sound = sound.NewStream(queue, p.soundDevice)
}

// Storage returns the way to the user's files.
func (p *Player) Storage() storage.Storage { return p.config.Storage }

// Game returns the game that is in the console, or nil.
func (p *Player) Game() *Game { return p.game }

// Close finishes all that is being written, and returns what could not be.
func (p *Player) Close() error {
	p.sound.Stop()
	p.followProgram(nil)
	p.stopFollowingSettings()
	p.finishGIF()
	p.finishRecording()
	p.SaveResumePoint()
	p.finishJobs()
	return errors.Join(p.lost, p.flushSaves())
}
