package cpu6507

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sixer-emu/sixer/internal/core/fastpath"
)

const (
	testWSYNC = 0x02
	jamOpcode = 0x02
)

// testSoundBit is set in the addresses whose writes go to the queue for sound.
const testSoundBit = 0x10

// A board is a small console: ROM, RAM at $80 and $180, and below each of those a chip that logs its writes.
type board struct {
	cpu    *CPU
	rom    *[windowSize]byte
	ram    [128]byte
	writes []uint64 // as the queue has them
}

func (b *board) Read(cycle int64, addr uint16) byte {
	switch {
	case addr&windowStart != 0:
		return b.rom[addr%windowSize]
	case addr&0x280 == 0x80:
		return b.ram[addr%128]
	}
	return byte(cycle)&0xC0 | b.cpu.Data&0x3F
}

func (b *board) Write(cycle int64, addr uint16, value byte) {
	b.takeQueues()
	switch {
	case addr&windowStart != 0:
	case addr&0x280 == 0x80:
		b.ram[addr%128] = value
	case addr == testWSYNC:
		b.cpu.ReadyAt = b.cpu.Fast.LineEnd(cycle)
	default:
		b.writes = append(b.writes, uint64(cycle)<<16|uint64(addr%256)<<8|uint64(value))
	}
}

func (b *board) takeQueues() {
	b.writes = slices.Concat(b.writes, b.cpu.Fast.Picture.Take(), b.cpu.Fast.Sound.Take())
	slices.Sort(b.writes) // by cycle
}

// mapInto describes the board in a view.
func (b *board) mapInto(view *fastpath.View) {
	*view = *fastpath.NewView()
	view.MapROM(windowStart, b.rom[:])
	view.MapRAM(0x80, &b.ram)
	view.MapRAM(0x180, &b.ram)
	const reads = fastpath.PureRead | fastpath.KeepsMapping
	for addr := range uint16(0x80) {
		queue := fastpath.QueuedWrite
		if addr&testSoundBit != 0 {
			queue = fastpath.QueuedSound
		}
		view.SetTraits(addr, reads|queue)
		view.SetTraits(0x100+addr, reads|queue)
	}
	view.SetTraits(testWSYNC, reads|fastpath.WaitsForLine)
	view.Finish()
	b.cpu.Fast.View = view
}

// anOperand is an opcode with the place of its operand.
type anOperand struct {
	opcode byte
	place  place
}

// assemble returns the instruction with a random operand that is likely to be in its place.
func (o anOperand) assemble(random *rand.Rand) []byte {
	mode := Opcodes[o.opcode].Mode
	low, high := edgyByte(random), byte(0xF0+random.IntN(16))
	switch {
	case o.place == atWSYNC:
		low, high = testWSYNC, 0
	case o.place == queuedSound:
		low, high = low%0x80|testSoundBit, 0
	case o.place == queued:
		low, high = low%0x80&^testSoundBit, 0
	case o.place == onBus, o.place == ignored:
		low, high = low%0x80, 0
	case o.place == inRAM, mode == IndirectY:
		low |= 0x80
	case random.IntN(3) == 0:
		high = 0
	}
	return []byte{o.opcode, low, high}[:mode.Size()]
}

// Each case of runDecoded must leave what Step does. Those for a cartridge's registers are tested in package cart.
func TestEveryFormAgreesWithStep(t *testing.T) {
	programs := map[form][]anOperand{}
	for opcode := range forms {
		for where, f := range forms[opcode] {
			if f != 0 && place(where) != inStream && place(where) != inCartridge {
				programs[f] = []anOperand{{byte(opcode), place(where)}}
			}
		}
	}
	for _, f := range fusions {
		if !slices.ContainsFunc(f.parts[:], func(part form) bool { return part != 0 && programs[part] == nil }) {
			programs[f.fused] = slices.Concat(programs[f.parts[0]], programs[f.parts[1]], programs[f.parts[2]])
		}
	}
	view := fastpath.NewView()
	for f, program := range programs {
		random := rand.New(rand.NewPCG(uint64(f), 0))
		used := false
		for range 40 {
			used = compareInterpreters(t, view, program, random) == f || used
		}
		if !used {
			t.Errorf("form %d, of %v, was never chosen", f, program)
		}
	}
}

// compareInterpreters runs some instructions and the JAM that follows them, and returns the form that they were given.
func compareInterpreters(t *testing.T, view *fastpath.View, program []anOperand, random *rand.Rand) form {
	t.Helper()
	rom := (*[windowSize]byte)(slices.Repeat([]byte{jamOpcode}, windowSize))
	start := 0xF400 + uint16(random.IntN(256))
	var code []byte
	for _, instruction := range program {
		code = append(code, instruction.assemble(random)...)
	}
	copy(rom[start%windowSize:], code)

	fast, plain := &board{rom: rom}, &board{rom: rom}
	fast.cpu, plain.cpu = New(fast), New(plain)
	fast.mapInto(view)
	for i := range fast.ram {
		fast.ram[i] = edgyByte(random)
	}
	fast.cpu.State = State{
		PC: start, Cycles: random.Int64N(lineCycles),
		A: edgyByte(random), X: edgyByte(random), Y: edgyByte(random), S: edgyByte(random),
	}
	fast.cpu.SetP(edgyByte(random))
	fast.cpu.Limit = 300
	plain.ram = fast.ram
	plain.cpu.State = fast.cpu.State

	fast.cpu.Run()
	fast.takeQueues()
	for plain.cpu.Cycles < fast.cpu.Cycles && !plain.cpu.Jammed {
		plain.cpu.Step()
	}
	if fast.cpu.State != plain.cpu.State || fast.ram != plain.ram || !slices.Equal(fast.writes, plain.writes) {
		t.Fatalf("% X at $%04X:\n got %+v, writes %X\nwant %+v, writes %X",
			code, start, fast.cpu.State, fast.writes, plain.cpu.State, plain.writes)
	}
	return instruction(view.Decoded[start%windowSize]).form()
}
