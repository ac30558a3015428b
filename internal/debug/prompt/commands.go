package prompt

import "github.com/sixer-emu/sixer/internal/debug/debugger"

func newTable() []group {
	return []group{
		{"Going forwards", forwardCommands()},
		{"Going back", backwardCommands()},
		{"Stopping", breakCommands()},
		{"Looking", lookCommands()},
		{"Changing", changeCommands()},
		{"Time and pictures", pictureCommands()},
		{"The prompt", promptCommands()},
	}
}

func forwardCommands() []command {
	return []command{
		{
			name: "continue", aliases: []string{"c", "run"},
			run: moveCommand(debugger.Move{Unit: debugger.Run}), repeats: true, promptOnly: true,
			summary: "Run to the next breakpoint, or until Ctrl-C",
		},
		{
			name: "step", aliases: []string{"s", "stepi"}, arguments: "[N] [UNIT]",
			run: (*Prompt).step, repeats: true, keywords: append(unitNames(), "bus"),
			summary: "Run N instructions, or N of another unit",
			details: "The units are over, out, line and frame, which move as the commands next, finish, line and " +
				"frame do. The unit into runs to the next source line, even if that is inside a call or a macro. " +
				"A count of instructions is always run in full. The other units stop early at a breakpoint.",
			examples: []example{
				{"step 10", ""},
				{"step into", ""},
				{"step 3 frames", ""},
				{"step bus", "and list the bus cycles that it made"},
			},
		},
		{
			name: "next", aliases: []string{"n", "over"}, arguments: "[N]",
			run: moveCommand(debugger.Move{Unit: debugger.StatementOver}), repeats: true,
			summary: "Run a source line, with any call or macro in it",
			details: "Without source, a line is one instruction.",
		},
		{
			name: "finish", aliases: []string{"out"}, arguments: "[N]",
			run: moveCommand(debugger.Move{Unit: debugger.Out}), repeats: true,
			summary: "Run until the present call returns",
		},
		{
			name: "line", aliases: []string{"scanline"}, arguments: "[N]",
			run: moveCommand(debugger.Move{Unit: debugger.Scanline}), repeats: true,
			summary: "Run to the first instruction of the next scanline",
		},
		{
			name: "frame", aliases: []string{"f"}, arguments: "[N]",
			run: moveCommand(debugger.Move{Unit: debugger.Frame}), repeats: true,
			summary: "Run to the start of the next frame",
			details: "A frame starts with the write that turns VSYNC on.",
		},
		{
			name: "until", aliases: []string{"u"}, arguments: "LOCATION [if CONDITION]",
			run: (*Prompt).until, repeats: true, keywords: breakKeywords(),
			summary:  "Run to a place, without setting a breakpoint",
			details:  "It takes whatever break does.",
			examples: []example{{"until Kernel", ""}, {"until beam 100", ""}},
		},
		{
			name: "restart", run: (*Prompt).restart, promptOnly: true,
			summary: "Read the ROM again and power on, keeping the breakpoints",
			details: "A source file is assembled again, so this tries out an edit. A breakpoint on a line follows " +
				"that line if the edit has moved it.",
		},
	}
}

func backwardCommands() []command {
	return []command{
		{
			name: "back", arguments: "[N] [UNIT]",
			run: (*Prompt).back, repeats: true, keywords: unitNames(),
			summary: "Go back N instructions, or N of another unit",
			details: "Going forwards again repeats the same run, with its input and your changes, until you change " +
				"something.",
			examples: []example{
				{"back 10", ""},
				{"back over", "a source line, with any call that it made"},
				{"back out", "to the JSR of the present call"},
				{"back line", "to the last start of a scanline"},
				{"back 2 frames", ""},
			},
		},
		{
			name: "reverse", aliases: []string{"rc", "reverse-continue"},
			run: moveCommand(debugger.Move{Unit: debugger.Run, Back: true}), repeats: true, promptOnly: true,
			summary: "Run backwards to the last breakpoint",
			details: "A watch stops on the instruction that tripped it, before that runs.",
		},
		{
			name: "lastwrite", aliases: []string{"lw"}, arguments: "ADDRESS [LENGTH] [if CONDITION]",
			run: (*Prompt).lastWrite, repeats: true,
			summary:  "Run backwards to the instruction that last wrote an address",
			details:  "It passes breakpoints.",
			examples: []example{{"lastwrite lives", ""}, {"lastwrite COLUBK if a == $44", ""}},
		},
	}
}

func breakCommands() []command {
	return []command{
		{
			name: "break", aliases: []string{"b"}, arguments: "[LOCATION] [if CONDITION]",
			run: (*Prompt).addBreak, promptOnly: true, keywords: breakKeywords(),
			summary: "Stop at a place, a beam position, a condition or a finding",
			details: "A label or a line means its own bank alone, and an address means any bank. With nothing after " +
				"it, the command sets a breakpoint on the present instruction.",
			examples: []example{
				{"break DrawRow", ""},
				{"break kernel.asm:42", "or 42 alone in the present file"},
				{"break $F123 if bank == 1", ""},
				{"break if lines > 262", "whenever that becomes true"},
				{"break beam 100 30", "on reaching scanline 100, cycle 30"},
				{"break check", `on any finding of "sixer check"`},
				{"break check stack", "on one kind of finding"},
			},
		},
		{
			name: "watch", aliases: []string{"w"},
			arguments: "[read|write|access|change] ADDRESS [LENGTH] [if CONDITION]",
			run:       (*Prompt).addWatch, promptOnly: true,
			keywords: []string{"read", "write", "access", "change", "if"},
			summary:  "Stop after an instruction uses memory or a register",
			details: "Unless told, it waits for a change of RAM, a write to the TIA, a read of a register that " +
				"cannot be written, or any use of a port or of ROM. Mirrors count, and so do both ports of a " +
				"cartridge's RAM. A variable is watched whole.",
			examples: []example{
				{"watch lives", ""},
				{"watch write $80 4", "even if the value stays the same"},
				{"watch HMOVE if cycle > 3", ""},
				{"watch change COLUBK", ""},
				{"watch cart[$C00]", "which an ARM call may change"},
			},
		},
		{
			name: "breakpoints", aliases: []string{"bl"}, run: (*Prompt).listBreakpoints, promptOnly: true,
			summary: "List the breakpoints and watches",
		},
		{
			name: "delete", aliases: []string{"d"}, arguments: "[NUMBER…]", run: (*Prompt).delete, promptOnly: true,
			summary: "Delete some breakpoints, or all",
		},
		{
			name: "disable", arguments: "[NUMBER…]", run: (*Prompt).disable, promptOnly: true,
			summary: "Turn some breakpoints off, or all",
		},
		{
			name: "enable", arguments: "[NUMBER…]", run: (*Prompt).enable, promptOnly: true,
			summary: "Turn them on again",
		},
	}
}

func lookCommands() []command {
	return []command{
		{
			name: "print", aliases: []string{"p"}, arguments: "EXPRESSION", run: (*Prompt).print,
			summary:  "Show a value",
			examples: []example{{"print [lives]", "the byte in a variable"}, {"print word[pointer] + y", ""}},
		},
		{
			name: "regs", aliases: []string{"r"}, run: (*Prompt).registers,
			summary: "Show the registers, the flags, the bank and the beam",
		},
		{
			name: "where", run: (*Prompt).where,
			summary: "Show the present stop again",
		},
		{
			name: "list", aliases: []string{"l"}, arguments: "[LOCATION]", run: (*Prompt).list, displayable: true,
			summary: "Show more source, here or elsewhere, with its cycle figures",
		},
		{
			name: "disasm", aliases: []string{"disassemble"}, arguments: "[LOCATION [N]]",
			run: (*Prompt).disassemble, displayable: true,
			summary: "Disassemble N instructions of the banks now in view",
		},
		{
			name: "memory", aliases: []string{"x", "mem"}, arguments: "[ADDRESS [LENGTH]]",
			run: (*Prompt).memory, displayable: true,
			summary: "Show memory, or with no address all of RAM",
			details: "Bytes of RAM that the last move changed are in colour, or else have ^^ below them.",
			examples: []example{
				{"memory Digits 40", ""},
				{"memory cart[0] 256", "the cartridge's RAM, in view or not"},
			},
		},
		{
			name: "vars", aliases: []string{"v"}, arguments: "[TEXT]", run: (*Prompt).variables, displayable: true,
			summary: "Show the named variables, or those with TEXT in their names",
			details: "Those that the last move changed are in colour, or else have a * after them.",
		},
		{
			name: "stack", aliases: []string{"bt", "backtrace"}, run: (*Prompt).stack, displayable: true,
			summary: "Show the calls that have not returned",
		},
		{
			name: "locals", run: (*Prompt).locals, displayable: true,
			summary: "Show the arguments and local variables of a C function",
		},
		{
			name: "up", arguments: "[N]", run: (*Prompt).up, promptOnly: true,
			summary: "Look at the caller's line, and name its C variables, until the next move",
		},
		{
			name: "down", arguments: "[N]", run: (*Prompt).down, promptOnly: true,
			summary: "Go back down the call stack",
		},
		{
			name: "tia", arguments: "[registers]",
			run: (*Prompt).tia, displayable: true, keywords: []string{"registers"},
			summary:  "Show the five objects, the playfield, collisions and sound",
			examples: []example{{"tia registers", "each register's value, and the line that wrote it"}},
		},
		{
			name: "riot", run: (*Prompt).riot, displayable: true,
			summary: "Show the timer and the ports",
		},
		{
			name: "cart", aliases: []string{"banks"}, run: (*Prompt).cartridge, displayable: true,
			summary: "Show the cartridge's banks, registers and RAM",
		},
		{
			name: "trail", arguments: "[N]", run: trailCommand(16, false), displayable: true,
			summary: "List the last N instructions that ran",
		},
		{
			name: "bus", arguments: "[N]", run: trailCommand(1, true), displayable: true,
			summary: "List the bus cycles of the last N instructions",
			details: "Each cycle is numbered by where it ends, which is where a write lands.",
		},
		{
			name: "display", arguments: "[EXPRESSION or COMMAND]",
			run: (*Prompt).display, promptOnly: true,
			keywords: []string{"tia", "vars", "riot", "memory", "stack", "locals"},
			summary:  "Show a value, or what a command shows, at every stop",
			details:  "With nothing after it, the command clears the list.",
			examples: []example{
				{"display [lives]", ""}, {"display tia", ""}, {"display vars", ""}, {"display memory $80 32", ""},
			},
		},
	}
}

func changeCommands() []command {
	return []command{
		{
			name: "set", arguments: "TARGET = EXPRESSION", run: (*Prompt).set,
			summary:  "Change a register, a flag or memory",
			examples: []example{{"set a = 0, c = 1", ""}, {"set pc = Start", ""}, {"set [lives] = 9", ""}},
		},
		{
			name: "poke", arguments: "ADDRESS BYTE…", run: (*Prompt).poke,
			summary:  "Write bytes to RAM or to a chip's register",
			examples: []example{{"poke score $00 $99", ""}, {"poke COLUBK $44", ""}},
		},
		{
			name: "hold", arguments: "CONTROL…", run: (*Prompt).hold,
			summary:  "Hold controls or switches from now on",
			details:  "They have the names that test scripts use. This takes over from --input and --seed.",
			examples: []example{{"hold fire left", ""}, {"hold p2.up reset", ""}},
		},
		{
			name: "release", arguments: "[CONTROL…]", run: (*Prompt).release,
			summary: "Let go of some controls, or all",
		},
	}
}

func pictureCommands() []command {
	return []command{
		{
			name: "profile", arguments: "[last] [N]", run: (*Prompt).profile, keywords: []string{"last"},
			summary: "Run N frames, or take the last N, and show where the time went",
			details: "N is 60 unless given. It passes breakpoints. It shows cycles a frame by routine and by source " +
				"line, the time left in each timer wait, and whether ARM code would overrun it.",
		},
		{
			name: "picture", aliases: []string{"screenshot"}, arguments: "FILE.png", run: (*Prompt).saveScreen,
			summary: "Save the frame drawn so far, with the beam marked",
		},
		{
			name: "timeline", arguments: "FILE.png", run: (*Prompt).saveTimeline,
			summary: "Save all 228 clocks of each line, with every TIA write marked",
		},
		{
			name: "pixel", arguments: "X LINE", run: (*Prompt).pixel,
			summary: "Name the objects and the source lines that made a pixel",
		},
		{
			name: "writes", arguments: "[LINE]", run: (*Prompt).writes, displayable: true,
			summary: "List the TIA writes that landed in a scanline",
		},
	}
}

func promptCommands() []command {
	return []command{
		{
			name: "help", aliases: []string{"h", "?"}, arguments: "[COMMAND]", run: (*Prompt).help,
			summary: "List the commands, or explain one",
			details: `"help expressions" lists the names that expressions know.`,
		},
		{
			name: "quit", aliases: []string{"q", "exit"}, run: (*Prompt).leave, promptOnly: true,
			summary: "Leave the debugger",
		},
	}
}

func (p *Prompt) leave(string) error {
	p.quit = true
	return nil
}
