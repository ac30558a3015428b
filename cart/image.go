package cart

import (
	"bytes"
	"errors"
	"fmt"
	"math/bits"
	"slices"
)

const (
	// dasmHeader is the length of the load address that DASM puts first unless it is given -f3.
	dasmHeader = 2
	// maxSizeError is how many bytes a dump may have too many or too few.
	maxSizeError = 16
	smallestROM  = 16
)

// foreignFormats are files that are called cartridge images, and that need hardware which is not emulated.
var foreignFormats = []struct{ magic, name string }{
	{"MVC\x00", "a MovieCart video"},
}

// CheckFormat returns an error if a file's first bytes show that it is of a kind which cannot be played.
func CheckFormat(start []byte) error {
	for _, format := range foreignFormats {
		if bytes.HasPrefix(start, []byte(format.magic)) {
			return fmt.Errorf("the image is %s, which sixer does not play", format.name)
		}
	}
	return nil
}

// Trim returns the ROM that an image holds. That is usually the whole image. Otherwise the note says what was done:
// an overdump repeats its ROM, and a careless dump has a few bytes too many or too few.
func Trim(image []byte) (rom []byte, note string, err error) {
	if err := CheckFormat(image); err != nil {
		return nil, "", err
	}
	if IsELF(image) {
		return image, "", nil
	}
	if part := repeatedPart(image); part != nil {
		rom, _, err = Trim(part)
		return rom, fmt.Sprintf("the same %d bytes %d times over", len(part), len(image)/len(part)), err
	}
	size, err := intendedSize(image)
	switch {
	case err != nil:
		return nil, "", err
	case size > len(image):
		return resized(image, size), fmt.Sprintf("filled to %d with zeros", size), nil
	case size < len(image):
		return resized(image, size), fmt.Sprintf("cut to %d", size), nil
	}
	return image, "", nil
}

func resized(image []byte, size int) []byte {
	return slices.Concat(image, make([]byte, max(size-len(image), 0)))[:size]
}

// repeatedPart returns the shortest ROM, of about 2K or more, that an overdump repeats, or nil. Each address line that
// a cartridge lacks doubles its dump.
func repeatedPart(image []byte) []byte {
	part := image
	for len(part) >= 2*(half-maxSizeError) && bytes.Equal(part[:len(part)/2], part[len(part)/2:]) {
		part = part[:len(part)/2]
	}
	size, err := intendedSize(part)
	switch {
	case len(part) == len(image) || err != nil:
		return nil
	case size <= WindowSize && (!startsIn(resized(part, size), Base) || hasEqualBanks(image)):
		return nil
	}
	return part
}

// hasEqualBanks reports whether an image that repeats a small part has the copies on purpose: it switches between
// them, or it stores to a Superchip that the part alone would not be found to have.
func hasEqualBanks(image []byte) bool {
	if len(image) <= WindowSize {
		return false
	}
	bank := image[:WindowSize]
	stores := func(r reference) bool { return r.stores && r.within(Base, Base+superchipSize-1) && r.inCode() }
	if hidesPorts(bank) && detect4KSC(bank) == "" && count(bank, stores) > 0 {
		return true
	}
	return slices.ContainsFunc(SchemesFor(len(image)), func(s *Scheme) bool {
		byFiller := s.Name == "F8SC" || s.Name == "F6SC" || s.Name == "F4SC" // which a plain game may start with
		return !byFiller && s.detect.in(image) != ""
	})
}

// intendedSize returns the size of the cartridge that an image was taken from.
func intendedSize(image []byte) (int, error) {
	size := len(image)
	switch {
	case size == 0:
		return 0, errors.New("the image is empty")
	case size == 1:
		return 0, fmt.Errorf("the image has 1 byte, and the smallest cartridge has %d", smallestROM)
	case SchemesFor(size) != nil:
		return size, nil
	case hasDASMHeader(image):
		return 0, fmt.Errorf("the image has %d bytes, which is a cartridge and DASM's two-byte header: "+
			"-f3 was forgotten", size)
	case size > dpcGraphicsEnd && size <= dpcLongestDump:
		return dpcGraphicsEnd, nil
	case size < half-maxSizeError: // the smaller a ROM, the fewer stray bytes it can be taken to have
		above := 1 << bits.Len(uint(size))
		if size > smallestROM && size-above/2 <= dasmHeader {
			return above / 2, nil
		}
		if above >= smallestROM && above-size <= min(maxSizeError, above/8) {
			return above, nil
		}
	default:
		nearest := (size + kilobyte/2) / kilobyte * kilobyte
		if tape := (size + loadSize/2) / loadSize * loadSize; abs(size-tape) < abs(size-nearest) {
			nearest = tape
		}
		if abs(size-nearest) <= maxSizeError && SchemesFor(nearest) != nil {
			return nearest, nil
		}
	}
	return 0, fmt.Errorf("the image has %d bytes, and no cartridge has that size", size)
}

// hasDASMHeader tells an image that starts with its load address from one with two stray bytes at its end.
func hasDASMHeader(image []byte) bool {
	size := len(image) - dasmHeader
	if SchemesFor(size) == nil || int(image[0])%min(size, 256) != 0 {
		return false
	}
	return startsIn(image, Base) || !startsIn(image[:size], Base)
}

func abs(n int) int { return max(n, -n) }

// Cut returns the start of an image that is too long for the scheme, and any other image whole.
func (s *Scheme) Cut(image []byte) []byte {
	if s.Sizes == nil {
		return image
	}
	if longest := slices.Max(s.Sizes); len(image) > longest+maxSizeError {
		return image[:longest]
	}
	return image
}
