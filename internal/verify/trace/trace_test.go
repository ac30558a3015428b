package trace

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/console"
)

// The scenes write every register at every cycle of the line. Their traces were recorded from Stella 8.0_pre.
// A value ends in ? or ! where another emulator differs, and is required all the same unless changed.tsv lists it.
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
		want := expectedTrace(t, strings.TrimSuffix(filepath.Base(path), ".bin"), string(recorded))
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

// expectedTrace returns a scene's recording with the values put in that follow a real console instead of Stella.
func expectedTrace(t *testing.T, scene, recorded string) string {
	t.Helper()
	changes, err := os.ReadFile("../../../testdata/scenes/changed.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(changes)) {
		const sceneColumn, recordedColumn, sixerColumn = 0, 3, 4
		if columns := strings.Fields(line); columns[sceneColumn] == scene {
			// Only a value with a ! can change: there an emulator that passes every console test differs too.
			recorded = strings.Replace(recorded, columns[recordedColumn]+"!", columns[sixerColumn], 1)
		}
	}
	return strings.NewReplacer("?", "", "!", "").Replace(recorded)
}
