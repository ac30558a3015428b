package arm

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
)

// randomCode favours what decoding treats specially, and seldom faults.
func randomCode(random *rand.Rand) (code []uint16) {
	few := []uint16{0xFFFF, 0xFADB, 0xF849}[random.IntN(3)] // with fewer registers, more sums meet
	for len(code) < 60 {
		inst := uint16(random.Uint32()) & (few | 0xF800)
		branch := 0xD000 | uint16(random.IntN(14))<<8 | uint16(random.IntN(10)-4)&0xFF
		switch o := decode(inst, 0); {
		case random.IntN(8) == 0:
			code = append(code, []uint16{0x2800, 0x3800, 0x1A00}[random.IntN(3)]|inst&0x1FF, branch)
		case random.IntN(30) == 0:
			code = append(code, 0xF000, 0xF800|inst&3)
		case random.IntN(60) == 0: // a call of the next few instructions
			code = append(code, 0xF000, 0xF801, 0xE002, 0x1800|inst&0x7FF, 0x3000|inst&0x7FF, bxLR)
		case random.IntN(3) == 0: // ADD, SUB, MOV and CMP, with low registers or any
			choices := []uint16{0x1800 | inst&0x7FF, 0x2000 | inst&0x1FFF, 0x4400 | inst&0x27F}
			code = append(code, choices[random.IntN(3)])
		case o.kind == opBranch:
			code = append(code, 0xE000|inst&3)
		case o.kind == opIfFlags:
			code = append(code, branch)
		case (o.kind.size() > 0 || o.kind.isBlock()) && o.s < 8: // point the base at RAM or flash first
			code = append(code, 0x4640|uint16(o.s)|inst&8)
			if o.t < 8 && !o.kind.isBlock() {
				code = append(code, 0x2000|uint16(o.t)<<8|inst&7)
			}
			code = append(code, inst)
		case !o.kind.endsTrace() && o.d != 8 && o.d != 9 && o.d != sp:
			code = append(code, inst)
		}
	}
	return append(code, slices.Repeat([]uint16{0xDE00}, 10)...)
}

// stepPlainly is the oracle for traces: one instruction at a time, with
// no deferred sums or bulk loops and every memory access through the general path.
func stepPlainly(m *Machine, addr uint32, steps int) (finished bool, err error) {
	m.badHalf, m.badWord = allOnes, allOnes
	defer m.addPendingCost()
	for range steps {
		if !m.inFlash(addr) {
			break
		}
		next, err := m.step(addr)
		if err != nil {
			return true, err
		}
		if next.leavesThumb {
			break
		}
		addr = next.to
	}
	return false, nil
}

// A trial is a pair of machines, which run one program after another. Making them anew would take most of the time.
// They make no Call, so they keep their translators, whose flash can then be changed.
type trial struct{ fast, plain *Machine }

// compare runs code both ways, from the state that prepare sets. It reports whether the code came to an end.
func (p trial) compare(t *testing.T, code []uint16, steps int, prepare func(m *Machine)) bool {
	t.Helper()
	for _, m := range []*Machine{p.fast, p.plain} {
		clear(m.flash[entry:])
		place(m.flash[entry:], code)
		clear(m.live)
		clear(m.subroutines)
		m.reset()
	}
	return p.compareAgain(t, code, steps, prepare)
}

// compareAgain is compare for the code that it was given last, of which the fast machine keeps what it has learnt.
func (p trial) compareAgain(t *testing.T, code []uint16, steps int, prepare func(m *Machine)) bool {
	t.Helper()
	fast, plain := p.fast, p.plain
	fast.clearFlags()
	prepare(fast)
	plain.spent = Cost{}
	*plain.variables() = *fast.variables()
	copy(plain.RAM(), fast.RAM())
	plain.State = fast.State

	finished, want := stepPlainly(plain, entry, steps)
	if !finished {
		return false
	}
	got := fast.run(entry)
	// An access to no memory cuts a trace short, with its flags and sums not yet worked out.
	sameRegisters := fast.letters() == plain.letters() && slices.Equal(fast.r[:pc], plain.r[:pc]) ||
		!strings.Contains(want.Error(), "not an instruction")
	sameRAM := slices.Equal(fast.RAM(), plain.RAM())
	if got.Error() != want.Error() || !sameRegisters || !sameRAM || fast.spent != plain.spent {
		t.Fatalf("code %04X:\n got %v %X %s %+v\nwant %v %X %s %+v", code,
			got, fast.Registers(), fast.letters(), fast.spent,
			want, plain.Registers(), plain.letters(), plain.spent)
	}
	return true
}

func programCount() int {
	if os.Getenv("SIXER_LONG") != "" {
		return 300_000
	}
	return 15_000
}

// randomise sets the registers for randomCode.
func randomise(m *Machine, random *rand.Rand) {
	for n := range pc {
		m.r[n] = random.Uint32() >> random.IntN(32)
	}
	m.r[8] = data
	m.r[9] = []uint32{data + 1, entry}[random.IntN(2)]
	m.r[sp] = data
	m.State.Accelerator = uint32(random.IntN(2))
}

func TestTracesEqualStepping(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	machines, compared := trial{load(entry), load(entry)}, 0
	for range programCount() {
		if machines.compare(t, randomCode(random), 300, func(m *Machine) { randomise(m, random) }) {
			compared++
		}
	}
	if compared < programCount()/4 {
		t.Errorf("only %d programs came to an end", compared)
	}
}

// Each subroutine is called until it has been recorded, and then with one thing changed at a time.
func TestRecordingsEqualStepping(t *testing.T) {
	const pushLR, sameCalls, calls = 0xB500, 4, 12
	random, noise := rand.New(rand.NewPCG(5, 6)), rand.NewChaCha8([32]byte{})
	machines, playedBack := trial{load(entry), load(entry)}, 0
	for range programCount() / 4 {
		opening := [][]uint16{
			nil, nil, nil,
			{0x4088}, // lsls r0, r1, which may set C
			{0x44BF}, // add pc, r7
			{0xF000, 0xF801, 0xE002, 0xB510, 0x3001, 0xBD20}, // a call that pushes R4 and pops R5
		}[random.IntN(6)]
		code := slices.Concat([]uint16{pushLR}, opening, randomCode(random)[random.IntN(61):])
		var registers variables
		var accelerator uint32
		memory := make([]byte, 0x100)
		_, _ = noise.Read(memory)
		restore := func(m *Machine) {
			*m.variables() = registers
			m.State.Accelerator = accelerator
			copy(m.RAM()[data-RAMBase-0x20:], memory)
		}
		ends := machines.compare(t, code, 300, func(m *Machine) {
			randomise(m, random)
			m.r[7] %= 8
			registers = *m.variables()
			restore(m)
		})
		for call := 1; ends && call < calls; call++ {
			switch change := random.IntN(8); {
			case call < sameCalls:
			case change == 0:
				registers[random.IntN(8)] ^= 1 << random.IntN(4)
			case change == 1:
				registers[flagsNZ+random.IntN(2)] ^= 1
			case change == 2:
				accelerator ^= 1
			default:
				memory[0x18+random.IntN(1+random.IntN(0xA0))] ^= 1 << random.IntN(8)
			}
			ends = machines.compareAgain(t, code, 300, restore)
			variants := machines.fast.subroutines[entry].variants[:]
			if ends && call >= sameCalls && slices.ContainsFunc(variants, func(v variant) bool { return v.current }) {
				playedBack++
			}
		}
	}
	if playedBack < programCount()/20 {
		t.Errorf("only %d calls could be played back", playedBack)
	}
}

// A subroutine that reads a timer is recorded only up to there.
func TestARecordingLeavesPeripheralsToTheCode(t *testing.T) {
	const timerControl = 0xE0008004
	// push {lr}; start the timer; read it; store that; pop {r0}; bx r0
	code := withLiterals([]uint32{timerControl, data}, 0xB500, 0x2201, 0x6002, 0x6842, 0x600A, 0xBC01, 0x4700)
	fast, plain := load(entry, code...), load(entry, code...)
	plain.Observe(func(uint32, bool) {})
	for call := range uint64(20) {
		got, err := fast.Call(1000 * call)
		want, _ := plain.Call(1000 * call)
		if err != nil || got != want || !slices.Equal(fast.RAM(), plain.RAM()) {
			t.Fatalf("call %d: %v; it costs %+v, want %+v, or its RAM differs", call, err, got, want)
		}
	}
	if plain.RAM()[data-RAMBase+1] == 0 {
		t.Error("the timer has not run")
	}
}

// randomLoop returns a loop that fills or copies memory, or nearly does. It stores through R0 and loads through R1.
// R2 is an index, R3 a bound, and R4 and R5 hold values.
func randomLoop(random *rand.Rand) []uint16 {
	pick := func(choices ...uint16) uint16 { return choices[random.IntN(len(choices))] }
	width := random.IntN(3)
	step := func(register uint16) uint16 { return pick(0x3000, 0x3800) | register<<8 | pick(1, 1, 2, 3)<<width }
	parts := [][]uint16{
		{step(2)},
		{[]uint16{0x5484, 0x5284, 0x5084}[width]}, // store r4, [r0, r2]
	}
	for _, part := range [][]uint16{
		{[]uint16{0x5C8C, 0x5A8C, 0x588C}[max(0, width-random.IntN(4)/3)]}, // load r4, [r1, r2]
		{step(pick(0, 1))},
		{step(3)},
		{pick(0x1AD5, 0x0095, 0x1855, 0x1C55)}, // R5 is r2-r3, r2<<2, r2+r1 or r2+1
		{pick(0x429A, 0x4293, 0x42AB, 0x2A09), 0xD000},         // a test that leaves the loop
		{pick(0x3401, 0x18B6, 0x2407, 0x780D, 0x7005, 0x4176)}, // something that bulk must not miss
	} {
		if random.IntN(3) == 0 {
			parts = slices.Insert(parts, random.IntN(len(parts)+1), part)
		}
	}
	code := append(slices.Concat(parts...), pick(0x429A, 0x4293, 0x429D, 0x2A00, step(2)), 0xD000)
	for i, inst := range code {
		if inst == 0xD000 {
			target := len(code)
			if i == len(code)-1 {
				target = 0
			}
			code[i] |= uint16(random.IntN(int(conditionCount)))<<8 | uint16(target-i-2)&0xFF
		}
	}
	return append(code, 0xDE00)
}

func TestBulkLoopsEqualStepping(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	pick := func(choices ...uint32) uint32 { return choices[random.IntN(len(choices))] }
	noise := rand.NewChaCha8([32]byte{})
	machines, inBulk := trial{load(entry), load(entry)}, 0
	_, _ = noise.Read(machines.fast.flash[:entry])
	copy(machines.plain.flash, machines.fast.flash)
	for range programCount() {
		ended := machines.compare(t, randomLoop(random), 400, func(m *Machine) {
			near := func(value uint32) uint32 { return value + (random.Uint32N(100)-50)&^pick(0, 3, 3, 3) }
			const middle, end = RAMBase + 0x200, RAMBase + testRAM
			index := pick(0, 0, 1<<31)
			m.r[0] = near(pick(middle, middle, RAMBase+50, end-50)) - index
			m.r[1] = near(pick(middle, end-50, entry/2, testFlash-50)) - index
			m.r[2], m.r[3] = near(index), near(index)
			m.r[4] = random.Uint32()
			_, _ = noise.Read(m.RAM()[:0x400])
			m.State.Accelerator = uint32(random.IntN(2))
		})
		if ended && len(machines.fast.loops) > 0 && machines.fast.spent.Cycles > 50 {
			inBulk++
		}
	}
	if inBulk < programCount()/50 {
		t.Errorf("only %d programs had a long loop that can run in bulk", inBulk)
	}
}

func TestEndlessFillIsStopped(t *testing.T) {
	// strb r1, [r0]; subs r2, #1; bne
	_, err := load(entry, withLiterals([]uint32{data}, 0x7001, 0x3A01, 0xD1FC, bxLR)...).Call(0)
	if err == nil || !strings.Contains(err.Error(), "is still running") {
		t.Errorf("got %v, want the call to be stopped", err)
	}
}
