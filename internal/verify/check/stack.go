package check

import (
	"fmt"
	"slices"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/verify/decode"
)

// Sharing RAM between the stack and short-lived variables is usual, and so is filling RAM with PHA. A push is at fault
// only if it replaces a value that the program goes on to read and use, and if it is itself a real use of the stack:
// it is pulled again, or the stack is running away.

// A cellUse is the last thing that was done to a byte of RAM, other than a load.
type cellUse uint8

const (
	cleared cellUse = iota // by a loop, or never written
	stored
	pushed
	pulled
)

// A stackCell is what is known of one byte of RAM.
type stackCell struct {
	use             cellUse
	unread          bool // since it was stored
	isReturnAddress bool // what was pushed is half of one

	// These describe the value that a push replaced.
	overwritten bool
	wasStored   bool // and not merely cleared
	wasUnread   bool
	lostValue   byte
	pushedValue byte // which stands in its place
	pusher      where.Place

	// These describe an access to the byte while it was on the stack.
	readOnStack   bool
	storedOnStack bool
	accessor      where.Place
}

// A stackRead is a read of an overwritten variable, whose value has had no effect so far.
type stackRead struct {
	cell           int
	reader, pusher where.Place
	when           moment
	onStack        bool // the byte had not been pulled yet
	flow           bitFlow
}

type stackState struct {
	cells      [ramCells]stackCell
	reads      []stackRead
	xFromStack bool // X came from TSX, so an indexed access is meant for the stack

	// level is the stack pointer at the start of the first frame since the last TXS, if hasLevel is set.
	level    byte
	hasLevel bool
	leaking  bool // a later frame has started with a much lower one
}

func (s *stackState) follow(e *decode.Effect) {
	if e.Sets&decode.X != 0 {
		s.xFromStack = e.Role == decode.CopiesStack || s.xFromStack && e.Uses == decode.X
	}
	if e.Role == decode.SetsStack {
		s.hasLevel = false
		s.leaking = false
	}
}

func (s *stackState) startFrame(pointer byte) {
	const slack = 8 // frames may start in subroutines of different depths
	if !s.hasLevel {
		s.level = pointer
		s.hasLevel = true
	}
	if int(pointer)+slack < int(s.level) {
		s.leaking = true
	}
}

// useStack follows a push or a pull, and returns the operand that holds its data.
func (k *Checker) useStack() (target operand) {
	count := k.in.StackBytes
	for i := range count {
		if k.in.Role == decode.Pushes {
			target = k.operandAt(decode.StackPage | uint16(k.in.Before.S-i))
			k.push(target, i)
		} else {
			target = k.operandAt(decode.StackPage | uint16(k.in.Before.S+count-i))
			k.pull(target)
			if count > 1 && k.suspects != nil {
				k.suspects.undriven.useAsAddress(target)
			}
		}
	}
	return target
}

// push follows one of the bytes that the present instruction pushes.
func (k *Checker) push(to operand, index uint8) {
	if to.device != console.RAM {
		k.writeTIA(to.addr)
		return
	}
	cell := &k.stack.cells[to.cell]
	// A byte that the stack has had before still stands for the variable that the first push replaced.
	heldByStack := cell.use == pulled ||
		cell.use == pushed && (cell.isReturnAddress || k.stack.leaking && cell.overwritten)
	if !heldByStack {
		*cell = stackCell{
			overwritten: !k.unset.has(to.cell),
			wasStored:   cell.use == stored,
			wasUnread:   cell.use == stored && cell.unread,
			lostValue:   k.in.Before.Replaced[index],
			pusher:      k.in.Place,
		}
	}
	cell.use = pushed
	cell.pushedValue = k.in.Pushed(index)
	k.isPlain[to.cell] = false
	cell.isReturnAddress = k.in.StackBytes > 1
	cell.readOnStack, cell.storedOnStack = false, false
	k.unset.markSet(to.cell)
}

func (k *Checker) pull(from operand) {
	if from.device != console.RAM {
		k.readTIA(from.addr)
		return
	}
	if k.unset.has(from.cell) {
		k.readUnset(from)
	}
	cell := &k.stack.cells[from.cell]
	switch {
	case cell.storedOnStack && k.in.Opcode == decode.RTS && !k.returnsToCall():
		k.report(Stack, cell.accessor, k.now(), func() string {
			return fmt.Sprintf("This stores to %s while the stack holds a return address there, "+
				"so the RTS at %s goes astray.", k.variable(from.cell), k.name(k.in.Place))
		})
	case cell.use != pushed:
		return
	case cell.readOnStack:
		k.reportOverwritten(stackRead{cell: from.cell, reader: cell.accessor, pusher: cell.pusher, when: k.now()})
	}
	cell.storedOnStack = false
	if cell.use == pushed {
		cell.use = pulled
	}
}

// returnsToCall reports whether the RTS that is about to run is sound: it leads to just after a JSR, or the program
// has replaced both halves of the address, as it would on purpose.
func (k *Checker) returnsToCall() bool {
	low := &k.stack.cells[(k.in.Before.S+1)%ramCells]
	high := &k.stack.cells[(k.in.Before.S+2)%ramCells]
	return !low.isReturnAddress && !high.isReturnAddress || k.in.Peek(k.in.Before.Pointer-2) == decode.JSR
}

func (k *Checker) storeVariable(index int) {
	in, cell := k.in, &k.stack.cells[index]
	isOnStack := cell.use == pushed && byte(ramAddress(index)) > in.Before.S
	spoilsReturn := isOnStack && cell.isReturnAddress && in.IsDirect() && (!in.Loads || cell.readOnStack)

	cell.store(&in.Code, in.Before.A)
	cell.isReturnAddress, cell.overwritten, cell.readOnStack = false, false, false
	cell.storedOnStack = spoilsReturn
	if spoilsReturn {
		cell.accessor = in.Place
	}
}

// store is given an instruction that stores to the cell, and the accumulator.
func (cell *stackCell) store(by *decode.Code, a byte) {
	cell.use = stored
	if a == 0 && !by.IsDirect() && by.Uses == decode.A {
		cell.use = cleared
	}
	cell.unread = true
}

func (k *Checker) loadVariable(index int) {
	cell := &k.stack.cells[index]
	cell.unread = false
	if cell.overwritten && cell.lostValue != cell.pushedValue {
		k.loadOverwritten(index)
	}
}

func (k *Checker) loadOverwritten(index int) {
	const mostReads = 8 // that are followed at once
	in, cell := k.in, &k.stack.cells[index]
	// An indexed read may have run past the end of its table, and BIT is often there only to skip or to wait.
	isNamed := in.IsDirect() && in.Role != decode.TestsBits
	meantForStack := in.Indexes == decode.X && k.stack.xFromStack
	onStack := cell.use != pulled && !k.stack.leaking
	if meantForStack || !isNamed && !cell.wasStored || onStack && !cell.wasUnread {
		return
	}
	read := stackRead{cell: index, reader: in.Place, pusher: cell.pusher, when: k.now(), onStack: onStack}
	isPointer := in.Mode == cpu6507.IndirectX || in.Mode == cpu6507.IndirectY || in.Mode == cpu6507.Indirect
	if isPointer || k.hasEffect(&read.flow, 0xFF) {
		k.useOverwritten(read)
		return
	}
	if len(k.stack.reads) == mostReads {
		k.stack.reads = slices.Delete(k.stack.reads, 0, 1)
	}
	k.stack.reads = append(k.stack.reads, read)
}

// followStackReads takes the values of earlier reads through the present instruction.
func (k *Checker) followStackReads() {
	kept := k.stack.reads[:0]
	for _, read := range k.stack.reads {
		if k.hasEffect(&read.flow, 0) {
			k.useOverwritten(read)
		} else if !read.flow.isEmpty() {
			kept = append(kept, read)
		}
	}
	k.stack.reads = kept
}

// useOverwritten is called when the value of a read has an effect. If what was pushed is still on the stack, it is not
// yet known whether the push was a real use of the stack.
func (k *Checker) useOverwritten(read stackRead) {
	cell := &k.stack.cells[read.cell]
	switch {
	case !read.onStack, cell.use == pulled:
		k.reportOverwritten(read)
	case cell.use == pushed:
		cell.readOnStack = true
		cell.accessor = read.reader
	}
}

func (k *Checker) reportOverwritten(read stackRead) {
	cell := &k.stack.cells[read.cell]
	cell.overwritten, cell.readOnStack = false, false
	k.report(Stack, read.pusher, read.when, func() string {
		cause := fmt.Sprintf("The stack overwrites the variable %s here, and %s then reads it.",
			k.variable(read.cell), k.name(read.reader))
		if k.stack.leaking {
			cause += " The stack grows from frame to frame: something is pushed and never pulled."
		}
		return cause
	})
}
