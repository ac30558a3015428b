package player

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"reflect"
	"slices"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/files/userfile"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/play/player/input"
)

const (
	choicesVersion = 1
	maxChoicesSize = 1 << 16

	difficultySwitches = console.LeftDifficultyA | console.RightDifficultyA
)

// choicesFile is the layout of the file that keeps what the user chose for one ROM.
type choicesFile struct {
	Version int `json:"version"`
	loader.Choices
}

func (p *Player) choicesPath(program *loader.Program) string {
	return filepath.Join(p.config.Folder, "choices", loader.ImageID([]byte(program.ID()))+".json")
}

// recall returns what the user once chose for a program.
func (p *Player) recall(program *loader.Program) loader.Choices {
	p.finishJobs() // the file may still be being written
	choices, err := p.readChoices(program)
	if err != nil {
		p.Report(err)
	}
	return choices
}

// readChoices may be called from any goroutine.
func (p *Player) readChoices(program *loader.Program) (loader.Choices, error) {
	path := p.choicesPath(program)
	text, err := userfile.ReadTextFrom(p.config.Storage, path, maxChoicesSize)
	if errors.Is(err, fs.ErrNotExist) {
		return loader.Choices{}, nil
	}
	var file choicesFile
	if err == nil {
		err = json.Unmarshal([]byte(text), &file)
	}
	if err != nil {
		return loader.Choices{}, fmt.Errorf("what was chosen for this game cannot be read from %s: %w", path, err)
	}
	return file.Choices, nil
}

func (p *Player) remember(choices loader.Choices) {
	p.game.setup.Remembered = choices
	store, path := p.config.Storage, p.choicesPath(p.game.present)
	data, err := json.Marshal(choicesFile{choicesVersion, choices})
	if err != nil {
		p.Report(err)
		return
	}
	p.inBackground(func() (string, error) {
		if err := store.MakeFolder(filepath.Dir(path)); err != nil {
			return "", err
		}
		return "", store.Write(path, append(data, '\n'))
	})
}

// Choices returns what the user has chosen for the running game. Whatever is zero is as Detected says.
func (p *Player) Choices() loader.Choices { return p.game.setup.Remembered }

// Facts returns how the game is run now, and where each fact came from.
func (p *Player) Facts() loader.Machine { return p.game.present.Machine(p.game.setup) }

// Detected returns how the game would be run if the user had chosen nothing.
func (p *Player) Detected() loader.Machine {
	return p.game.present.Machine(loader.Setup{NoTable: p.game.setup.NoTable})
}

// Choose changes the choices, now and for whenever this ROM is played again. A change of scheme switches the console
// off and on. The function must replace what a pointer leads to, and not change it in place.
func (p *Player) Choose(change func(*loader.Choices)) {
	before := p.Choices()
	after := before
	change(&after)
	// What is chosen now wins over the flags and the project file, until the game is opened again.
	asked := p.game.setup
	asked.Remembered = after
	if after.Scheme != before.Scheme {
		asked.Scheme = after.Scheme
	}
	if !reflect.DeepEqual(after.Standard, before.Standard) {
		asked.Standard = after.Standard
	}
	for port, kind := range after.Controllers {
		if !reflect.DeepEqual(kind, before.Controllers[port]) {
			asked.Controllers[port] = kind
		}
	}
	if err := p.rebuildConsole(asked); err != nil {
		p.Report(err)
		return
	}
	p.remember(after)
	p.plugControllers()
	p.seatPlayers()
	if !reflect.DeepEqual(after.Switches, before.Switches) {
		p.Input.Switches = p.Facts().Switches.Value
	}
}

// rebuildConsole makes another console if the scheme or the TV standard is to change. For a standard, the game goes on.
func (p *Player) rebuildConsole(asked loader.Setup) error {
	old := p.game
	was, wanted := p.Facts(), old.present.Machine(asked)
	sameScheme := was.Scheme.Value == wanted.Scheme.Value
	if sameScheme && reflect.DeepEqual(was.Standard.Value, wanted.Standard.Value) {
		old.setup = asked
		return nil
	}
	if err := p.powerOn(old.present.Edition(asked), asked); err != nil {
		return err
	}
	if sameScheme && bytes.Equal(p.game.Program.Image, old.Program.Image) {
		var state console.Snapshot
		old.console.Save(&state)
		p.jumpTo(&state)
	} else {
		p.game.preview()
	}
	return nil
}

func (p *Player) plugControllers() {
	for port, wanted := range p.Facts().Controllers {
		if p.game.console.Controllers()[port] != wanted.Value {
			p.finishRecording()
			p.keepingSaved(func(c *console.Console) { c.Plug(port, wanted.Value) })
			p.game.history.NoteEdit(p.game.console)
		}
	}
}

// seatPlayers gives player 1 the controller that the game expects them to hold.
func (p *Player) seatPlayers() {
	seat := p.Facts().Player1.Value
	isSeat := func(place input.Place) bool { return place.Port == seat.Port && place.Index == seat.Paddle }
	p.Input.First = max(slices.IndexFunc(p.Input.Places(), isSeat), 0)
}

// rememberDifficulty keeps what the keys did to the difficulty switches. The colour switch is remembered only from the
// menu, because many games pause with it, and should not start paused.
func (p *Player) rememberDifficulty() {
	choices := p.Choices()
	choices.Switches = new(p.Facts().Switches.Value&^difficultySwitches | p.Input.Switches&difficultySwitches)
	p.remember(choices)
}
