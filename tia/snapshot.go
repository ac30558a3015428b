package tia

import (
	"encoding/json"
	"errors"
)

// A Snapshot is the chip's state, with the output that has not been taken. Using one again saves allocation.
type Snapshot struct {
	chip           chip
	pending        []write
	video, samples []byte
}

// Size returns how many bytes the snapshot holds outside its own struct.
func (s *Snapshot) Size() int { return 4*cap(s.pending) + cap(s.video) + cap(s.samples) }

// Save copies the chip's state into s.
func (t *TIA) Save(s *Snapshot) {
	s.chip, s.pending = t.chip, append(s.pending[:0], t.pending...)
	s.video, s.samples = append(s.video[:0], t.video...), append(s.samples[:0], t.samples...)
}

// Restore returns to a saved state.
func (t *TIA) Restore(s *Snapshot) {
	t.chip, t.pending = s.chip, append(t.pending[:0], s.pending...)
	t.video, t.samples = append(t.video[:0], s.video...), append(t.samples[:0], s.samples...)
}

// stored is the layout of the chip in a saved state: as the present line began, and the writes since.
type stored struct {
	LineStart   int64                `json:"lineStart"`
	Registers   registers            `json:"registers"`
	Counters    [objectCount]counter `json:"counters"`
	Collisions  latches              `json:"collisions"`
	Writes      []write              `json:"writes"`
	Written     [WriteMask + 1]byte  `json:"written"`
	FireLatched [2]bool              `json:"fireLatched"`
	Audio       audio                `json:"audio"`
	Video       []byte               `json:"video"`
	Samples     []byte               `json:"samples"`
}

// Marshal gives the chip's state in a cycle, as the JSON that saved states hold.
func (t *TIA) Marshal(cycle int64) ([]byte, error) {
	t.finishLines(cycle)
	t.samples = t.audio.run(t.samples, cycle*clocksPerCycle)
	s := stored{
		LineStart: t.lineStart, Registers: t.line.registers, Collisions: t.collisions,
		Writes: append([]write{}, t.pending...), Written: t.written, FireLatched: t.fireLatched, Audio: t.audio,
		Video: append([]byte{}, t.video...), Samples: append([]byte{}, t.samples...),
	}
	for i := range s.Counters {
		s.Counters[i] = t.line.counters.of(i)
	}
	return json.Marshal(s)
}

// Unmarshal loads what Marshal gave for that cycle. After an error nothing has changed.
func (t *TIA) Unmarshal(data []byte, cycle int64) error {
	var s stored
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	loaded := chip{
		lineStart: s.LineStart, lineEnd: s.LineStart + lineCycles, collisions: s.Collisions, written: s.Written,
		fireLatched: s.FireLatched, audio: s.Audio, line: lineState{needs: allParts, lit: allObjects},
	}
	if s.Written[VBLANK]&latchesOn == 0 {
		loaded.fireLatched = [2]bool{}
	}
	possible := len(s.Video)%Width == 0 && s.Audio.possible(cycle*clocksPerCycle) && s.Registers.possible()
	loaded.line.registers = s.Registers
	for i, c := range s.Counters {
		loaded.line.counters.add(i, c)
		possible = possible && c.get(positionField()) < Width && c.get(scaleField()) <= 2
	}
	last := 0
	for _, w := range s.Writes {
		rule, landed := rules[w.register()], s.LineStart+int64(w.clock()/clocksPerCycle)
		possible = possible && w.clock() >= last && landed <= cycle && w != 0 && w&^rule.keep() == 0
		if loaded.summary, last = loaded.summary.with(w, rule), w.clock(); w.register() == RSYNC {
			loaded.lineEnd = min(loaded.lineEnd, landed+1)
		}
	}
	if !possible || cycle < loaded.lineStart || cycle >= loaded.lineEnd {
		return errors.New("the TIA cannot be in that state")
	}
	t.Restore(&Snapshot{loaded, s.Writes, s.Video, s.Samples})
	return nil
}

func (r *registers) possible() bool {
	for i := range objectCount {
		pair := r[flagsAt+i%2] & r[flagsAt+missile0+i%2] & locked
		if r[quotaAt+i] >= pulseCounts || i == ball && r[flagsAt+i]&locked != 0 || i != ball && r[flagsAt+i]&locked != pair {
			return false
		}
	}
	return r[motionAt]&countBits <= pulseCounts && r[playfieldAt]%16 == 0
}
