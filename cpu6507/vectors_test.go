package cpu6507

import (
	"compress/gzip"
	"encoding/json"
	"os"
	"slices"
	"testing"
)

type vectorState struct {
	PC            uint16
	S, A, X, Y, P byte
	RAM           [][2]uint16
}

func (a *access) UnmarshalJSON(data []byte) error {
	var direction string
	err := json.Unmarshal(data, &[]any{&a.addr, &a.value, &direction})
	a.write = direction == "write"
	return err
}

// TestVectors runs the single-instruction cases of SingleStepTests/65x02, by Thomas Harte and contributors, from the
// file that SIXER_CPU_VECTORS names: gzipped JSON, a case to a line.
func TestVectors(t *testing.T) {
	path := os.Getenv("SIXER_CPU_VECTORS")
	if path == "" {
		t.Skip("SIXER_CPU_VECTORS is not set")
	}
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	lines, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	opcodes, count, bus := map[byte]bool{}, 0, new(flatBus)
	for decoder := json.NewDecoder(lines); decoder.More(); count++ {
		var vector struct {
			Name           string
			Initial, Final vectorState
			Cycles         []access
		}
		if err := decoder.Decode(&vector); err != nil {
			t.Fatal(err)
		}
		in, want := vector.Initial, vector.Final
		for _, cell := range in.RAM {
			bus.memory[cell[0]] = byte(cell[1])
		}
		opcodes[bus.memory[in.PC]] = true
		c := bus.newCPU(State{PC: in.PC, S: in.S, A: in.A, X: in.X, Y: in.Y})
		c.SetP(in.P)
		c.Step()
		got := [...]byte{c.S, c.A, c.X, c.Y, c.P() | Break}
		sameRegisters := got == [...]byte{want.S, want.A, want.X, want.Y, want.P | Break | unused} && c.PC == want.PC
		if !sameRegisters || !slices.Equal(bus.log, vector.Cycles) || int(c.Cycles) != len(bus.log) {
			t.Errorf("%s: got %+v, P %#x, after %v; want %+v after %v",
				vector.Name, c.State, c.P(), bus.log, want, vector.Cycles)
		}
	}
	t.Log(count, "vectors")
	if len(opcodes) != len(Opcodes) {
		t.Errorf("the vectors cover %d opcodes", len(opcodes))
	}
}
