package project

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/tia"
)

// inProject moves to a new folder that has a project file with this text.
func inProject(t *testing.T, text string) {
	t.Helper()
	t.Chdir(t.TempDir())
	if err := os.WriteFile(FileName, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestOptionsWinOverTheVariantAndThatOverTheTop(t *testing.T) {
	const text = `# café
source = 'src\main.asm'
include = "inc"
define = { A = 1, B = "$F0", C = true, D = 4 }
left = "genesis"
tv = "ntsc"

[variants.pal60]
include = ["pal"]
define.C = false
eqm = { A = "B + 1" }
TV = "PAL60"
power-on = 7
`
	asSavedOnWindows := "\uFEFF" + strings.NewReplacer("\n", "\r\n", "é", "\xE9").Replace(text)
	for _, text := range []string{text, asSavedOnWindows} {
		inProject(t, text)
		target := Target{Options: Options{Variant: "pal60", Include: []string{"mine"}}}
		target.Define("D")
		got, err := target.Plan()
		want := Plan{
			ROM: "src/main.asm", Image: "src/main-pal60.bin", File: FileName,
			Build: asm.Options{Dir: ".", IncludeDirs: []string{"mine", "pal", "inc"}, Defines: []asm.Define{
				{Name: "B", Expression: "$F0"}, {Name: "A", Expression: "B + 1", Lazy: true}, {Name: "D",
					Expression: "0"},
			}},
			Machine: Machine{
				Standard: new(tia.PAL60), Controllers: [2]*controller.Kind{new(controller.Genesis)},
				PowerOn: "7",
			},
		}
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %v and\n%+v, want\n%+v", err, got, want)
		}
	}
}

func TestMistakesNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		`sorce = "a.asm"`:                   `:2: there is no setting "sorce"; did you mean source?`,
		`build = "make"`:                    `:2: there is no setting "build"; choose from source,`,
		`source = a.asm`:                    `:2: expected value`,
		`source = 3`:                        `:2: source is a name in quotes`,
		`source = "src\new.asm"`:            `:2: write a path with /`,
		`source.name = "a"`:                 `:2: source is not a table`,
		`include = ["a", 3]`:                `:2: each folder to include is a name in quotes`,
		`include = ["sixer.toml"]`:          `:2: include lists folders`,
		`define = ["A"]`:                    `:2: define is a table`,
		"[define]\nA = 1\nB = 1.5":          `:4: the value of B is a whole number`,
		`define = { "A B" = 1 }`:            `:2: "A B" cannot be the name of a symbol`,
		`cart = "F88"`:                      `:2: there is no cartridge type "F88"; did you mean F8?`,
		`game = 0`:                          `:2: game is a whole number`,
		`no-table = 1`:                      `:2: no-table is true or false`,
		`power-on = -1`:                     `:2: power-on is a seed`,
		`image = "../game.bin"`:             `:2: image is a file in the project's folder`,
		`savekey = "/game.dat"`:             `:2: savekey is a file in the project's folder`,
		`variants = 3`:                      `:2: a variant is a table`,
		"[[variants]]\nname = 'a'":          `:2: a variant is a table`,
		`[variants."../a"]`:                 `:2: "../a" cannot be the name of a variant`,
		"[variants.a]\nleft = 'jostick'":    `:3: `,
		"[variants.a.variants]":             `:2: there is no setting "variants"`,
		"a = " + strings.Repeat("[", 10000): `:2: this is nested too deeply`,
		`tv = "pal"`:                        ` names no ROM`,
	} {
		inProject(t, "# a game\n"+text)
		if _, err := (Target{}).Plan(); err == nil || !strings.HasPrefix(err.Error(), FileName+want) {
			t.Errorf("%.40s: got %v, want %s", text, err, want)
		}
	}
}
