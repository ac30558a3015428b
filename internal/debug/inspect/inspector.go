// Package inspect looks at a stopped program and returns typed values, which each front end formats in its own way.
//
// Nothing here changes the machine. Whatever needs the past, such as a profile or the writes behind a pixel, is
// replayed on a spare machine.
package inspect

import (
	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/replay"
	"github.com/sixer-emu/sixer/internal/machine/disasm"
	"github.com/sixer-emu/sixer/internal/machine/expr"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/machine/where"
)

// An Inspector looks at one stop. Get a new one from the session after each move.
type Inspector struct {
	live, spare *replay.Machine
	records     *Records
	macroAhead  *source.Call
	env         expr.Env
}

// New returns an inspector of a live machine. It replays on the spare one. If the stop is in front of a use of a macro,
// macroAhead is that use; see [Line].
func New(live, spare *replay.Machine, records *Records, macroAhead *source.Call) *Inspector {
	return &Inspector{live, spare, records, macroAhead, live.Env}
}

// Program returns the program under the debugger.
func (in *Inspector) Program() *loader.Program { return in.live.Past.Program }

// Source returns the program's symbols and lines.
func (in *Inspector) Source() *source.Map { return in.Program().Source() }

// Console returns the machine, to look at. Changes must go through the session, so that the history has them.
func (in *Inspector) Console() *console.Console { return in.live.Console }

// Scratch returns a copy of the machine to experiment on. It is good until the next use of the session.
func (in *Inspector) Scratch() *console.Console {
	in.spare.CopyFrom(in.live)
	return in.spare.Console
}

// Place returns the place of the next instruction.
func (in *Inspector) Place() where.Place { return in.live.Next }

// Code returns a disassembler of the machine as it is.
func (in *Inspector) Code() disasm.Reader { return in.live.Code() }

// StartsFrame reports whether the last instruction began a frame.
func (in *Inspector) StartsFrame() bool { return in.live.StartsFrame() }
