package listing

import (
	"maps"
	"slices"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/machine/disasm"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/verify/decode"
	"github.com/sixer-emu/sixer/tia"
)

// An instruction has either a span of the source or a disassembled text.
type instruction struct {
	place       where.Place
	bytes       []byte
	span        source.Span
	label, text string
}

func (in instruction) hasSource() bool { return in.span.Position.Line > 0 }

// isPartOf reports whether the instruction was made by the same statement as a span.
func (in instruction) isPartOf(span source.Span) bool {
	return in.span.Position == span.Position && in.span.Call == span.Call
}

func (in instruction) effect() *decode.Effect { return decode.EffectOf(in.bytes[0]) }

func (in instruction) namesWSYNC() bool {
	effect := in.effect()
	return effect.Stores && effect.Mode == cpu6507.ZeroPage && len(in.bytes) > 1 && in.bytes[1] == tia.WSYNC
}

// leaves reports whether the program never goes on to the instruction after this one.
func (in instruction) leaves() bool {
	opcode, role := in.bytes[0], in.effect().Role
	return role == decode.Jumps || role == decode.Jams || opcode == decode.RTS || opcode == decode.RTI
}

// code is all the instructions that are known: those of the source, and those that running the program revealed.
type code struct {
	reader       disasm.Reader
	instructions map[decode.ID]instruction
	targets      map[decode.ID]bool // of the branches, jumps and calls in disassembled code
	called       map[decode.ID]bool
}

func newCode(image []byte, reader disasm.Reader) *code {
	c := &code{
		reader:       reader,
		instructions: make(map[decode.ID]instruction),
		targets:      make(map[decode.ID]bool),
		called:       make(map[decode.ID]bool),
	}
	for _, span := range reader.Symbols.Spans() {
		if span.Content == source.Code && span.Size > 0 && span.Offset+span.Size <= len(image) {
			place := where.Place{Addr: span.Address, Offset: span.Offset, Bank: -1}
			bytes := image[span.Offset : span.Offset+span.Size]
			c.instructions[decode.IDOf(place)] = instruction{place: place, bytes: bytes, span: span}
		}
	}
	return c
}

func (c *code) isTarget(place where.Place) bool { return c.targets[decode.IDOf(place)] }

// disassembleFrom adds an instruction that is about to run, and what its branches could reach. This must be done
// while its bank is in view. It stops at a jump or a call, beyond which another bank may be.
func (c *code) disassembleFrom(start where.Place) {
	pending := []uint16{start.Addr}
	for len(pending) > 0 {
		addr := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		place := where.At(c.reader.Console, addr)
		if _, known := c.instructions[decode.IDOf(place)]; known || !c.mayBeCode(place, place == start) {
			continue
		}
		line := c.reader.At(addr)
		in := instruction{place: place, bytes: line.Bytes, label: line.Label, text: line.Text}
		c.instructions[decode.IDOf(place)] = in
		if target, ok := c.reader.Target(addr); ok {
			id := decode.IDOf(where.At(c.reader.Console, target))
			c.targets[id] = true
			c.called[id] = c.called[id] || in.bytes[0] == decode.JSR
			if in.effect().Role == decode.Branches {
				pending = append(pending, target)
			}
		}
		if !in.leaves() && !c.switchesBank(in) {
			pending = append(pending, addr+uint16(len(in.bytes)))
		}
	}
}

// mayBeCode keeps the disassembly out of the data that follows a branch which is always taken.
func (c *code) mayBeCode(place where.Place, runs bool) bool {
	opcode := c.reader.Console.Peek(place.Addr)
	return runs || place.Offset >= 0 && opcode != decode.BRK && !cpu6507.Opcodes[opcode].Undocumented
}

// switchesBank reports whether an instruction addresses the top of the cartridge, where most hot spots are.
func (c *code) switchesBank(in instruction) bool {
	const hotSpots = 0x1FE0
	if !in.effect().HasOperand || len(in.bytes) < 3 {
		return false
	}
	return console.Canonical(uint16(in.bytes[1])|uint16(in.bytes[2])<<8, false) >= hotSpots
}

// A routine is a run of instructions under one name.
type routine struct {
	name         string
	instructions []instruction
	start        decode.ID
	reach        decode.ID // the furthest that it runs on or branches to
}

func (r routine) isLibrary() bool { return r.instructions[0].span.Library }

// routines cuts the code at each ordinary label. Where there are no labels it cuts at each subroutine, and wherever
// no path leads on from the code before.
func (c *code) routines() (all []routine) {
	var end decode.ID // just after the last instruction
	for _, id := range slices.Sorted(maps.Keys(c.instructions)) {
		in := c.instructions[id]
		name := c.labelBetween(end, in)
		if name == "" && (len(all) == 0 || !in.hasSource() && (id > all[len(all)-1].reach || c.called[id])) {
			name = disasm.MadeUpLabel(in.place.Addr)
		}
		if name == "" && in.span.Library != all[len(all)-1].isLibrary() {
			name = disasm.MadeUpLabel(in.place.Addr)
		}
		if name != "" {
			all = append(all, routine{name: name, start: id})
		}
		last := &all[len(all)-1]
		last.instructions = append(last.instructions, in)

		end = id + decode.ID(len(in.bytes))
		if !in.leaves() {
			last.reach = max(last.reach, end)
		}
		if in.effect().Role == decode.Branches && len(in.bytes) == 2 {
			last.reach = max(last.reach, end+decode.ID(int8(in.bytes[1])))
		}
	}
	return all
}

// labelBetween returns the last ordinary label from the end of one instruction up to the next instruction, or "".
func (c *code) labelBetween(end decode.ID, next instruction) string {
	if next.place.Offset < 0 {
		return ""
	}
	label, found := c.reader.Symbols.RoutineAt(next.place.Offset)
	if !found || decode.IDOf(where.Place{Offset: label.Offset}) < end {
		return ""
	}
	return label.Name
}
