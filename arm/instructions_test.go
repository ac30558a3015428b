package arm

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"testing"
)

type regs map[int]uint32

const (
	data    = RAMBase + 0x800 // holds dataWords
	table   = 0x200           // so does this, in flash
	minInt  = 0x8000_0000
	maxInt  = 0x7FFF_FFFF
	allOnes = 0xFFFF_FFFF
)

type words [3]uint32

var dataWords = []uint32{0x8433_8211, 0x4847_4645, 0x0000_00F0}

// runOne runs one instruction, from flash or RAM, and then returns through R12.
func runOne(t *testing.T, origin uint32, inst uint16, before regs, flagsBefore string) *Machine {
	t.Helper()
	const bxR12 = 0x4760
	flash := make([]byte, testFlash)
	for i, word := range dataWords {
		binary.LittleEndian.PutUint32(flash[table+4*i:], word)
	}
	m := loadOver(flash, origin, inst, bxR12)
	copy(m.ram[data-RAMBase:], flash[table:][:4*len(dataWords)])
	for n, value := range before {
		m.r[n] = value
	}
	m.r[12] = returnAddress
	m.set(flagsBefore)
	if err := m.run(origin); err != nil {
		t.Fatal(err)
	}
	return m
}

// returnCycles is the cost of the BX that ends each test.
const returnCycles = 3

func TestResultsFlagsAndCycles(t *testing.T) {
	for _, test := range []struct {
		name        string
		inst        uint16
		before      regs
		flagsBefore string
		changed     regs
		flags       string
		cycles      uint64
	}{
		{"movs r0, r1", 0x0008, regs{1: minInt}, "CV", regs{0: minInt}, "NCV", 1},
		{"lsls r0, r1, #1", 0x0048, regs{0: 9, 1: minInt}, "V", regs{0: 0}, "ZCV", 1},
		{"lsls r0, r1, #31", 0x07C8, regs{1: 1}, "C", regs{0: minInt}, "N", 1},
		{"lsrs r0, r1, #1", 0x0848, regs{1: minInt + 1}, "", regs{0: 0x4000_0000}, "C", 1},
		{"lsrs r0, r1, #32", 0x0808, regs{0: 9, 1: minInt}, "", regs{0: 0}, "ZC", 1},
		{"asrs r0, r1, #4", 0x1108, regs{1: minInt + 7}, "C", regs{0: 0xF800_0000}, "N", 1},
		{"asrs r0, r1, #32", 0x1008, regs{1: minInt}, "", regs{0: allOnes}, "NC", 1},
		{"asrs r0, r1, #32 (positive)", 0x1008, regs{0: 9, 1: maxInt}, "C", regs{0: 0}, "Z", 1},

		{"adds r0, r1, r2", 0x1888, regs{1: maxInt, 2: 1}, "C", regs{0: minInt}, "NV", 1},
		{"adds r0, r1, r2 (carry)", 0x1888, regs{0: 9, 1: minInt, 2: minInt}, "", regs{0: 0}, "ZCV", 1},
		{"subs r0, r1, r2", 0x1A88, regs{1: 1, 2: 2}, "CV", regs{0: allOnes}, "N", 1},
		{"subs r0, r1, r2 (overflow)", 0x1A88, regs{1: 0, 2: minInt}, "", regs{0: minInt}, "NV", 1},
		{"adds r0, r1, #7", 0x1DC8, regs{1: allOnes}, "", regs{0: 6}, "C", 1},
		{"adds r0, r1, #0", 0x1C08, regs{1: 5}, "CV", regs{0: 5}, "", 1},
		{"subs r0, r1, #1", 0x1E48, regs{1: minInt}, "", regs{0: maxInt}, "CV", 1},
		{"movs r7, #255", 0x27FF, nil, "NCV", regs{7: 255}, "CV", 1},
		{"movs r7, #0", 0x2700, regs{7: 1}, "", regs{7: 0}, "Z", 1},
		{"cmp r3, #0", 0x2B00, nil, "V", nil, "ZC", 1},
		{"cmp r3, #200", 0x2BC8, regs{3: 199}, "C", nil, "N", 1},
		{"adds r3, #200", 0x33C8, regs{3: maxInt}, "", regs{3: minInt + 199}, "NV", 1},
		{"subs r3, #200", 0x3BC8, regs{3: 200}, "", regs{3: 0}, "ZC", 1},

		{"ands r0, r1", 0x4008, regs{0: 0xF0, 1: 0x0F}, "CV", regs{0: 0}, "ZCV", 1},
		{"eors r0, r1", 0x4048, regs{0: 0xFF, 1: minInt + 1}, "C", regs{0: minInt + 0xFE}, "NC", 1},
		{"orrs r0, r1", 0x4308, regs{0: 5, 1: 6}, "ZV", regs{0: 7}, "V", 1},
		{"bics r0, r1", 0x4388, regs{0: allOnes, 1: 6}, "", regs{0: allOnes - 6}, "N", 1},
		{"mvns r0, r1", 0x43C8, regs{0: 9, 1: allOnes}, "C", regs{0: 0}, "ZC", 1},
		{"tst r0, r1", 0x4208, regs{0: minInt, 1: allOnes}, "V", nil, "NV", 1},
		{"lsls r0, r1 (by 256, which is 0)", 0x4088, regs{0: 1, 1: 256}, "C", nil, "C", 2},
		{"lsls r0, r1 (by 4)", 0x4088, regs{0: 0x1800_0001, 1: 4}, "", regs{0: minInt + 16}, "NC", 2},
		{"lsls r0, r1 (by 32)", 0x4088, regs{0: 1, 1: 32}, "", regs{0: 0}, "ZC", 2},
		{"lsls r0, r1 (by 33)", 0x4088, regs{0: allOnes, 1: 33}, "C", regs{0: 0}, "Z", 2},
		{"lsls r0, r1 (by 65)", 0x4088, regs{0: allOnes, 1: 65}, "C", regs{0: 0}, "Z", 2},
		{"lsrs r0, r1 (by 0)", 0x40C8, regs{0: minInt}, "C", nil, "NC", 2},
		{"lsrs r0, r1 (by 32)", 0x40C8, regs{0: minInt, 1: 32}, "", regs{0: 0}, "ZC", 2},
		{"lsrs r0, r1 (by 65)", 0x40C8, regs{0: allOnes, 1: 65}, "C", regs{0: 0}, "Z", 2},
		{"asrs r0, r1 (by 0)", 0x4108, regs{0: 1}, "", nil, "", 2},
		{"asrs r0, r1 (by 1)", 0x4108, regs{0: minInt + 1, 1: 1}, "", regs{0: 0xC000_0000}, "NC", 2},
		{"asrs r0, r1 (by 200)", 0x4108, regs{0: minInt, 1: 200}, "", regs{0: allOnes}, "NC", 2},
		{"rors r0, r1 (by 0)", 0x41C8, regs{0: minInt}, "", nil, "N", 2},
		{"rors r0, r1 (by 33)", 0x41C8, regs{0: 3, 1: 33}, "", regs{0: minInt + 1}, "NC", 2},
		{"rors r0, r1 (by 32)", 0x41C8, regs{0: minInt, 1: 32}, "", nil, "NC", 2},
		{"adcs r0, r1", 0x4148, regs{0: allOnes}, "C", regs{0: 0}, "ZC", 1},
		{"adcs r0, r1 (overflow)", 0x4148, regs{0: maxInt}, "C", regs{0: minInt}, "NV", 1},
		{"adcs r0, r1 (no carry)", 0x4148, regs{0: 1, 1: 2}, "", regs{0: 3}, "", 1},
		{"sbcs r0, r1", 0x4188, regs{0: 5, 1: 5}, "", regs{0: allOnes}, "N", 1},
		{"sbcs r0, r1 (no borrow)", 0x4188, regs{0: 5, 1: 5}, "C", regs{0: 0}, "ZC", 1},
		{"sbcs r0, r1 (overflow)", 0x4188, regs{0: minInt}, "", regs{0: maxInt}, "CV", 1},
		{"negs r0, r1", 0x4248, regs{1: 1}, "C", regs{0: allOnes}, "N", 1},
		{"negs r0, r1 (zero)", 0x4248, regs{0: 9}, "", regs{0: 0}, "ZC", 1},
		{"negs r0, r1 (overflow)", 0x4248, regs{1: minInt}, "", regs{0: minInt}, "NV", 1},
		{"cmp r0, r1", 0x4288, regs{0: minInt, 1: 1}, "", nil, "CV", 1},
		{"cmn r0, r1", 0x42C8, regs{0: allOnes, 1: 1}, "", nil, "ZC", 1},
		{"muls r0, r1", 0x4348, regs{0: allOnes - 2, 1: 100_000}, "V", regs{0: allOnes - 299_999}, "NV", 2},
		{"muls r0, r1 (two bytes)", 0x4348, regs{0: 256, 1: 3}, "", regs{0: 768}, "", 3},
		{"muls r0, r1 (four bytes)", 0x4348, regs{0: 1 << 24, 1: 256}, "", regs{0: 0}, "Z", 5},

		{"add r8, r1", 0x4488, regs{8: allOnes, 1: 1}, "", regs{8: 0}, "", 1},
		{"add r1, sp", 0x4469, regs{1: 4, sp: 8}, "Z", regs{1: 12}, "Z", 1},
		{"cmp r8, r9", 0x45C8, regs{8: 1, 9: 2}, "C", nil, "N", 1},
		{"mov r9, r1", 0x4689, regs{1: minInt}, "Z", regs{9: minInt}, "Z", 1},
		{"add r0, sp, #1020", 0xA8FF, regs{sp: 4}, "Z", regs{0: 1024}, "Z", 1},
		{"add sp, #508", 0xB07F, regs{sp: 4}, "N", regs{sp: 512}, "N", 1},
		{"sub sp, #508", 0xB0FF, regs{sp: 512}, "", regs{sp: 4}, "", 1},

		{"ldr r0, [r1, r2]", 0x5888, regs{1: data, 2: 4}, "Z", regs{0: 0x4847_4645}, "Z", 3},
		{"ldr r0, [r1, #4] (flash)", 0x6848, regs{1: table}, "", regs{0: 0x4847_4645}, "", 3},
		{"ldr r0, [r1] (unaligned)", 0x6808, regs{1: data + 5}, "", regs{0: 0x4548_4746}, "", 3},
		{"ldr r0, [sp, #8]", 0x9802, regs{sp: data}, "", regs{0: 0xF0}, "", 3},
		{"ldrb r0, [r1, r2]", 0x5C88, regs{1: data, 2: 1}, "", regs{0: 0x82}, "", 3},
		{"ldrb r0, [r1, #3] (flash)", 0x78C8, regs{1: table}, "", regs{0: 0x84}, "", 3},
		{"ldrh r0, [r1, r2]", 0x5A88, regs{1: data}, "", regs{0: 0x8211}, "", 3},
		{"ldrh r0, [r1, #2] (flash)", 0x8848, regs{1: table}, "", regs{0: 0x8433}, "", 3},
		{"ldrh r0, [r1] (unaligned)", 0x8808, regs{1: data + 3}, "", regs{0: 0x3300_0084}, "", 3},
		{"ldrsb r0, [r1, r2]", 0x5688, regs{1: data, 2: 8}, "", regs{0: 0xFFFF_FFF0}, "", 3},
		{"ldrsb r0, [r1, r2] (flash)", 0x5688, regs{1: table}, "", regs{0: 0x11}, "", 3},
		{"ldrsh r0, [r1, r2]", 0x5E88, regs{1: data, 2: 2}, "", regs{0: 0xFFFF_8433}, "", 3},
		{"ldrsh r0, [r1, r2] (unaligned)", 0x5E88, regs{1: table, 2: 1}, "", regs{0: 0xFFFF_FF82}, "", 3},
		{"ldmia r0!, {r1, r7}", 0xC882, regs{0: data + 4}, "", regs{0: data + 12, 1: 0x4847_4645, 7: 0xF0}, "", 4},
		{"ldmia r0!, {r1} (flash)", 0xC802, regs{0: table + 8}, "", regs{0: table + 12, 1: 0xF0}, "", 3},
		{"ldmia r0, {r0, r1} (own base)", 0xC803, regs{0: data + 4}, "", regs{0: 0x4847_4645, 1: 0xF0}, "", 4},
		{"pop {r2, r3}", 0xBC0C, regs{sp: data + 4}, "", regs{sp: data + 12, 2: 0x4847_4645, 3: 0xF0}, "", 4},
	} {
		for _, origin := range []uint32{entry, RAMBase + entry} {
			t.Run(fmt.Sprintf("%s at %X", test.name, origin), func(t *testing.T) {
				m := runOne(t, origin, test.inst, test.before, test.flagsBefore)
				for n := range pc {
					want, changed := test.changed[n]
					if !changed {
						want = test.before[n]
					}
					if n != 12 && m.r[n] != want {
						t.Errorf("r%d = %#x, want %#x", n, m.r[n], want)
					}
				}
				if got := m.letters(); got != test.flags {
					t.Errorf("flags = %q, want %q", got, test.flags)
				}
				if got := m.spent.Cycles - returnCycles; got != test.cycles {
					t.Errorf("took %d cycles, want %d", got, test.cycles)
				}
			})
		}
	}
}

func TestStores(t *testing.T) {
	const value = 0xA1B2_C3D4
	for _, test := range []struct {
		name   string
		inst   uint16
		before regs
		words  words
		base   regs
		cycles uint64
	}{
		{"str r0, [r1, r2]", 0x5088, regs{1: data, 2: 4}, words{0x8433_8211, value, 0xF0}, nil, 2},
		{"str r0, [r1, #8]", 0x6088, regs{1: data}, words{0x8433_8211, 0x4847_4645, value}, nil, 2},
		{"str r0, [r1] (unaligned)", 0x6008, regs{1: data + 3}, words{value, 0x4847_4645, 0xF0}, nil, 2},
		{"str r0, [sp, #4]", 0x9001, regs{sp: data}, words{0x8433_8211, value, 0xF0}, nil, 2},
		{"strh r0, [r1, r2]", 0x5288, regs{1: data, 2: 2}, words{0xC3D4_8211, 0x4847_4645, 0xF0}, nil, 2},
		{"strh r0, [r1, #4] (unaligned)", 0x8088, regs{1: data + 1}, words{0x8433_8211, 0x4847_C3D4, 0xF0}, nil, 2},
		{"strb r0, [r1, r2]", 0x5488, regs{1: data, 2: 1}, words{0x8433_D411, 0x4847_4645, 0xF0}, nil, 2},
		{"strb r0, [r1, #11]", 0x72C8, regs{1: data}, words{0x8433_8211, 0x4847_4645, 0xD400_00F0}, nil, 2},
		{"stmia r1!, {r0, r7}", 0xC181, regs{1: data, 7: 7}, words{value, 7, 0xF0}, regs{1: data + 8}, 3},
		{"stmia r1!, {r1, r7} (base first)", 0xC182, regs{1: data}, words{data, 0, 0xF0}, regs{1: data + 8}, 3},
		{"stmia r1!, {r0, r1} (base last)", 0xC103, regs{1: data}, words{value, data + 8, 0xF0}, regs{1: data + 8}, 3},
		{"push {r0, r3, lr}", 0xB509, regs{sp: data + 12, 3: 3, lr: 14}, words{value, 3, 14}, regs{sp: data}, 4},
	} {
		t.Run(test.name, func(t *testing.T) {
			test.before[0] = value
			m := runOne(t, entry, test.inst, test.before, "NCV")
			for i, want := range test.words {
				if got := binary.LittleEndian.Uint32(m.ram[data-RAMBase+4*i:]); got != want {
					t.Errorf("word %d = %#x, want %#x", i, got, want)
				}
			}
			for n, want := range test.base {
				if m.r[n] != want {
					t.Errorf("r%d = %#x, want %#x", n, m.r[n], want)
				}
			}
			if flags, cycles := m.letters(), m.spent.Cycles-returnCycles; flags != "NCV" || cycles != test.cycles {
				t.Errorf("flags %q after %d cycles, want NCV after %d", flags, cycles, test.cycles)
			}
		})
	}
}

func TestJumpsAndThePC(t *testing.T) {
	const (
		nop     = 0x46C0
		setR0   = 0x2001 // movs r0, #1
		trap    = 0xDE00
		r1IsPC4 = 0x4679 // mov r1, pc
	)
	for _, test := range []struct {
		name   string
		code   []uint16
		r0     uint32
		offset bool // r0 counts from the start of the code
		cycles uint64
	}{
		{"b forward and back", []uint16{0xE001, setR0, bxLR, 0xE7FC}, 1, false, 10},
		{"bl", []uint16{0x4674, 0xF000, 0xF801, trap, 0x4670, 0x4720}, 7, true, 9},
		{"bl backward", []uint16{0x4674, 0xE001, 0x4670, 0x4720, 0xF7FF, 0xFFFC}, 13, true, 12},
		{"mov r0, pc", []uint16{nop, 0x4678, bxLR}, 6, true, 5},
		{"add r0, pc", []uint16{setR0, 0x4478, bxLR}, 7, true, 5},
		{"add r0, pc, #8", []uint16{nop, 0xA002, bxLR}, 12, true, 5},
		{"ldr r0, [pc, #4]", []uint16{nop, 0x4801, bxLR, trap, 0x5678, 0x1234}, 0x1234_5678, false, 7},
		{"mov pc, r1", []uint16{r1IsPC4, 0x3104, 0x468F, trap, setR0, bxLR}, 1, false, 9},
		{"add pc, r1", []uint16{0x2102, 0x448F, trap, trap, setR0, bxLR}, 1, false, 8},
		{"bx r1", []uint16{r1IsPC4, 0x3105, 0x4708, trap, setR0, bxLR}, 1, false, 9},
		{"pop {pc} stays in Thumb state", []uint16{r1IsPC4, 0x3104, 0xB402, 0xBD00, setR0, bxLR}, 1, false, 13},
	} {
		for _, origin := range []uint32{entry, RAMBase + entry} {
			m := load(origin, test.code...)
			cost, err := m.Call(0)
			want := test.r0
			if test.offset {
				want += origin
			}
			if err != nil || m.r[0] != want || cost.Cycles != test.cycles {
				t.Errorf("%s at %X: r0 = %#x after %d cycles (%v), want %#x after %d",
					test.name, origin, m.r[0], cost.Cycles, err, want, test.cycles)
			}
		}
	}
}

func TestConditionalBranches(t *testing.T) {
	// For each pair of operands, the conditions that hold after comparing them.
	names := []string{"eq", "ne", "cs", "cc", "mi", "pl", "vs", "vc", "hi", "ls", "ge", "lt", "gt", "le"}
	for _, test := range []struct {
		a, b  uint32
		taken string
	}{
		{5, 5, "eq cs pl vc ls ge le"},
		{6, 5, "ne cs pl vc hi ge gt"},
		{5, 6, "ne cc mi vc ls lt le"},
		{allOnes, 1, "ne cs mi vc hi lt le"},
		{1, allOnes, "ne cc pl vc ls ge gt"},
		{minInt, 1, "ne cs pl vs hi lt le"},
		{maxInt, allOnes, "ne cc mi vs ls ge gt"},
	} {
		for _, between := range [][]uint16{nil, {0x46C0}} { // the comparison is joined to the branch, or is not
			var taken []string
			for condition, name := range names {
				const cmpR1R2, setR0 = 0x4291, 0x2001
				branch := 0xD000 | uint16(condition)<<8
				m := load(entry, slices.Concat([]uint16{cmpR1R2}, between, []uint16{branch, setR0, bxLR})...)
				m.r[1], m.r[2] = test.a, test.b
				m.r[lr] = returnAddress
				if err := m.run(entry); err != nil {
					t.Fatal(err)
				}
				// A taken branch is 2 cycles longer and skips 1.
				if want := uint64(7+len(between)) - uint64(m.r[0]); m.spent.Cycles != want {
					t.Errorf("b%s: %d cycles, want %d", name, m.spent.Cycles, want)
				}
				if m.r[0] == 0 {
					taken = append(taken, name)
				}
			}
			if got := strings.Join(taken, " "); got != test.taken {
				t.Errorf("after comparing %#x with %#x, took %s, want %s", test.a, test.b, got, test.taken)
			}
		}
	}
}
