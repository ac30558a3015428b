package tia

// A Layer is one of the things that the chip draws.
type Layer byte

// The layers. The five movable objects come in the order of their registers.
const (
	Blank Layer = iota
	Background
	Playfield
	Player0
	Player1
	Missile0
	Missile1
	Ball
)

func (l Layer) String() string {
	return [...]string{"blank", "background", "playfield", "player 0", "player 1", "missile 0", "missile 1", "ball"}[l]
}

// In the layer view, a pixel has the Layer in front in its low three bits, and above them a bit for each lit object.
const frontBits = 3

// FrontLayer returns the layer that a pixel of the layer view shows.
func FrontLayer(pixel byte) Layer { return Layer(pixel % (1 << frontBits)) }

// LitIn reports whether a movable object is lit, even if hidden, in a pixel of the layer view.
func (l Layer) LitIn(pixel byte) bool { return l >= Player0 && pixel>>(frontBits+l-Player0)&1 != 0 }

// ShowLayers turns the layer view on or off. In it, pixels say what made them instead of their colours.
// Nothing else changes, and it is no part of a snapshot.
func (t *TIA) ShowLayers(on bool) { t.layers = on }

func (t *TIA) composeLayers(dst *row) {
	order := [...]Layer{Ball, Playfield, Missile1, Player1, Missile0, Player0} // from back to front
	if t.ctrl&4 != 0 {
		order = [...]Layer{Missile1, Player1, Missile0, Player0, Ball, Playfield}
	} else if t.ctrl&2 != 0 {
		order = [...]Layer{Ball, Missile1, Player1, Playfield, Missile0, Player0}
	}
	for x := range dst {
		front, lit, bit := Background, byte(0), x+hblank+pad
		for _, layer := range order {
			if layer == Playfield {
				if t.cells>>(x/4)&1 != 0 {
					front = layer
				}
			} else if t.obj[layer-Player0].pixels[bit/64]>>(bit%64)&1 != 0 {
				front, lit = layer, lit|1<<(layer-Player0)
			}
		}
		dst[x] = byte(front) | lit<<frontBits
	}
	t.collide()
	for i := range t.obj {
		t.obj[i].pixels = mask{}
	}
}

// Beam returns the lines finished since the last TakeOutput, and the clock within the line, in a cycle.
func (t *TIA) Beam(cycle int64) (lines, clock int) {
	clock = t.clock(cycle)
	return len(t.video) / Width, clock
}

// An Object is a movable object as a debugger shows it.
type Object struct {
	Layer     Layer
	Column    int  // of its main copy's first pixel, if it is left alone
	Motion    int  // pixels to the left at the next HMOVE, -8 to 7
	Moving    bool // an HMOVE is still shifting it
	Width     int  // of a missile or the ball, or of each bit of a player
	Copies    int  // NUSIZ D2-D0
	Graphics  byte // the byte in use; for a missile or the ball, D1 enables
	New, Old  byte // the two bytes between which Delayed chooses
	Delayed   bool
	Reflected bool
	Locked    bool // a missile that RESMP hides and ties to its player
}

// Status is the chip as a debugger shows it.
type Status struct {
	Written    [WriteMask + 1]byte // the last value written to each register
	Objects    [5]Object
	Collisions [CXPPMM + 1]byte // as the registers would read
}

// ghost returns a copy of the chip that has run to a cycle, and that can run on without touching the original.
func (t *TIA) ghost(cycle int64) (ghost *TIA, clock int) {
	clock = t.clock(cycle)
	ghost = &TIA{state: t.state, layers: t.layers}
	ghost.audio.out = nil
	return ghost, clock
}

// Inspect returns the chip's status in a cycle.
func (t *TIA) Inspect(cycle int64) Status {
	g, h := t.ghost(cycle)
	status := Status{Written: t.written}
	for r := range status.Collisions {
		status.Collisions[r] = g.Collisions(cycle, byte(r))
	}
	for i := range g.obj {
		o := &g.obj[i]
		column := max(h, g.blankEnd) - hblank + 157 + o.lead - o.position(g.settle(o, h))
		width := o.size
		if o.kind == player {
			width = 1 << o.scale
		}
		status.Objects[i] = Object{
			Layer: Player0 + Layer(i), Column: mod160(column), Motion: o.quota - 8, Moving: o.stop >= h, Width: width,
			Copies: int(o.copies), Graphics: o.graphics(), New: o.new, Old: o.old, Delayed: o.delayed,
			Reflected: o.reflect != 0, Locked: o.locked,
		}
	}
	return status
}

// AppendPicture appends the lines finished since the last TakeOutput, and then the present line, which is 0 from the
// beam on.
func (t *TIA) AppendPicture(picture []byte, cycle int64) []byte {
	g, h := t.ghost(cycle)
	g.flush(h)
	clear(g.line[min(max(h-hblank, 0), Width):])
	clear(g.line[:g.blankEnd-hblank])
	return append(append(picture, t.video...), g.line[:]...)
}

// A Snapshot is the chip's state, with the output that has not been taken. Using one again saves allocation.
type Snapshot struct {
	state        state
	video, audio []byte
}

// Size returns how many bytes the snapshot holds outside its own struct.
func (s *Snapshot) Size() int { return cap(s.video) + cap(s.audio) }

// Save copies the chip's state into s.
func (t *TIA) Save(s *Snapshot) {
	s.state, s.video, s.audio = t.state, append(s.video[:0], t.video...), append(s.audio[:0], t.audio.out...)
	s.state.audio.out = nil
}

// Restore returns to a saved state.
func (t *TIA) Restore(s *Snapshot) {
	samples := append(t.audio.out[:0], s.audio...)
	t.state, t.video = s.state, append(t.video[:0], s.video...)
	t.audio.out = samples
}
