package asmcommand

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/asm"
)

const twoBanks = `	processor 6502
	ifnconst LIVES
LIVES = 3
	endif
	org $1000
	rorg $F000
Start	lda #LIVES
	echo "lives", [LIVES]d
	org $2000
	rorg $F000
	sta $1FF8
	org $2FFC
	.word Start, Start
`

// inFolder moves to a new folder with these names and contents.
func inFolder(t *testing.T, files ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for i := 0; i < len(files); i += 2 {
		if err := os.WriteFile(files[i], []byte(files[i+1]), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func run(args string) (string, error) {
	job, err := Parse(strings.Fields(args))
	if err != nil {
		return "", err
	}
	var out strings.Builder
	err = job.Run(&out)
	return out.String(), err
}

func contents(name string) string {
	data, err := os.ReadFile(name)
	if err != nil {
		return "missing"
	}
	return string(data)
}

func TestNoFlags(t *testing.T) {
	inFolder(t, "game.asm", twoBanks)
	out, err := run("game.asm")
	const want = " lives 3\ngame.bin: 8192 bytes, 8183 free\n" +
		"  bank 0: 4094 of 4096 bytes free\n  bank 1: 4089 of 4096 bytes free\n"
	if image := contents("game.bin"); err != nil || out != want || len(image) != 8192 || image[:3] != "\xA9\x03\xFF" {
		t.Errorf("got %v, %d bytes and the messages\n%s", err, len(image), out)
	}
}

func TestSummaries(t *testing.T) {
	for _, c := range []struct{ source, want string }{
		{"Lives = 3\n", "game.bin: 0 bytes, since the source has no code or data\n"},
		{"\torg 0\n\t.byte 1\n", "game.bin: 1 byte, 0 free\n"},
		{"\torg 0\n\t.byte \"DPC+DPC+\"\n\torg $7FFF\n\t.byte 0\n",
			"  driver: 3064 of 3072 bytes free\n  bank 0: 4096 of"},
	} {
		inFolder(t, "game.asm", "\tprocessor 6502\n"+c.source)
		if out, err := run("game.asm"); err != nil || !strings.Contains(out, c.want) {
			t.Errorf("got %v and %q, want %q", err, out, c.want)
		}
	}
}

func TestFlags(t *testing.T) {
	for _, c := range []struct{ args, file, want string }{
		{"game.asm -f1 -oout", "out", "\x00\x10\xA9\x03"},
		{"game.asm -f2 -o out", "out", "\x00\x10\x02\x00\xA9\x03\x00\x20\x03\x00"},
		{"game.asm /f3 /oout -DLIVES=2+3 -p5 -S -R -d -m100", "out", "\xA9\x05"},
		{"game.asm -M -D -I -v -p -P -T", "game.bin", "\xA9\x03"},
		{"-DLIVES game.asm", "game.bin", "\xA9\x00"},
		{"game.asm -MLIVES=9", "game.bin", "\xA9\x09"},
		{"game.asm -lout", "out", "------- FILE game.asm LEVEL 1 PASS 1\n"},
		{"game.asm -sout", "out",
			"--- Symbol List (sorted by symbol)\nLIVES                    0003              (R )\n"},
		{"game.asm -sout -T1 -DA=$FFFF", "out", "--- Symbol List (sorted by address)\nLIVES "},
		{"--headers include", "include/macro.h", "; macro.h"},
	} {
		t.Run(c.args, func(t *testing.T) {
			inFolder(t, "game.asm", twoBanks)
			if out, err := run(c.args); err != nil || !strings.HasPrefix(contents(c.file), c.want) {
				t.Errorf("got %v and %.100q\n%s", err, contents(c.file), out)
			}
		})
	}
}

func TestQuiet(t *testing.T) {
	inFolder(t, "game.asm", twoBanks)
	if out, err := run("game.asm -v0"); err != nil || out != " lives 3\n" {
		t.Errorf("got %v and %q", err, out)
	}
}

func TestErrorsLeaveTheOldImage(t *testing.T) {
	inFolder(t, "game.asm", twoBanks+"\tlda Stort\n", "game.bin", "old")
	out, err := run("game.asm -E0 -lgame.lst")
	const message = "game.asm (14): error: Stort is not defined"
	_, faulty := errors.AsType[asm.Diagnostics](err)
	if !faulty || !strings.Contains(out, message+"; did you mean Start?\n") {
		t.Errorf("got %v and %q", err, out)
	}
	if contents("game.bin") != "old" || !strings.Contains(contents("game.lst"), message) {
		t.Errorf("the image is %.9q, and the listing\n%s", contents("game.bin"), contents("game.lst"))
	}
	if _, err := run("game.asm -R"); err == nil || contents("game.bin") != "missing" {
		t.Errorf("with -R: got %v and %.9q", err, contents("game.bin"))
	}
}

func TestEchoCannotDriveTheTerminal(t *testing.T) {
	inFolder(t, "game.asm", " echo \"\x1B[2J\"\n")
	if out, err := run("game.asm -v0"); err != nil || out != " \\x1b[2J\n" {
		t.Errorf("got %v and %q", err, out)
	}
}

func TestFilesBesideTheImageAreRenewed(t *testing.T) {
	inFolder(t, "game.asm", twoBanks, "game.bin.sym", "notes")
	for _, args := range []string{"game.asm -lgame.lst -sgame.sym -T1", "game.asm -DLIVES=9"} {
		if _, err := run(args); err != nil {
			t.Fatal(err)
		}
	}
	const symbols = "--- Symbol List (sorted by address)\nLIVES                    0009"
	if !strings.HasPrefix(contents("game.sym"), symbols) || !strings.Contains(contents("game.lst"), "a9 09") {
		t.Errorf("got\n%s%s", contents("game.sym"), contents("game.lst"))
	}
	if contents("game.bin.sym") != "notes" {
		t.Error("a file of another kind was replaced")
	}
}

func TestRefusals(t *testing.T) {
	for args, want := range map[string]string{
		"":                         "needs a source",
		"none.asm":                 "cannot read none.asm",
		"game.asm other.asm":       "one source",
		"game.asm -f4":             "-f4: it takes a number from 1 to 3",
		"game.asm -z":              "-z: there is no such flag",
		"game.asm -o":              "-o needs a name",
		"game.asm -ogame.asm":      "would be overwritten",
		"-l game.asm other.asm":    "-l needs a name",
		"-R -o game.asm other.asm": "-o needs a name",
		"other.asm -R -ogame.asm":  "game.asm is not a ROM image",
		"game.asm -svcs.h":         "vcs.h is not a symbol file",
		"game.asm -l./game.asm":    "would be overwritten",
		"game.asm -ox -sx":         "two outputs",
		"game.asm -m4":             "limit of 4096 bytes",
		"--headers .":              "vcs.h exists",
	} {
		t.Run(args, func(t *testing.T) {
			inFolder(t, "game.asm", twoBanks, "vcs.h", "mine", "other.asm", " wrong")
			if _, err := run(args); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
			if contents("game.asm") != twoBanks || contents("vcs.h") != "mine" {
				t.Error("a file was changed")
			}
			if files, _ := os.ReadDir("."); len(files) != 3 {
				t.Errorf("a file was written: %v", files)
			}
		})
	}
}
