// Package settings reads and writes what the desktop player keeps in the user's configuration folder.
//
// settings.toml is the user's: the player writes it only if there is none, and then with nothing but comments.
// What is chosen in the window goes to preferences.json instead.
package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/internal/files/tomlfile"
	"github.com/sixer-emu/sixer/internal/files/userfile"
	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/text/suggest"
)

// FileName is the name of the settings file in the player's folder.
const FileName = "settings.toml"

// Settings is what the settings file says.
type Settings struct {
	Bindings   input.Bindings
	MouseSpeed float64
	Captures   string // the folder for screenshots and GIFs, or "" for the usual one
}

// Default returns the settings of an empty file.
func Default() Settings { return Settings{Bindings: input.DefaultBindings(), MouseSpeed: 1} }

// Load reads the settings file in a folder, or writes one to start from. With an error, it returns the defaults.
func Load(store storage.Storage, folder string) (Settings, error) {
	path := filepath.Join(folder, FileName)
	text, err := userfile.ReadTextFrom(store, path, tomlfile.MaxSize)
	if errors.Is(err, fs.ErrNotExist) {
		_ = store.Write(path, []byte(template())) // it changes no setting, so nothing is lost without it
		return Default(), nil
	}
	if err != nil {
		return Default(), err
	}
	return parse(path, text)
}

func template() string {
	var text strings.Builder
	text.WriteString(`# sixer's settings. To change one, remove the # before it and save.
# sixer never writes to this file again.

#mouse-speed = 1.0
#captures = "~/Pictures/sixer"

# A key is named for its place on a US keyboard, such as "A", "Up", "F1", "Comma", "Numpad0", "ControlLeft" or
# "Shift+F10". Give one, a list, or [] for none. A key that you give here is taken from whatever had it before.
[keys]
`)
	for _, binding := range input.DefaultBindings() {
		var chords []string
		for _, chord := range binding.Chords {
			chords = append(chords, `"`+chord.String()+`"`)
		}
		fmt.Fprintf(&text, "#%s = [%s]\n", binding.Name, strings.Join(chords, ", "))
	}
	return text.String()
}

func parse(path, text string) (Settings, error) {
	p := parser{Settings: Default(), given: map[*input.Binding]bool{}}
	err := tomlfile.Walk(path, text, func(key []string, value any) error {
		return p.set(strings.ToLower(strings.Join(key, ".")), value)
	})
	if err != nil {
		return Default(), err
	}
	return p.Settings, nil
}

type parser struct {
	Settings
	given map[*input.Binding]bool
}

func (p *parser) set(name string, value any) error {
	_, isTable := value.(map[string]any)
	switch control, isKey := strings.CutPrefix(name, "keys."); {
	case name == "keys" || name == "keys.p2":
		if !isTable {
			return fmt.Errorf("%s is a table; write [%[1]s] on a line of its own", name)
		}
	case isKey:
		return p.bind(control, value)
	case name == "captures":
		folder, ok := value.(string)
		p.Captures = folder
		if !ok {
			return errors.New("captures is the path of a folder, in quotes")
		}
		if strings.ContainsFunc(folder, unicode.IsControl) {
			return errors.New(`a path with a \ in it goes in single quotes, as in 'D:\new'`)
		}
	case name == "mouse-speed":
		const slowest, fastest = 0.05, 20.0
		speed, _ := value.(float64)
		if whole, ok := value.(int64); ok {
			speed = float64(whole)
		}
		p.MouseSpeed = speed
		if speed >= slowest && speed <= fastest {
			return nil
		}
		return fmt.Errorf("mouse-speed is a number from %v to %v", slowest, fastest)
	case p.Bindings.Find(name) != nil:
		return fmt.Errorf("%s belongs below a line that says [keys]", name)
	default:
		hint := suggest.Hint(name, []string{"keys", "captures", "mouse-speed"})
		return fmt.Errorf("there is no setting %.40q%s", name, hint)
	}
	return nil
}

func (p *parser) bind(name string, value any) error {
	binding := p.Bindings.Find(name)
	switch {
	case name == "captures" || name == "mouse-speed":
		return fmt.Errorf("%s belongs above the line that says [keys]", name)
	case binding == nil:
		var names []string
		for _, binding := range p.Bindings {
			names = append(names, binding.Name)
		}
		return fmt.Errorf("there is no control or action %.40q%s", name, suggest.Hint(name, names))
	case p.given[binding]:
		return fmt.Errorf("%s is given twice", name)
	}
	list, ok := value.([]any)
	if !ok {
		list = []any{value}
	}
	binding.Chords = nil
	p.given[binding] = true
	for _, item := range list {
		text, ok := item.(string)
		if !ok {
			return fmt.Errorf(`%s takes a key's name in quotes, such as "Space", or a list of them`, name)
		}
		chord, err := input.ParseChord(text)
		if err != nil {
			return err
		}
		for i := range p.Bindings {
			other := &p.Bindings[i]
			if other.OnKeypad() != binding.OnKeypad() || !slices.Contains(other.Chords, chord) {
				continue
			}
			if p.given[other] {
				return fmt.Errorf("%s is already the key of %s", chord, other.Name)
			}
			other.Chords = slices.DeleteFunc(other.Chords, func(c input.Chord) bool { return c == chord })
		}
		binding.Chords = append(binding.Chords, chord)
	}
	return nil
}
