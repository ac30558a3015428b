// Package loader turns whatever a command is given as a ROM into a program, and a program into a console.
// A ROM is an image, a zip or gzip file of images, a source file, or the name of a built-in game.
package loader

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/build/project"
	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/internal/machine/armsource"
	"github.com/sixer-emu/sixer/internal/machine/known"
	"github.com/sixer-emu/sixer/internal/text/suggest"
	"github.com/sixer-emu/sixer/roms"
	"github.com/sixer-emu/sixer/tia"
)

// A Program is a cartridge image, with what is known about it.
type Program struct {
	Target Target      // what it was loaded from
	Path   string      // as the user gave it
	Image  []byte      // of one game
	Known  *known.Game // what the table of known games says, or nil
	Game   *roms.Game  // nil unless it is built in
	Files  []string    // the files on disk that Image was made from, to watch for changes
	// Games has the titles of the games in a file that holds several, and is otherwise nil. Number says which of them,
	// from 1, this is.
	Games  []string
	Number int
	// Defaults is what the program's project says about the machine. The user's Setup wins over it.
	Defaults Setup
	Plan     project.Plan // how the project file and the build options led to Image
	// BuildProblem says that "sixer asm" would build another image from the same source, or is nil.
	BuildProblem error

	innerName string // of the image's file within an archive
	source    func() (*source.Map, error)
	armSource func() (*armsource.Map, error)
}

// Name returns a short name for the program: its file's, without folder or extension.
func (p *Program) Name() string {
	if p.Games != nil || extension(p.Path) == "gz" {
		return stem(p.fileName())
	}
	return stem(p.Path)
}

// fileName returns the name of the image's own file, without its folder.
func (p *Program) fileName() string { return cmp.Or(p.innerName, filepath.Base(p.Path)) }

// Title returns what to call the program before a player.
func (p *Program) Title() string {
	switch {
	case p.Game != nil:
		return p.Game.Title
	case p.Number > 0 && p.innerName == "":
		return p.Games[p.Number-1]
	case p.Known != nil:
		return p.Known.Title
	}
	return p.Name()
}

// ID returns a key for what is remembered about the program. It stays the same when an image is renamed or packed, and
// when a source file or a built-in game is revised.
func (p *Program) ID() string {
	if p.Game != nil {
		return p.Game.Name
	}
	if path, err := filepath.Abs(p.Path); err == nil && project.IsSource(p.Path) {
		return path
	}
	return fmt.Sprintf("%x", sha256.Sum256(p.Image))
}

// A Target says which program to load.
type Target struct {
	ROM   string          // a path, the name of a built-in game, or "" for the ROM that the project file names
	From  string          // where the search for the project file starts if ROM is ""; "" is the current folder
	Build project.Options // -I, -D, -M and --variant, which win over the project file
	// Setup chooses among the images that a ROM may have: the games of a zip or a multicart, or a built-in game's image
	// for PAL consoles.
	Setup Setup
	FS    fs.FS // holds the ROM and the files that go with it; nil for the disk
}

func (t Target) fsys() fs.FS {
	if t.FS == nil {
		return storage.Disk{}
	}
	return t.FS
}

// Load is Target.Load for a ROM and nothing more.
func Load(rom string) (*Program, error) { return Target{ROM: rom}.Load() }

// Load reads a ROM. A file wins over a built-in game of the same name, and a built-in game over a folder.
// A source with errors gives a *SourceError, and a zip of several images needs Setup.Game or gives a *ChoiceError.
func (t Target) Load() (*Program, error) {
	program, err := t.loadInProject()
	if err != nil {
		return nil, err
	}
	program.Target = t
	if program.Game != nil && t.Setup.Game > 1 {
		return nil, fmt.Errorf("%s is one game, so there is no game %d", program.Path, t.Setup.Game)
	}
	if program.Game == nil {
		if err := program.identify(t.Setup); err != nil {
			return nil, err
		}
	}
	t.addARMSource(program)
	return program, nil
}

// loadGame returns a built-in game's PAL60 image if it has one and the console is a PAL one, and else its usual image.
func (t Target) loadGame(game *roms.Game) *Program {
	program := &Program{Path: game.Name, Image: game.Image, Game: game}
	var defines []asm.Define
	standard := cmp.Or(t.Setup.Standard, t.Setup.Remembered.Standard)
	if standard != nil && standard.Colours() == tia.PAL && game.PAL60 != nil {
		program.Image = game.PAL60
		defines = []asm.Define{{Name: roms.PAL60Symbol, Expression: "1"}}
	}
	program.source = sourceOfGame(game, defines)
	return program
}

func (t Target) loadROM(plan project.Plan) (*Program, error) {
	path := t.ROM
	info, err := fs.Stat(t.fsys(), path)
	isFile := err == nil && !info.IsDir()
	if game := roms.Lookup(path); game != nil && !isFile {
		return t.loadGame(game), nil
	}
	if errors.Is(err, fs.ErrNotExist) {
		var games []string
		for _, game := range roms.All() {
			games = append(games, game.Name)
		}
		return nil, fmt.Errorf("%s: no such file or built-in game%s", path, suggest.Hint(path, games))
	}
	if project.IsSource(path) {
		return t.loadSource(plan)
	}
	switch extension(path) {
	case "zip":
		return t.loadZip()
	case "gz":
		return t.loadGzip()
	}
	program, err := t.loadImage()
	if err != nil {
		return nil, err
	}
	t.addSymbolFiles(program, plan)
	return program, nil
}
