package detect_test

import (
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/detect"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/verify/sixtest"
	"github.com/sixer-emu/sixer/roms"
)

const programs = "../../../testdata/controllers"

// Each controller has a small program, with a script that drives it through whatever is detected.
func TestControllerScripts(t *testing.T) { sixtest.RunAll(t, programs) }

func TestEachControllerIsDetected(t *testing.T) {
	for _, name := range controller.KindNames() {
		if strings.HasPrefix(name, "quadtari") {
			continue
		}
		program, err := loader.Load(programs + "/" + name + ".asm")
		if err != nil {
			t.Fatal(err)
		}
		want := name + " joystick"
		if name == "keypad" || name == "savekey" {
			want = "joystick " + name
		}
		verdicts := detect.Controllers(program.Image, "")
		if got := strings.Join([]string{verdicts[0].Kind.String(), verdicts[1].Kind.String()}, " "); got != want {
			t.Errorf("%s.asm: got %s, want %s", name, got, want)
		}
	}
}

func TestProgramsThatCannotRunGetJoysticks(t *testing.T) {
	for _, image := range [][]byte{nil, []byte(strings.Repeat("\x12", 4096)), make([]byte, 4096)} {
		if verdicts := detect.Controllers(image, ""); verdicts[0].Kind != controller.Joystick || verdicts[1].Kind != controller.Joystick {
			t.Errorf("got %v", verdicts)
		}
	}
}

func TestAGameForJoystickOrPaddlesGetsAJoystick(t *testing.T) {
	if got := detect.Controllers(roms.Lookup("neonbricks").Image, "")[0]; got.Kind != controller.Joystick {
		t.Errorf("got %v", got)
	}
}
