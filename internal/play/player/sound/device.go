package sound

import (
	"math/bits"
	"time"
)

// A Device is what is known of how a sound device takes its samples.
type Device struct {
	// Buffer is the buffer to ask of oto. With 0, oto's driver chooses.
	Buffer time.Duration
	// Bite is how much the device takes from the queue at a time.
	Bite time.Duration
}

// smallestBite is that of a small buffer, which the lengths of the queue are chosen for.
const smallestBite = 10 * time.Millisecond

// DeviceOn returns the device of an operating system. Unless the user has chosen a buffer, that is the one that oto's
// driver advises; on Linux the drivers give no advice, and a small one does well.
func DeviceOn(system string, chosen time.Duration) Device {
	switch {
	case chosen > 0 && system == "js": // on a page without HTTPS, any size but a power of two stops the program
		const fewestSamples = 256
		samples := max(1<<bits.Len(uint(chosen*Rate/time.Second))/2, fewestSamples)
		buffer := time.Duration(samples)*time.Second/Rate + time.Nanosecond // oto rounds down
		return Device{buffer, max(buffer, smallestBite)}
	case chosen > 0:
		return Device{chosen, max(chosen/2, smallestBite)}
	case system == "darwin": // four buffers of 32 ms
		return Device{Bite: 32 * time.Millisecond}
	case system == "windows": // 50 ms, which is filled up whenever the system has mixed a part of it
		return Device{Bite: 25 * time.Millisecond}
	case system == "js": // 2,048 samples
		return Device{Bite: 43 * time.Millisecond}
	}
	return Device{2 * smallestBite, smallestBite}
}
