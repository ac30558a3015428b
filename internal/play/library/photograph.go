package library

import (
	"context"
	"math"
	"runtime"
	"slices"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/controls"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/play/player/screen"
)

const (
	// titleFrames is for how long Autoplay leaves a game alone, to show its title.
	titleFrames = 120
	// A game is played for usualFrames, and then on to mostFrames for as long as it has shown nothing good.
	usualFrames, mostFrames = 480, 1500
	// lookInterval is the number of frames from one candidate to the next.
	lookInterval = 20
	// goodScore is about that of a plain game, with a score and a few objects.
	goodScore = 1000
	// mostCycles and mostARMCycles end the play of a program whose frames are very long, or whose ARM code is. Both
	// are in the 6507's cycles, so a picture does not depend on the speed of the computer.
	mostCycles, mostARMCycles = mostFrames * 312 * console.LineCycles, 10_000_000
)

// Autoplay is a player who knows nothing of the game. It watches the title, tries the ways in which games are started,
// and then moves and fires at random.
func Autoplay(frame int) (input console.Input) {
	const step, held = 40, 6
	if frame < titleFrames {
		return input
	}
	turn, pressing := (frame-titleFrames)/step, (frame-titleFrames)%step < held
	switch {
	case turn >= 3:
		input = controls.Random(0, frame)
		input.Switches = 0
	case !pressing:
	case turn == 1:
		input.Switches = console.Reset
	default:
		input.Ports[0].Buttons = controller.Fire
		input.Ports[1].Buttons = controller.Fire
	}
	return input
}

// photograph plays a game unseen, and returns the frame that shows it best. Its SaveKey and flash are blank, and no
// file is attached to them.
func photograph(ctx context.Context, target loader.Target) Picture {
	program, err := target.Load()
	if err != nil {
		return Picture{Problem: err.Error()}
	}
	c, err := program.PowerOn(loader.Setup{Seed: new(uint64(1)), PowerOn: console.RandomTimer})
	if err != nil {
		return Picture{Problem: err.Error()}
	}
	runner := drive.NewRunner(c, drive.EachFrame(Autoplay))
	runner.PiecesOnly = true
	var television screen.Screen
	var candidate, best screen.Exposure
	bestScore := 0.0
	for n := 0; n < usualFrames || n < mostFrames && bestScore < goodScore; n++ {
		frame, err := runner.Advance()
		if err != nil && bestScore == 0 {
			return Picture{Problem: program.Path + ": " + err.Error()}
		}
		if err != nil || ctx.Err() != nil || c.CPU().Cycles > mostCycles || c.Cart().ARMCycles() > mostARMCycles {
			break
		}
		television.Study(frame.Video, c.Standard())
		if n%lookInterval >= lookInterval-len(candidate) {
			candidate.Add(frame.Video)
		}
		if n%lookInterval == lookInterval-1 {
			if score := judge(&television, &candidate); score > bestScore {
				bestScore = score
				best, candidate = candidate, best
			}
		}
		runtime.Gosched() // the window comes first
	}
	switch {
	case bestScore == 0 && c.Beam().Line > console.PieceLines:
		return Picture{Problem: program.Path + " shows nothing: it has stopped writing to VSYNC"}
	case bestScore == 0:
		return Picture{}
	}
	return Picture{Image: television.Still(&best)}
}

// judge scores some frames by how much there is to see in them: colours, sharp edges, and lines that differ.
// Black scores 0, and frames that a television could not hold score little.
func judge(television *screen.Screen, exposure *screen.Exposure) float64 {
	const (
		enoughEdges, enoughLines, enoughColours = 1500, 110, 24
		fewestPixels                            = 6 // of a colour that counts
	)
	picture := television.Still(exposure)
	var edges float64
	var detailedLines, lit int
	pixelsOf := map[pixel]int{}
	for line := range slices.Chunk(picture.Pix, picture.Stride) {
		edgesBefore := edges
		for len(line) > 0 {
			colour, length := firstRun(line)
			pixelsOf[colour] += length
			if colour != black {
				lit += length
			}
			line = line[length*len(colour):]
			if len(line) > 0 {
				edges += contrast(colour, pixel(line))
			}
		}
		if edges > edgesBefore {
			detailedLines++
		}
	}
	if lit == 0 {
		return 0
	}
	colours := 0
	for _, pixels := range pixelsOf {
		if pixels >= fewestPixels {
			colours++
		}
	}
	score := 1 + math.Sqrt(levelOff(edges, enoughEdges)*levelOff(float64(detailedLines), enoughLines)*
		levelOff(float64(colours), enoughColours)*8)
	if !exposure.IsSteady() {
		return score / 20
	}
	return score
}

// A pixel is red, green, blue and alpha.
type pixel [4]byte

var black = pixel{3: 0xFF}

// firstRun returns the first of some pixels, and how many in a row are like it.
func firstRun(pixels []byte) (colour pixel, length int) {
	colour = pixel(pixels)
	for len(pixels) > 0 && pixel(pixels) == colour {
		pixels = pixels[len(colour):]
		length++
	}
	return colour, length
}

// contrast returns how unlike two colours are, from 0 to 1.
func contrast(a, b pixel) float64 {
	difference := 0
	for i := range a {
		difference = max(difference, int(a[i])-int(b[i]), int(b[i])-int(a[i]))
	}
	return min(float64(difference)/160, 1)
}

// levelOff lets an amount count for less and less as it passes what is enough, so that noise cannot win by its edges.
func levelOff(amount, enough float64) float64 { return 2 * enough * amount / (enough + amount) }
