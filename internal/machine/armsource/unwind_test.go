package armsource

import (
	"os"
	"testing"

	"github.com/sixer-emu/sixer/arm"
	"github.com/sixer-emu/sixer/console"
)

const exampleCartridge = "../../../docs/examples/elf/bar.bin"

func TestUnwindingFindsTheCallsThatFollowingDoes(t *testing.T) {
	image, err := os.ReadFile(exampleCartridge)
	if err != nil {
		t.Fatal(err)
	}
	m, err := ReadCartridge(image, findNothing)
	if err != nil {
		t.Fatal(err)
	}
	c, err := console.New(image, console.Options{})
	if err != nil {
		t.Fatal(err)
	}
	processor := c.Cart().ARM()
	unwinding, following := &Tracker{Map: m, RAM: processor.RAM()}, &Tracker{Map: m, RAM: processor.RAM()}
	deepest := 0
	processor.Observe(func(pc uint32, first bool) {
		unwinding.Follow(pc, first, processor.Registers())
		following.Follow(pc, following.Step == 0, processor.Registers())
		if unwinding.Depth() != following.Depth() {
			t.Fatalf("at %s the depth is %d, want %d", m.Describe(pc), unwinding.Depth(), following.Depth())
		}
		deepest = max(deepest, following.Depth())
		for i := 1; i < following.Depth(); i++ {
			got, want := unwinding.calls[i].registers, following.calls[i].registers
			if !unwinding.SharesCall(following, i+1) || [8]uint32(got[4:]) != [8]uint32(want[4:]) {
				t.Fatalf("at %s, call %d began with %X, want %X", m.Describe(pc), i, got, want)
			}
		}
	})
	for range 3 {
		if _, err := c.RunFrame(); err != nil {
			t.Fatal(err)
		}
	}
	if deepest != 5 {
		t.Errorf("the calls went %d deep, want 5", deepest)
	}
}

// FuzzReadCartridge links a damaged ELF cartridge, and reads its debug information.
func FuzzReadCartridge(f *testing.F) {
	image, err := os.ReadFile(exampleCartridge)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(image)
	f.Fuzz(func(t *testing.T, image []byte) {
		m, err := ReadCartridge(image, findNothing)
		if err != nil {
			return
		}
		for _, function := range m.functions {
			tracker := Tracker{Map: m, RAM: image}
			registers := arm.Registers{stackPointer: arm.RAMBase, linkRegister: function.Entry + 9}
			tracker.Follow(function.Entry, true, &registers)
			if len(tracker.Frames(m.View(function.Entry), &registers)) == 0 {
				t.Errorf("%s has no frame", function.Name)
			}
		}
	})
}
