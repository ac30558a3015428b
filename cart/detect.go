package cart

import (
	"fmt"
	"iter"
	"slices"
	"strings"
)

// Lookup finds a scheme by its name or by a file extension that asks for it, in any letter case.
func Lookup(name string) (*Scheme, bool) {
	for i := range schemes {
		s := &schemes[i]
		same := func(other string) bool { return strings.EqualFold(name, other) }
		if same(s.Name) || slices.ContainsFunc(s.Extensions, same) {
			return s, true
		}
	}
	return nil, false
}

// SchemesFor lists the schemes that have images of a size.
func SchemesFor(size int) (fitting []*Scheme) {
	for i := range schemes {
		if schemes[i].Fits(size) {
			fitting = append(fitting, &schemes[i])
		}
	}
	return fitting
}

// Fits reports whether the scheme has images of a size.
func (s *Scheme) Fits(size int) bool { return slices.Contains(s.Sizes, size) }

// A Guess is a scheme that an image's bytes speak for.
type Guess struct {
	Scheme   *Scheme
	Evidence string // a phrase that says why
	Weight   Weight
}

// A Weight says how strong the evidence for a guess is.
type Weight uint8

// The weights.
const (
	Usual  Weight = iota // only the image's size speaks for it
	Hinted               // a few bytes do, which could be chance
	Firm
)

// Guesses yields the schemes that the bytes of a ROM speak for, the likeliest first: those with firm evidence, then
// those with a hint, and last the usual one for its size. The ROM is one that Trim has returned.
func Guesses(rom []byte) iter.Seq[Guess] {
	return func(yield func(Guess) bool) {
		if IsELF(rom) {
			scheme, _ := Lookup(elfScheme)
			yield(Guess{scheme, "it is an ELF file", Firm})
			return
		}
		var doubtful []*Scheme
		for _, scheme := range SchemesFor(len(rom)) {
			evidence := scheme.detect.in(rom)
			if evidence == "" {
				doubtful = append(doubtful, scheme)
			} else if !yield(Guess{scheme, evidence, Firm}) {
				return
			}
		}
		for _, scheme := range doubtful {
			evidence := scheme.hint.in(rom)
			weight := Hinted
			if evidence == usualForSize(rom) {
				weight = Usual
			}
			if evidence != "" && !yield(Guess{scheme, evidence, weight}) {
				return
			}
		}
	}
}

// A rule returns what in a ROM of a fitting size speaks for a scheme, or "" if too little does.
type rule func(rom []byte) (evidence string)

func (r rule) in(rom []byte) (evidence string) {
	if r == nil {
		return ""
	}
	return r(rom)
}

func usualForSize([]byte) string { return "the usual scheme for its size, and no sign of another" }

func onlyOfItsSize([]byte) string { return "only its images have that size" }

// choose returns the scheme that is named, or with no name the best guess, and the part of the image that is its ROM.
func choose(image []byte, name string) (guess Guess, rom []byte, err error) {
	named, known := Lookup(name)
	rom, _, err = Trim(image)
	switch {
	case err != nil:
		return Guess{}, nil, err
	case IsELF(rom) && name != "" && !strings.EqualFold(name, elfScheme):
		return Guess{}, nil, fmt.Errorf("the image is an ELF file, so it cannot be of type %s", name)
	case name == "" || IsELF(rom):
		for guess := range Guesses(rom) {
			return guess, rom, nil
		}
		return Guess{}, nil, fmt.Errorf("the image's %d bytes show no sign of their cartridge type; name one of %s",
			len(rom), namesFor(len(rom)))
	case !known:
		return Guess{}, nil, fmt.Errorf("there is no cartridge type %q; an image of %d bytes can be %s",
			name, len(rom), namesFor(len(rom)))
	}
	// The banks of a named scheme may well be all alike, so as many copies of the ROM count as the scheme needs.
	for size := len(rom); size <= max(len(image), len(rom)); size += len(rom) {
		if named.Fits(size) {
			return Guess{named, "asked for", Firm}, slices.Repeat(rom, size/len(rom)), nil
		}
	}
	size := len(image)
	if SchemesFor(size) == nil {
		size = len(rom)
	}
	return Guess{}, nil, fmt.Errorf("an image of %d bytes cannot be of type %s; it can be %s",
		len(image), named.Name, namesFor(size))
}

func namesFor(size int) string {
	var names []string
	for _, scheme := range SchemesFor(size) {
		names = append(names, scheme.Name)
	}
	slices.Sort(names)
	return strings.Join(names, ", ")
}
