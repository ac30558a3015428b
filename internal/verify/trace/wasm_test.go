package trace

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/roms"
)

// traceGames plays each built-in game with random input. Space Rocks runs on the ARM, and the others are plain.
func traceGames(t *testing.T) []byte {
	var lines bytes.Buffer
	for _, game := range roms.Games {
		c, err := console.New(game.Image, console.Options{Controllers: game.Controllers})
		if err == nil {
			err = Run(c, &lines, Options{Frames: 2000, Input: drive.Random(1)})
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return lines.Bytes()
}

// TestSameInWebAssembly runs itself again as WebAssembly, where it only writes its traces to a file.
func TestSameInWebAssembly(t *testing.T) {
	const variable = "SIXER_WASM_TRACE"
	if path := os.Getenv(variable); runtime.GOOS == "js" {
		if err := os.WriteFile(path, traceGames(t), 0o666); err != nil {
			t.Fatal(err)
		}
		return
	}
	if _, err := exec.LookPath("node"); err != nil || os.Getenv("SIXER_LONG") == "" {
		t.Skip("it needs node, and SIXER_LONG=1")
	}
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	runner := filepath.Join(strings.TrimSpace(string(goRoot)), "lib", "wasm", "wasm_exec_node.js")
	path := filepath.Join(t.TempDir(), "trace")
	cmd := exec.Command("go", "test", "-count=1", "-run", t.Name(), "-exec", "node --stack-size=8192 '"+runner+"'")
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", variable+"="+path)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	got, err := os.ReadFile(path)
	if want := traceGames(t); err != nil || !bytes.Equal(got, want) {
		t.Errorf("the trace in WebAssembly, of %d bytes, is not the native one of %d (%v)", len(got), len(want), err)
	}
}
