package player

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/files/userfile"
	"github.com/sixer-emu/sixer/internal/play/player/input"
)

// A user cannot reach the files that a browser keeps, so there the player hands them out and takes them back.

// download gives the user a file, and returns what to say of that.
func (p *Player) download(name string, data []byte) (said string) {
	p.config.Download(name, data)
	return "Downloading " + name
}

// DownloadState gives the user the state of the game as it is now.
func (p *Player) DownloadState() {
	data, err := p.game.console.SaveState()
	if err != nil {
		p.Report(err)
		return
	}
	p.Say("%s", p.download(p.game.Program.Name()+".state", data))
}

// LoadStateFile loads a state that is in no slot. It changes nothing if it fails.
func (p *Player) LoadStateFile(data []byte) error { return p.loadState(data) }

// readSaveKey returns all that games have stored on the SaveKey, or nil if that is nothing.
func (p *Player) readSaveKey() ([]byte, error) {
	if err := p.flushSaves(); err != nil {
		return nil, err
	}
	data, err := userfile.ReadFrom(p.config.Storage, filepath.Join(p.config.Folder, saveKeyName), controller.MemorySize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

// DownloadSaveKey gives the user the SaveKey's file.
func (p *Player) DownloadSaveKey() {
	data, err := p.readSaveKey()
	switch {
	case err != nil:
		p.Report(err)
	case data == nil:
		p.Say("No game has stored anything on the SaveKey yet")
	default:
		p.Say("%s", p.download(saveKeyName, data))
	}
}

// ReplaceSaveKey takes a file for the SaveKey. The user is given the old one, so that no score is lost by a mistake.
// A game that has a SaveKey starts again, because it reads that only then.
func (p *Player) ReplaceSaveKey(data []byte) error {
	const oldName = "savekey_eeprom-replaced.dat"
	if len(data) != controller.MemorySize {
		return fmt.Errorf("a SaveKey file has %d bytes, and this has %d", controller.MemorySize, len(data))
	}
	old, _ := p.readSaveKey() // one that cannot be read is of no use, and replacing it is the cure
	if err := p.config.Storage.Write(filepath.Join(p.config.Folder, saveKeyName), data); err != nil {
		return err
	}
	if p.game != nil && p.game.console.SaveKey() != nil {
		p.Do(input.PowerCycle)
	}
	p.Say("Loaded the SaveKey")
	if old != nil && !bytes.Equal(old, data) {
		p.download(oldName, old)
		p.Say("Loaded the SaveKey, and downloading the old one as %s", oldName)
	}
	return nil
}

// SaveAll writes now all that would be lost if the program were ended without notice, as a hidden page may be.
func (p *Player) SaveAll() {
	p.SaveResumePoint()
	p.finishJobs()
	if err := p.flushSaves(); err != nil {
		p.Report(err)
	}
}
