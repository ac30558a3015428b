package keyed

import (
	"errors"
	"io/fs"
	"strings"
	"testing"
	"time"

	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/internal/files/storage/keyed/keyedtest"
)

func expectFile(t *testing.T, files storage.Storage, path, want string) {
	t.Helper()
	if got, err := fs.ReadFile(files, path); err != nil || string(got) != want {
		t.Errorf("%s has %q (%v), and not %q", path, got, err, want)
	}
}

func TestFilesOutlastThePage(t *testing.T) {
	store := &keyedtest.Store{Texts: map[string]string{"another program's": "key"}}
	page, later := New(store, nil), New(store, nil)
	for _, contents := range []string{"first", "\x00\xFFsecond"} {
		_ = page.Write("/a/b/ü.dat", []byte(contents))
		expectFile(t, later, "a/c/../b/ü.dat", contents)
	}
	if info, err := later.Stat("/a/b/ü.dat"); err != nil || info.Size() != 8 || time.Since(info.ModTime()) > time.Hour {
		t.Errorf("the file is %v (%v)", info, err)
	}
	if entries, err := later.ReadDir("/"); err != nil || len(entries) != 1 || !entries[0].IsDir() {
		t.Errorf("the root has %v (%v)", entries, err)
	}
	_ = page.Remove("/a")
	if _, err := later.Stat("/a/b/ü.dat"); !errors.Is(err, fs.ErrNotExist) || len(store.Texts) != 1 {
		t.Errorf("after its removal the file gives %v, and the store has %v", err, store.Texts)
	}
}

// The text is as the first version of the format has it, and must open in every later one.
func TestStoredTextOpens(t *testing.T) {
	const text = "H4sIEAAAAAAE/zIwMjctMDEtMDJUMTA6MDA6MDBaAEtUKE7OL0oFAFVdukMHAAAA"
	store := &keyedtest.Store{Texts: map[string]string{"sixer:/player/file": text, "sixer:/cut": text[:len(text)-8]}}
	expectFile(t, New(store, nil), "/player/file", "a score")
	if _, err := New(store, nil).Stat("/cut"); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("a file that is cut short gives %v", err)
	}
}

func TestRefusedFilesStayInMemory(t *testing.T) {
	store, refusals := &keyedtest.Store{Texts: map[string]string{}}, 0
	page := New(store, func(error) { refusals++ })
	_ = page.Write("file", []byte("old"))
	store.Refusal = errors.New("full")
	if err := page.Write("file", []byte("new")); err != nil || refusals != 1 {
		t.Errorf("a refused write gives %v, and %d reports", err, refusals)
	}
	expectFile(t, page, "file", "new")
	expectFile(t, New(store, nil), "file", "old")
	store.Refusal = nil
	_ = page.Write("file", []byte("newer"))
	expectFile(t, page, "file", "newer")
}
