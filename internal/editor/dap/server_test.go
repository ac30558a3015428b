package dap

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"strings"
	"testing"

	protocol "github.com/google/go-dap"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
)

type client struct {
	t        *testing.T
	in       io.Writer
	messages chan []byte
	seq, got int
}

func connect(t *testing.T) *client {
	return connectWith(t, func(*debugger.Session) error { return errors.New("there is no display") })
}

func connectWith(t *testing.T, openWindow func(*debugger.Session) error) *client {
	serverIn, in := io.Pipe()
	out, serverOut := io.Pipe()
	c := &client{t: t, in: in, messages: make(chan []byte, 100)}
	done := make(chan error)
	go func() {
		done <- Serve(serverIn, serverOut, openWindow)
	}()
	go func() {
		defer close(c.messages)
		for reader := bufio.NewReader(out); ; {
			content, err := protocol.ReadBaseMessage(reader)
			if err != nil {
				return
			}
			c.messages <- content
		}
	}()
	t.Cleanup(func() {
		if err := errors.Join(in.Close(), <-done, out.Close()); err != nil {
			t.Error(err)
		}
	})
	return c
}

func (c *client) send(command, arguments string) {
	c.seq++
	message := fmt.Sprintf(`{"seq":%d,"type":"request","command":%q,"arguments":{%s}}`, c.seq, command, arguments)
	if err := protocol.WriteBaseMessage(c.in, []byte(message)); err != nil {
		c.t.Fatal(err)
	}
}

// expect takes the next message, which must follow the specification and hold some texts.
// It must not hold a text that is given with "!" before it.
func (c *client) expect(name string, texts ...string) {
	c.t.Helper()
	content := <-c.messages
	var message map[string]any
	if err := errors.Join(json.Unmarshal(content, &message), conforms(message)); err != nil {
		c.t.Fatalf("%v in %s", err, content)
	}
	c.got++
	if message["seq"] != float64(c.got) || message["command"] != name && message["event"] != name {
		c.t.Fatalf("message %d should be %s, and is %s", c.got, name, content)
	}
	for _, text := range texts {
		if text, absent := strings.CutPrefix(text, "!"); strings.Contains(string(content), text) == absent {
			c.t.Fatalf("%s: wrong about %s", content, text)
		}
	}
}

func (c *client) ask(command, arguments string, texts ...string) {
	c.t.Helper()
	c.send(command, arguments)
	c.expect(command, append(texts, `"success":true`)...)
}

func (c *client) refuse(command, arguments, cause string) {
	c.t.Helper()
	c.send(command, arguments)
	c.expect(command, `"success":false`, cause)
}

// move asks for a move, and requires why it stops and on which line.
func (c *client) move(command, arguments, reason string, line int) {
	c.t.Helper()
	c.ask(command, arguments)
	if reason == "data breakpoint" || reason == "exception" {
		c.expect("output")
	}
	c.expect("stopped", fmt.Sprintf(`"reason":%q`, reason))
	c.ask("stackTrace", `"threadId":1,"levels":1`, fmt.Sprintf(`"line":%d,`, line))
}

func comet(t *testing.T) string { return quoted(t, "../../../docs/examples/comet.asm") }

func launch(t *testing.T, program string) *client {
	c := connect(t)
	c.ask("initialize", `"adapterID":"sixer"`, `"supportsStepBack":true`)
	c.expect("initialized")
	c.ask("launch", `"stopOnEntry":true,"program":`+program)
	c.ask("configurationDone", "")
	c.expect("stopped", `"reason":"entry"`)
	return c
}

func TestBreakpointsAndSteps(t *testing.T) {
	c, file := launch(t, comet(t)), `"source":{"path":`+comet(t)+`},`
	c.ask("threads", "", `"id":1`)
	c.refuse("stepOut", "", "not in a call")
	c.move("next", "", "step", 18)
	c.ask("setBreakpoints", file+`"breakpoints":[{"line":31,"condition":"[cometX] == 2"},{"line":900},`+
		`{"line":47,"condition":"1 +"}]`,
		`{"id":1,"verified":true`, `"line":32`, `{"id":2,"verified":false,"message"`, `{"id":3,"verified":false`)
	c.move("continue", "", "breakpoint", 32)
	c.move("stepIn", "", "step", 47)
	c.ask("stackTrace", "", `"name":"MoveComet"`, `"line":32`, `"totalFrames":2`, `"path":`+comet(t))
	c.move("stepOut", "", "step", 33)
	c.move("next", `"granularity":"instruction"`, "step", 34)
	c.move("stepBack", "", "step", 70)
	c.move("reverseContinue", "", "breakpoint", 32)
	c.ask("setBreakpoints", file+`"breakpoints":[]`, `"breakpoints":[]`)

	c.ask("scopes", `"frameId":1`)
	c.ask("dataBreakpointInfo", `"variablesReference":1,"name":"cometX"`, `"dataId":"$80, 1"`)
	c.ask("dataBreakpointInfo", `"variablesReference":2,"name":"A"`, `"dataId":null`)
	c.ask("setDataBreakpoints", `"breakpoints":[{"dataId":"$80, 1","accessType":"write"}]`, `"verified":true`)
	c.move("continue", "", "data breakpoint", 53)
	c.move("reverseContinue", "", "data breakpoint", 52)
	c.ask("setDataBreakpoints", `"breakpoints":[]`)
	c.ask("setFunctionBreakpoints", `"breakpoints":[{"name":"DrawSky"},{"name":"beam 100 30"}]`, `!"verified":false`)
	c.move("continue", "", "function breakpoint", 73)
	c.ask("setFunctionBreakpoints", `"breakpoints":[]`)
	c.ask("setInstructionBreakpoints", `"breakpoints":[{"instructionReference":"0xF048","offset":2}]`)
	c.move("continue", "", "instruction breakpoint", 56)
	c.ask("setInstructionBreakpoints", `"breakpoints":[]`)
	c.ask("setExceptionBreakpoints", `"filters":["check"]`)
	c.move("continue", "", "exception", 26)
	c.ask("setExceptionBreakpoints", `"filters":[]`)
	c.move("reverseContinue", "", "entry", 17)
	c.ask("disconnect", "")
}

// An editor sends all of a file's breakpoints whenever one of them changes.
func TestBreakpointsThatAreSentAgainStayThemselves(t *testing.T) {
	c, file := launch(t, comet(t)), `"source":{"path":`+comet(t)+`},`
	c.ask("setBreakpoints", file+`"lines":[33]`, `[{"id":1,`)
	c.ask("setBreakpoints", file+`"lines":[33,35,37]`, `[{"id":1,"verified":true`, `{"id":2,`, `{"id":3,`)
	c.ask("setBreakpoints", file+`"lines":[33,37]`, `[{"id":1,`, `!"id":2`, `{"id":3,`)
	for _, id := range []string{"1", "3", "1"} {
		c.ask("continue", "")
		c.expect("stopped", `"hitBreakpointIds":[`+id+`]`)
	}
}

func TestLookingAndChanging(t *testing.T) {
	c := launch(t, comet(t))
	c.ask("scopes", `"frameId":1`, "Registers", "TIA", "RIOT", "Cartridge")
	c.ask("variables", `"variablesReference":1`, `"name":"cometX","value":"$00 (0)"`, `"memoryReference":"0x0080"`)
	c.ask("setVariable", `"variablesReference":1,"name":"cometX","value":"$0A (10)"`, `"value":"$0A (10)"`)
	c.ask("setVariable", `"variablesReference":2,"name":"X","value":"[cometX] + 1"`, `"value":"$0B (11)"`)
	c.ask("variables", `"variablesReference":2`, `"variablesReference":9`)
	c.ask("setVariable", `"variablesReference":9,"name":"C","value":"1"`, `"value":"1"`)
	c.ask("setExpression", `"expression":"[$81]","value":"x + c"`, `"value":"12 ($0C)"`)
	for reference := 3; reference <= 8; reference++ {
		c.ask("variables", fmt.Sprint(`"variablesReference":`, reference), `"name"`)
	}
	c.refuse("setVariable", `"variablesReference":3,"name":"frame","value":"1"`, "can be set")
	c.refuse("variables", `"variablesReference":999`, "no variable")
	c.ask("evaluate", `"expression":"cometX","context":"hover"`, "holds $0A")
	c.refuse("evaluate", `"expression":"tia"`, "no symbol")
	c.ask("evaluate", `"expression":"tia","context":"repl"`, "missile 1")
	c.refuse("evaluate", `"expression":"continue","context":"repl"`, "own way")
	c.ask("evaluate", `"expression":"poke $82 1","context":"repl"`)
	c.expect("stopped")

	c.ask("writeMemory", `"memoryReference":"0x0080","offset":3,"data":"Ag=="`, `"bytesWritten":1`)
	c.ask("readMemory", `"memoryReference":"0x0080","count":4`, `"address":"0x0080"`, `"data":"CgwBAg=="`)
	c.ask("readMemory", `"memoryReference":"0xFFFF","count":3`, `"unreadableBytes":2`)
	c.ask("readMemory", `"memoryReference":"0x20000","count":3`, `"unreadableBytes":3`)
	c.refuse("writeMemory", `"memoryReference":"0xF000","data":"Ag=="`, "ROM")
	c.ask("disassemble", `"memoryReference":"0xF04A","instructionOffset":-2,"instructionCount":3`,
		`[{"address":"0xF047"`, `"instruction":"stx cometX"`, `"symbol":"PlaceComet"`, `"line":56`, "!0xF04C")
	c.ask("disassemble", `"memoryReference":"0xFFFF","instructionCount":2`, `"address":"0x10000","instruction":"??"`)
	c.ask("disassemble", `"memoryReference":"0xF000","instructionOffset":2,"instructionCount":1`, `"address":"0xF002"`)
}

func TestARunningProgramStillAnswers(t *testing.T) {
	c := launch(t, comet(t))
	c.ask("continue", "")
	c.refuse("next", "", "running")
	c.ask("evaluate", `"expression":"1"`)
	c.ask("pause", "")
	c.expect("stopped", `"reason":"pause"`)
	c.ask("continue", "")
	c.ask("setBreakpoints", `"source":{"path":`+comet(t)+`},"lines":[56]`)
	c.expect("stopped", `"hitBreakpointIds":[1]`)
	c.ask("setBreakpoints", `"source":{"path":`+comet(t)+`}`)
	c.ask("continue", "")
	c.ask("terminate", "")
	c.expect("terminated")
	c.refuse("continue", "", "terminated")
}

func TestAMalformedMessageEndsNothing(t *testing.T) {
	c := launch(t, comet(t))
	for _, message := range []string{`{"seq":`, `[]`, `{"seq":"9","type":"request","command":"threads"}`} {
		if err := protocol.WriteBaseMessage(c.in, []byte(message)); err != nil {
			t.Fatal(err)
		}
		c.expect("output", "malformed")
	}
	c.refuse("next", `"granularity":7`, "arguments are wrong")
	c.move("next", "", "step", 18)
}

func TestAHeaderWithoutEndIsRefused(t *testing.T) {
	err := Serve(strings.NewReader(strings.Repeat("x", 2*maxMessage)), io.Discard, nil)
	if err == nil || !strings.Contains(err.Error(), "more than 5 MB") {
		t.Error(err)
	}
}

func TestAMacroIsAFrameThatStepsEnterAndLeave(t *testing.T) {
	c := launch(t, `"../../debug/prompt/testdata/one.asm"`)
	c.ask("stackTrace", "", `"line":3,`, `"totalFrames":1`)
	c.move("stepIn", "", "step", 14)
	c.ask("stackTrace", "", `"name":"macro LOGIC"`, `"line":3,`, `"totalFrames":2`)
	c.move("next", "", "step", 15)
}

func TestTheConsoleMovesByUnitsThatEditorsLack(t *testing.T) {
	c := launch(t, comet(t))
	for command, want := range map[string]string{"step 3 frames": "scanline 0", "until beam 100": "scanline 100"} {
		c.ask("evaluate", fmt.Sprintf(`"expression":%q,"context":"repl"`, command), want)
		c.expect("stopped")
	}
	c.ask("evaluate", `"expression":"lastwrite cometX","context":"repl"`, "comet.asm:52 wrote")
	c.expect("stopped")
	c.refuse("evaluate", `"expression":"prof","context":"repl"`, "no symbol")
}

func TestAClientMayConfigureBeforeItLaunches(t *testing.T) {
	c := connect(t)
	c.ask("initialize", `"linesStartAt1":false`)
	c.expect("initialized")
	c.refuse("stackTrace", "", "launched")
	c.ask("setBreakpoints", `"source":{"path":`+comet(t)+`},"breakpoints":[{"line":16}]`, `"verified":false`)
	c.ask("configurationDone", "")
	c.refuse("launch", "", "program")
	c.refuse("launch", `"program":"missing.asm"`, "missing.asm")
	c.refuse("launch", `"program":"tankx","left":"wheel"`, "wheel")
	c.refuse("launch", `"program":"tankx","window":true`, "no display")
	c.refuse("attach", "", "attach")
	c.ask("launch", `"cwd":"../../../docs","program":"examples/comet.asm"`)
	c.expect("breakpoint", `"verified":true`, `"line":16`)
	c.expect("stopped", `"reason":"breakpoint"`) // on the very first instruction
	c.ask("setBreakpoints", `"source":{"path":`+comet(t)+`}`)
	c.ask("continue", "") // the end of the input must end this
}

func TestABuiltInGameSendsItsSource(t *testing.T) {
	c := launch(t, `"spacerocks"`)
	c.ask("stackTrace", "", `"sourceReference"`, `!"path"`)
	c.ask("source", `"sourceReference":1`, "processor")
	c.ask("scopes", "", "Cartridge RAM")
	c.ask("writeMemory", `"memoryReference":"0x10C00","data":"Ag=="`)
	c.ask("evaluate", `"expression":"cart[$C00]"`, `"result":"2"`)
}

func TestTheManifestAndTheManualHaveEveryLaunchArgument(t *testing.T) {
	var manifest struct {
		Contributes struct {
			Debuggers []struct {
				ConfigurationAttributes struct {
					Launch struct{ Properties map[string]any }
				}
			}
		}
	}
	data, err := os.ReadFile("../../../editors/vscode/package.json")
	manual, manualErr := os.ReadFile("../../../docs/dap.md")
	if err := errors.Join(err, manualErr, json.Unmarshal(data, &manifest)); err != nil {
		t.Fatal(err)
	}
	for field := range reflect.TypeFor[launchArguments]().Fields() {
		name := field.Tag.Get("json")
		inManifest := manifest.Contributes.Debuggers[0].ConfigurationAttributes.Launch.Properties[name] != nil
		addedByEditor := name == "noDebug"
		if !addedByEditor && (!inManifest || !strings.Contains(string(manual), "`"+name+"`")) {
			t.Errorf("%s is not described", name)
		}
	}
}
