package cart

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// dasmHeader is the length of the load address that DASM puts first unless it is given -f3.
const dasmHeader = 2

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

func usualForSize([]byte) string { return "the usual scheme for its size, and no sign of another" }

// choose returns the scheme that is named or, with no name, the first that the image speaks for.
func choose(rom []byte, name string) (scheme *Scheme, evidence string, err error) {
	allowed := namesFor(len(rom))
	if allowed == nil {
		return nil, "", sizeError(len(rom))
	}
	choices := strings.Join(allowed, ", ")
	if name != "" {
		scheme, known := Lookup(name)
		switch {
		case !known:
			return nil, "", fmt.Errorf("there is no cartridge type %q; an image of %d bytes can be %s", name, len(rom), choices)
		case !slices.Contains(scheme.Sizes, len(rom)):
			return nil, "", fmt.Errorf("an image of %d bytes cannot be of type %s; it can be %s", len(rom), scheme.Name, choices)
		}
		return scheme, "asked for", nil
	}
	for i := range schemes {
		if scheme := &schemes[i]; slices.Contains(scheme.Sizes, len(rom)) {
			if evidence := scheme.detect(rom); evidence != "" {
				return scheme, evidence, nil
			}
		}
	}
	return nil, "", fmt.Errorf("the image's %d bytes show no sign of their cartridge type; name one of %s", len(rom), choices)
}

func namesFor(size int) (names []string) {
	for _, s := range schemes {
		if slices.Contains(s.Sizes, size) {
			names = append(names, s.Name)
		}
	}
	slices.Sort(names)
	return names
}

func sizeError(size int) error {
	switch {
	case size == 0:
		return errors.New("the image is empty")
	case size == 1:
		return errors.New("the image has 1 byte, and the smallest cartridge has 32")
	case namesFor(size-dasmHeader) != nil:
		return fmt.Errorf("the image has %d bytes, which is a cartridge and DASM's two-byte header: -f3 was forgotten", size)
	}
	return fmt.Errorf("the image has %d bytes, and no cartridge has that size", size)
}
