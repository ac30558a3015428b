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

var layerNames = [...]string{
	"blank", "background", "playfield", "player 0", "player 1", "missile 0", "missile 1", "ball",
}

// String returns the layer's name, such as "player 0".
func (l Layer) String() string {
	return layerNames[l]
}

// In the layer view, a pixel has the Layer in front in its low three bits, and above them a bit for each lit object.
const frontBits = 3

// FrontLayer returns the layer that a pixel of the layer view shows.
func FrontLayer(pixel byte) Layer { return Layer(pixel % (1 << frontBits)) }

// LitIn reports whether a movable object is lit, even if hidden, in a pixel of the layer view.
func (l Layer) LitIn(pixel byte) bool { return l >= Player0 && pixel>>(frontBits+l-Player0)&1 != 0 }

// ShowLayers turns the layer view on or off, from the start of the present line. In it, pixels say what made them
// instead of their colours. Nothing else changes, and it is no part of a snapshot.
func (t *TIA) ShowLayers(on bool) { t.renderer.layers = on }

func (r *renderer) paintLayers(pixels *row) {
	backToFront := [...]Layer{Ball, Playfield, Missile1, Player1, Missile0, Player0}
	if control := r.regs.control; control&playfieldInFront != 0 {
		backToFront = [...]Layer{Missile1, Player1, Missile0, Player0, Ball, Playfield}
	} else if control&scoreMode != 0 {
		backToFront = [...]Layer{Ball, Missile1, Player1, Playfield, Missile0, Player0}
	}
	for x := range pixels {
		front := Background
		var objects byte
		bit := columnZero + x
		for _, layer := range backToFront {
			if layer == Playfield {
				if r.cells>>(x/cellWidth)&1 != 0 {
					front = layer
				}
			} else if r.objects[layer-Player0].pixels[bit/64]>>(bit%64)&1 != 0 {
				front = layer
				objects |= 1 << (layer - Player0)
			}
		}
		pixels[x] = byte(front) | objects<<frontBits
	}
}
