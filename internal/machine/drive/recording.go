package drive

import (
	"hash/crc32"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/files/nvram"
)

// A Recording is a played game from power-on, with enough to replay it and to tell whether a replay is the same.
type Recording struct {
	Scheme      string
	Controllers [2]controller.Kind
	Saved       nvram.Saved // at power-on

	Input       Log
	Checkpoints []Checkpoint
	// End is where the recording stopped. Crashed says that the console had stopped for good by then.
	End     Checkpoint
	Crashed bool
}

// A Checkpoint is a moment of a recording, with the checksums of the frame that had just ended, if HasFrame is set.
type Checkpoint struct {
	Moment
	Elapsed      int64 // the processor's cycle count
	HasFrame     bool
	Video, Audio uint32
}

// NewRecording starts to record a console that has just been powered on and given what it had saved. From then on the
// console may be run and rewound, but not poked or loaded with a saved state.
func NewRecording(c *console.Console) *Recording {
	scheme, _ := c.Cart().Scheme()
	r := &Recording{Scheme: scheme.Name, Controllers: c.Controllers(), Saved: nvram.SavedBy(c)}
	r.Note(c)
	return r
}

// Note records what the console holds now. After a rewind it forgets what was undone.
func (r *Recording) Note(c *console.Console) {
	r.Input.Note(c)
	for n := len(r.Checkpoints); n > 0 && r.Checkpoints[n-1].Elapsed >= c.CPU().Cycles; n-- {
		r.Checkpoints = r.Checkpoints[:n-1]
	}
}

// Check is Note, and also keeps the checksums of the frame that has just ended, if the console still has all of it.
func (r *Recording) Check(c *console.Console) {
	r.Note(c)
	if point := checkpointOf(c); point.HasFrame {
		r.Checkpoints = append(r.Checkpoints, point)
	}
}

// Finish ends the recording.
func (r *Recording) Finish(c *console.Console) {
	r.Note(c)
	r.End = checkpointOf(c)
	r.Crashed = c.Err() != nil
}

func checkpointOf(c *console.Console) Checkpoint {
	point := Checkpoint{Moment: Now(c), Elapsed: c.CPU().Cycles}
	frame := c.LastFrame()
	point.HasFrame = frame.Ended && frame.Number >= 0 && frame.Lines > 0 &&
		len(frame.Video) == frame.Lines*console.Width
	if point.HasFrame {
		point.Video = frame.VideoChecksum
		point.Audio = crc32.ChecksumIEEE(frame.Audio)
	}
	return point
}
