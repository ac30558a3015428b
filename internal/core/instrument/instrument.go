// Package instrument gives sixer's own tools the ways into a console that are no part of the public API, because each
// serves one tool or exists only for speed. Package console implements them, and [Of] returns them.
package instrument

import (
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/core/fastpath"
)

// Tools are the ways into one console.
type Tools interface {
	// RunUntil runs one instruction, and then more until the limit's cycle, until the probe says to stop, until a
	// frame or a piece of one is delivered, or until an instruction has moved the stack pointer. If it reports a
	// delivery, the console's LastFrame has it. The errors are those of the console's Advance.
	//
	// The turns of a timer wait, which is a load and a branch back to it, may pass unseen. A probe that cares for
	// either instruction must stop at the load, and go on from there with a limit of 0.
	RunUntil(limit int64, probe *Probe) (delivered bool, err error)
	// RunAhead may be called by an observer's Instruction. It runs instructions at nearly full speed, for as long as
	// none uses the RIOT, writes VSYNC, VBLANK or RSYNC, or switches a bank, and returns their
	// entries in the journal. The observer is not called for those, and its present call is then for the next
	// instruction. It runs nothing if the console has another observer, or is not within Advance.
	RunAhead(journal *fastpath.Journal) []fastpath.Entry
	// Writes returns the writes of RunUntil's last instruction, with the values that reached the bus.
	Writes() []fastpath.Write
	// LineEnd returns the cycle until which a write to WSYNC in a given cycle would hold the processor.
	LineEnd(cycle int64) int64
	// FloatTIA sets the function that gives the bits that a read of the TIA does not drive. It is given the last byte
	// on the bus, which is what most consoles leave in them. Reads whose value is unused may not call it.
	// Nil removes it.
	FloatTIA(float func(last byte) byte)
	// OnPortAccess sets the function that is called after the program reads INPT0-INPT5 or SWCHA, or writes SWCHA or
	// SWACNT. Unlike an observer it leaves the console at full speed, and so it may miss dummy reads. Nil removes it.
	OnPortAccess(accessed func(Access))
	// SaveKeys returns the contents of every SaveKey that is plugged in. The first is the console's SaveKey method's.
	SaveKeys() []*controller.Memory
	// OnSaveKeyWrite sets the function that is called whenever the program has stored bytes on one of the SaveKeys,
	// with its index among them. Restoring a snapshot or a state does not call it. Nil removes it.
	OnSaveKeyWrite(stored func(index int, bytes []controller.StoredByte))
	// OmitPixels saves time where only checksums are wanted. Each later frame's Video has its true length, but any
	// pixels; its VideoChecksum is still that of the true ones.
	OmitPixels()
	// SkipDrawing saves the time of the picture altogether, from power-on. Line counts and sound stay true. Pixels and
	// checksums do not, and nor does all that follows once MissedDrawing is true.
	SkipDrawing(skip bool)
	// MissedDrawing reports whether a collision, or the TIA's status, has been asked for since SkipDrawing(true).
	MissedDrawing() bool
	// ShowLayers makes the pixels drawn from now on say which objects made them; see tia.FrontLayer.
	ShowLayers(on bool)
}

// An Access is one bus cycle. It converts to console.Access.
type Access struct {
	Cycle int64
	Addr  uint16
	Value byte
	Write bool
}

// A Socket holds a console's tools. The console embeds one, which adds nothing to its exported methods.
type Socket struct{ tools Tools }

func (s *Socket) socket() *Socket { return s }

// A Console is a *console.Console, which this package cannot name because that package imports this one.
type Console interface{ socket() *Socket }

// Attach gives a new console its tools.
func Attach(c Console, tools Tools) { c.socket().tools = tools }

// Of returns a console's tools.
func Of(c Console) Tools { return c.socket().tools }
