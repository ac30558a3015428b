package library

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/roms"
)

// A collection is a folder of ROMs, with a library's own folders beside it.
type collection struct {
	t      testing.TB
	folder string
	config Config
}

func newCollection(t testing.TB) *collection {
	return &collection{t, t.TempDir(), Config{Storage: storage.Disk{}, Folder: t.TempDir(), Cache: t.TempDir()}}
}

func (c *collection) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *collection) write(name string, data []byte) (path string) {
	path = filepath.Join(c.folder, name)
	c.must(os.MkdirAll(filepath.Dir(path), 0o777))
	c.must(os.WriteFile(path, data, 0o666))
	return path
}

// add writes a different image under each name.
func (c *collection) add(names ...string) {
	for _, name := range names {
		c.write(name, imageFor(name))
	}
}

func imageFor(name string) []byte {
	image := bytes.Clone(roms.Games[0].Image)
	copy(image[len(image)-2:], loader.ImageID([]byte(name))) // the BRK vector
	return image
}

func (c *collection) until(what string, happened func() bool) {
	c.t.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			c.t.Fatalf("%s did not come", what)
		}
	}
}

func (c *collection) finishScan(l *Library) (problems []error) {
	c.until("the end of the scan", func() bool {
		problems = append(problems, l.Update()...)
		return !l.Scanning()
	})
	return problems
}

func (c *collection) open() *Library {
	l := Open(c.config)
	c.t.Cleanup(func() { c.must(l.Close()) })
	c.must(l.AddFolder(c.folder))
	if problems := c.finishScan(l); problems != nil {
		c.t.Fatal(problems)
	}
	return l
}

func (c *collection) picturesOf(l *Library, games []*Game) (pictures []Picture) {
	var wanted []*ROM
	for _, game := range games {
		wanted = append(wanted, game.Variants[0])
	}
	l.WantPictures(wanted)
	for _, rom := range wanted {
		c.until("a picture", func() bool {
			picture, ready := l.Picture(rom)
			if ready {
				pictures = append(pictures, picture)
			}
			return ready
		})
	}
	return pictures
}

func expectTitles(t *testing.T, l *Library, query Query, want string) {
	t.Helper()
	var titles []string
	for _, game := range l.Find(query) {
		titles = append(titles, game.Title+strings.Repeat("*", len(game.Variants)-1))
	}
	if got := strings.Join(titles, ", "); got != want {
		t.Errorf("%+v finds %s; want %s", query, got, want)
	}
}

func zipOf(t *testing.T, names ...string) []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range names {
		file, err := archive.Create(name)
		if err == nil {
			_, err = file.Write(imageFor(name))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.Bytes()
}

func TestAScanFindsEveryROMOnce(t *testing.T) {
	c := newCollection(t)
	c.add("Zed 10.bin", "a/b/Zed 9.A26", "The Moon (PAL).bin", "a/moon.rom", ".hidden/x.bin", "notes.txt", "game.asm")
	c.write("Single.zip", zipOf(t, "s.bin", "manual.txt"))
	padding := make([]byte, 300<<10) // a large zip is first listed by its directory
	c.write("pack.zip", append(padding, zipOf(t, "in/Beta.bin", "Alpha.bin")...))
	elsewhere := newCollection(t)
	elsewhere.add("Linked.bin")
	if os.Symlink(c.folder, filepath.Join(c.folder, "a", "circle")) != nil {
		t.Skip("this user cannot make links")
	}
	c.must(os.Symlink(elsewhere.folder, filepath.Join(c.folder, "out")))
	l := c.open()
	expectTitles(t, l, Query{}, "Alpha, Beta, Linked, Moon*, Single, Zed 9, Zed 10")

	program, err := l.Find(Query{Search: "beta"})[0].Variants[0].Target(storage.Disk{}).Load()
	if err != nil || !bytes.Equal(program.Image, imageFor("in/Beta.bin")) {
		t.Errorf("another image of the zip was loaded (%v)", err)
	}
	c.must(l.AddFolder(filepath.Join(c.folder, "a")))
	c.must(os.Remove(filepath.Join(c.folder, "pack.zip")))
	c.add("New.bin")
	l.Scan()
	c.finishScan(l)
	expectTitles(t, l, Query{}, "Linked, Moon*, New, Single, Zed 9, Zed 10")
	l.RemoveFolder(c.folder)
	c.finishScan(l)
	expectTitles(t, l, Query{}, "")
}

func TestGamesAreSearchedSortedAndRemembered(t *testing.T) {
	c := newCollection(t)
	c.add("Café Rush (1984) (Acme).bin", "Pac-Kid (1979) (Other).bin", "Kid Zero.bin")
	l := c.open()
	for search, want := range map[string]string{
		"CAFE": "Café Rush", "packid": "Pac-Kid", "kid": "Kid Zero, Pac-Kid", "198 acme": "Café Rush", "bin": "",
	} {
		expectTitles(t, l, Query{Search: search}, want)
	}
	l.SetOrder(ByYear)
	expectTitles(t, l, Query{}, "Pac-Kid, Café Rush, Kid Zero")
	zero := l.Find(Query{Search: "zero"})[0]
	l.SetFavourite(zero, true)
	l.NotePlayed(zero.Variants[0].ImageID)
	l.SetOrder(ByLastPlayed)
	c.must(l.Close())

	c.must(os.Rename(filepath.Join(c.folder, "Kid Zero.bin"), filepath.Join(c.folder, "Renamed.bin")))
	l = Open(c.config)
	l.Scan()
	c.finishScan(l)
	expectTitles(t, l, Query{}, "Renamed, Café Rush, Pac-Kid")
	expectTitles(t, l, Query{FavouritesOnly: true}, "Renamed")
	c.must(l.Close())
}

func TestTheSampleOfVersion1Loads(t *testing.T) {
	l := Open(Config{Storage: storage.Disk{}, Folder: "testdata/v1"})
	game := &Game{Variants: []*ROM{{}, {ImageID: "0123456789abcdef"}}}
	broken := &Game{Variants: []*ROM{{Source: Source{Path: "/roms/broken.bin"}}}}
	latest, when := l.LastPlayed(game)
	got := fmt.Sprint(l.Folders(), l.Order(), l.IsFavourite(game), l.IsFavourite(broken),
		latest.ImageID, when, l.Close())
	if want := "[/roms]last playedtrue true0123456789abcdef2027-01-02 10:00:00.5 +0000 UTC <nil>"; got != want {
		t.Errorf("got %s", got)
	}
}

func TestADamagedRecordIsReportedAndLeftAlone(t *testing.T) {
	for text, want := range map[string]string{`{"folders": [`: "damaged", `{"version": 2, "order": 7}`: "later sixer"} {
		c := newCollection(t)
		path := filepath.Join(c.config.Folder, recordName)
		c.must(os.WriteFile(path, []byte(text), 0o666))
		l := Open(c.config)
		l.SetOrder(ByYear)
		err := l.Close()
		if after, _ := os.ReadFile(path); string(after) != text || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s became %s, with %v", text, after, err)
		}
	}
}

func TestAFolderThatHasGoneIsReportedAndKept(t *testing.T) {
	c := newCollection(t)
	l := c.open()
	c.must(os.Remove(c.folder))
	l.Scan()
	if problems := c.finishScan(l); len(problems) != 1 || len(l.Folders()) != 1 {
		t.Errorf("%v, with the folders %v", problems, l.Folders())
	}
}

// program returns a 4K image that starts with some code.
func program(code ...byte) []byte {
	image := make([]byte, 4096)
	copy(image, code)
	copy(image[len(image)-4:], []byte{0x00, 0xF0, 0x00, 0xF0})
	return image
}

func TestABrokenOrEndlessROMSaysWhy(t *testing.T) {
	c := newCollection(t)
	c.write("a.bin", []byte("some\ntext\n"))
	c.write("b.zip", []byte("PK"))
	c.write("c.bin", nil)
	c.write("d.bin", program(0x02))             // JAM
	c.write("e.bin", program(0x4C, 0x00, 0xF0)) // a loop that draws nothing
	l := c.open()
	for i, picture := range c.picturesOf(l, l.Find(Query{})) {
		want := [...]string{"is text", "not a valid zip", "empty", "jammed", "VSYNC"}[i]
		if picture.Image != nil || !strings.Contains(picture.Problem, want) {
			t.Errorf("ROM %d has the problem %q, want %q", i, picture.Problem, want)
		}
	}
}

func countColours(picture *image.RGBA) int {
	colours := map[[4]byte]bool{}
	for pixel := range slices.Chunk(picture.Pix, 4) {
		colours[[4]byte(pixel)] = true
	}
	return len(colours)
}

func TestEachBuiltInGameGetsAColourfulPicture(t *testing.T) {
	for _, game := range roms.Games {
		picture := photograph(context.Background(), loader.Target{ROM: game.Name})
		if picture.Image == nil || countColours(picture.Image) < 8 {
			t.Errorf("%s has a poor picture, or the problem %q", game.Name, picture.Problem)
		}
	}
}

func TestPicturesAreKeptUntilTheirFilesChange(t *testing.T) {
	c := newCollection(t)
	c.add("game.bin")
	l := c.open()
	made := c.picturesOf(l, l.Find(Query{}))[0]
	source := l.Find(Query{})[0].Variants[0].Source
	c.must(l.Close())
	if kept := readPicture(c.config, source); kept == nil || !bytes.Equal(kept.Pix, made.Image.Pix) {
		t.Error("the cache does not have the picture")
	}
	if names, _ := os.ReadDir(c.config.Folder); len(names) != 1 {
		t.Errorf("more than the record has been stored: %v", names)
	}

	c.write("game.bin", roms.Games[2].Image)
	c.must(c.open().Close())
	if readPicture(c.config, source) != nil {
		t.Error("the old file's picture is still in the cache")
	}
}

// BenchmarkFirstSight times a first visit to 5,000 ROMs: copies of the built-in games or, if SIXER_ROMS is set, of the
// files that its pattern matches.
func BenchmarkFirstSight(b *testing.B) {
	const count, inSight = 5000, 24
	c := newCollection(b)
	paths, _ := filepath.Glob(os.Getenv("SIXER_ROMS"))
	for i := range count {
		image, extension := roms.Games[i%len(roms.Games)].Image, ".bin"
		if paths != nil {
			var err error
			image, err = os.ReadFile(paths[i%len(paths)])
			c.must(err)
			extension = cmp.Or(filepath.Ext(paths[i%len(paths)]), extension)
		}
		c.write(fmt.Sprintf("%d/Game %s%s", i/250, loader.ImageID(fmt.Append(nil, i)), extension), image)
	}
	var list, pictures, titles time.Duration
	for b.Loop() {
		c.config.Folder, c.config.Cache = b.TempDir(), b.TempDir()
		start, l := time.Now(), Open(c.config)
		c.must(l.AddFolder(c.folder))
		c.until("the list", func() bool { return l.Update() == nil && l.Count() > count/2 })
		list += time.Since(start)
		c.picturesOf(l, l.Find(Query{})[:inSight])
		pictures += time.Since(start)
		c.finishScan(l)
		titles += time.Since(start)
		c.must(l.Close())
	}
	for unit, total := range map[string]time.Duration{"s/list": list, "s/pictures": pictures, "s/titles": titles} {
		b.ReportMetric(total.Seconds()/float64(b.N), unit)
	}
}
