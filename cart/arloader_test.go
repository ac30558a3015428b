package cart_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/console"
)

// tapeLoad returns a load that puts one page of code at $F100 of bank 1, and starts there with the ROM in view.
func tapeLoad(number byte, code ...byte) []byte {
	block := make([]byte, 8448)
	copy(block, code)
	copy(block[8192:], []byte{0x00, 0xF1, 5<<2 | 2, 1, 0, number})
	block[8192+16] = 1<<2 | 1
	return block
}

func runTape(t *testing.T, image []byte) (*console.Console, error) {
	t.Helper()
	c, err := console.New(image, console.Options{})
	if err != nil {
		t.Fatal(err)
	}
	_, err = c.Advance()
	return c, err
}

var (
	// askForLoad7 fills the RAM with $55, and then: lda #7, sta $FA, jmp $F800.
	askForLoad7 = []byte{0xA9, 0x55, 0xA2, 0x7F, 0x95, 0x80, 0xCA, 0x10, 0xFB, 0xA9, 7, 0x85, 0xFA, 0x4C, 0x00, 0xF8}
	stayAtF100  = []byte{0x4C, 0x00, 0xF1}
)

func TestARLoadsTheLoadThatIsAskedFor(t *testing.T) {
	c, err := runTape(t, slices.Concat(tapeLoad(7, stayAtF100...), tapeLoad(0, askForLoad7...)))
	if cpu := c.CPU(); err != nil || cpu.PC != 0xF100 || cpu.S != 0xFF || cpu.X != 0xFF || cpu.Y != 0 {
		t.Fatalf("error %v, processor %+v", err, cpu)
	}
	want := slices.Concat([]byte{5<<2 | 2}, make([]byte, 0x1D), slices.Repeat([]byte{0x55}, 0x5C),
		[]byte{0xCD, 0xF8, 0xFF}, stayAtF100)
	if got := c.RAM()[:]; !slices.Equal(got, want) {
		t.Errorf("the RAM is\n% X, want\n% X", got, want)
	}
}

func TestARStartsWithALaterLoadThatIsAlone(t *testing.T) {
	if c, err := runTape(t, tapeLoad(3, stayAtF100...)); err != nil || c.CPU().PC != 0xF100 {
		t.Errorf("error %v at $%04X", err, c.CPU().PC)
	}
}

func TestARNamesAMissingLoad(t *testing.T) {
	if _, err := runTape(t, tapeLoad(0, askForLoad7...)); err == nil || !strings.Contains(err.Error(), "load 7") {
		t.Errorf("the error is %v", err)
	}
}

func TestARRunsADumpOfItsRAM(t *testing.T) {
	image := make([]byte, 6144)
	copy(image[0x100:], stayAtF100)
	image[0x17FD] = 0xF1
	if c, err := runTape(t, image); err != nil || c.CPU().PC != 0xF100 {
		t.Errorf("error %v at $%04X", err, c.CPU().PC)
	}
}
