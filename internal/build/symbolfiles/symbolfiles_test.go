package symbolfiles

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/sixer-emu/sixer/asm"
)

// builtWithInclude returns a project's sources, and what "dasm src/main.asm -Iinc/nested" leaves in the folder build.
func builtWithInclude(t *testing.T) (fstest.MapFS, Image) {
	t.Helper()
	const main = " processor 6502\n org $F000\n include \"loop.h\"\n org $FFFC\n .word Start,0\n"
	files := fstest.MapFS{
		"game/src/main.asm":       {Data: []byte(main)},
		"game/backup/loop.h":      {Data: []byte("score = $90\nStart inc score\n jmp Start\n .byte 1\n")},
		"game/inc/nested/loop.h":  {Data: []byte("score = $80\nStart inc score\n jmp Start\n .byte 1\n")},
		"game/inc/nested/other.h": {},
	}
	options := asm.Options{Dir: "game", IncludeDirs: []string{"inc/nested"}, Listing: asm.LastPass}
	result, err := asm.Assemble(files, "game/src/main.asm", options)
	if err != nil {
		t.Fatal(err)
	}
	files["game/build/main.bin"] = &fstest.MapFile{Data: result.Image}
	files["game/build/main.lst"] = &fstest.MapFile{Data: result.Listing()}
	files["game/build/main.sym"] = &fstest.MapFile{Data: result.SymbolFile(asm.ByName)}
	return files, Image{FS: files, Path: "game/build/main.bin", Data: result.Image}
}

func TestSourcesThatWereFoundThroughIncludeFoldersGetTheirPaths(t *testing.T) {
	_, image := builtWithInclude(t)
	m, err := image.Read()
	if span, _ := m.SpanAt(0); err != nil || span.Position.String() != "game/inc/nested/loop.h:2" {
		t.Errorf("got %v and %v", err, span.Position)
	}
}

func TestOlderSymbolsAreInDoubtUnlessAListingBearsThemOut(t *testing.T) {
	files, image := builtWithInclude(t)
	files["game/build/main.bin"].ModTime = time.Time{}.Add(time.Minute)
	if _, err := image.Read(); err != nil {
		t.Errorf("with a listing: %v", err)
	}
	delete(files, "game/build/main.lst")
	m, err := image.Read()
	if _, found := m.Lookup("score"); !found || !strings.Contains(fmt.Sprint(err), "main.sym is older than") {
		t.Errorf("without one: got %v, and found is %t", err, found)
	}
}

func TestNewSymbolsOutliveAnOldListing(t *testing.T) {
	files, image := builtWithInclude(t)
	files["game/build/main.sym"].ModTime = time.Time{}.Add(time.Minute)
	image.Data[5]++
	m, err := image.Read()
	if _, found := m.Lookup("score"); !found || !strings.Contains(fmt.Sprint(err), "the listing is left out") {
		t.Errorf("got %v, and found is %t", err, found)
	}
}

func TestVICELabelsNamedLikeASymbolFile(t *testing.T) {
	files, image := builtWithInclude(t)
	files["game/build/main.sym"].Data = []byte("al 000080 .score\n")
	m, err := image.Read()
	if symbols := m.Symbols(); err != nil || len(symbols) != 1 || symbols[0].Name != "score" {
		t.Errorf("got %v and %+v", err, symbols)
	}
}
