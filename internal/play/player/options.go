package player

import (
	"fmt"
	"path/filepath"

	"github.com/sixer-emu/sixer/internal/files/watch"
	"github.com/sixer-emu/sixer/internal/play/player/settings"
)

// SettingsPath returns where the settings file is.
func (p *Player) SettingsPath() string { return filepath.Join(p.config.Folder, settings.FileName) }

// SettingsMistake returns why the settings file is not in use, or nil.
func (p *Player) SettingsMistake() error { return p.settingsMistake }

// loadSettings puts the file to use, or reports its mistake and what is used instead.
func (p *Player) loadSettings(instead string) (ok bool) {
	loaded, err := settings.Load(p.config.Storage, p.config.Folder)
	p.settingsMistake = err
	if err != nil {
		p.Report(fmt.Errorf("%w (%s)", err, instead))
		return false
	}
	p.settings = loaded
	p.bindKeys()
	p.Input.MouseSpeed = loaded.MouseSpeed
	return true
}

// followSettings loads the file again whenever it has been saved.
func (p *Player) followSettings() {
	reload := func() {
		p.notices = nil // such as the mistake that has been mended
		if p.loadSettings("the settings stay as they were") {
			p.Say("Reloaded %s", settings.FileName)
		}
	}
	p.stopFollowingSettings = watch.Files(p.config.Storage, []string{p.SettingsPath()}, func() ([]string, bool) {
		p.mail.post(reload)
		return nil, false
	})
}

func (p *Player) loadPreferences() {
	var err error
	p.preferences, err = settings.LoadPreferences(p.config.Storage, p.config.Folder)
	if err != nil {
		p.Report(err)
	}
	p.bindKeys()
}

// Preferences returns the options as they are set.
func (p *Player) Preferences() settings.Preferences { return p.preferences }

// Prefer changes the options, now and for the next time.
func (p *Player) Prefer(change func(*settings.Preferences)) {
	change(&p.preferences)
	p.inBackground(func() (string, error) {
		return "", settings.ChangePreferences(p.config.Storage, p.config.Folder, change)
	})
}
