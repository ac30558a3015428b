package check

import (
	"sync"
	"sync/atomic"
)

// A recording is a record that is made only as far as someone asks for it. Several goroutines may ask.
type recording struct {
	mutex sync.Mutex
	play  *play // nil if the record is whole
	made  *record
}

// startRecording boots a play.
func startRecording(p *play) *recording { return &recording{play: p, made: p.startRecord()} }

// frame returns the signature of a frame, given its index in the record, unless the program stops before then.
func (r *recording) frame(index int) (s signature, ok bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.play != nil {
		r.play.extend(r.made, r.made.first+index+1)
	}
	if index >= len(r.made.frames) {
		return signature{}, false
	}
	return r.made.frames[index], true
}

// checkpointBefore returns the last checkpoint before a frame, or nil.
func (r *recording) checkpointBefore(frame int) *checkpoint {
	r.frame(max(frame-r.made.first, 0))
	r.mutex.Lock()
	defer r.mutex.Unlock()
	var last *checkpoint
	for _, c := range r.made.checkpoints {
		if c.frame < frame {
			last = c
		}
	}
	return last
}

// playOn records up to so many frames on another goroutine, until stop is called.
func (r *recording) playOn(frames int) (stop func()) {
	var isStopped atomic.Bool
	var running sync.WaitGroup
	running.Go(func() {
		for index := 0; index < frames && !isStopped.Load(); index++ {
			r.frame(index)
		}
	})
	return func() {
		isStopped.Store(true)
		running.Wait()
	}
}
