package screen

import "github.com/sixer-emu/sixer/tia"

// arrivals notes, for each square of the picture, the values that have appeared there anew in this frame.
type arrivals []valueSet

type valueSet [256 / 64]uint64

const (
	squareSize    = 16 // which is more than a shot flies between two showings
	squaresAcross = tia.Width / squareSize
)

func squareOf(i int) (column, row int) { return i % tia.Width / squareSize, i / tia.Width / squareSize }

func (a *arrivals) reset(pixels int) {
	_, lastRow := squareOf(pixels)
	*a = append((*a)[:0], make(arrivals, (lastRow+1)*squaresAcross)...)
}

func (a *arrivals) add(i int, value byte) {
	column, row := squareOf(i)
	(*a)[row*squaresAcross+column][value/64] |= 1 << (value % 64)
}

// near reports whether a value has arrived in a pixel's square, or in one beside that.
func (a *arrivals) near(i int, value byte) bool {
	column, row := squareOf(i)
	for y := max(row-1, 0); y <= min(row+1, len(*a)/squaresAcross-1); y++ {
		for x := max(column-1, 0); x <= min(column+1, squaresAcross-1); x++ {
			if (*a)[y*squaresAcross+x][value/64]>>(value%64)&1 != 0 {
				return true
			}
		}
	}
	return false
}

// anySpeck stands for a speck of any colour among the arrivals. No colour register has an odd value.
const anySpeck = 1

// isSpeck reports whether a pixel belongs to something as small as a shot, with plain ground all around it. A shot
// takes the colour of whichever object it shares its lines with, so its colour does not tell where it has gone.
func isSpeck(picture []byte, i int) bool {
	const across, down = 2, 4
	first, last := i-down*tia.Width-across, i+down*tia.Width+across
	if first < 0 || last >= len(picture) || picture[first] == picture[i] {
		return false
	}
	ground := picture[first]
	for y := range 2*down + 1 {
		if picture[first+y*tia.Width] != ground || picture[last-y*tia.Width] != ground {
			return false
		}
	}
	for x := range 2*across + 1 {
		if picture[first+x] != ground || picture[last-x] != ground {
			return false
		}
	}
	return true
}
