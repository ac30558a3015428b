package nvram

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/files/nvram/savekeytest"
	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/roms"
)

// window is what one running program has: its own File, and a console attached to it.
type window struct {
	*SaveKey
	console *console.Console
}

func openWindow(t *testing.T, path string) window {
	t.Helper()
	file, err := OpenSaveKey(storage.Disk{}, path)
	if err != nil {
		t.Fatal(err)
	}
	options := console.Options{Controllers: [2]controller.Kind{1: controller.SaveKey}}
	c, err := console.New(roms.Lookup("neonbricks").Image, options)
	if err != nil {
		t.Fatal(err)
	}
	file.Attach(c)
	return window{file, c}
}

func (w window) save(t *testing.T, addr uint16, values ...byte) {
	savekeytest.Store(w.console, addr, values...)
	if _, err := w.console.RunFrame(); err != nil {
		t.Error(err)
	}
	if err := w.Flush(); err != nil {
		t.Error(err)
	}
}

func expect(t *testing.T, path string, addr int, values ...byte) {
	t.Helper()
	contents, err := os.ReadFile(path)
	if err != nil || len(contents) != controller.MemorySize {
		t.Fatalf("%d bytes, %v", len(contents), err)
	}
	if got := contents[addr:][:len(values)]; !bytes.Equal(got, values) {
		t.Errorf("at $%04X: % X, want % X", addr, got, values)
	}
}

func TestAWriteReachesTheFileByItselfAndTheNextConsole(t *testing.T) {
	path := filepath.Join(t.TempDir(), "key.dat")
	w := openWindow(t, path)
	savekeytest.Store(w.console, 0x3000, 1, 2, 3)
	for deadline := time.Now().Add(20 * time.Second); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if _, err := os.Stat(path); err == nil {
			break
		}
	}
	expect(t, path, 0x2FFF, 0xFF, 1, 2, 3, 0xFF)
	if got := openWindow(t, path).console.SaveKey().At(0x3001); got != 2 {
		t.Errorf("a new console reads %d", got)
	}
	if err := w.Flush(); err != nil {
		t.Fatal(err)
	}
	if left, _ := os.ReadDir(filepath.Dir(path)); len(left) != 1 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestWindowsKeepEachOthersData(t *testing.T) {
	path := filepath.Join(t.TempDir(), "key.dat")
	var group sync.WaitGroup
	var want []byte
	for game := range byte(4) { // all within one page of the chip
		w := openWindow(t, path)
		group.Go(func() {
			for i := range byte(4) {
				w.save(t, 0x600+uint16(4*game+i), 4*game+i)
			}
		})
		want = append(want, 4*game, 4*game+1, 4*game+2, 4*game+3)
	}
	group.Wait()
	expect(t, path, 0x600, want...)
}

func TestARecordIsNeverAMixOfTwoWindows(t *testing.T) {
	path := filepath.Join(t.TempDir(), "key.dat")
	first, second := openWindow(t, path), openWindow(t, path)
	first.save(t, 0x100, 1, 0xFF)
	second.save(t, 0x100, 0xFF, 2) // its first byte is what this window had already
	expect(t, path, 0x100, 0xFF, 2)
}

func TestAFileOfTheWrongSizeIsLeftAlone(t *testing.T) {
	for _, size := range []int{1, controller.MemorySize - 1, controller.MemorySize + 1} {
		path := filepath.Join(t.TempDir(), "key.dat")
		w, wrong := openWindow(t, path), make([]byte, size)
		if err := os.WriteFile(path, wrong, 0o666); err != nil {
			t.Fatal(err)
		}
		_, err := OpenSaveKey(storage.Disk{}, path)
		if err == nil || !strings.Contains(err.Error(), path+": a SaveKey file has 32768 bytes") {
			t.Errorf("Open of %d bytes: %v", size, err)
		}
		savekeytest.Store(w.console, 0, 7)
		if w.Flush() == nil || w.Err() == nil {
			t.Errorf("no error from a write onto %d bytes", size)
		}
		if now, _ := os.ReadFile(path); !bytes.Equal(now, wrong) {
			t.Errorf("the file of %d bytes was changed", size)
		}
		if err := os.Remove(path); err != nil {
			t.Fatal(err)
		}
		if err := w.Flush(); err != nil {
			t.Fatal(err)
		}
		expect(t, path, 0, 7) // the change waited
	}
}
