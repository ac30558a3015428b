// Package tomlfile reads the TOML files that users write, and gives each mistake its line.
package tomlfile

import (
	"errors"
	"fmt"
	"strings"

	"github.com/BurntSushi/toml"
)

// The limits keep the parser's time small. Real files have a few kilobytes, and values two or three tables deep.
const (
	// MaxSize is the limit on the bytes of a file.
	MaxSize    = 1 << 16
	maxNesting = 100 // brackets, braces and dots that may bear on one value
)

// A Visitor receives a key, as the names that lead to it, and its value: a string, int64, float64, bool or time.Time,
// a []any for a list, or a map[string]any for a table. The keys in a table are visited too.
type Visitor func(key []string, value any) error

// Walk visits each key of a file's text. An error, from the parser or the visitor, begins with the file's name
// and line.
func Walk(name, text string, visit Visitor) error {
	err := walk(text, visit)
	if mistake, ok := errors.AsType[toml.ParseError](err); ok {
		return fmt.Errorf("%s:%d: %s", name, max(mistake.Position.Line, 1), mistake.Message)
	}
	return err
}

// A receiver takes a value from the TOML decoder, which adds the value's line to any error.
type receiver func(value any) error

func (r receiver) UnmarshalTOML(value any) error { return r(value) }

func walk(text string, visit Visitor) error {
	if err := checkNesting(text); err != nil {
		return err
	}
	var top map[string]toml.Primitive
	meta, err := toml.Decode(strings.ToValidUTF8(text, "?"), &top) // a comment may be in Latin-1
	if err != nil {
		return err
	}
	for _, key := range meta.Keys() {
		table := top
		for _, name := range key[:len(key)-1] {
			var inner map[string]toml.Primitive
			_ = meta.PrimitiveDecode(table[name], &inner) // the visitor refuses a list of tables before its contents
			table = inner
		}
		receive := receiver(func(value any) error { return visit(key, value) })
		if err := meta.PrimitiveDecode(table[key[len(key)-1]], &receive); err != nil {
			return err
		}
	}
	return nil
}

// checkNesting errs on the safe side: it counts what is in strings and comments too, except on lines of comment alone.
func checkNesting(text string) error {
	depth, number := 0, 0
	for line := range strings.Lines(text) {
		number++
		if strings.HasPrefix(strings.TrimSpace(line), "#") {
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
