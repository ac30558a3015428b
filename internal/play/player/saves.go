package player

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/sixer-emu/sixer/internal/files/nvram"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

// saveKeyName is what Stella calls its file too.
const saveKeyName = "savekey_eeprom.dat"

// A saveFile is an open file of what games save.
type saveFile struct {
	*nvram.File
	failing bool // its latest write failed, and that has been reported
}

// openSaveKey returns the SaveKey's file, or nil if that cannot be used.
func (p *Player) openSaveKey() *nvram.SaveKey {
	if p.saveKey != nil {
		return p.saveKey
	}
	key, err := nvram.OpenSaveKey(p.config.Storage, filepath.Join(p.config.Folder, saveKeyName))
	if err != nil {
		p.reportUnsaved(err)
		return nil
	}
	p.saveKey = key
	p.saveFiles = append(p.saveFiles, &saveFile{File: key.File})
	return key
}

// openFlash returns the file of a program's flash memory, or nil if that cannot be used.
func (p *Player) openFlash(program *loader.Program) *nvram.Flash {
	path := filepath.Join(p.config.Folder, "flash", loader.ImageID(program.Image)+".dat")
	for _, file := range p.saveFiles {
		if file.Path() == path {
			return &nvram.Flash{File: file.File}
		}
	}
	if err := p.config.Storage.MakeFolder(filepath.Dir(path)); err != nil {
		p.reportUnsaved(err)
		return nil
	}
	flash, err := nvram.OpenFlash(p.config.Storage, path)
	if err != nil {
		p.reportUnsaved(err)
		return nil
	}
	p.saveFiles = append(p.saveFiles, &saveFile{File: flash.File})
	return flash
}

func (p *Player) reportUnsaved(cause error) {
	p.Report(fmt.Errorf("%w. Until then, nothing that a game saves is kept", cause))
}

// attachSaveFiles gives a new game the files for whatever it can save, unless the user has named some.
func (p *Player) attachSaveFiles(g *Game) {
	if g.console.SaveKey() != nil && g.setup.SaveKey == nil && p.openSaveKey() != nil {
		p.saveKey.Attach(g.console)
	}
	if g.console.Cart().Flash() == nil || g.setup.Flash != nil {
		return
	}
	if flash := p.openFlash(g.Program); flash != nil {
		flash.Attach(g.console)
	}
}

// reportFailedSaves tells once of each file that has begun to fail.
func (p *Player) reportFailedSaves() {
	for _, file := range p.saveFiles {
		err := file.Err()
		if err != nil && !file.failing {
			p.Report(err)
		}
		file.failing = err != nil
	}
}

func (p *Player) flushSaves() (err error) {
	for _, file := range p.saveFiles {
		err = errors.Join(err, file.Flush())
	}
	return err
}
