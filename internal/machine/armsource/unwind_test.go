package armsource

import (
	"os"
	"testing"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
)

func TestUnwindingFindsTheCallsThatFollowingDoes(t *testing.T) {
	image, err := os.ReadFile("../../../docs/examples/elf/bar.bin")
	if err != nil {
		t.Fatal(err)
	}
	m, err := ReadCartridge(image, func(string) (source.File, bool) { return source.File{}, false })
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
