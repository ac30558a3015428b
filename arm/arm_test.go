package arm

import (
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// withLiterals lays out code whose first instructions load R0, R1 and so on.
func withLiterals(literals []uint32, code ...uint16) []uint16 {
	const pool = 64 // halfwords from the start
	out := make([]uint16, pool, pool+2*len(literals))
	for n, value := range literals {
		out[n] = uint16(0x4800 | n<<8 | (pool/2 + n - n/2 - 1))
		out = append(out, uint16(value), uint16(value>>16))
	}
	copy(out[len(literals):], code)
	return out
}

const (
	ldrR2 = 0x6802 // ldr r2, [r0]
	strR1 = 0x6001 // str r1, [r0]
)

func TestFaultsNameTheAddress(t *testing.T) {
	for _, test := range []struct {
		r0   uint32
		code []uint16
		want string
	}{
		{0x2000_0000, []uint16{ldrR2}, "$00000102 reads $20000000, where there is no memory"},
		{RAMBase + testRAM, []uint16{0x7802}, "$00000102 reads $40002000,"},
		{testFlash, []uint16{0x8802}, "$00000102 reads $00001000,"},
		{RAMBase - 1<<16, []uint16{strR1}, "$00000102 writes to $3FFF0000, where"},
		{0x10, []uint16{0x7001}, "$00000102 writes to $00000010, which is read-only flash"},
		{RAMBase + testRAM - 4, []uint16{0xC006}, "$00000102 writes to $40002000,"},
		{RAMBase + testRAM - 4, []uint16{0xC806}, "$00000102 reads $40002000,"},
		{0, []uint16{0xDE00}, "$00000102 is $DE00, which is not an instruction"},
		{0, []uint16{0xDF00}, "$00000102 is $DF00,"}, // swi
		{0, []uint16{0xB2C0}, "$00000102 is $B2C0,"}, // uxtb
		{0, []uint16{0x4780}, "$00000102 is $4780,"}, // blx r0
		{0, []uint16{0xE800}, "$00000102 is $E800,"},
		{0, []uint16{0xB400}, "$00000102 is $B400,"}, // push {}
		{0, []uint16{0xE7FE}, "$00000102 is still running after 16777216 cycles"},
		{0x2001, []uint16{0x4700}, "$00000102 goes on to $00002000, where there is no memory"},
		{0x301, []uint16{0x4700}, "$00000FFE goes on to $00001000,"},
		{0x300, []uint16{0x4700}, "$00000102 switches to 32-bit code at $00000300"},
		{0, []uint16{0x46F7}, "$00000102 returns to the driver in Thumb state"}, // mov pc, lr
	} {
		_, err := load(entry, withLiterals([]uint32{test.r0}, test.code...)...).Call(0)
		if fault, ok := errors.AsType[*Fault](err); !ok || !strings.Contains(fault.Error(), test.want) {
			t.Errorf("%04X: got %v, want %q", test.code, err, test.want)
		}
	}
}

func TestServiceStandsInForTheDriver(t *testing.T) {
	// mov r5, lr; bl stub; bx r5; stub: bx r4
	m := load(entry, 0x4675, 0xF000, 0xF801, 0x4728, 0x4720)
	m.config.Service = func(at uint32, r *Registers) bool {
		r[2] = at
		return true
	}
	if _, err := m.Call(0); err != nil || m.r[2] != entry+8 {
		t.Errorf("r2 = %#x (%v), want the address of the BX", m.r[2], err)
	}
}

func TestFlashWaits(t *testing.T) {
	// Two literals, a store, a taken branch and the return.
	code := func(mode uint32) []uint16 { return withLiterals([]uint32{mamcr, mode}, strR1, 0xE7FF, bxLR) }
	for _, test := range []struct {
		name         string
		origin, mode uint32
		waits        uint64
	}{
		{"accelerator on", entry, 1, 3 * flashWaits},
		{"accelerator off", entry, acceleratorOff, (3 + 5 + 1) * flashWaits},
		{"code in RAM", RAMBase + entry, acceleratorOff, 0},
	} {
		m := load(test.origin, code(test.mode)...)
		m.State.Accelerator = test.mode
		if got, err := m.Call(0); err != nil || got != (Cost{Cycles: 14, Waits: test.waits}) {
			t.Errorf("%s: %+v (%v), want 14 cycles and %d waits", test.name, got, err, test.waits)
		}
	}
}

func TestTimers(t *testing.T) {
	for _, base := range []uint32{timer0, timer1} {
		// The code, in RAM so that nothing waits, stores r1 at r0 and then reads the count.
		m := load(RAMBase + entry)
		call := func(now uint64, register, value uint32) uint32 {
			const ldrR3R2 = 0x6813
			for i, inst := range withLiterals([]uint32{base + register, value, base + tc}, strR1, ldrR3R2, bxLR) {
				binary.LittleEndian.PutUint16(m.ram[entry+2*i:], inst)
			}
			if _, err := m.Call(now); err != nil {
				t.Fatal(err)
			}
			return m.r[3]
		}
		for _, step := range []struct {
			name            string
			now             uint64
			register, value uint32
			count           uint32
		}{
			{"stopped at power-on", 500, pr, 0, 0},
			{"counts within a call", 1000, tcr, timerEnable, 3},
			{"counts between calls", 3000, pr, 0, 2003},
			{"never runs backward", 3001, pr, 0, 2003 + 17},
			{"stops", 4000, tcr, 0, 3000},
			{"stays stopped", 5000, pr, 9, 3000},
			{"can be set", 6000, tc, 70, 70},
			{"starts again", 7000, tcr, timerEnable, 70},
			{"is prescaled", 8000, pr, 9, 170},
			{"resets", 9000, tcr, timerEnable | timerReset, 0},
		} {
			if got := call(step.now, step.register, step.value); got != step.count {
				t.Errorf("timer at %#x %s: count %d, want %d", base, step.name, got, step.count)
			}
		}
	}
}

func TestRandomFlashNeverPanics(t *testing.T) {
	random := rand.NewChaCha8([32]byte{})
	for range 2000 {
		flash := make([]byte, testFlash)
		_, _ = random.Read(flash)
		if _, err := loadOver(flash, entry).Call(0); err != nil && !strings.HasPrefix(err.Error(), "ARM code at $") {
			t.Fatal(err)
		}
	}
}

// BenchmarkCopyLoop runs a loop of the kind that fills display data.
func BenchmarkCopyLoop(b *testing.B) {
	const count, perTurn = 1000, 7
	m := load(entry, withLiterals([]uint32{table, data, count},
		0x5CC4, // ldrb r4, [r0, r3]
		0x0064, // lsls r4, r4, #1
		0x405C, // eors r4, r3
		0x54CC, // strb r4, [r1, r3]
		0x3301, // adds r3, #1
		0x4293, // cmp r3, r2
		0xD1F8, // bne
		bxLR)...)
	for b.Loop() {
		if _, err := m.Call(0); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*count*perTurn), "ns/instruction")
}

func TestCodeTooLongToKeepTranslated(t *testing.T) {
	const shifts, lsl = 2 * codeSize, 0x0040 // LSL R0, R0, #1
	flash := slices.Repeat(binary.LittleEndian.AppendUint16(nil, lsl), shifts)
	m := New(Config{Flash: binary.LittleEndian.AppendUint16(flash, bxLR), RAMSize: testRAM})
	for range 2 {
		if cost, err := m.Call(0); err != nil || cost.Cycles != shifts+3 {
			t.Errorf("it takes %d cycles (%v), want %d", cost.Cycles, err, shifts+3)
		}
	}
}
