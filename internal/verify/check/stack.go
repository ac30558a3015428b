package check

import (
	"fmt"

	"github.com/sixer-emu/sixer/console"
)

// Sharing RAM between the stack and short-lived variables is usual, and so is filling RAM with PHA. A push is at fault
// only if it replaces a value that the program goes on to read, and is itself a real use of the stack: it is pulled
// again, or the stack is running away.

type cellUse uint8

const (
	cleared cellUse = iota // by a loop, or never written
	stored
	pushed
	pulled
)

// A stackCell is what is known of one byte of RAM.
type stackCell struct {
	use     cellUse
	unread  bool // since it was stored
	address bool // what was pushed is half of a return address
	// A push has replaced a value:
	hit, hitStored, hitUnread bool
	lost                      byte
	pusher                    spot
	// The cell was read, or stored to, while it was on the stack:
	read, spoilt bool
	other        spot
}

type stackState struct {
	cells      [ramCells]stackCell
	xFromStack bool // so an indexed access is meant for the stack
	// The stack pointer at the start of the first frame since the last TXS, and whether it has been lower at a later one.
	level             byte
	levelled, leaking bool
}

func (s *stackState) follow(e *effect) {
	if e.sets&regX != 0 {
		s.xFromStack = e.role == copiesStack || s.xFromStack && e.uses == regX
	}
	if e.role == setsStack {
		s.levelled, s.leaking = false, false
	}
}

func (s *stackState) startFrame(pointer byte) {
	const slack = 8 // frames may start in subroutines of different depths
	if !s.levelled {
		s.level, s.levelled = pointer, true
	}
	s.leaking = s.leaking || int(pointer)+slack < int(s.level)
}

// useStack follows a push or a pull, and returns the operand that holds its data.
func (k *Checker) useStack(e *effect) (to operand) {
	const stackPage = 0x100
	for i := range e.stack {
		if e.role == pushes {
			if to = k.operandAt(stackPage | uint16(k.cpu.S-i)); to.device == console.RAM {
				k.push(e, to.cell)
			} else {
				k.writeTIA(e, to.addr)
			}
			continue
		}
		switch to = k.operandAt(stackPage | uint16(k.cpu.S+e.stack-i)); to.device {
		case console.RAM:
			k.pull(e, to)
		default:
			k.readTIA(to.addr)
		}
	}
	return to
}

func (k *Checker) push(e *effect, index int) {
	cell := &k.stack.cells[index]
	if cell.use != pulled && (cell.use != pushed || !cell.address && (!k.stack.leaking || !cell.hit)) {
		*cell = stackCell{
			hit: !k.unset.holds(index), hitStored: cell.use == stored, hitUnread: cell.use == stored && cell.unread,
			lost: k.console.RAM()[index], pusher: k.at,
		}
	}
	cell.use, cell.address, cell.read, cell.spoilt = pushed, e.stack > 1, false, false
	k.unset.set(index)
}

func (k *Checker) pull(e *effect, from operand) {
	if k.unset.holds(from.cell) {
		k.readUnset(from)
	}
	cell := &k.stack.cells[from.cell]
	switch {
	case cell.spoilt && e.stack == 2 && !k.returnsToCall():
		k.report(Stack, cell.other, k.now(), func() string {
			return fmt.Sprintf("This stores to %s while the stack holds a return address there, so the RTS at %s goes astray.",
				k.variable(ramAddress(from.cell)), k.name(k.at))
		})
	case cell.use != pushed:
		return
	case cell.read:
		k.overwritten(from.cell, cell.other)
	}
	if cell.spoilt = false; cell.use == pushed {
		cell.use = pulled
	}
}

// returnsToCall reports whether the RTS that is about to run is sound: it leads to just after a JSR, or the program
// has replaced both halves of the address, as it would on purpose.
func (k *Checker) returnsToCall() bool {
	const opJSR = 0x20
	low, high := (k.cpu.S+1)%ramCells, (k.cpu.S+2)%ramCells
	ram := k.console.RAM()
	return !k.stack.cells[low].address && !k.stack.cells[high].address ||
		k.console.Peek((uint16(ram[low])|uint16(ram[high])<<8)-2) == opJSR
}

func ramAddress(cell int) uint16 { return uint16(ramCells + cell) }

func (k *Checker) storeVariable(e *effect, index int) {
	cell := &k.stack.cells[index]
	after := stackCell{use: stored, unread: true}
	if cell.use == pushed && cell.address && e.direct() && byte(ramAddress(index)) > k.cpu.S && (!e.loads || cell.read) {
		after.spoilt, after.other = true, k.at
	}
	if !e.direct() && e.uses == regA && k.cpu.A == 0 {
		after.use = cleared
	}
	*cell = after
}

func (k *Checker) loadVariable(e *effect, index int) {
	cell := &k.stack.cells[index]
	cell.unread = false
	if !cell.hit || cell.lost == k.console.RAM()[index] {
		return
	}
	// An indexed read may have run past the end of its table, and BIT is often there only to skip or to wait.
	named := e.direct() && e.role != testsBits
	switch {
	case e.indexes == regX && k.stack.xFromStack, !named && !cell.hitStored:
	case cell.use == pulled, k.stack.leaking:
		k.overwritten(index, k.at)
	case cell.hitUnread:
		cell.read, cell.other = true, k.at
	}
}

func (k *Checker) overwritten(index int, reader spot) {
	cell := &k.stack.cells[index]
	cell.hit, cell.read = false, false
	k.report(Stack, cell.pusher, k.now(), func() string {
		cause := fmt.Sprintf("The stack overwrites the variable %s here, and %s then reads it.",
			k.variable(ramAddress(index)), k.name(reader))
		if k.stack.leaking {
			cause += " The stack grows from frame to frame: something is pushed and never pulled."
		}
		return cause
	})
}
