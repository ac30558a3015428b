package settings

import (
	"path/filepath"
	"slices"

	"github.com/sixer-emu/sixer/internal/files/jsonfile"
	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/player/screen"
)

const (
	preferencesName    = "preferences.json"
	preferencesVersion = 1
	maxPreferencesSize = 1 << 20
	maxRecent          = 6
	// MaxVolume is the loudest setting.
	MaxVolume = 10
	// MaxStrength is the strongest setting of the phosphor and of the CRT look. The weakest is 1.
	MaxStrength    = 10
	maxSoundBuffer = 200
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

	CRTStrength      int            `json:"crtStrength"`
	PhosphorStrength int            `json:"phosphorStrength"`
	WholeScale       bool           `json:"wholeScale"` // a console's pixel is a whole number of the display's
	Palette          screen.Palette `json:"palette"`
	Composite        bool           `json:"composite"`
	Television       Television     `json:"television"`
	SoundBuffer      int            `json:"soundBuffer"` // in milliseconds; 0 for what suits the system
	Remaps           input.Remaps   `json:"remaps,omitempty"`
}

// Television says when the picture shows the faults that it would on a real set.
type Television string

// The choices. Any other value means ForSources.
const (
	ForSources Television = "for sources"
	ForAll     Television = "on"
	ForNone    Television = "off"
)

// Look returns how the screen is to be set, for a source file or for a finished game.
func (p *Preferences) Look(isSource bool) screen.Look {
	return screen.Look{
		Phosphor: p.Phosphor, Fade: 1 - float64(p.PhosphorStrength)/MaxStrength,
		Palette: p.Palette, Composite: p.Composite,
		Television: p.Television == ForAll || p.Television != ForNone && isSource,
	}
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

func defaultPreferences() Preferences {
	return Preferences{
		Version: preferencesVersion, Volume: 7, Phosphor: screen.Auto, Window: Size{960, 750},
		CRTStrength: MaxStrength, PhosphorStrength: MaxStrength, Palette: screen.Standard, Television: ForSources,
	}
}

func (p *Preferences) keepWithinLimits() {
	p.Volume = min(max(p.Volume, 0), MaxVolume)
	p.CRTStrength = min(max(p.CRTStrength, 1), MaxStrength)
	p.PhosphorStrength = min(max(p.PhosphorStrength, 1), MaxStrength)
	p.SoundBuffer = min(max(p.SoundBuffer, 0), maxSoundBuffer)
	p.Recent = p.Recent[:min(len(p.Recent), maxRecent)]
}

func preferencesFile(store storage.Storage, folder string) jsonfile.File[Preferences] {
	return jsonfile.File[Preferences]{
		Storage: store, Path: filepath.Join(folder, preferencesName),
		Version: preferencesVersion, MaxSize: maxPreferencesSize,
		Default: defaultPreferences, Mend: (*Preferences).keepWithinLimits,
	}
}

// LoadPreferences reads the preferences in a folder. With an error, it returns the defaults.
func LoadPreferences(store storage.Storage, folder string) (Preferences, error) {
	return preferencesFile(store, folder).Read()
}

// ChangePreferences makes a change to what the file holds now, so that it keeps what other windows have changed.
// A file that cannot be read is left alone.
func ChangePreferences(store storage.Storage, folder string, change func(*Preferences)) error {
	return preferencesFile(store, folder).Change(change)
}
