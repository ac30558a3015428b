package output

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFileIsReplacedOnlyByItsOwnKind(t *testing.T) {
	const picture, source, image = "\x89PNG\r\n\x1A\n\x00", "\tlda #1 ; caf\xE9\n", "\x78\xD8\xA2\x00\x0A"
	for _, c := range []struct {
		kind           *Kind
		name, contents string
		replaced       bool
	}{
		{PNG, "a.png", picture, true},
		{PNG, "picture", picture, true},
		{PNG, "a.bin", image, false},
		{PNG, "a.png", image, false},
		{PNG, "game.asm", "", true},
		{WAV, "a.wav", "RIFF\xC3\xA9\x00\x00WAVE", true},
		{WAV, "a.avi", "RIFF\x00\x00\x00\x00AVI ", false},
		{Listing, "a.asm", source, false},
		{Listing, "a.LST", source, true},
		{Listing, "a.txt", "------- FILE a.asm LEVEL 1 PASS 2\n", true},
		{Symbols, "a.txt", source, false},
		{Image, "a.BIN", source, true},
		{Image, "a.out", image, true},
		{Image, "game.pal", image, true},
		{Image, "a.asm", "x", false},
		{Image, "Makefile", source, false},
		{Image, "picture", picture, false},
		{Image, "a.zip", image, false},
		{Image, "key.dat", strings.Repeat("\xFF", 32768), false},
	} {
		path := filepath.Join(t.TempDir(), c.name)
		if err := os.WriteFile(path, []byte(c.contents), 0o666); err != nil {
			t.Fatal(err)
		}
		err := Check(nil, File{path, c.kind})
		if (err == nil) != c.replaced || err != nil && !strings.Contains(err.Error(), path) {
			t.Errorf("%s over %s: %v", c.kind.Name, c.name, err)
		}
	}
}
