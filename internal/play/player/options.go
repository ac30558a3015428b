package player

import (
	"fmt"
	"path/filepath"
	"time"

	"github.com/sixer-emu/sixer/internal/play/player/settings"
)

// settingsFile is what is known of the user's settings file.
type settingsFile struct {
	loaded, seen stamp
	lookedAt     time.Duration
	mistake      error
}

// SettingsPath returns where the settings file is.
func (p *Player) SettingsPath() string { return filepath.Join(p.config.Folder, settings.FileName) }

// SettingsMistake returns why the settings file is not in use, or nil.
func (p *Player) SettingsMistake() error { return p.settingsFile.mistake }

// loadSettings puts the file to use, or reports its mistake and what is used instead.
func (p *Player) loadSettings(instead string) (ok bool) {
	file := &p.settingsFile
	file.loaded = stampOf(p.SettingsPath())
	loaded, err := settings.Load(p.config.Folder)
	if file.loaded.size == 0 { // Load may have written one
		file.loaded = stampOf(p.SettingsPath())
	}
	if file.mistake = err; err != nil {
		p.Report(fmt.Errorf("%w (%s)", err, instead))
		return false
	}
	p.settings, p.Input.Bindings, p.Input.MouseSpeed = loaded, loaded.Bindings, loaded.MouseSpeed
	return true
}

// followSettings loads the file again when a change to it has settled.
func (p *Player) followSettings() {
	const interval = time.Second / 2
	file := &p.settingsFile
	if p.now-file.lookedAt < interval {
		return
	}
	before := file.seen
	file.seen, file.lookedAt = stampOf(p.SettingsPath()), p.now
	if file.seen != before || file.seen == file.loaded {
		return
	}
	p.notices = nil // such as the mistake that has been mended
	if p.loadSettings("the settings stay as they were") {
		p.Say("Reloaded %s", settings.FileName)
	}
}

func (p *Player) loadPreferences() {
	var err error
	if p.preferences, err = settings.LoadPreferences(p.config.Folder); err != nil {
		p.Report(err)
	}
}

// Preferences returns the options as they are set.
func (p *Player) Preferences() settings.Preferences { return p.preferences }

// Prefer changes the options, now and for the next time.
func (p *Player) Prefer(change func(*settings.Preferences)) {
	change(&p.preferences)
	p.inBackground(func() (string, error) { return "", settings.ChangePreferences(p.config.Folder, change) })
}
