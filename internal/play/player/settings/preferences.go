package settings

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/internal/files/userfile"
	"github.com/sixer-emu/sixer/internal/play/player/screen"
)

const (
	preferencesName    = "preferences.json"
	preferencesVersion = 1
	maxPreferencesSize = 1 << 20
	maxRecent          = 6
	// MaxVolume is the loudest setting.
	MaxVolume = 10
)

// Preferences is what the player remembers of what was done in its window. The JSON names are the file's layout.
type Preferences struct {
	Version    int             `json:"version"`
	Volume     int             `json:"volume"`
	CRT        bool            `json:"crt"`
	Phosphor   screen.Phosphor `json:"phosphor"`
	FullScreen bool            `json:"fullScreen"`
	Window     Size            `json:"window"`
	Recent     []string        `json:"recent"` // absolute paths, the latest first
}

// A Size is in device-independent pixels.
type Size struct {
	Width  int `json:"width"`
	Height int `json:"height"`
}

// Remember puts a file first among the recent ones.
func (p *Preferences) Remember(path string) {
	others := slices.DeleteFunc(slices.Clone(p.Recent), func(old string) bool { return old == path })
	p.Recent = append([]string{path}, others...)
	p.Recent = p.Recent[:min(len(p.Recent), maxRecent)]
}

// LoadPreferences reads the preferences in a folder. With an error, it returns the defaults.
func LoadPreferences(store storage.Storage, folder string) (Preferences, error) {
	defaults := Preferences{Version: preferencesVersion, Volume: 7, Phosphor: screen.Auto, Window: Size{960, 720}}
	path, p := filepath.Join(folder, preferencesName), defaults
	text, err := userfile.ReadTextFrom(store, path, maxPreferencesSize)
	if errors.Is(err, fs.ErrNotExist) {
		return defaults, nil
	} else if err != nil {
		return defaults, err
	}
	if err := json.Unmarshal([]byte(text), &p); err != nil {
		return defaults, fmt.Errorf("%s is damaged (%w); mend or remove it", path, err)
	}
	if p.Version > preferencesVersion {
		return defaults, fmt.Errorf("%s is from a later sixer, and is left as it is", path)
	}
	p.Volume = min(max(p.Volume, 0), MaxVolume)
	p.Recent = p.Recent[:min(len(p.Recent), maxRecent)]
	return p, nil
}

// ChangePreferences makes a change to what the file holds now, so that it keeps what other windows have changed.
// A file that cannot be read is left alone.
func ChangePreferences(store storage.Storage, folder string, change func(*Preferences)) error {
	path := filepath.Join(folder, preferencesName)
	unlock, err := store.Lock(path)
	if err != nil {
		return err
	}
	defer unlock()
	p, err := LoadPreferences(store, folder)
	if err != nil {
		return err
	}
	change(&p)
	data, err := json.MarshalIndent(p, "", "  ")
	if err != nil {
		return err
	}
	return store.Write(path, append(data, '\n'))
}
