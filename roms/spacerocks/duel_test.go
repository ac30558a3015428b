package spacerocks_test

import (
	"math"
	"math/cmplx"
	"slices"
	"testing"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/controls"
)

const tetherLength = 45.25

func (g game) rod() vector { return between(g.ships()[0], g.ships()[1]) }

func TestTheTetherIsRigid(t *testing.T) {
	g := quietGame(t, duel.together())
	g.set("options.friction", constant("NO_FRICTION"))
	for frame := range 1500 {
		g.set("players[0].graceFrames", 2)
		g.set("players[1].graceFrames", 2)
		input := controls.Random(3, frame)
		input.Switches = 0
		for port := range input.Ports {
			input.Ports[port].Buttons = input.Ports[port].Buttons&(controller.Left|controller.Right) | controller.Up
		}
		g.run(1, input)
		if length := cmplx.Abs(g.rod()); math.Abs(length-tetherLength) > 1 {
			t.Fatalf("frame %d: the ships are %.1f lines apart", frame, length)
		}
	}
}

// The ships start level and point up, so the first one's thrust is across the tether.
func TestOneShipsThrustSwingsTheOtherAboutTheirCentre(t *testing.T) {
	g := quietGame(t, duel)
	g.set("options.friction", constant("NO_FRICTION"))
	g.run(10, stick(controller.Up))
	centreVelocity := func() vector { return (g.ships()[0].velocity() + g.ships()[1].velocity()) / 2 }
	before := centreVelocity()
	if cmplx.Abs(before-(-0.4i)) > 0.02 {
		t.Errorf("after ten frames of thrust the centre moves at %.2f", before)
	}
	g.run(170, handsOff)
	if turned := cmplx.Phase(g.rod()) * 180 / math.Pi; turned < 160 || cmplx.Abs(centreVelocity()-before) > 0.02 {
		t.Errorf("the pair has turned %.0f degrees, and its centre moves at %.2f", turned, centreVelocity())
	}
}

func TestThrustAlongTheTetherTowsWithoutSwinging(t *testing.T) {
	g := quietGame(t, duel)
	g.ship().setAngle(192)
	g.run(30, stick(controller.Up))
	if towed := g.ships()[1].velocity(); real(towed) > -0.8 || degreesBetween(g.rod(), 1) > 3 {
		t.Errorf("the second ship moves at %.2f, and the tether lies along %.1f", towed, g.rod())
	}
}

// tetherPixels returns where the tether is lit, from the first ship, with the tether along the real axis.
func (g game) tetherPixels() (points []vector) {
	rod := g.rod()
	for at, colour := range g.field() {
		if colour == tetherColour {
			p := complex((float64(at%fieldWidth)+0.5)*columnWidth, float64(at/fieldWidth)+0.5)
			points = append(points, wrapped(p-g.ship().position())/rod*complex(cmplx.Abs(rod), 0))
		}
	}
	return points
}

// A tether that crosses the blanked columns has a gap there.
func TestTheTetherIsDrawnFromShipToShipAtEveryAngleAndAcrossEveryEdge(t *testing.T) {
	g := quietGame(t, duel)
	g.run(1, pause)
	for _, start := range []pixel{{84, 86}, {84, 3}, {60, 160}, {150, 80}, {12, 168}} {
		for angle := 0; angle < 256; angle += 3 {
			rod := heading(byte(angle)) * tetherLength
			g.ship().moveTo(start.column, start.line)
			g.ships()[1].moveTo(fieldWidth+start.column+int(math.Round(real(rod)/columnWidth)),
				fieldHeight+start.line+int(math.Round(imag(rod))))
			g.run(1, pause)
			points := g.tetherPixels()
			if i := slices.IndexFunc(points, func(p vector) bool {
				return math.Abs(imag(p)) > 3 || real(p) < 0 || real(p) > tetherLength
			}); i >= 0 {
				t.Fatalf("from %v at angle %d, the tether strays to %.1f", start, angle, points[i])
			}
			for along := 12.0; along < tetherLength-12 && start.column > 40 && start.column < 120; along++ {
				if !slices.ContainsFunc(points, func(p vector) bool { return math.Abs(real(p)-along) < 1.5 }) {
					t.Fatalf("from %v at angle %d, the tether has a gap %.0f lines along", start, angle, along)
				}
			}
		}
	}
}

func TestTheTetherTakesTurnsWithTheSaucersShot(t *testing.T) {
	g := quietGame(t, duel)
	g.run(1, pause)
	g.shots()[shipShots].place(shotKind, 40, 40)
	var tethers int
	for range 4 {
		_, sightings := g.look(pause)
		tether := len(g.tetherPixels()) > 0
		if tether == (sightings[slots+shipShots] == shown) {
			t.Fatal("a frame shows both or neither")
		}
		if tether {
			tethers++
		}
	}
	if tethers != 2 {
		t.Errorf("the tether is in %d frames of 4", tethers)
	}
}

// shatter hits a shape from the lower left, and returns its pieces.
func shatter(g game, shape kind) (pieces []object) {
	g.targets()[0].place(shape, 40, 30)
	g.shots()[0].place(shotKind, 40, 30)
	g.shots()[0].setVelocity(heading(32))
	g.run(1, handsOff)
	return slices.DeleteFunc(g.targets()[:8], func(o object) bool { return o.kind() == nothing })
}

func TestEachShapeSpinsAndBreaksUpInItsOwnWay(t *testing.T) {
	for _, c := range []struct {
		shape, piece kind
		degrees      []float64 // of each piece's course, clockwise from the shot's
	}{
		{cube, tile, []float64{-135, -45, 45, 135}},
		{wedge, chip, []float64{-31, 0, 31}},
		{diamond, shard, []float64{-90, 90}},
		{ring, smallRing, []float64{0}},
		{pinwheel, blade, []float64{-135, -45, 45, 135}},
		{star, spark, []float64{-144, -72, 0, 72, 144}},
	} {
		g := quietGame(t, duel)
		g.launchWave(2, handsOff)
		whole := ofKind(g.targets(), c.shape)[0]
		sprite := whole.sprite()
		g.Until("the shape to spin", 10, func() bool { return whole.sprite() != sprite })

		g = quietGame(t, duel)
		pieces := shatter(g, c.shape)
		if len(pieces) != len(c.degrees) || count(pieces, c.piece) != len(pieces) {
			t.Fatalf("shape %d breaks into %v", c.shape, pieces)
		}
		for i, piece := range pieces {
			// No target flies within 14 degrees of level or upright.
			if off := degreesBetween(piece.velocity(), heading(32)*cmplx.Rect(1, c.degrees[i]*math.Pi/180)); off > 18 {
				t.Errorf("piece %d of shape %d goes %.0f degrees astray", i, c.shape, off)
			}
		}
	}
}

func TestBladesWheelRoundAndTilesDoNot(t *testing.T) {
	for shape, wheels := range map[kind]bool{pinwheel: true, cube: false} {
		g := quietGame(t, duel)
		piece := shatter(g, shape)[0]
		course := piece.velocity()
		g.run(60, handsOff)
		if turned := degreesBetween(piece.velocity(), course); turned > 40 != wheels {
			t.Errorf("a piece of shape %d turns by %.0f degrees in a second", shape, turned)
		}
	}
}

func TestASmallRingDartsAndRests(t *testing.T) {
	g := quietGame(t, duel)
	piece := shatter(g, ring)[0]
	var speeds []float64
	for range 3 {
		g.set("players[0].graceFrames", 255)
		g.set("players[1].graceFrames", 255)
		g.run(64, handsOff)
		speeds = append(speeds, cmplx.Abs(piece.velocity()))
	}
	if slices.Max(speeds) < 4*slices.Min(speeds) {
		t.Errorf("its speeds are %.2f", speeds)
	}
}

// bonusRound clears the third wave and waits for the arena.
func bonusRound(t *testing.T, r rules) game {
	g := quietGame(t, r)
	g.set("wave.number", 3)
	remove(g.targets())
	g.run(2, handsOff)
	g.Until("the bonus round", 200, func() bool { return g.get("wave.delay") == 0 })
	return g
}

func TestTheArenaHasFourWallsAndNothingLeavesIt(t *testing.T) {
	const left, right, top, bottom = 11, 148, 4, 168 // the walls' inner edges
	g := bonusRound(t, duel)
	for frame := range 400 {
		g.run(1, stick(controller.Up|[]controller.Buttons{controller.Fire, controller.Left, 0, 0}[frame/20%4]))
		for _, o := range slices.Concat(g.objects()[:crystalSlot], g.shots()) {
			inside := o.column() > left && o.column() < right && o.line() > top && o.line() < bottom
			if o.kind() != nothing && !inside {
				t.Fatalf("frame %d: kind %d is at column %d of line %d", frame, o.kind(), o.column(), o.line())
			}
		}
	}
	// The top wall is higher than the field's first line, above the lines that a window needs for repositions.
	wallTop := g.fieldTop() - 2
	wallBottom := g.fieldTop() + bottom
	for line := wallTop; line <= wallBottom; line++ {
		for column := left; column <= right; column++ {
			onWall := line == wallTop || line == wallBottom || column == left || column == right
			if onWall && g.Pixel(column, line) == 0 {
				t.Fatalf("the walls have a gap at column %d of line %d", column, line)
			}
		}
	}
	if g.get("players[0].lives") != 3 || g.get("players[0].crippled")+g.get("players[1].crippled") != 0 {
		t.Error("the bonus round has harmed a ship")
	}
}
