package prompt

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/text/suggest"
)

type command struct {
	name      string
	aliases   []string
	arguments string // their form; none are needed if it is empty or begins with "["
	summary   string
	details   string
	examples  [][2]string // a line, and what it does
	keywords  []string    // to complete
	repeats   bool        // on an empty line
	editors   bool        // have their own way to do this, and would lose track
	run       func(p *Prompt, args string) error
}

type group struct {
	title    string
	commands []command
}

var table func() []group

// The help is in the table and reads it, so the table cannot be a plain initializer.
func init() { table = sync.OnceValue(newTable) }

func newTable() []group {
	return []group{
		{title: "Going forwards", commands: forwardCommands()},
		{title: "Going back", commands: backwardCommands()},
		{title: "Stopping", commands: breakCommands()},
		{title: "Looking", commands: lookCommands()},
		{title: "Changing", commands: changeCommands()},
		{title: "Time and pictures", commands: pictureCommands()},
		{title: "The prompt", commands: []command{
			{name: "help", aliases: []string{"h", "?"}, arguments: "[COMMAND]", run: (*Prompt).help,
				summary: "List the commands, or explain one", details: `"help expressions" lists the names that expressions know.`},
			{name: "quit", editors: true, aliases: []string{"q", "exit"}, summary: "Leave the debugger",
				run: func(p *Prompt, _ string) error { p.quit = true; return nil }},
		}},
	}
}

func forwardCommands() []command {
	return []command{
		{name: "continue", editors: true, aliases: []string{"c", "run"}, repeats: true, run: mover(debugger.Run, false),
			summary: "Run to the next breakpoint, or until Ctrl-C"},
		{name: "step", aliases: []string{"s", "stepi"}, arguments: "[N] [UNIT]", repeats: true, run: (*Prompt).step,
			keywords: append(unitNames(), "bus"), summary: "Run N instructions, or N of another unit",
			details: "The units are over, out, line and frame; see next, finish, line and frame. A count of instructions is " +
				"always run in full. The other units stop early at a breakpoint.",
			examples: [][2]string{{"step 10", ""}, {"step 3 frames", ""}, {"step bus", "and list the bus cycles that it made"}}},
		{name: "next", aliases: []string{"n", "over"}, arguments: "[N]", repeats: true, run: mover(debugger.StatementOver, false),
			summary: "Run a source line, with any call or macro in it",
			details: "Without source, a line is one instruction."},
		{name: "finish", aliases: []string{"out"}, arguments: "[N]", repeats: true, run: mover(debugger.Out, false),
			summary: "Run until the present call returns"},
		{name: "line", aliases: []string{"scanline"}, arguments: "[N]", repeats: true, run: mover(debugger.Scanline, false),
			summary: "Run to the first instruction of the next scanline"},
		{name: "frame", aliases: []string{"f"}, arguments: "[N]", repeats: true, run: mover(debugger.Frame, false),
			summary: "Run to the start of the next frame", details: "A frame starts with the write that turns VSYNC on."},
		{name: "until", aliases: []string{"u"}, arguments: "LOCATION [if CONDITION]", keywords: breakKeywords(), repeats: true,
			run: (*Prompt).until, summary: "Run to a place, without setting a breakpoint", details: "It takes whatever break does.",
			examples: [][2]string{{"until Kernel", ""}, {"until beam 100", ""}}},
		{name: "restart", editors: true, run: (*Prompt).restart, summary: "Read the ROM again and power on, keeping the breakpoints",
			details: "A source file is assembled again, so this tries out an edit."},
	}
}

func backwardCommands() []command {
	return []command{
		{name: "back", arguments: "[N] [UNIT]", keywords: unitNames(), repeats: true, run: (*Prompt).back,
			summary: "Go back N instructions, or N of another unit",
			details: "Going forwards again repeats the same run, with its input and your changes, until you change something.",
			examples: [][2]string{
				{"back 10", ""}, {"back over", "a source line, with any call that it made"}, {"back out", "to the JSR of the present call"},
				{"back line", "to the last start of a scanline"}, {"back 2 frames", ""},
			}},
		{name: "reverse", editors: true, aliases: []string{"rc", "reverse-continue"}, repeats: true, run: mover(debugger.Run, true),
			summary: "Run backwards to the last breakpoint", details: "A watch stops on the instruction that tripped it, before that runs."},
		{name: "lastwrite", aliases: []string{"lw"}, arguments: "ADDRESS [LENGTH] [if CONDITION]", repeats: true, run: (*Prompt).lastWrite,
			summary: "Run backwards to the instruction that last wrote an address", details: "It passes breakpoints.",
			examples: [][2]string{{"lastwrite lives", ""}, {"lastwrite COLUBK if a == $44", ""}}},
	}
}

func breakCommands() []command {
	return []command{
		{name: "break", editors: true, aliases: []string{"b"}, arguments: "[LOCATION] [if CONDITION]", keywords: breakKeywords(), run: (*Prompt).addBreak,
			summary: "Stop at a place, a beam position, a condition or a finding",
			details: "A label or a line means its own bank alone, and an address any bank. With nothing after it, this stops here.",
			examples: [][2]string{
				{"break DrawRow", ""}, {"break kernel.asm:42", "or 42 alone in the present file"}, {"break $F123 if bank == 1", ""},
				{"break if lines > 262", "whenever that becomes true"}, {"break beam 100 30", "on reaching scanline 100, cycle 30"},
				{"break check", `on any finding of "sixer check"`}, {"break check stack", "on one kind of finding"},
			}},
		{name: "watch", editors: true, aliases: []string{"w"}, arguments: "[read|write|access|change] ADDRESS [LENGTH] [if CONDITION]",
			keywords: []string{"read", "write", "access", "change", "if"}, run: (*Prompt).addWatch,
			summary: "Stop after an instruction uses memory or a register",
			details: "Unless told, it waits for a change of RAM, a write to the TIA, a read of a register that cannot be written, " +
				"or any use of a port or of ROM. " +
				"Mirrors count, and so do both ports of a cartridge's RAM. A variable is watched whole.",
			examples: [][2]string{
				{"watch lives", ""}, {"watch write $80 4", "even if the value stays the same"}, {"watch HMOVE if cycle > 3", ""},
				{"watch change COLUBK", ""}, {"watch cart[$C00]", "which an ARM call may change"},
			}},
		{name: "breakpoints", editors: true, aliases: []string{"bl"}, run: (*Prompt).listBreakpoints, summary: "List the breakpoints and watches"},
		{name: "delete", editors: true, aliases: []string{"d"}, arguments: "[NUMBER…]", summary: "Delete some breakpoints, or all",
			run: eachBreakpoint("Deleted", (*debugger.Session).Remove)},
		{name: "disable", editors: true, arguments: "[NUMBER…]", summary: "Turn some breakpoints off, or all",
			run: eachBreakpoint("Disabled", func(_ *debugger.Session, b *debugger.Breakpoint) { b.Disabled = true })},
		{name: "enable", editors: true, arguments: "[NUMBER…]", summary: "Turn them on again",
			run: eachBreakpoint("Enabled", func(_ *debugger.Session, b *debugger.Breakpoint) { b.Disabled = false })},
	}
}

func lookCommands() []command {
	return []command{
		{name: "print", aliases: []string{"p"}, arguments: "EXPRESSION", run: (*Prompt).print, summary: "Show a value",
			examples: [][2]string{{"print [lives]", "the byte in a variable"}, {"print word[pointer] + y", ""}}},
		{name: "regs", aliases: []string{"r"}, summary: "Show the registers, the flags, the bank and the beam",
			run: func(p *Prompt, _ string) error { p.showRegisters(); return nil }},
		{name: "where", summary: "Show the present stop again", run: func(p *Prompt, _ string) error { p.showPlace(); return nil }},
		{name: "list", aliases: []string{"l"}, arguments: "[LOCATION]", run: (*Prompt).list, summary: "Show more source, here or elsewhere"},
		{name: "disasm", aliases: []string{"disassemble"}, arguments: "[LOCATION [N]]", run: (*Prompt).disassemble,
			summary: "Disassemble N instructions of the banks now in view"},
		{name: "memory", aliases: []string{"x", "mem"}, arguments: "[ADDRESS [LENGTH]]", run: (*Prompt).memory,
			summary:  "Show memory, or with no address all of RAM",
			examples: [][2]string{{"memory Digits 40", ""}, {"memory cart[0] 256", "the cartridge's RAM, in view or not"}}},
		{name: "vars", aliases: []string{"v"}, arguments: "[TEXT]", run: (*Prompt).variables,
			summary: "Show the named variables, or those with TEXT in their names"},
		{name: "stack", aliases: []string{"bt", "backtrace"}, run: (*Prompt).stack, summary: "Show the calls that have not returned"},
		{name: "tia", arguments: "[registers]", keywords: []string{"registers"}, run: (*Prompt).tia,
			summary:  "Show the five objects, the playfield, collisions and sound",
			examples: [][2]string{{"tia registers", "each register's value, and the line that wrote it"}}},
		{name: "riot", run: shower((*debugger.Session).RIOT), summary: "Show the timer and the ports"},
		{name: "cart", aliases: []string{"banks"}, run: (*Prompt).cartridge, summary: "Show the cartridge's banks, registers and RAM"},
		{name: "trail", arguments: "[N]", run: trailer(16, false), summary: "List the last N instructions that ran"},
		{name: "bus", arguments: "[N]", run: trailer(1, true), summary: "List the bus cycles of the last N instructions",
			details: "Each cycle is numbered by where it ends, which is where a write lands."},
		{name: "display", editors: true, arguments: "[EXPRESSION]", run: (*Prompt).display, summary: "Show a value at every stop, or with none, stop showing them"},
	}
}

func changeCommands() []command {
	return []command{
		{name: "set", arguments: "TARGET = EXPRESSION", run: (*Prompt).set, summary: "Change a register, a flag or memory",
			examples: [][2]string{{"set a = 0, c = 1", ""}, {"set pc = Start", ""}, {"set [lives] = 9", ""}}},
		{name: "poke", arguments: "ADDRESS BYTE…", run: (*Prompt).poke, summary: "Write bytes to RAM or to a chip's register",
			examples: [][2]string{{"poke score $00 $99", ""}, {"poke COLUBK $44", ""}}},
		{name: "hold", arguments: "CONTROL…", run: (*Prompt).hold, summary: "Hold controls or switches from now on",
			details: "They have the names that test scripts use.", examples: [][2]string{{"hold fire left", ""}, {"hold p2.up reset", ""}}},
		{name: "release", arguments: "[CONTROL…]", run: (*Prompt).release, summary: "Let go of some controls, or all"},
	}
}

func pictureCommands() []command {
	return []command{
		{name: "profile", arguments: "[last] [N]", keywords: []string{"last"}, run: (*Prompt).profile,
			summary: "Run N frames, or take the last N, and show where the time went",
			details: "N is 60 unless given. It passes breakpoints. It shows cycles a frame by routine and by source line, " +
				"the time left in each timer wait, and whether ARM code would overrun it."},
		{name: "picture", aliases: []string{"screenshot"}, arguments: "FILE.png", run: (*Prompt).saveScreen,
			summary: "Save the frame drawn so far, with the beam marked"},
		{name: "timeline", arguments: "FILE.png", run: (*Prompt).saveTimeline,
			summary: "Save all 228 clocks of each line, with every TIA write marked"},
		{name: "pixel", arguments: "X LINE", run: (*Prompt).pixel, summary: "Name the objects and the source lines that made a pixel"},
		{name: "writes", arguments: "[LINE]", run: (*Prompt).writes, summary: "List the TIA writes that landed in a scanline"},
	}
}

func commandNames() (names []string) {
	for _, g := range table() {
		for _, c := range g.commands {
			names = append(names, c.name)
		}
	}
	return names
}

// lookup finds a command by its name, an alias, or a start of its name that no other has.
func lookup(name string) (*command, error) {
	lower := strings.ToLower(name)
	var begun []string
	for _, g := range table() {
		for i, c := range g.commands {
			if c.name == lower || slices.Contains(c.aliases, lower) {
				return &g.commands[i], nil
			}
			if strings.HasPrefix(c.name, lower) {
				begun = append(begun, c.name)
			}
		}
	}
	if len(begun) == 1 {
		return lookup(begun[0])
	} else if len(begun) > 1 {
		return nil, fmt.Errorf("%q begins more than one command: %s", name, strings.Join(begun, ", "))
	}
	hint := cmp.Or(suggest.Hint(name, commandNames()), `; "help" lists them`)
	return nil, fmt.Errorf("there is no command %.40q%s", name, hint)
}

// IsCommand reports whether a line begins with a command, and if so whether an editor's debug console may run it.
// There it must be whole or an alias, since it shares the console with expressions.
func IsCommand(line string) (is, suitsEditors bool) {
	name, _ := cutWord(strings.ToLower(line))
	c, err := lookup(name)
	is = err == nil && (c.name == name || slices.Contains(c.aliases, name))
	return is, is && !c.editors
}

func (c *command) usage() string { return strings.TrimSpace(c.name + " " + c.arguments) }

func (c *command) checkArguments(args string) error {
	switch {
	case c.arguments == "" && args != "":
		return fmt.Errorf("%s takes nothing after it, and was given %.40q", c.name, args)
	case c.arguments != "" && c.arguments[0] != '[' && args == "":
		return fmt.Errorf("%s needs more: %s", c.name, c.usage())
	}
	return nil
}
