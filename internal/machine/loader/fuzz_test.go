package loader

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/sixer-emu/sixer/controller"
)

// FuzzLoad gives the loader any bytes under each kind of name. Whatever loads must run, or stop with an error.
func FuzzLoad(f *testing.F) {
	image := bytes.Repeat([]byte{0x85, 0x02, 0xAD, 0xF9, 0xFF, 0x86, 0x3F, 0xF0}, 8)
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	if err := archive.AddFS(fstest.MapFS{"game.a26": {Data: image}}); err != nil || archive.Close() != nil {
		f.Fatal(err)
	}
	names := []string{"game.bin", "game.zip", "game.3f", "game.sym", "game.lst", "game.gz", "game.2n1", "4 in 1.bin"}
	f.Add(image, uint8(0), uint8(7))
	f.Add(packed.Bytes(), uint8(1), uint8(0))
	f.Add([]byte("--- Symbol List (sorted by symbol)\nStart f000 (R )\n"), uint8(3), uint8(0))
	const listing = "------- FILE a.asm LEVEL 1 PASS 2\n      1  f000\t\t       85 02\t   Start      sta\t2\n"
	f.Add([]byte(listing), uint8(4), uint8(0))
	folder := f.TempDir()
	f.Fuzz(func(t *testing.T, data []byte, name, doublings uint8) {
		write := func(name string, data []byte) string {
			path := filepath.Join(folder, name)
			if err := os.WriteFile(path, data, 0o666); err != nil {
				t.Fatal(err)
			}
			t.Cleanup(func() { _ = os.Remove(path) })
			return path
		}
		path := write(names[int(name)%len(names)], bytes.Repeat(data, 1<<(doublings%11)))
		if kind := extension(path); kind == "sym" || kind == "lst" {
			path = write("game.bin", image)
		}
		program, err := Load(path)
		if err != nil {
			return
		}
		program.Source()
		joystick := new(controller.Joystick)
		if c, err := program.PowerOn(Setup{Controllers: [2]*controller.Kind{joystick, joystick}}); err == nil {
			_, _ = c.Advance()
		}
	})
}
