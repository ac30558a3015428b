package tia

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
	s.chip = t.chip
	s.pending = append(s.pending[:0], t.pending...)
	s.video = append(s.video[:0], t.video...)
	s.samples = append(s.samples[:0], t.samples...)
}

// Restore returns to a saved state.
func (t *TIA) Restore(s *Snapshot) {
	t.chip = s.chip
	t.pending = append(t.pending[:0], s.pending...)
	t.video = append(t.video[:0], s.video...)
	t.samples = append(t.samples[:0], s.samples...)
}
