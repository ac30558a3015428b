package cart

import (
	"bytes"
	"encoding/hex"
	"slices"
	"strings"
	"testing"
)

// A sketch is an image with only the code that matters to detection.
type sketch []byte

func blank(kilobytes int) sketch {
	s := bytes.Repeat([]byte{0xFF}, kilobytes*kilobyte)
	s[0] = 0 // or it would pass for a Superchip game
	return s
}

// at puts code, in hexadecimal, at an offset, which counts from the end if it is negative.
func (s sketch) at(offset int, code string) sketch {
	data, err := hex.DecodeString(strings.ReplaceAll(code, " ", ""))
	if err != nil {
		panic(err)
	}
	copy(s[(offset+len(s))%len(s):], data)
	return s
}

func (s sketch) text(offset int, text string) sketch {
	return s.at(offset, hex.EncodeToString([]byte(text)))
}

func (s sketch) inEveryBank(offset int, code string) sketch {
	for bank := 0; bank < len(s); bank += WindowSize {
		s.at(bank+offset, code)
	}
	return s
}

// filler makes the start of each bank blank, and keeps the banks from being all alike.
func (s sketch) filler() sketch { return s.at(0, "FF").at(0x800, "00") }

// whole has a reset vector in every 4K, and fixed has one only at its end.
func whole(kilobytes int) sketch { return blank(kilobytes).inEveryBank(0xFFC, "00 F2") }
func fixed(kilobytes int) sketch { return blank(kilobytes).at(-4, "00 FC") }

// pairOf has code in each of two banks.
func pairOf(first, second string) sketch { return whole(8).at(0x200, first).at(0x1200, second) }

const (
	useOfF8        = "AD F9 FF 60 AD F8 FF 60"
	useOfSuperchip = "8D00F0 AD80F0 8D01F0 AD81F0 8D02F0 AD82F0 8D03F0 AD83F0 60"
	useOf3F        = "A9 01 85 3F 85 42 A9 02 85 3F 60"
	useOf3E        = "A9 01 85 3E A9 02 85 3F 60"
)

type detection struct {
	want  string
	image sketch
}

func examples() []detection {
	return []detection{
		{"2K", fixed(2)},
		{"4K", whole(4).filler()},
		{"4KSC", whole(4).filler().text(-6, "SC")},
		{"4KSC", whole(4).filler().at(0x200, "8D 10 F0 AD 90 F0 60")},
		{"CV", fixed(2).at(0x400, "99 00 F4 60")},
		{"CV", fixed(4).at(0xC00, "9D FF F3 60")},
		{"F8", whole(8)},
		{"F6", whole(16)},
		{"F4", whole(32)},
		{"FA", whole(12)},
		{"F8SC", whole(8).filler()},
		{"F8SC", whole(8).at(0x200, useOfSuperchip)},
		{"F6SC", whole(16).filler()},
		{"F4SC", whole(32).filler()},
		{"EF", whole(64).filler().text(-8, "EFEF")},
		{"EF", whole(64).inEveryBank(0x200, "BD DF 1F 60")},
		{"EFSC", whole(64).filler().inEveryBank(0x200, "AD E0 FF AD E1 FF AD E2 FF 60")},
		{"DF", whole(128).text(-8, "DFDF")},
		{"DFSC", whole(128).text(-8, "DFSC")},
		{"BF", whole(256).inEveryBank(0x200, "BD 80 FF 60")},
		{"BFSC", whole(256).text(-8, "BFSC")},
		{"F0", whole(64).inEveryBank(0x200, "CD EC FF 8D F0 FF 60")},
		{"X07", whole(64).at(0x200, "0C 0D 08 60 0C 1D 08 60 AD 2D 08 60")},
		{"SB", whole(128).at(-0x200, "BD 00 08 6C FC FF")},
		{"MDM", whole(32).text(0xFF6, "MDMC")},
		{"MDM", whole(256).at(0x200, "09 80 85 8F AD 00 08 60")},
		{"4A50", fixed(128).at(-6, "50 4A")},
		{"4A50", blank(64).at(-4, "00 FF").at(-256, "0C 00 6E 4C 00 10")},
		{"E0", fixed(8).at(0x1C00, "8D E0 FF 8D E9 FF 8D F2 FF 60")},
		{"E0", fixed(8).at(0x1C00, "AD F6 FF AD ED FF AD E3 FF AD F2 FF 60").inEveryBank(0x200, "BD F8 FF")},
		{"03E0", fixed(8).at(0x1C00, "0DE003 0DE303 0DD103 0DB203 0DB603 60")},
		{"E7", fixed(16).at(-0x400, "AD E0 FF AD E7 FF 60")},
		{"E7", fixed(12).at(-0x400, "AD E2 FF AD E8 FF 60")},
		{"E7", fixed(8).at(-0x400, "AD E4 FF AD E5 FF AD E6 FF 60")},
		{"3F", fixed(8).at(-0x400, useOf3F)},
		{"3F", fixed(512).at(-0x400, useOf3F)},
		{"3E", fixed(480).at(-0x400, useOf3E)},
		{"3EX", fixed(32).at(-0x400, useOf3E).text(0x200, "3EX3EX")},
		{"3EX", fixed(32).at(-0x400, "A9 FF 85 3E"+useOf3E)},
		{"3E+", blank(5).text(0x200, "TJ3E")},
		{"UA", pairOf("8D 40 02", "8D 20 02")},
		{"UA", pairOf("2C C0 02", "2C A0 02")},
		{"UA", pairOf("BD 1F 02 60", "BD 1F 02 60")},
		{"UASW", pairOf("AD A0 02", "AD C0 02")},
		{"0FA0", pairOf("2C C0 EF", "2C A0 EF")},
		{"0840", pairOf("0C FF 0F 60", "0C 00 08 60")},
		{"WF8", pairOf("A9 04 8D F8 FF", "A9 00 8D F8 FF")},
		{"FE", pairOf("20 00 F3 20 00 D3", "20 00 D4")},
		{"WD", blank(8).at(0x200, "A5 39 4C 00 D0 A5 3A 4C 00 F0 A5 3B 4C 00 30")},
		{"WD", make(sketch, 8195)},
		{"FC", whole(16).at(0x200, "8D F8 1F 4A 4A 8D F9 1F")},
		{"FC", whole(8).at(0x200, "8C F9 FF AD FC FF")},
		{"JANE", whole(16).at(0x200, "AD F1 FF 60 AD F8 FF 60")},
		{"FA2", whole(24)},
		{"FA2", make(sketch, 32*kilobyte).at(0x13FC, "00 F2")},
		{"CTY", blank(60).at(0x1200, "2C F4 1F"+strings.Repeat("A9 F2 85 19", 8))},
		{"DPC", make(sketch, 10495)},
		{"AR", make(sketch, 4*8448).at(0, "01")},
	}
}

func wantDetected(t *testing.T, cases []detection) {
	t.Helper()
	for i, c := range cases {
		if guess, _, err := choose(c.image, ""); err != nil {
			t.Errorf("case %d, %s: %v", i, c.want, err)
		} else if guess.Scheme.Name != c.want {
			t.Errorf("case %d: %s, because %s; want %s", i, guess.Scheme.Name, guess.Evidence, c.want)
		}
	}
}

func TestDetection(t *testing.T) { wantDetected(t, examples()) }

// Each idiom is alone among bytes that mean nothing, in an image that has a reset vector in every bank.
func TestIdiomsOfPublishedGames(t *testing.T) {
	var cases []detection
	for _, c := range []struct {
		scheme    string
		kilobytes int
		idioms    string
	}{
		{"03E0", 8, "0DE0030D ADE003AD"},
		{"0FA0", 8, "2CC00F 8DC00F ADC00F 2CC0EF"},
		{"UA", 8, "8D4002 AD4002 BD1F02 2CC002 8DC002 ADC002 2CB00F"},
		{"E0", 8, "8DE01F 8DE05F 8DE9FF 0CE01F ADE01F ADE9FF ADEDFF ADF3BF"},
		{"E7", 8, "ADE4FF ADE5FF ADE6FF"},
		{"E7", 12, "ADE2FF ADE5FF"},
		{"E7", 16, "ADE2FF ADE5FF ADE51F ADE71F 0CE71F 8DE7FF 8DE71F"},
		{"FE", 8, "2000D0C6C5 20C3F8A582 D0FB2073FE D0FB2068FE 2000F084D6"},
		{"FC", 4, "8DF8FF8DFCFF"},
		{"FC", 16, "8DF81F4A4A8D 8CF9FFADFCFF"},
		{"JANE", 16, "ADF1FF60"},
		{"WD", 8, "A5394C"},
		{"3F", 8, "853F853F"},
		{"CV", 2, "9DFFF3 9900F4"},
		{"EF", 64, "0CE0FF ADE01F"},
		{"X07", 64, "AD0D08 0C2D08"},
	} {
		for idiom := range strings.FieldsSeq(c.idioms) {
			image := blank(c.kilobytes).at(-4, "00 FC").at(-0x300, idiom)
			copy(image, noise(256))
			if c.kilobytes > 4 {
				image.inEveryBank(0xFFC, "00 FC")
			}
			cases = append(cases, detection{c.scheme, image})
		}
	}
	wantDetected(t, cases)
}

func TestPlainGamesThatLookLikeOthers(t *testing.T) {
	const switchInRAM = "A9 AD 85 88 A9 F9 85 89 A9 4C 85 8B A9 F8 85 89"
	wantDetected(t, []detection{
		{"F8", pairOf("8D 40 02", "8D 20 02").inEveryBank(0x300, useOfF8)},
		{"F8", pairOf("20 00 F3 20 00 D3", "20 00 D4").inEveryBank(0x300, "9D F8 1F")},
		{"F8", pairOf("20 00 F3 20 00 D3", "20 00 D4").inEveryBank(0x300, switchInRAM)},
		{"F8", pairOf("A9 04 8D F9 FF", "A9 00 8D F8 FF")},
		{"F8", pairOf("85 3F 85 02 85 3F 60", "")},                   // a store that only takes time
		{"F8", pairOf("8D F0 1F 8D F1 1F AD F2 1F AD F3 1F 60", "")}, // scores for the PlusCart
		{"F6", whole(16).at(0x200, "8D F0 1F 8D F1 1F AD F8 1F 60")},
		{"F6", whole(16).at(0x200, "AD E0 FF AD E1 FF 60")}, // constants
		{"F4", whole(32).at(0x200, useOf3E)},
		{"4K", whole(4).at(0xC00, "99 00 F4 60")},          // a stray store
		{"4K", fixed(4).at(0xC00, "B9 00 F5 99 00 F4 60")}, // and a table where the write port would be
		{"4K", fixed(4).at(0xC00, "A5 8C 85 F5 EA EA 60")}, // no store, but for a reader who starts a byte late
		{"2K", blank(2).at(-4, "00 F0").at(0x200, "99 00 F4 60")},
	})
}

func TestChanceBytesDoNotHideAnAtariBoard(t *testing.T) {
	data := noise(MaxSize)
	for want, h := range map[string]hotSpots{"F8": f8, "F6": f6, "F4": f4} {
		var cases []detection
		for image := range slices.Chunk(bytes.Clone(data), int(h.count)*WindowSize) {
			cases = append(cases, detection{want, sketch(image).inEveryBank(0xFFC, "00 F2").inEveryBank(0x200, "BD"+
				hex.EncodeToString([]byte{byte(h.first)})+"FF")})
		}
		wantDetected(t, cases)
	}
}

func TestImagesThatCannotBeLoaded(t *testing.T) {
	for _, c := range []struct {
		size         int
		scheme, want string
	}{
		{0, "", "empty"},
		{1, "", "1 byte"},
		{3000, "", "3000 bytes, and no cartridge has that size"},
		{MaxSize, "F8", "no cartridge has that size"},
		{4098, "", "-f3"},
		{4096 + 17, "", "no cartridge has that size"},
		{4096, "F8", "cannot be of type F8; it can be 3E+, 4K, 4KSC, CV, FC"},
		{4096, "F9", `no cartridge type "F9"`},
		{256 * kilobyte, "", "name one of 3E, 3EX, 3F, BF, BFSC, CDF, MDM, SB"},
	} {
		_, err := New(make([]byte, c.size), Config{Scheme: c.scheme})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%d bytes as %q: the error is %v, want %q", c.size, c.scheme, err, c.want)
		}
	}
}

func TestNamesAndExtensionsAreUnambiguous(t *testing.T) {
	for _, s := range schemes {
		for _, name := range append([]string{s.Name}, s.Extensions...) {
			if found, ok := Lookup(strings.ToLower(name)); !ok || found.Name != s.Name {
				t.Errorf("%s does not ask for %s", name, s.Name)
			}
		}
	}
}

func BenchmarkDetection(b *testing.B) {
	for _, size := range kilobytes(8, 32, 512) {
		image := noise(size)
		b.Run(sizeName(size), func(b *testing.B) {
			for b.Loop() {
				_, _, _ = choose(image, "")
			}
		})
	}
}
