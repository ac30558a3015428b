package console

import (
	"testing"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/tia"
)

func TestFireLatch(t *testing.T) {
	const latchesOn = 0x40
	c := mustNew(t, assemble(t, framesOf("2", "62")), Options{})
	hold := func(buttons controller.Buttons) {
		c.SetInput(Input{Ports: [2]controller.Controls{{Buttons: buttons}}})
	}
	writeVBLANK := func(value byte) {
		if err := c.Poke(tia.VBLANK, value); err != nil {
			t.Fatal(err)
		}
	}
	expect := func(when string, pressed bool) {
		t.Helper()
		mustRun(t, c, 1)
		if left, right := c.Peek(tia.INPT4), c.Peek(tia.INPT5); (left == 0) != pressed || right == 0 {
			t.Errorf("%s, INPT4 is $%02X and INPT5 is $%02X", when, left, right)
		}
	}
	writeVBLANK(latchesOn)
	expect("after a first write that turns the latches on", false)
	hold(controller.Fire)
	hold(0)
	expect("after a press that took no time", false)
	hold(controller.Fire)
	mustRun(t, c, 1)
	hold(0)
	expect("after a press that the program did not read", true)
	writeVBLANK(latchesOn)
	expect("after another write that leaves the latches on", true)
	writeVBLANK(0)
	writeVBLANK(latchesOn)
	expect("after the latches were emptied", false)
	writeVBLANK(0)
	hold(controller.Fire)
	expect("during a press without latches", true)
	hold(0)
	writeVBLANK(latchesOn)
	expect("after a press without latches", false)
}
