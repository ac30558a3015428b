package neonbricks_test

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/roms/internal/gametest"
)

// A moment is what the referee needs to know of one frame.
type moment struct {
	playing       bool
	wall          wall
	ball          flight
	shot          image.Point
	yellowColumns [rows]int
}

func (g game) moment() moment {
	m := moment{playing: g.in("PLAY"), wall: g.wall(), ball: g.flight(), shot: image.Pt(g.Get("shotX"), g.Get("shotY"))}
	for row := range rows {
		m.yellowColumns[row] = g.yellowColumn(row)
	}
	return m
}

// referee returns a function that checks the frame just run against the laws of the ball.
func referee(t *testing.T, g game) func() {
	var before moment
	return func() {
		after := g.moment()
		if before.playing && after.playing {
			foul := judge(before, after)
			if box := after.ball.box(); box.Min.Y > restY && g.pictureOfBall() != box {
				foul = "it is drawn at " + g.pictureOfBall().String()
			}
			if foul != "" {
				t.Fatalf("frame %d: %s: the ball went from %+v to %+v", g.Frame.Number, foul, before.ball, after.ball)
			}
		}
		before = after
	}
}

// judge names the law that was broken between two frames, if any.
func judge(before, after moment) (foul string) {
	const smashY, driftForce = wallY - 16, 12.0 / 64
	was, now := before.ball, after.ball
	from, to := was.box(), now.box()
	if after.wall.touches(to) {
		return "it is inside a brick"
	}
	steps := 1.0
	if !math.Signbit(was.dy) && was.y < smashY {
		steps = 2
	}
	onPaddle := to.Min.Y == restY
	isTooFar := func(moved, step float64) bool { return math.Abs(moved) > steps*math.Abs(step)+1 }
	if isTooFar(now.x-was.x, was.dx) || !onPaddle && isTooFar(now.y-was.y, was.dy) {
		return "it jumped"
	}

	// The ball goes across first, and then up or down. Each turn needs something to lie against.
	beside := from.Add(image.Pt(to.Min.X-from.Min.X+int(math.Copysign(1, was.dx)), 0))
	beyond := to.Add(image.Pt(0, int(math.Copysign(1, was.dy))))
	turnedAcross := math.Signbit(now.dx) != math.Signbit(was.dx)
	turnedUpOrDown := math.Signbit(now.dy) != math.Signbit(was.dy)
	var hit wall
	for row := range rows {
		for column := range columns {
			hit.hits[row][column] = before.wall.hits[row][column] - after.wall.hits[row][column]
			box := hit.brickBox(row, column)
			byShot := after.shot.Y == 0 && before.shot.Y > 0 && before.shot.Add(image.Pt(0, 10)).In(box)
			byYellow := before.yellowColumns[row] != after.yellowColumns[row] &&
				column == before.yellowColumns[row]+1-2*(row%2)
			byBall := turnedAcross && box.Overlaps(beside) || turnedUpOrDown && box.Overlaps(beyond)
			if hit.hits[row][column] != 0 && !byShot && !byYellow && !byBall {
				return "a brick was hit from afar"
			}
		}
	}
	atSide := to.Min.X == leftX || to.Max.X == rightX
	if turnedAcross && !onPaddle && !atSide && math.Abs(was.dx) >= driftForce && !hit.touches(beside) {
		return "it turned sideways at nothing"
	}
	if turnedUpOrDown && !onPaddle && to.Max.Y != ceilingY && !hit.touches(beyond) {
		return "it turned up or down at nothing"
	}
	return ""
}

// pictureOfBall returns the box around the pixels of the ball's colour that are near it.
func (g game) pictureOfBall() (box image.Rectangle) {
	near := g.ballBox().Inset(-3).Intersect(image.Rect(leftX, restY, rightX, ceilingY))
	for y := near.Min.Y; y < near.Max.Y; y++ {
		for x := near.Min.X; x < near.Max.X; x++ {
			if g.at(x, y) == ice {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

// throw puts the ball in flight.
func (g game) throw(f flight) {
	g.Set("state", g.Value("PLAY"))
	g.Set("timer", 0)
	for axis, part := range [2][2]float64{{f.x, f.dx}, {f.y, f.dy}} {
		g.SetAt("ballX", axis, int(part[0]))
		g.SetAt("ballFraction", axis, int(part[0]*256))
		g.SetAt("ballStep", axis, int(math.Abs(part[1])*64))
		g.SetAt("ballBack", axis, int(math.Float64bits(part[1])>>63)*0xFF)
	}
}

// throwAmongBricks throws the ball from a random gap of the wall, faster than it ever flies.
func (g game) throwAmongBricks(random *rand.Rand) {
	between := func(low, high float64) float64 { return low + (high-low)*random.Float64() }
	w := g.wall()
	for {
		x, y := between(leftX, rightX-ballWidth), between(wallY-8, wallY+78)
		g.throw(flight{x, y, between(-3, 3), between(-3.9, 3.9)})
		if !w.touches(g.ballBox()) {
			return
		}
	}
}

// emptyRows takes away the bricks and the yellow balls of some rows that are not tough.
func (g game) emptyRows(emptied ...int) {
	for _, row := range emptied {
		for _, part := range playfield {
			g.SetAt(part.name, row, 0)
		}
		g.SetAt("wall0R", row, row)
	}
}

// There are shots in the air, yellow balls that roll, and a score about to earn a ball. That makes the longest frames
// that the rules can have, too.
func TestBallObeysItsLawsAmongBricks(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for n := range gametest.ShortOrLong(4, 24) {
		g := []variant{original, classic}[n/2%2].start(t, with(controller.Kind(n%2)), 1+random.IntN(99))
		var fresh console.Snapshot
		g.Save(&fresh)
		for range gametest.ShortOrLong(40, 100) {
			g.Restore(&fresh)
			g.throwAmongBricks(random)
			g.Set("score", 0, 2, 0x48+random.IntN(2))
			g.Set("timer", random.IntN(256))
			g.Set("shotX", 9+2*random.IntN(72), wallY-10+random.IntN(70))
			for row := range rows {
				g.SetAt("wall0L", row, g.GetAt("wall0L", row)&0xF0|(2+random.IntN(14)))
			}
			watch := referee(t, g)
			for range 12 {
				watch()
				g.Run(1)
			}
		}
	}
}

func TestEachSectionOfEachPaddleHasItsOwnAngle(t *testing.T) {
	g := original.start(t, with(controller.Joystick), 1)
	for _, paddle := range []struct {
		level, width int
		hold         []string
	}{{0x03, 28, nil}, {0x04, 24, nil}, {0x12, 20, nil}, {0x28, 16, nil}, {0x28, 12, []string{"difficulty-a"}}} {
		g.Set("level", paddle.level)
		g.Set("paddleX", 60)
		g.Hold(paddle.hold...)
		var angles []float64
		for x := 60 - ballWidth; x <= 60+paddle.width; x++ {
			g.Set("rally", 0)
			g.throw(flight{float64(x), restY + 1, 0, -1})
			g.Run(1)
			ball := g.flight()
			onPaddle := x > 60-ballWidth && x < 60+paddle.width
			if onPaddle != (ball.dy > 0) {
				t.Fatalf("a paddle from 60 to %d sent a ball at %d off with %+v", 60+paddle.width, x, ball)
			}
			angle := ball.dx / ball.dy
			if onPaddle && (angles == nil || angle != angles[len(angles)-1]) {
				angles = append(angles, angle)
			}
		}
		if len(angles) != len(slopes) {
			t.Fatalf("a paddle %d wide has the slopes %.2f", paddle.width, angles)
		}
		for i, angle := range angles {
			if math.Abs(angle-slopes[i]) > 0.03 {
				t.Errorf("paddle %d wide, section %d: slope %.2f, want %.2f", paddle.width, i, angle, slopes[i])
			}
		}
	}
}

func TestThePaddleRestsWhereverTheKnobDoes(t *testing.T) {
	g := original.start(t, with(controller.Paddles), 1)
	last := 0
	for knob := -controller.PaddleRange; knob <= controller.PaddleRange; knob += gametest.ShortOrLong(25, 1) {
		g.Hold(fmt.Sprint("paddle=", knob))
		g.Set("timer", 0) // the ball is never served
		g.Run(12)
		x := g.Get("paddleX")
		g.Run(1)
		if g.Get("paddleX") != x || x < last {
			t.Errorf("with the knob at %d the paddle went from %d to %d and %d", knob, last, x, g.Get("paddleX"))
		}
		last = x
	}
}

func TestBallIsFasterAtEachLevelUpTo48(t *testing.T) {
	g := original.start(t, with(controller.Joystick), 1)
	last := 0.0
	for level := 1; level <= 99; level++ {
		g.SetDecimal("level", 1, level)
		// A step of speed can be lost in the rounding of one angle, so add up several.
		speed := 0.0
		for _, eighths := range []int{0, 1, 2, 3} {
			g.Set("rally", 0)
			g.Run(1)
			x := g.Get("paddleX") - ballWidth + 2 + eighths*(g.paddleWidth()+ballWidth-1)/8
			g.throw(flight{float64(x), restY + 1, 0, -1})
			g.Run(1)
			speed += g.flight().dy - g.flight().dx
		}
		if level <= 48 && speed <= last || level > 48 && speed != last {
			t.Errorf("level %d has speed %.3f after %.3f", level, speed, last)
		}
		last = speed
	}
}

// This player always returns the ball steeply, towards the middle. It would shuttle there for ever, far from the one
// brick, if it did not drift. It must drift even when the count says that many bricks stand.
func TestBallDriftsToTheLastBrickAndNeverLoops(t *testing.T) {
	type corner struct {
		part string
		row  int
	}
	for counted, seconds := range map[int]int{1: 4, 60: 30} {
		for _, corner := range []corner{{"wall0L", 0}, {"wall0R", 0}, {"wall0L", 7}, {"wall0R", 7}} {
			g := original.start(t, with(controller.Joystick), 1)
			g.emptyRows(0, 1, 2, 3, 4, 5, 6, 7)
			g.SetAt(corner.part, corner.row, g.GetAt(corner.part, corner.row)|0xC0)
			g.Set("bricksLeft", counted)
			g.throw(flight{78, 40, 0, -1})
			g.Until("the last brick", seconds*60, func() bool {
				offCentre := 2
				if g.Get("ballX") < 78 {
					offCentre = -2
				}
				x := g.Get("ballX") + ballWidth/2 - g.paddleWidth()/2 + offCentre
				g.Set("paddleX", min(max(x, leftX), rightX-g.paddleWidth()))
				return g.Get("bricksLeft") < counted
			})
		}
	}
}
