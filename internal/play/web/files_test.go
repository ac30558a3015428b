package web

import (
	"bytes"
	"io/fs"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/files/storage/keyed"
	"github.com/sixer-emu/sixer/internal/files/storage/keyed/keyedtest"
	"github.com/sixer-emu/sixer/internal/play/menu"
	"github.com/sixer-emu/sixer/internal/play/player"
	"github.com/sixer-emu/sixer/roms"
)

// A visit is a player on a page.
type visit struct {
	opener
	log       bytes.Buffer
	downloads []File
}

func newStore() *keyedtest.Store { return &keyedtest.Store{Texts: map[string]string{}} }

func newVisit(t *testing.T, store keyed.Store) *visit {
	v := new(visit)
	v.store = keyed.New(store, nil)
	var err error
	v.player, err = player.New(player.Config{
		Storage: v.store, Folder: playerFolder, Log: &v.log,
		Download: func(name string, data []byte) { v.downloads = append(v.downloads, File{name, data}) },
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = v.player.Close() })
	v.menus = menu.New(v.player)
	v.tidy()
	return v
}

// ownImage is a cartridge that is not built in.
func ownImage() []byte {
	image := bytes.Repeat([]byte{0xF0}, 4096)
	copy(image[0xF0:], []byte{0x4C, 0xF0, 0xF0}) // jumps to itself
	return image
}

func TestMainFileAmongSeveral(t *testing.T) {
	for want, files := range map[string][]File{
		"main.asm": {
			{"domain.asm", []byte("; include main.asm")}, {"old.bin", nil},
			{"main.asm", []byte(` INCLUDE "domain.asm"`)},
		},
		"game.bin":      {{"game.sym", nil}, {"game.bin", nil}, {"notes.txt", nil}},
		"tank/tank.asm": {{"tank/tests/other.asm", nil}, {"tank/tank.asm", nil}},
		"one.asm":       {{"one.asm", []byte("\tinclude src\\Two.asm\r\tnop\r")}, {"src/two.ASM", nil}},
		"a.bin b.bin":   {{"a.bin", nil}, {"b.bin", nil}},
	} {
		var got []string
		for _, file := range mainFiles(files) {
			got = append(got, file.Name)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("got %q, and not %q", got, want)
		}
	}
}

func TestStateStartsItsOwnGame(t *testing.T) {
	for _, rom := range []File{{"tankx", nil}, {"own.bin", ownImage()}} {
		first, second := newVisit(t, newStore()), newVisit(t, newStore())
		first.start(rom)
		first.player.DownloadState()
		second.start(File{Name: "neonbricks"})
		second.open(first.downloads)
		got, want := second.player.Game(), first.player.Game()
		if got.Title() != want.Title() || !bytes.Equal(got.Program.Image, want.Program.Image) || second.log.Len() > 0 {
			t.Errorf("a state of %s starts %s: %s", want.Title(), got.Title(), &second.log)
		}
	}
}

func TestReplacedSaveKeyIsGivenBack(t *testing.T) {
	v := newVisit(t, newStore())
	v.start(File{Name: "tankx"})
	old, replacement := bytes.Repeat([]byte{1}, controller.MemorySize), bytes.Repeat([]byte{2}, controller.MemorySize)
	v.open([]File{{"old.dat", old}})
	v.open([]File{{"short.dat", old[:9]}})
	v.open([]File{{"new.DAT", replacement}})
	if len(v.downloads) != 1 || !bytes.Equal(v.downloads[0].Data, old) {
		t.Errorf("there are %d downloads, and the old SaveKey is not the one", len(v.downloads))
	}
	if got := v.player.Machine().Console.SaveKey().At(0); got != 2 {
		t.Errorf("the game's SaveKey has %d", got)
	}
	if !strings.Contains(v.log.String(), "short.dat: a SaveKey file has 32768 bytes, and this has 9") {
		t.Errorf("the player said %q", &v.log)
	}
}

func TestOnlySmallRecentFilesStay(t *testing.T) {
	store := newStore()
	first := newVisit(t, store)
	first.open([]File{{"small.bin", ownImage()}})
	first.open([]File{{"broken.bin", nil}})
	first.open([]File{{"large.bin", roms.Games[0].Image}, {"manual.pdf", make([]byte, largestKept)}})
	if got := first.player.Game().Program.Name(); got != "large" {
		t.Errorf("%s is running", got)
	}
	first.player.SaveAll()

	second := newVisit(t, store)
	recent := second.player.Preferences().Recent
	kept, _ := fs.Glob(second.store, "opened/*")
	if len(recent) != 1 || len(kept) != 1 || !second.player.Open(recent[0]) {
		t.Errorf("the next visit offers %q, and has %q", recent, kept)
	}
}
