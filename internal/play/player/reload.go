package player

import (
	"bytes"
	"errors"
	"path/filepath"
	"reflect"

	"github.com/sixer-emu/sixer/internal/files/watch"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

// followProgram loads a program again whenever one of its files changes. It takes the place of the program that was
// followed before; nil follows none.
func (p *Player) followProgram(program *loader.Program) {
	if p.stopFollowing != nil {
		p.stopFollowing()
		p.stopFollowing = nil
	}
	p.followed = program
	if program == nil || len(program.Files) == 0 {
		return
	}
	store := p.config.Storage
	p.stopFollowing = watch.Files(store, program.Files, func() (paths []string, failed bool) {
		if _, err := store.Stat(program.Path); err != nil { // the game outlives its file
			return nil, false
		}
		rebuilt, err := program.Target.Load()
		p.mail.post(func() {
			if p.followed == program {
				p.reload(rebuilt, err)
			}
		})
		if broken, ok := errors.AsType[*loader.SourceError](err); ok {
			return broken.Files, true
		}
		if err != nil {
			return nil, true
		}
		return rebuilt.Files, false
	})
}

func (p *Player) reload(program *loader.Program, err error) {
	// A file that was only touched must not cost a player the game.
	if err == nil && p.game.isSameAs(program) {
		p.buildError = nil
		p.game.takeSourceOf(program)
		p.Say("%s makes the same ROM, so the game goes on", filepath.Base(program.Path))
		return
	}
	if err == nil {
		err = p.powerOn(program, p.game.setup)
	}
	if err != nil && (p.buildError == nil || p.buildError.Error() != err.Error()) {
		p.log(err.Error())
	}
	p.buildError = err
	if err == nil {
		p.paused = false
		p.Say("Reloaded %s", p.game.Title())
	}
}

// isSameAs reports whether a program has the game's image, and its project file the same machine.
func (g *Game) isSameAs(program *loader.Program) bool {
	return bytes.Equal(program.Image, g.present.Image) && reflect.DeepEqual(program.Defaults, g.present.Defaults)
}

// takeSourceOf takes a program with the same image, whose source lines may have moved.
func (g *Game) takeSourceOf(program *loader.Program) {
	if !g.isEarlierVersion() {
		g.Program = program
	}
	g.present = program
}
