package sound

import (
	"fmt"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"github.com/sixer-emu/sixer/internal/machine/pace"
	"github.com/sixer-emu/sixer/tia"
)

var small = DeviceOn("linux", 0)

// tape is a queue that keeps all that it is given, and always has the right length.
type tape struct{ samples []float32 }

func (*tape) Len() int                   { return cushion(807) } // the samples that one of these tests' frames makes
func (t *tape) Append(samples []float32) { t.samples = append(t.samples, samples...) }

func square(samples, period int) []byte {
	wave := make([]byte, samples)
	for i := range wave {
		if i%period < period/2 {
			wave[i] = 0x0F
		}
	}
	return wave
}

func underHannWindow(samples []float32) (shaped []float64) {
	for i, sample := range samples {
		shaped = append(shaped, float64(sample)*(1-math.Cos(2*math.Pi*float64(i)/float64(len(samples)))))
	}
	return shaped
}

// decibels measures one frequency.
func decibels(samples []float64, hertz float64) float64 {
	var sum complex128
	turn := cmplx.Rect(1, 2*math.Pi*hertz/Rate)
	for _, sample := range samples {
		sum = sum*turn + complex(sample, 0)
	}
	return 20 * math.Log10(cmplx.Abs(sum)/float64(len(samples)))
}

func TestAToneHasItsPitchNoAliasAndNoOffset(t *testing.T) {
	for _, standard := range []tia.Standard{tia.NTSC, tia.PAL} {
		out := new(tape)
		stream := NewStream(out, small)
		for range 40 {
			stream.Play(square(528, 6), standard) // its harmonics are the first and, at half the TIA's rate, the third
		}
		steady := underHannWindow(out.samples[len(out.samples)-4800:])
		pitch := float64(standard.CyclesPerSecond()) / tia.CyclesPerSample / 6
		level := decibels(steady, pitch)
		if level < -20 {
			t.Errorf("%v: %.0f Hz is at %.0f dB", standard, pitch, level)
		}
		for hertz := 0.0; hertz < Rate/2; hertz += 20 {
			if stray := decibels(steady, hertz) - level; math.Abs(hertz-pitch) > 200 && stray > -66 {
				t.Errorf("%v: %.0f Hz is at %.0f dB", standard, hertz, stray)
			}
		}
	}
}

func TestNothingClicks(t *testing.T) {
	out := new(tape)
	stream := NewStream(out, small)
	loud := make([]byte, 524)
	for i := range loud {
		loud[i] = 0xFF
	}
	stream.Play(loud, tia.NTSC)
	stream.Stop()
	if last := out.samples[len(out.samples)-1]; last != 0 {
		t.Errorf("a pause ends at %v", last)
	}
	stream.Play(loud, tia.NTSC)
	stream.Splice()
	stream.Play(make([]byte, 524), tia.NTSC)
	stream.SetVolume(0)
	stream.Play(make([]byte, 524), tia.NTSC)
	for i := 1; i < len(out.samples); i++ {
		if jump := math.Abs(float64(out.samples[i] - out.samples[i-1])); jump > 0.05 {
			t.Fatalf("sample %d jumps by %.2f", i, jump)
		}
	}
}

// device takes a bite at a time from its queue, by its own clock.
type device struct {
	queued, starved int
	bite            time.Duration
	period, next    time.Duration
	now             time.Duration
	longest         time.Duration // queued, with what the device holds
	spliced         int
}

func (d *device) Len() int { return d.queued }

func (d *device) Append(samples []float32) {
	d.queued += len(samples)
	d.longest = max(d.longest, time.Duration(d.queued)*time.Second/Rate+small.Bite+d.next-d.now)
}

func (d *device) runUntil(now time.Duration) {
	for d.now = now; d.next <= now; d.next += d.period {
		d.queued -= int(d.bite * Rate / time.Second)
		if d.queued < 0 {
			d.queued, d.starved = 0, d.starved+1
		}
	}
}

// play simulates a display, a timer that wakes late and a sound device, each with a clock of its own.
func play(
	standard tia.Standard, lines int, displayHertz, deviceError float64, span time.Duration,
) (d *device, speed float64) {
	random := rand.New(rand.NewPCG(1, 2))
	jitter := func() time.Duration { return time.Duration(random.Int64N(int64(2 * time.Millisecond))) }
	period := time.Duration(float64(small.Bite) / (1 + deviceError))
	d = &device{bite: small.Bite, period: period, next: period / 2}
	stream, samples := NewStream(d, small), make([]byte, 2*lines)
	length := time.Duration(int64(lines) * 76 * int64(time.Second) / standard.CyclesPerSecond())
	var clock pace.Clock
	var played, refresh, timer time.Duration
	step := func() time.Duration {
		stream.Play(samples, standard)
		if stream.fading > 0 {
			d.spliced++
		}
		played += length
		return length
	}
	for refreshes := 0; d.now < span; {
		if refresh <= timer {
			d.runUntil(refresh)
			clock.Refresh(refresh, step)
			refreshes++
			refresh = time.Duration(float64(refreshes)/displayHertz*float64(time.Second)) + jitter()
		} else {
			d.runUntil(timer)
			timer += clock.CatchUp(timer, step) + jitter()/2
		}
	}
	return d, float64(played) / float64(span)
}

func TestSpeedIsRightAndSoundNeitherStarvesNorDrifts(t *testing.T) {
	span := 10 * time.Second
	if os.Getenv("SIXER_LONG") != "" {
		span = time.Hour
	}
	for standard, lines := range map[tia.Standard]int{tia.NTSC: 262, tia.PAL: 312} {
		for i, hertz := range []float64{60, 120, 144, 59.94, 7} { // the last is a machine that can hardly draw
			deviceError := []float64{0.001, -0.001}[(i+int(standard))%2] // ten times a poor crystal's
			t.Run(fmt.Sprint(standard, hertz), func(t *testing.T) {
				t.Parallel()
				d, speed := play(standard, lines, hertz, deviceError, span)
				t.Logf("speed %.5f, at most %v queued", speed, d.longest)
				if math.Abs(speed-1) > pace.MaxStretch+0.001 || d.starved+d.spliced > 0 ||
					d.longest > 60*time.Millisecond {
					t.Errorf("starved %d times and cut %d times", d.starved, d.spliced)
				}
			})
		}
	}
}

func TestFramesAfterAStallDoNotPileUp(t *testing.T) {
	d := new(device)
	stream := NewStream(d, small)
	for range 12 {
		stream.Play(make([]byte, 524), tia.NTSC)
	}
	if d.queued > maxQueued {
		t.Errorf("%d samples are queued", d.queued)
	}
}

// starvings plays a minute to a device that takes so much at a time, and counts how often the queue ran dry in each
// half.
func starvings(expected Device, bite time.Duration) (early, late int) {
	const frame = 16688 * time.Microsecond
	d := &device{bite: bite, period: bite}
	stream := NewStream(d, expected)
	for now := time.Duration(0); now < time.Minute; now += frame {
		if now < 30*time.Second {
			early = d.starved
		}
		stream.Play(make([]byte, 524), tia.NTSC)
		d.runUntil(now + frame)
	}
	return early, d.starved - early
}

func TestEachSystemsDeviceIsFed(t *testing.T) {
	for _, system := range []string{"darwin", "windows", "js"} {
		device := DeviceOn(system, 0)
		if early, late := starvings(device, device.Bite); early+late > 0 || device.Buffer != 0 {
			t.Errorf("%s starves %d times with a buffer of %v", system, early+late, device.Buffer)
		}
	}
}

func TestTheQueueGrowsUntilItNoLongerRunsDry(t *testing.T) {
	if early, late := starvings(small, 80*time.Millisecond); early == 0 || late > 0 {
		t.Errorf("the queue ran dry %d times, and later %d", early, late)
	}
}
