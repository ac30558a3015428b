// Package sound turns the TIA's samples into a stream for a sound device.
//
// The game runs by the wall clock and the device by a crystal of its own, so the stream stretches the sound by a
// fraction of a percent, to hold the device's queue at one length for good. Wherever the sound starts, stops or jumps,
// it fades from where it was, so nothing clicks. If the queue runs dry all the same, it is kept longer from then on.
package sound

import (
	"math"
	"time"

	"github.com/sixer-emu/sixer/internal/files/capture"
	"github.com/sixer-emu/sixer/tia"
)

const (
	// Rate is the stream's samples a second. It has one channel.
	Rate = 48000
	// LongestQueue is the most that a queue is ever given, however often it has run dry.
	LongestQueue = 200 * time.Millisecond

	millisecond = Rate / 1000
	maxQueued   = 50 * millisecond // with the device's other half, 60 ms
	usualQueued = 35 * millisecond // just after a frame is added; the rest is for the jitter of timers and the device
	growth      = 10 * millisecond // each time that the queue runs dry
	mostExtra   = int(LongestQueue/time.Millisecond)*millisecond - maxQueued
	fade        = 4 * millisecond
	maxStretch  = 0.005 // a twelfth of a semitone
	headroom    = 0.8   // for the filter's overshoot
)

// A Queue holds the samples that a device has yet to take.
type Queue interface {
	Len() int
	Append(samples []float32)
}

// A Stream feeds a queue.
type Stream struct {
	queue     Queue
	blocker   capture.DCBlocker
	resampler resampler
	buffer    []float32

	extra        int // samples that the queue holds beyond the usual
	playing      bool
	excess       float64 // the queue's length beyond the cushion, smoothed
	drift        float64 // the stretch that the two clocks have been found to need
	volume, gain float32 // the gain glides to the volume
	last, from   float32 // the last sample, and the one that a fade began at
	fading       int     // samples of the fade still to come
}

// NewStream returns a stream at full volume, for the queue of a device.
func NewStream(queue Queue, device Device) *Stream {
	extra := int((device.Bite-smallestBite)/time.Millisecond) * millisecond
	return &Stream{queue: queue, extra: min(max(extra, 0), mostExtra), volume: headroom, gain: headroom}
}

// SetVolume takes a level from 0 to 1, which is even to the ear.
func (s *Stream) SetVolume(level float64) { s.volume = float32(level*level) * headroom }

// Play adds the samples of a frame.
func (s *Stream) Play(samples []byte, standard tia.Standard) {
	step := float64(standard.CyclesPerSecond()) / tia.CyclesPerSample / Rate
	length := int(float64(len(samples)) / step)
	queued := s.queue.Len()
	if queued == 0 && s.playing { // this machine needs more in hand
		s.extra = min(s.extra+growth, mostExtra)
	}
	target, limit := cushion(length)+s.extra, maxQueued+s.extra
	s.buffer = s.buffer[:0]
	if queued == 0 || !s.playing {
		s.buffer = append(s.buffer, make([]float32, max(target-queued, 0))...)
		s.playing = true
		s.excess = 0
		s.last = 0
		s.Splice()
	}
	silence := len(s.buffer)
	for _, sample := range samples {
		s.resampler.input = append(s.resampler.input, s.blocker.Filter(sample))
	}
	s.buffer = s.resampler.drain(s.buffer, step*(1+s.stretch(queued+silence-target)))
	if queued+len(s.buffer) > limit { // frames that make up for a stall
		s.buffer = s.buffer[:min(max(target+length-queued, silence), max(limit-queued, 0), len(s.buffer))]
		defer s.Splice()
	}
	s.shape(s.buffer[silence:])
	s.queue.Append(s.buffer)
}

// cushion returns what should be left in the queue when a frame of a length is added.
func cushion(length int) int { return max(usualQueued-length, (maxQueued-length)/2, 0) }

// stretch is a proportional and integral control of the queue's length, slow enough that the pitch does not waver.
func (s *Stream) stretch(excess int) float64 {
	const smoothing, proportional, integral = 1.0 / 32, 0.0003 / millisecond, 0.0000005 / millisecond
	s.excess += (float64(excess) - s.excess) * smoothing
	s.drift = min(max(s.drift+s.excess*integral, -maxStretch), maxStretch)
	return min(max(s.drift+s.excess*proportional, -maxStretch), maxStretch)
}

// Splice says that the next samples do not follow from the last.
func (s *Stream) Splice() {
	s.from = s.last
	s.fading = fade
}

// Stop fades to silence, until the next Play.
func (s *Stream) Stop() {
	if !s.playing {
		return
	}
	s.playing = false
	s.Splice()
	s.buffer = append(s.buffer[:0], make([]float32, fade)...)
	s.shape(s.buffer)
	s.queue.Append(s.buffer)
}

// shape applies the volume and any fade.
func (s *Stream) shape(samples []float32) {
	const glide = 1.0 / fade
	for i, sample := range samples {
		s.gain += min(max(s.volume-s.gain, -glide), glide)
		sample *= s.gain
		if s.fading > 0 {
			s.fading--
			old := float32(1-math.Cos(math.Pi*float64(s.fading)/fade)) / 2
			sample += (s.from - sample) * old
		}
		samples[i] = sample
		s.last = sample
	}
}
