package source

import (
	"strconv"
	"strings"

	"github.com/sixer-emu/sixer/internal/text/lazy"
)

// viceLabel matches a line such as "al 00F000 .Start" or "al C:f000 .Start".
var viceLabel = lazy.Regexp(`(?m)^\s*al\s+(?:[Cc]:)?\$?([0-9A-Fa-f]{1,8})\s+\.?(\S+)`)

// IsVICE reports whether a text is a label file for the VICE emulator, such as "ld65 -Ln" writes.
func IsVICE(text string) bool {
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return viceLabel().MatchString(first) && !strings.Contains(first, "(R")
}

// FromVICE makes a Map of an image from the text of a VICE label file. It has symbols, and no source lines.
func FromVICE(image []byte, labels string) *Map {
	var symbols []Symbol
	seen := make(map[Symbol]bool) // ld65 lists an exported symbol twice
	for _, match := range viceLabel().FindAllStringSubmatch(labels, -1) {
		value, _ := strconv.ParseUint(match[1], 16, 32) // the pattern lets only such numbers pass
		symbol := Symbol{Name: localName(match[2]), Value: int(value)}
		if !seen[symbol] {
			seen[symbol] = true
			symbols = append(symbols, symbol)
		}
	}
	return New(nil, nil, guessKinds(symbols, len(image)))
}

// localName spells one of ca65's cheap local labels, such as @loop, as a Map does: .loop.
func localName(name string) string {
	if bare, isLocal := strings.CutPrefix(name, "@"); isLocal {
		return "." + bare
	}
	return name
}
