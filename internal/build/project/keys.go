package project

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/text/lazy"
	"github.com/sixer-emu/sixer/internal/text/suggest"
	"github.com/sixer-emu/sixer/tia"
)

// keyNames are the keys that the top of a file and a variant may have. The top may have "variants" too.
var keyNames = []string{
	"source", "image", "elf", "include", "define", "eqm",
	"cart", "tv", "left", "right", "power-on", "game", "no-table", "savekey", "flash",
}

var (
	variantName = lazy.Regexp(`^\w[\w.+-]*$`) // it becomes a part of a file's name
	powerOn     = lazy.Regexp(`^(?i:ram:)?\d{1,19}$`)
	symbolName  = lazy.Regexp(`^[A-Za-z_@.][\w@.]*$`)
)

// set takes one key of the file.
func (f *File) set(key []string, value any) error {
	if !strings.EqualFold(key[0], "variants") {
		return f.setIn(&f.top, key, value)
	}
	if len(key) <= 2 && !isTable(value) {
		return errors.New("a variant is a table; begin it with a line such as [variants.pal60]")
	}
	if len(key) == 1 {
		return nil
	}
	name := key[1]
	if !variantName().MatchString(name) {
		return fmt.Errorf("%q cannot be the name of a variant; use letters, digits and hyphens", name)
	}
	if f.variants[name] == nil {
		f.variants[name] = new(settings)
	}
	if len(key) == 2 {
		return nil
	}
	return f.setIn(f.variants[name], key[2:], value)
}

func (f *File) setIn(s *settings, key []string, value any) error {
	name := strings.ToLower(key[0])
	switch {
	case !slices.Contains(keyNames, name):
		hint := suggest.Hint(name, append([]string{"variants"}, keyNames...))
		return fmt.Errorf("there is no setting %q%s", key[0],
			cmp.Or(hint, "; choose from "+strings.Join(keyNames, ", ")))
	case name == "define" || name == "eqm":
		return s.define(name, key[1:], value)
	case len(key) > 1:
		return fmt.Errorf("%s is not a table", name)
	case name == "include":
		return f.setInclude(s, value)
	case name == "power-on":
		s.machine.PowerOn = fmt.Sprint(value)
		if !powerOn().MatchString(s.machine.PowerOn) {
			return errors.New(`power-on is a seed: a whole number, 0 or more, or one such as "ram:7"`)
		}
		return nil
	case name == "game":
		number, _ := value.(int64)
		if number < 1 || number > math.MaxInt32 {
			return errors.New("game is a whole number, from 1")
		}
		s.machine.Game = int(number)
		return nil
	case name == "no-table":
		leaveOut, ok := value.(bool)
		if !ok {
			return errors.New("no-table is true or false")
		}
		s.machine.NoTable = &leaveOut
		return nil
	}
	text, err := textOf(name, value)
	if err != nil {
		return err
	}
	return f.setText(s, name, text)
}

// setText takes the keys whose value is a string.
func (f *File) setText(s *settings, name, text string) error {
	switch name {
	case "source":
		s.source = f.pathOf(text)
	case "elf":
		s.elf = f.pathOf(text)
	case "image":
		return f.setOutput(&s.image, name, text)
	case "savekey":
		return f.setOutput(&s.machine.SaveKey, name, text)
	case "flash":
		return f.setOutput(&s.machine.Flash, name, text)
	case "cart":
		s.machine.Scheme = cart.TypeName(text)
		if s.machine.Scheme == "" {
			return fmt.Errorf("there is no cartridge type %.40q%s", text, suggest.Hint(text, cart.TypeNames()))
		}
	case "tv":
		s.machine.Standard = new(tia.Standard)
		return s.machine.Standard.UnmarshalText([]byte(text))
	case "left", "right":
		kind := new(controller.Kind)
		s.machine.Controllers[slices.Index([]string{"left", "right"}, name)] = kind
		return kind.UnmarshalText([]byte(text))
	}
	return nil
}

// setOutput takes the path of a file that commands write. Someone else's project must not make them write outside it.
func (f *File) setOutput(path *string, name, text string) error {
	if !filepath.IsLocal(text) {
		return fmt.Errorf("%s is a file in the project's folder or below it, and %s is not", name, text)
	}
	*path = f.pathOf(text)
	return nil
}

func (f *File) setInclude(s *settings, value any) error {
	list, isList := value.([]any)
	if !isList {
		list = []any{value}
	}
	for _, item := range list {
		folder, err := textOf("each folder to include", item)
		if err != nil {
			return err
		}
		// A folder that is missing may be one that a build step has yet to make.
		if info, err := fs.Stat(f.fsys, f.pathOf(folder)); err == nil && !info.IsDir() {
			return fmt.Errorf("include lists folders, and %s is a file", folder)
		}
		s.options.Include = append(s.options.Include, folder)
	}
	return nil
}

// define takes the table define or eqm, or one of the symbols in it.
func (s *settings) define(table string, key []string, value any) error {
	if len(key) == 0 {
		if !isTable(value) {
			return fmt.Errorf("%s is a table, such as %[1]s = { LIVES = 3 }", table)
		}
		return nil
	}
	name := strings.Join(key, ".")
	if !symbolName().MatchString(name) {
		return fmt.Errorf("%q cannot be the name of a symbol", name)
	}
	var expression string
	switch value := value.(type) {
	case int64:
		expression = strconv.FormatInt(value, 10)
	case string:
		expression = strings.TrimSpace(value)
	case bool:
		if !value {
			s.undefined = append(s.undefined, name)
			return nil
		}
		expression = "1"
	}
	if expression == "" || strings.ContainsFunc(expression, unicode.IsControl) {
		return fmt.Errorf(`the value of %s is a whole number, true, false, or an expression in quotes such as "$F0"`,
			name)
	}
	s.options.Defines = append(s.options.Defines, asm.Define{Name: name, Expression: expression, Lazy: table == "eqm"})
	return nil
}

func isTable(value any) bool {
	_, ok := value.(map[string]any)
	return ok
}

// textOf returns a string's text. Backslashes become slashes, so that a project from Windows works everywhere.
func textOf(name string, value any) (string, error) {
	text, _ := value.(string)
	switch {
	case text == "":
		return "", fmt.Errorf("%s is a name in quotes", name)
	case strings.ContainsFunc(text, unicode.IsControl):
		return "", errors.New(`write a path with /, since \ in double quotes begins an escape`)
	}
	return strings.ReplaceAll(text, `\`, "/"), nil
}
