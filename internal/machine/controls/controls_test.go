package controls

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
)

func read(t *testing.T, text string) (Timeline, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "moves")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return ReadFile(path)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	want := Timeline{{3, console.Input{Switches: console.Reset, Ports: [2]controller.Controls{
		{Buttons: controller.Up}, {Paddles: [2]int16{-20}}}}}, {Frame: 9}}
	for _, text := range []string{
		"3 up reset p2.paddle=-20\n9\n",
		"\uFEFF# caf\xE9\r\n\r\n\t3\tUP Reset P2.Paddle=-20 # go\r\n9",
		"# old Mac\r3 P1.up reset p2.paddle=-20\r9\r",
	} {
		if got, err := read(t, text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q gives %v, %v", text, got, err)
		}
	}
	if rest := (console.Input{}); want.At(2) != rest || want.At(3) != want[0].Input || want.At(8) != want[0].Input || want.At(9) != rest {
		t.Error("a change does not hold from its frame to the next change")
	}
}

func TestBadLinesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"\nup":           `:2: a line starts with a frame number`,
		"5\n5":           `:2: frame 5 follows frame 5`,
		"1 paddle":       `:1: "paddle": write paddle=N`,
		"1 dx=900":       `from -127 to 127`,
		"1 fire=1":       `takes no number`,
		"\xFF\xFE1\x00 ": `UTF-16`,
	} {
		if _, err := read(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestRandomInputRoundTripsAndIsPossible(t *testing.T) {
	const vertical, horizontal = controller.Up | controller.Down, controller.Left | controller.Right
	var seen controller.Buttons
	for frame := 0; frame < 8000; frame += 8 {
		input := Random(7, frame)
		var again console.Input
		if err := Hold(&again, Tokens(input)...); err != nil || again != input {
			t.Fatalf("%v comes back as %v, %v", input, again, err)
		}
		held := input.Ports[0].Buttons
		if seen |= held; held&vertical == vertical || held&horizontal == horizontal {
			t.Fatalf("frame %d holds opposite directions", frame)
		}
	}
	if seen != 2*controller.SecondFire-1 {
		t.Errorf("only the buttons %b were pressed", seen)
	}
}
