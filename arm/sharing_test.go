package arm

import (
	"bytes"
	"fmt"
	"slices"
	"sync"
	"testing"
)

// multiplying returns a machine whose subroutine multiplies the first word of its data, and stores that in the second.
func multiplying(factor uint16, first byte) *Machine {
	// push {lr}; ldr r2, [r0]; movs r3, #factor; muls r2, r3; str r2, [r0, #4]; pop {r0}; bx r0
	m := load(entry, withLiterals([]uint32{data}, 0xB500, 0x6802, 0x2300|factor, 0x435A, 0x6042, 0xBC01, 0x4700)...)
	m.returnTranslator()
	m.RAM()[data-RAMBase] = first
	return m
}

func TestMachinesShareATranslatorOnlyIfTheirModelsAreEqual(t *testing.T) {
	first, same, otherCode := multiplying(3, 1), multiplying(3, 2), multiplying(4, 1)
	config := first.config
	config.Flash = bytes.Clone(config.Flash)
	config.RAMSize *= 2
	if same.translator != first.translator {
		t.Error("two machines with the same flash have their own translators")
	}
	if otherCode.translator == first.translator || New(config).translator == first.translator {
		t.Error("a machine with other flash or more RAM shares a translator")
	}
}

func TestAnObserversRegistersStayItsOwn(t *testing.T) {
	observed, other := multiplying(5, 1), multiplying(5, 2)
	observed.Observe(func(uint32, bool) {})
	registers := observed.Registers()
	for _, m := range []*Machine{observed, other} {
		if _, err := m.Call(0); err != nil {
			t.Fatal(err)
		}
	}
	if registers != observed.Registers() || registers[2] != 5 {
		t.Errorf("R2 is %d after another machine's call, want 5", registers[2])
	}
}

// Each machine is called often enough in a row for its subroutine to be recorded, and the next finds that recording.
func TestMachinesThatShareATranslatorKeepTheirOwnResults(t *testing.T) {
	const factor, rounds, callsInARow = 7, 200, 6
	var group sync.WaitGroup
	for _, inputs := range [][]byte{{1, 2, 3}, {3, 4}, {5}} {
		group.Go(func() {
			var machines []*Machine
			for _, input := range inputs {
				machines = append(machines, multiplying(factor, input))
			}
			for turn, m := range slices.Repeat(machines, rounds) {
				for range callsInARow {
					result := &m.RAM()[data-RAMBase+4]
					*result = 0
					if _, err := m.Call(0); err != nil || *result != factor*inputs[turn%len(inputs)] {
						t.Errorf("input %d gives %d (%v)", inputs[turn%len(inputs)], *result, err)
						return
					}
				}
			}
		})
	}
	group.Wait()
}

// Neither the verdict on a call near the limit, nor the RAM that it leaves, may depend on what was translated before.
func TestTheLimitOnACallFallsWhereItDoesUnderAnObserver(t *testing.T) {
	const turnCycles = 6
	for _, test := range []struct{ addr, turns uint32 }{
		{data, maxCallCycles/turnCycles - 1},
		{data, maxCallCycles/turnCycles + 80},
		{data + 1, maxCallCycles}, // execute leaves an unaligned store to its caller
	} {
		// subs r1, #1; str r1, [r0]; bne back; bx lr
		code := withLiterals([]uint32{test.addr, test.turns}, 0x3901, 0x6001, 0xD1FC, bxLR)
		outcome := func(observer Observer) string {
			m := load(entry, code...)
			m.Observe(observer)
			cost, err := m.Call(0)
			return fmt.Sprint(cost, err, [4]byte(m.RAM()[data-RAMBase:]))
		}
		first, second, want := outcome(nil), outcome(nil), outcome(func(uint32, bool) {})
		if first != want || second != want {
			t.Errorf("%+v gives\n%s and then\n%s, want\n%s", test, first, second, want)
		}
	}
}
