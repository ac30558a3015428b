package trace

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/console"
)

// The scenes write every register at every cycle of the line. Their traces were recorded from Stella 8.0_pre; a
// question mark is where another emulator differs, and the value is required all the same.
func TestScenes(t *testing.T) {
	images, _ := filepath.Glob("../../../testdata/scenes/*.bin")
	if len(images) != 84 {
		t.Fatalf("found %d scenes", len(images))
	}
	for _, path := range images {
		image, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		recorded, err := os.ReadFile(strings.TrimSuffix(path, ".bin") + ".trace")
		if err != nil {
			t.Fatal(err)
		}
		want := strings.ReplaceAll(string(recorded), "?", "")
		for _, observed := range []bool{false, true} {
			c, err := console.New(image, console.Options{})
			if err != nil {
				t.Fatal(err)
			}
			if observed {
				c.Observe(console.Observer{Access: func(console.Access) {}})
			}
			var got bytes.Buffer
			if err := Run(c, &got, Options{Frames: 16}); err != nil || got.String() != want {
				t.Errorf("%s, observed %v: %v; got\n%swant\n%s", filepath.Base(path), observed, err, &got, want)
			}
		}
	}
}
