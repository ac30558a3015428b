package source

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// The errors of FromDASM wrap these, to say which of its files belong to another build.
var (
	ErrStaleListing = errors.New("the listing is left out")
	ErrStaleSymbols = errors.New("the symbol file is left out")
)

// FromDASM makes a Map of an image from the text of its symbol file and its listing, either of which may be "".
// A source file that find cannot supply as the listing shows it gets its text from the listing.
//
// A file that belongs to another build is left out, and the error says why. The Map then has what the other file gives.
func FromDASM(image []byte, symbolFile, listing string, find Finder) (*Map, error) {
	symbols := parseSymbolFile(symbolFile)
	lines := parseListing(listing)
	disagreement := compareWithListing(symbols, lines)
	origin, listingFits := findOrigin(lines, image)
	switch {
	case !listingFits && len(symbols) > 0 && disagreement == "":
		return nil, fmt.Errorf("%w, since its bytes are not the image's, and %w, since it is of the same build",
			ErrStaleListing, ErrStaleSymbols)
	case !listingFits:
		m, err := fromSymbolsAlone(image, symbolFile, symbols)
		return m, errors.Join(fmt.Errorf("%w, since its bytes are not the image's", ErrStaleListing), err)
	case len(lines) == 0:
		return fromSymbolsAlone(image, symbolFile, symbols)
	case disagreement != "":
		return rebuild(image, origin, lines, nil, find), fmt.Errorf("%w, since %s", ErrStaleSymbols, disagreement)
	}
	return rebuild(image, origin, lines, symbols, find), nil
}

func fromSymbolsAlone(image []byte, symbolFile string, symbols []Symbol) (*Map, error) {
	// Only a file that DASM wrote is sure to have every label.
	if strings.HasPrefix(symbolFile, "--- Symbol List") {
		if disagreement := compareWithImage(symbols, image); disagreement != "" {
			return nil, fmt.Errorf("%w, since %s", ErrStaleSymbols, disagreement)
		}
	}
	return New(nil, nil, guessKinds(symbols, len(image))), nil
}

// parseSymbolFile reads lines of "name value flags". Local names come in order of their scopes.
func parseSymbolFile(text string) []Symbol {
	type scoped struct {
		Symbol
		scope int
	}
	var all []scoped
	for line := range strings.Lines(text) {
		fields := strings.Fields(line)
		if len(fields) < 2 || slices.Contains(fields[2:], "????") || slices.Contains(fields[2:], "eqm") {
			continue
		}
		value, err := strconv.ParseUint(fields[1], 16, 64)
		if err != nil {
			continue
		}
		name, scope := fields[0], 0
		if bare := strings.TrimLeft(name, "0123456789"); bare != name && IsLocal(bare) {
			scope, _ = strconv.Atoi(name[:len(name)-len(bare)]) // all digits
			name = strings.TrimPrefix(bare, "$")
		}
		all = append(all, scoped{Symbol{Name: name, Value: int(int64(value))}, scope})
	}
	slices.SortStableFunc(all, func(a, b scoped) int { return cmp.Compare(a.scope, b.scope) })
	symbols := make([]Symbol, len(all))
	for i, s := range all {
		symbols[i] = s.Symbol
	}
	return symbols
}

// bankSize is the size of the cartridge's window, and of the usual bank. It is also the address bit that selects them.
const bankSize = 0x1000

// guessKinds tells labels and variables from constants by their values, for want of a listing. By custom the banks
// of a cartridge run at $F000, $D000, $B000 and so on, counting back from the last. If they all run at one address,
// nothing tells a label's bank, and it is left a mere number.
func guessKinds(symbols []Symbol, imageSize int) []Symbol {
	inROM := func(s Symbol) bool { return s.Value&bankSize != 0 && s.Value > 0 && s.Value <= 0xFFFF }
	// Hot spots and the ports of cartridge RAM are written as $1xxx wherever the code runs.
	inEarlierBank := func(s Symbol) bool { return inROM(s) && s.Value > 2*bankSize && s.Value < 0xF000 }
	banksDiffer := imageSize <= bankSize || slices.ContainsFunc(symbols, inEarlierBank)
	for i := range symbols {
		s := &symbols[i]
		banksFromLast := (0xF - s.Value/bankSize) / 2
		offset := imageSize - (banksFromLast+1)*bankSize + s.Value%bankSize
		if imageSize <= bankSize {
			offset = s.Value % max(imageSize, 1)
		}
		switch {
		case inConsoleRAM(s.Value) && s.Name != strings.ToUpper(s.Name):
			s.Kind, s.Size = Variable, 1
		case banksDiffer && inROM(*s) && offset >= 0:
			s.Kind, s.Offset = Label, offset
		}
	}
	return symbols
}
