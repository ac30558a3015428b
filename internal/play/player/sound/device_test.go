package sound

import (
	"math/bits"
	"testing"
	"time"
)

func TestBrowsersBufferIsAPowerOfTwo(t *testing.T) {
	for chosen := time.Millisecond; chosen <= LongestQueue; chosen += time.Millisecond {
		samples := uint(DeviceOn("js", chosen).Buffer * Rate / time.Second)
		if bits.OnesCount(samples) != 1 || samples < 256 || samples > 16384 {
			t.Fatalf("%v gives %d samples", chosen, samples)
		}
	}
}
