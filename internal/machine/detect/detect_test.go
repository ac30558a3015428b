package detect_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/detect"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/verify/sixtest"
	"github.com/sixer-emu/sixer/roms"
)

const programs = "../../../testdata/controllers"

// assemble builds a source whose lines are parted by "|". A line that starts with a word and ":" has a label.
func assemble(t *testing.T, source string) []byte {
	t.Helper()
	frame, err := os.ReadFile(programs + "/frame.h")
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	for line := range strings.SplitSeq(source, "|") {
		line = strings.TrimSpace(line)
		if !strings.Contains(line, ":") {
			text.WriteString("\t")
		}
		text.WriteString(line + "\n")
	}
	files := fstest.MapFS{"main.asm": {Data: []byte(text.String())}, "frame.h": {Data: frame}}
	result, err := asm.Assemble(files, "main.asm", asm.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return result.Image
}

// verdicts gives the controllers of an image and, if it is not the usual one, the first player's port and paddle.
func verdicts(image []byte) string {
	ports := detect.Controllers(detect.Cartridge{Image: image})
	text := fmt.Sprint(ports.Verdicts[0].Kind, ports.Verdicts[1].Kind)
	if ports.Port != 0 || ports.Paddle != 0 {
		text += fmt.Sprintf(" %d/%d", ports.Port, ports.Paddle)
	}
	return text
}

// Each controller has a small program, with a script that drives it through whatever is detected.
func TestControllerScripts(t *testing.T) { sixtest.RunAll(t, programs) }

func TestEachControllerIsDetected(t *testing.T) {
	for _, name := range controller.KindNames() {
		program, err := loader.Load(programs + "/" + name + ".asm")
		if err != nil {
			t.Fatal(err)
		}
		want := name + " joystick"
		if name == "keypad" || strings.Contains(name, "savekey") {
			want = "joystick " + name
		}
		if got := verdicts(program.Image); !strings.HasPrefix(got, want) {
			t.Errorf("%s.asm: got %s, want %s", name, got, want)
		}
	}
}

func TestWaysToUseThePorts(t *testing.T) {
	const (
		timePaddle = "lda INPT0 | bmi .a | sty $80 | .a:"
		charge     = "sta WSYNC | sta WSYNC | sta WSYNC | sta WSYNC |"
		// grayStep leaves -1, 0 or 1 in A, and a copy of the pins in $84.
		grayStep = `lda SWCHA | sta $84 | lsr | lsr | lsr | lsr | and #3 | sta $83 | ora $82 | tax |
			lda $83 | asl | asl | sta $82 | lda .gray,x | jmp .step |
			.gray: .byte 0,1,-1,0, -1,0,0,1, 1,0,0,-1, 0,-1,1,0 | .step: clc |`
		// pressed leaves in A the directions that have been pressed since the last frame.
		pressed = "lda SWCHA | tax | eor #$FF | and $82 | stx $82 |"
	)
	for _, c := range []struct{ name, eachFrame, eachLine, want string }{
		{"a pull from the TIA", "", timePaddle + "tsx | stx $81 | ldx #$1B | txs | pla | ldx $81 | txs",
			"paddles joystick"},
		{"an indexed store", "ldx #1 | sta ENAM0,x", timePaddle + "lda INPT2 | bmi .b | sty $81 | .b:",
			"paddles paddles"},
		{"the other fire pin by index", "ldx #1 | lda INPT4,x | sta $81", timePaddle, "paddles joystick"},
		{"a NOP that takes time", "nop INPT4", timePaddle, "paddles joystick"},
		{"paddles or a joystick", "lda INPT4 | sta $81", timePaddle, "joystick joystick"},
		{"the second paddle", "", "ldx #1 | lda INPT0,x | bmi .a | sty $80 | .a:", "paddles joystick 0/1"},
		{"the fourth paddle", "", "lda INPT3 | bmi .a | sty $80 | .a:", "joystick paddles 1/1"},

		{"a plain count of steps", grayStep + "adc $81 | sta $81", "", "driving joystick"},
		{"steps among eight angles", grayStep + "adc $81 | and #7 | sta $81", "", "driving joystick"},
		{"steps in the top bits", grayStep + "asl | asl | asl | asl | asl | clc | adc $81 | sta $81",
			"", "driving joystick"},
		{"steps by one pin's edges", pressed + `and #$10 | beq .z | txa | and #$20 | beq .l | inc $81 | rts |
			.l: dec $81 | .z:`, "", "driving joystick"},
		{"a bat that goes up and down", "lda SWCHA | asl | asl | bmi .a | inc $81 | .a: asl | bmi .b | dec $81 | .b:",
			"", "joystick joystick"},
		{"a menu", pressed + "asl | asl | bpl .a | inc $81 | .a: asl | bpl .b | dec $81 | .b:",
			"", "joystick joystick"},
		{"a menu that waits for the centre", `lda SWCHA | ldx $82 | sta $82 | inx | bne .z | asl | asl | bmi .a |
			inc $81 | .a: asl | bmi .z | dec $81 | .z:`, "", "joystick joystick"},

		{"two rows of keys", charge + `lda #$0F | sta SWACNT | bit INPT2 | bmi .a | inc $80 | .a: bit INPT4 |
			inc $88 | lda $88 | and #1 | clc | adc #$0D | sta SWCHA`, "", "joystick keypad"},
		{"one row of keys", charge + "lda #$10 | sta SWACNT | bit INPT0 | bmi .a | inc $80 | .a:",
			"", "keypad joystick"},

		{"a wait for a Genesis pad", charge + "bit $80 | bmi .z | lda INPT1 | bpl .z | dec $80 | .z:",
			"", "genesis joystick"},
		{"such a wait with no picture", charge + ".w: lda INPT1 | bpl .w", "", "genesis joystick"},
		{"ldy 8 for ldy #8", "ldy 8 | sty COLUBK | sty $80", "", "joystick joystick"},
		{"lda 9 for lda #9", "lda 9 | sta COLUBK | sta $80", "", "joystick joystick"},

		{"the right fire button", "lda INPT5 | bmi .a | inc $80 | .a:", "", "joystick joystick 1/0"},
		{"the right directions", "lda SWCHA | sta $81 | lsr | bcs .a | inc $80 | .a:", "", "joystick joystick 1/0"},
		{"the directions of both", "lda SWCHA | cmp #$FF | beq .a | inc $80 | .a:", "", "joystick joystick"},

		{"one joystick on both sides of a dump", `lda #$82 | sta VBLANK | sta WSYNC | sta WSYNC | bit SWCHA | bmi .a |
			inc $80 | .a: lda #2 | sta VBLANK | sta WSYNC | sta WSYNC | bit INPT4 | bmi .b | inc $81 | .b: bit SWCHA`,
			"", "joystick joystick"},
		{"a trigger that is masked late", charge + "lda INPT0 | lsr | and #$40 | sta $80", "", "boostergrip joystick"},
		{"a SaveKey that is used late", "rts | lda #$18 | sta SWCHA | lsr | sta SWACNT", "", "joystick savekey"},
		{"a signature", `rts | .byte "QUADL"`, "", "quadtari joystick"},
	} {
		t.Run(c.name, func(t *testing.T) {
			image := assemble(t, `include "frame.h" | EachFrame: subroutine |`+c.eachFrame+
				"| rts | EachLine: subroutine |"+c.eachLine+"| rts | VECTORS")
			if got := verdicts(image); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestProgramsThatCannotRunGetJoysticks(t *testing.T) {
	for _, image := range [][]byte{nil, []byte(strings.Repeat("\x12", 4096)), make([]byte, 4096)} {
		if got := verdicts(image); got != "joystick joystick" {
			t.Errorf("got %s", got)
		}
	}
}

// A built-in game gets the same when its image is opened as a file. If it takes several controllers for its first
// player, it may get any that has a joystick in it.
func TestTheBuiltInGamesImages(t *testing.T) {
	for _, game := range roms.All() {
		for port, got := range detect.Controllers(detect.Cartridge{Image: game.Image}).Verdicts {
			want := game.Controllers[port]
			hasStick := got.Kind.Heeds(controller.Controls{Buttons: controller.Up})
			if got.Kind != want && (port != 0 || !hasStick) {
				t.Errorf("%s, port %d: %v, want %v", game.Name, port, got, want)
			}
		}
	}
}

func TestStandardsInNames(t *testing.T) {
	for name, want := range map[string]string{
		"Game (PAL).bin": "PAL", "game_pal.a26": "PAL", "Game (PAL-60).bin": "PAL60", "gamePAL60.bin": "PAL60",
		"pal60.bin": "PAL60", "Game [PAL 60]": "PAL60", "Game (1983) (SECAM).a26": "SECAM", "g-secam60.bin": "SECAM60",
		"game_NTSC50.bin": "NTSC50", "Game (PAL-N).bin": "NTSC50", "Game (PAL-M).bin": "NTSC", "a.pal.bin": "PAL",
		"Game (NTSC) (from PAL).bin": "NTSC", "Game (PAL, prototype).bin": "PAL",
		"Palace.bin": "<nil>", "Pal Joey.bin": "<nil>", "my-palette.bin": "<nil>", "nepal.bin": "<nil>",
		"Pen Pal.bin": "<nil>", "My Pal Joey.bin": "<nil>", "Pen Pal v2.bin": "<nil>", "Pen Pal (1983).a26": "<nil>",
		"Pen Pal 2.bin": "<nil>", "Pen Pal II.bin": "<nil>", "Pen Pal - The Game.bin": "<nil>",
		"Pen Pal (PAL).bin": "PAL", "Game PAL.bin": "PAL", "Game Pal 60.bin": "PAL60", "Game Pal M.bin": "NTSC",
	} {
		if got := fmt.Sprint(detect.StandardInName(name)); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}
