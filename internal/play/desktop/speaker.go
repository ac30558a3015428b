package desktop

import (
	"encoding/binary"
	"math"
	"sync"

	"github.com/ebitengine/oto/v3"

	"github.com/sixer-emu/sixer/internal/play/player/sound"
)

// A frame of oto's is a sample for each channel. Not every device takes mono, so there are two, both the same.
const (
	channels  = 2
	frameSize = channels * 4
)

// A speaker is the sound device, as a sound.Queue. oto's player is allowed a buffer larger than the queue ever gets,
// and takes all that is appended at once. So the device may ask for any amount at a time, and no second buffer adds
// delay.
type speaker struct {
	context *oto.Context
	ready   chan struct{}
	player  *oto.Player

	mu      sync.Mutex
	arrived sync.Cond
	pending []byte
}

// openSpeaker starts to open the device, which may take a while.
func openSpeaker(device sound.Device) (*speaker, error) {
	quietSoundSystem()
	s := new(speaker)
	s.arrived.L = &s.mu
	var err error
	s.context, s.ready, err = oto.NewContext(&oto.NewContextOptions{
		SampleRate: sound.Rate, ChannelCount: channels, Format: oto.FormatFloat32LE,
		BufferSize: device.Buffer, ApplicationName: "sixer",
	})
	return s, err
}

// poll reports whether the device has just become ready, or why it is of no use.
func (s *speaker) poll() (opened bool, err error) {
	select {
	case <-s.ready:
	default:
		return false, nil
	}
	if err := s.context.Err(); err != nil || s.player != nil {
		return false, err
	}
	s.player = s.context.NewPlayer(s)
	s.player.SetBufferSize(int(2*sound.LongestQueue.Seconds()*sound.Rate) * frameSize)
	s.player.Play()
	return true, nil
}

// Len returns how many samples have yet to be played.
func (s *speaker) Len() int {
	buffered := s.player.BufferedSize()
	s.mu.Lock()
	defer s.mu.Unlock()
	return (buffered + len(s.pending)) / frameSize
}

// Append queues samples.
func (s *speaker) Append(samples []float32) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, sample := range samples {
		for range channels {
			s.pending = binary.LittleEndian.AppendUint32(s.pending, math.Float32bits(sample))
		}
	}
	s.arrived.Signal()
}

// Read is called by oto on a goroutine that serves nothing else, so it can wait.
func (s *speaker) Read(buffer []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for len(s.pending) == 0 {
		s.arrived.Wait()
	}
	n := copy(buffer, s.pending)
	s.pending = s.pending[:copy(s.pending, s.pending[n:])]
	return n, nil
}
