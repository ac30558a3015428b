package library

import (
	"testing"

	"github.com/sixer-emu/sixer/internal/machine/known"
)

func TestFileNamesAreTidied(t *testing.T) {
	for file, want := range map[string]Name{
		"Kite! (PAL).a26": {"Kite!", "PAL", "", ""},
		"Moon Base (1982) (Acme, A. Person) (PAL).bin": {"Moon Base", "PAL", "Acme, A. Person", "1982"},
		"Moon Base (2020) (Demo, Game Select) [!].bin": {"Moon Base", "Demo, Game Select", "", "2020"},
		"Moon Base (2012-11-29) (NTSC).bin":            {"Moon Base", "2012-11-29, NTSC", "", "2012"},
		"moon_base_v1.2_NTSC.bas.bin":                  {"Moon Base", "v1.2, NTSC", "", ""},
		"moon-base.bin.gz":                             {"Moon Base", "", "", ""},
		"MoonBase.zip":                                 {"Moon Base", "", "", ""},
		"Moon Base 2.bin":                              {"Moon Base 2", "", "", ""},
		"Moon Base - PAL60.bin":                        {"Moon Base", "PAL60", "", ""},
		"Moon Base, The.bin":                           {"The Moon Base", "", "", ""},
		"pal.bin":                                      {"Pal", "", "", ""},
		"_.bin":                                        {"_.bin", "", "", ""},
		"caf\xE9.bin":                                  {"Caf?", "", "", ""},
	} {
		if got := tidy(file); got != want {
			t.Errorf("%q: got %q, want %q", file, got, want)
		}
	}
}

func TestTheTableWinsOverTheFilesName(t *testing.T) {
	listed := &known.Game{Title: "Moon Base (PAL) (alt)", Maker: "Acme"}
	if got, want := nameOf("mb (1983).bin", listed), (Name{"Moon Base", "PAL, alt", "Acme", "1983"}); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
