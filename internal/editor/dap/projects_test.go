package dap

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
)

func quoted(t *testing.T, path string) string {
	path, err := filepath.Abs(path)
	if err != nil {
		t.Fatal(err)
	}
	text, _ := json.Marshal(path)
	return string(text)
}

func writeFiles(t *testing.T, files map[string]string) (folder string) {
	folder = t.TempDir()
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

const optionsSource = " processor 6502\n include sizes.h\n org $F000\nStart nop\n jmp Start\n" +
	" org $FFFC\n .word Start, Start\n"

func TestALaunchTakesBuildOptionsAndAProject(t *testing.T) {
	folder := writeFiles(t, map[string]string{
		"game.asm": optionsSource, "inc/sizes.h": "TOTAL = LIVES + BONUS + LATE + EXTRA\n",
		"sixer.toml": "source = \"game.asm\"\n[variants.big]\ndefine = { EXTRA = 100 }\n",
	})
	c := connect(t)
	c.refuse("launch", `"program":"game.asm","define":{"LIVES":[1]}`, "whole number or a string")
	c.ask("launch", `"stopOnEntry":true,"cwd":`+quoted(t, folder)+
		`,"variant":"big","include":["inc"],"define":{"LIVES":3,"BONUS":"$10"},"eqm":{"LATE":"Start >> 15"}`)
	c.ask("evaluate", `"expression":"TOTAL"`, `"result":"120 `)
}

func TestABreakpointMayComeThroughASymlink(t *testing.T) {
	folder := writeFiles(t, map[string]string{"real/game.asm": optionsSource, "real/sizes.h": ""})
	if err := os.Symlink("real", filepath.Join(folder, "link")); err != nil {
		t.Skip(err)
	}
	c := launch(t, quoted(t, filepath.Join(folder, "real/game.asm")))
	linked := quoted(t, filepath.Join(folder, "link/game.asm"))
	c.ask("setBreakpoints", `"source":{"path":`+linked+`},"lines":[5]`, `"verified":true`)
	c.move("continue", "", "breakpoint", 5)
	c.ask("stackTrace", "", `"path":`+linked) // so that the editor does not open the file a second time
}

func TestTheEditorFollowsTheWindow(t *testing.T) {
	sessions := make(chan *debugger.Session, 1)
	c := connectWith(t, func(s *debugger.Session) error {
		sessions <- s
		return nil
	})
	c.ask("launch", `"stopOnEntry":true,"window":true,"program":`+comet(t))
	c.ask("configurationDone", "")
	c.expect("stopped")
	s := <-sessions
	inWindow := func(act func() error) {
		s.Do(func() {
			if err := act(); err != nil {
				t.Error(err)
			}
		})
	}
	toggle := func() error {
		_, err := s.Toggle(debugger.Spec{Where: "comet.asm:56"})
		return err
	}
	inWindow(toggle)
	c.expect("breakpoint", `"reason":"new"`, `"line":56`)
	inWindow(func() error { return s.Start(debugger.Move{Unit: debugger.Run}) })
	c.expect("continued")
	c.expect("stopped", `"hitBreakpointIds":[1]`)
	inWindow(toggle)
	c.expect("breakpoint", `"reason":"removed"`)
}

func TestCOnTheARM(t *testing.T) {
	const project = "../../machine/armsource/testdata/"
	c := launch(t, quoted(t, project+"game.asm"))
	moves := `"source":{"path":` + quoted(t, project+"moves.c") + `},`
	c.ask("setBreakpoints", moves+`"breakpoints":[{"line":7,"condition":"i == 1"}]`, `"verified":true`)
	c.move("continue", "", "breakpoint", 7)
	c.ask("stackTrace", "", `"name":"move"`, `"name":"update"`, `"name":"CallARM"`, `"totalFrames":5`, `"0x20000`)
	c.ask("scopes", `"frameId":1`, "Locals", "ARM registers", "C globals")
	c.ask("variables", `"variablesReference":1`, `"name":"s"`, `\u0026ship`, `"name":"i","value":"1"`)
	const pointer = `"variablesReference":13`
	c.ask("variables", pointer, `"name":"vx","value":"-2"`)
	c.ask("setVariable", pointer+`,"name":"vx","value":"5"`, `"value":"5"`)
	c.ask("evaluate", `"expression":"ship.vx","frameId":1`, `"result":"5"`)
	c.refuse("evaluate", `"expression":"steps","frameId":2`, "no symbol")
	c.ask("scopes", `"frameId":4`, "!Locals")
	c.ask("disassemble", `"memoryReference":"0x20000C08","instructionCount":2`, `"push {r0, lr}"`, `"bl update"`)

	c.ask("setBreakpoints", moves+`"breakpoints":[]`)
	c.move("next", "", "step", 8)
	c.move("next", "", "step", 6)
	c.move("stepBack", "", "step", 8)
	c.move("stepOut", "", "step", 37)
	c.ask("dataBreakpointInfo", `"name":"ship.lives"`, `"dataId":"ship.lives"`)
	c.ask("setDataBreakpoints", `"breakpoints":[{"dataId":"ship.lives"}]`, `"verified":true`)
	c.move("continue", "", "data breakpoint", 41)
	c.move("reverseContinue", "", "data breakpoint", 40)
	c.ask("setDataBreakpoints", `"breakpoints":[]`)
	c.ask("setInstructionBreakpoints", `"breakpoints":[{"instructionReference":"0x20000C08","offset":2}]`)
	c.move("continue", "", "instruction breakpoint", 9)
}
