package progress

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestOnlyALongRunShowsABar(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var terminal strings.Builder
		bar := New(&terminal)
		bar.Show(1, 4, "frames")
		bar.Erase()
		if terminal.Len() > 0 {
			t.Errorf("a short run drew %q", &terminal)
		}
		time.Sleep(time.Second)
		bar.Show(2, 4, "frames")
		bar.Show(3, 4, "frames")
		bar.Erase()
		want := eraseLine + strings.Repeat("█", 12) + strings.Repeat("░", 12) + " 2/4 frames" + eraseLine
		if terminal.String() != want {
			t.Errorf("drew %q", &terminal)
		}
	})
}
