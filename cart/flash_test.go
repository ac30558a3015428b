package cart

import (
	"bytes"
	"testing"
)

func TestFlashCanBeReplacedAndReportsItsWrites(t *testing.T) {
	const load, save = 1, 2
	r := newRig(t, "FA2", noise(28*kilobyte))
	var written []byte
	r.OnFlashWrite(func(offset int, data []byte) { written = append([]byte{byte(offset)}, data[:2]...) })
	operate := func(operation byte) {
		r.write(Base+ramPlusSize-1, operation)
		r.read(flashSpot)
		r.cycle += 200 * cyclesPerMillisecond
		r.read(flashSpot)
	}
	r.Flash()[0] = 7
	operate(load)
	r.write(Base+1, 8)
	operate(save)
	if !bytes.Equal(written, []byte{0, 7, 8}) || r.Flash()[1] != 8 {
		t.Errorf("the write was reported as %v, and the flash starts with %v", written, r.Flash()[:2])
	}
	if newRig(t, "F8", noise(8*kilobyte)).Flash() != nil {
		t.Error("F8 has flash memory")
	}
}
