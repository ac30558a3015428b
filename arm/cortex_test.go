package arm

import (
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
	"testing"
)

const svc = 0xDF00

// loadCortex is load for a Cortex-M whose library pauses at every SVC.
func loadCortex(origin uint32, code ...uint16) *Machine {
	arm7 := load(origin, code...)
	config := arm7.config
	config.Library = func(uint32, *Registers) (bool, error) { return true, nil }
	m := New(config)
	copy(m.RAM(), arm7.RAM())
	return m
}

func TestCortexInstructions(t *testing.T) {
	for _, test := range []struct {
		name   string
		code   []uint16
		r1, r0 uint32
	}{
		{"sxth r0, r1", []uint16{0xB208}, 0x1234_8765, 0xFFFF_8765},
		{"sxtb r0, r1", []uint16{0xB248}, 0x1234_5680, 0xFFFF_FF80},
		{"uxth r0, r1", []uint16{0xB288}, 0x1234_8765, 0x8765},
		{"adds r1, #1; uxtb r0, r1; movs r1, #0", []uint16{0x3101, 0xB2C8, 0x2100}, 0x1234_56FE, 0xFF},
		{"rev r0, r1", []uint16{0xBA08}, 0x1234_5678, 0x7856_3412},
		{"rev16 r0, r1", []uint16{0xBA48}, 0x1234_5678, 0x3412_7856},
		{"revsh r0, r1", []uint16{0xBAC8}, 0x1234_5680, 0xFFFF_8056},
		{"cmp r1, #0; uxtb r0, r1; beq +2; movs r0, #7", []uint16{0x2900, 0xB2C8, 0xD000, 0x2007}, 0x100, 7},
		{"nop; cpsid i; dmb; movs r0, r1", []uint16{0xBF00, 0xB672, 0xF3BF, 0x8F5F, 0x0008}, 5, 5},
		{"bl +2; udf; movs r0, r1", []uint16{0xF000, 0xF801, 0xDE00, 0x0008}, 5, 5},
		{"unaligned ldr r0, [r1]", []uint16{0x6808}, data + 1, 0x4584_3382},
		{"unaligned ldrsh r0, [r1, r0]", []uint16{0x5E08}, data + 7, 0xFFFF_F048},
		{"unaligned str r1, [r1]; ldr r0, [r1]", []uint16{0x6009, 0x6808}, data + 3, data + 3},
	} {
		for _, origin := range []uint32{entry, RAMBase + entry} {
			m := loadCortex(origin, append(test.code, svc)...)
			for i, word := range dataWords {
				binary.LittleEndian.PutUint32(m.ram[data-RAMBase+4*i:], word)
			}
			r := Registers{1: test.r1, pc: origin}
			if _, err := m.Resume(&r); err != nil || r[0] != test.r0 {
				t.Errorf("%s at %#x: r0 = %#x (%v), want %#x", test.name, origin, r[0], err, test.r0)
			}
		}
	}
}

func TestCortexCallsThroughARegisterAndResumes(t *testing.T) {
	const blxR0, blxR1 = 0x4780, 0x4788
	// R0 is a literal, which the translator follows, and R1 is not known to it.
	m := loadCortex(entry, withLiterals([]uint32{entry + 9}, blxR0, blxR1, svc, svc, bxLR)...)
	r := Registers{1: entry + 9, pc: entry}
	for _, want := range [][2]uint32{{entry + 10, entry + 5}, {entry + 10, entry + 7}, {entry + 8, entry + 7}} {
		if _, err := m.Resume(&r); err != nil || [2]uint32{r[pc], r[lr]} != want {
			t.Fatalf("PC and LR are %#x and %#x (%v), want %#x", r[pc], r[lr], err, want)
		}
	}
}

func TestCortexFaultsNameTheInstruction(t *testing.T) {
	for _, test := range []struct {
		r0   uint32
		code []uint16
		want string
	}{
		{0, []uint16{0xB100}, "is $B100, CBZ or CBNZ"},
		{0, []uint16{0xBF08}, "is $BF08, IT"},
		{0, []uint16{0xBE00}, "BKPT"},
		{0, []uint16{0xBA80}, "is $BA80, which is not an instruction of ARMv6-M"},
		{0, []uint16{0xF3EF, 0x8008}, "MRS"},
		{0, []uint16{0xF000, 0xB800}, "is $F000B800, a 32-bit Thumb-2"}, // b.w
		{0, []uint16{0xFB00, 0xF001}, "is $FB00F001, a 32-bit Thumb-2"}, // mul.w
		{0x300, []uint16{0x4780}, "jumps to $00000300, an even address"},
		{timer0, []uint16{ldrR2}, "reads $E0004000, where there is no memory"},
		{timer0, []uint16{0xC802}, "reads $E0004000, where there is no memory"},
		{RAMBase + testRAM - 2, []uint16{strR1}, "writes to $40002000, where"},
		{0x10, []uint16{strR1}, "read-only flash"},
	} {
		_, err := loadCortex(entry, test.code...).Resume(&Registers{0: test.r0, pc: entry})
		fault, ok := errors.AsType[*Fault](err)
		if !ok || fault.PC != entry || !strings.Contains(fault.Cause, test.want) {
			t.Errorf("%04X: got %v, want %q", test.code, err, test.want)
		}
	}
}

func TestTheLimitOnACortexFallsWhereItDoesUnderAnObserver(t *testing.T) {
	// svc; adds r1, #1; str r1, [r0]; b back
	code := []uint16{svc, 0x3101, strR1, 0xE7FC}
	outcome := func(observer Observer) string {
		m := loadCortex(entry, code...)
		m.config.Library = func(uint32, *Registers) (bool, error) {
			m.spent.Cycles += maxCortexCycles - maxCallCycles/2 // so that the test is quick
			return false, nil
		}
		m.Observe(observer)
		cost, err := m.Resume(&Registers{0: data, pc: entry})
		return fmt.Sprint(cost, err, [4]byte(m.RAM()[data-RAMBase:]))
	}
	first, second, want := outcome(nil), outcome(nil), outcome(func(uint32, bool) {})
	if first != want || second != want || !strings.Contains(want, "has left the console without instructions") {
		t.Errorf("the endless loop gives\n%s and then\n%s, want\n%s", first, second, want)
	}
}
