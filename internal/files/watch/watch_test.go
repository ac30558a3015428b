package watch

import (
	"io/fs"
	"sync"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"
)

// sharedFS lets a test change files while the poller looks at them.
type sharedFS struct {
	sync.Mutex
	files fstest.MapFS
}

func (s *sharedFS) Open(name string) (fs.File, error) {
	s.Lock()
	defer s.Unlock()
	return s.files.Open(name)
}

func (s *sharedFS) save(name string) {
	s.Lock()
	defer s.Unlock()
	s.files[name] = &fstest.MapFile{ModTime: time.Now()}
}

func TestASettledChangeReloadsOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		files := &sharedFS{files: fstest.MapFS{}}
		reloads := make(chan bool, 100)
		defer Files(files, []string{"main"}, func() ([]string, bool) {
			reloads <- true
			return []string{"included"}, false
		})()
		expect := func(want int) {
			t.Helper()
			time.Sleep(5 * time.Second)
			if len(reloads) != want {
				t.Fatalf("%d reloads, want %d", len(reloads), want)
			}
		}
		files.save("included")
		expect(0)
		for range 10 {
			files.save("main")
			time.Sleep(pollInterval / 2)
		}
		expect(1)
		files.save("included")
		expect(2)
	})
}
