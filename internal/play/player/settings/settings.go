// Package settings reads and writes what the desktop player keeps in the user's configuration folder.
//
// settings.toml is the user's: the player writes it only if there is none, and then with nothing but comments.
// What is chosen in the window goes to preferences.json instead.
package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/BurntSushi/toml"

	"github.com/sixer-emu/sixer/internal/files/userfile"
	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/text/suggest"
)

// FileName is the name of the settings file in the player's folder.
const FileName = "settings.toml"

// The limits keep the parser's time small. A file that sets everything has about 4 KB, and 150 brackets and dots.
const (
	maxFileSize = 1 << 16
	maxNesting  = 100 // brackets, braces and dots that may bear on one value
)

// Settings is what the settings file says.
type Settings struct {
	Bindings   input.Bindings
	MouseSpeed float64
	Captures   string // the folder for screenshots and GIFs, or "" for the usual one
}

// Default returns the settings of an empty file.
func Default() Settings { return Settings{Bindings: input.DefaultBindings(), MouseSpeed: 1} }

// Load reads the settings file in a folder, or writes one to start from. With an error, it returns the defaults.
func Load(folder string) (Settings, error) {
	path := filepath.Join(folder, FileName)
	text, err := userfile.ReadText(path, maxFileSize)
	if errors.Is(err, fs.ErrNotExist) {
		// The template changes no setting, so nothing is lost if it cannot be written.
		if file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666); err == nil {
			_, _ = file.WriteString(template())
			_ = file.Close()
		}
		return Default(), nil
	}
	if err != nil {
		return Default(), err
	}
	settings, err := parse(text)
	if mistake, ok := errors.AsType[toml.ParseError](err); ok {
		return Default(), fmt.Errorf("%s:%d: %s", path, max(mistake.Position.Line, 1), mistake.Message)
	}
	return settings, err
}

func template() string {
	var text strings.Builder
	text.WriteString(`# sixer's settings. To change one, remove the # before it and save. sixer never writes to this file again.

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

// A reader receives a value from the TOML decoder, which gives any error the value's line.
type reader func(value any) error

func (r reader) UnmarshalTOML(value any) error { return r(value) }

// parse returns a toml.ParseError for any mistake.
func parse(text string) (Settings, error) {
	if err := checkNesting(text); err != nil {
		return Settings{}, err
	}
	var top map[string]toml.Primitive
	meta, err := toml.Decode(strings.ToValidUTF8(text, "?"), &top) // a comment may be in Latin-1
	if err != nil {
		return Settings{}, err
	}
	p := parser{Settings: Default(), given: map[*input.Binding]bool{}}
	for _, key := range meta.Keys() {
		table := top
		for _, name := range key[:len(key)-1] {
			var inner map[string]toml.Primitive
			_ = meta.PrimitiveDecode(table[name], &inner) // what is not a table has been refused before its contents
			table = inner
		}
		name := strings.ToLower(strings.Join(key, "."))
		read := reader(func(value any) error { return p.set(name, value) })
		if err := meta.PrimitiveDecode(table[key[len(key)-1]], &read); err != nil {
			return Settings{}, err
		}
	}
	return p.Settings, nil
}

// checkNesting errs on the safe side: it counts what is in strings and comments too, except on lines of comment alone.
func checkNesting(text string) error {
	depth, number := 0, 0
	for line := range strings.Lines(text) {
		if number++; strings.HasPrefix(strings.TrimSpace(line), "#") {
			continue
		}
		depth += strings.Count(line, "[") + strings.Count(line, "{")
		if depth+strings.Count(line, ".") > maxNesting {
			return toml.ParseError{Message: "this is nested too deeply", Position: toml.Position{Line: number}}
		}
		depth = max(depth-strings.Count(line, "]")-strings.Count(line, "}"), 0)
	}
	return nil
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
		if p.Captures = folder; !ok {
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
		if p.MouseSpeed = speed; speed >= slowest && speed <= fastest {
			return nil
		}
		return fmt.Errorf("mouse-speed is a number from %v to %v", slowest, fastest)
	case p.Bindings.Find(name) != nil:
		return fmt.Errorf("%s belongs below a line that says [keys]", name)
	default:
		return fmt.Errorf("there is no setting %.40q%s", name, suggest.Hint(name, []string{"keys", "captures", "mouse-speed"}))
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
	binding.Chords, p.given[binding] = nil, true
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
