package arm

import (
	"bytes"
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
