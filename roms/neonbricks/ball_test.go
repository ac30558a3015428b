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

// referee returns a function that checks the frame just run against the laws of the ball.
func referee(t *testing.T, g game) func() {
	var (
		playing bool
		before  wall
		from    image.Rectangle
		was     flight
		shot    image.Point
	)
	return func() {
		after, to, now := g.wall(), g.ballBox(), g.flight()
		if playing && g.in("PLAY") {
			fail := func(what string) {
				t.Fatalf("frame %d: %s: the ball went from %v %+v to %v %+v", g.Frame.Number, what, from, was, to, now)
			}
			if after.touches(to) {
				fail("it is inside a brick")
			}
			if math.Abs(now.x-was.x) > math.Abs(was.dx)+1 || to.Min.Y > restY && math.Abs(now.y-was.y) > math.Abs(was.dy)+1 {
				fail("it jumped")
			}

			// The ball goes across first, and then up or down. Each turn needs something to lie against.
			beside := from.Add(image.Pt(to.Min.X-from.Min.X+int(math.Copysign(1, was.dx)), 0))
			beyond := to.Add(image.Pt(0, int(math.Copysign(1, was.dy))))
			var hit wall
			for row := range rows {
				for column := range columns {
					if hit[row][column] = before[row][column] - after[row][column]; hit[row][column] == 0 {
						continue
					}
					box := brickBox(row, column)
					byShot := g.Get("shotY") == 0 && shot.Y > 0 && shot.Add(image.Pt(0, 10)).In(box)
					bySide, byFace := now.dx*was.dx < 0 && box.Overlaps(beside), now.dy*was.dy < 0 && box.Overlaps(beyond)
					if !byShot && !bySide && !byFace {
						fail("a brick was hit from afar")
					}
				}
			}
			if to.Min.Y != restY {
				if now.dx*was.dx < 0 && to.Min.X != leftX && to.Max.X != rightX && !hit.touches(beside) {
					fail("it turned sideways at nothing")
				}
				if now.dy*was.dy < 0 && to.Max.Y != ceilingY && !hit.touches(beyond) {
					fail("it turned up or down at nothing")
				}
			}
			if want := g.pictureOfBall(); want != to && to.Min.Y > restY {
				fail("it is drawn at " + want.String())
			}
		}
		playing, before, from, was, shot = g.in("PLAY"), after, to, now, image.Pt(g.Get("shotX"), g.Get("shotY"))
	}
}

// pictureOfBall returns the box around the white pixels near the ball.
func (g game) pictureOfBall() (box image.Rectangle) {
	near := g.ballBox().Inset(-3).Intersect(image.Rect(0, 0, console.Width, ceilingY))
	for y := near.Min.Y; y < near.Max.Y; y++ {
		for x := near.Min.X; x < near.Max.X; x++ {
			if g.at(x, y) == white {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

// throw puts the ball in flight.
func (g game) throw(f flight) {
	g.Set("state", g.Value("PLAY"))
	for axis, part := range [2][2]float64{{f.x, f.dx}, {f.y, f.dy}} {
		g.SetAt("ballX", axis, int(part[0]))
		g.SetAt("ballFraction", axis, int(part[0]*256))
		g.SetAt("ballStep", axis, int(math.Abs(part[1])*64))
		g.SetAt("ballBack", axis, int(math.Float64bits(part[1])>>63)*0xFF)
	}
}

// The ball is thrown faster than it ever flies, from random gaps of the wall, with shots in the air and the score about
// to earn a ball. That makes the longest frames that the rules can have, too.
func TestBallObeysItsLawsAmongBricks(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var g game
	var fresh console.Snapshot
	for n := range gametest.ShortOrLong(200, 30_000) {
		if n%100 == 0 {
			g = start(t, with(controller.Kind(n/100%2)), 1+random.IntN(99))
			g.Save(&fresh)
		}
		g.Restore(&fresh)
		for w := g.wall(); ; {
			g.throw(flight{leftX + 148*random.Float64(), wallY - 8 + 86*random.Float64(), 5*random.Float64() - 2.5, 7.9*random.Float64() - 3.95})
			if !w.touches(g.ballBox()) {
				break
			}
		}
		g.Set("score", 0, 2, 0x49)
		g.Set("shotX", 9+2*random.IntN(72), wallY-10+random.IntN(70))
		watch := referee(t, g)
		for range 12 {
			watch()
			g.Run(1)
		}
	}
}

func TestEachSectionOfEachPaddleHasItsOwnAngle(t *testing.T) {
	g := start(t, with(controller.Joystick), 1)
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
			if onPaddle := x > 60-ballWidth && x < 60+paddle.width; onPaddle != (ball.dy > 0) {
				t.Fatalf("a paddle from 60 to %d sent a ball at %d off with %+v", 60+paddle.width, x, ball)
			} else if angle := ball.dx / ball.dy; onPaddle && (angles == nil || angle != angles[len(angles)-1]) {
				angles = append(angles, angle)
			}
		}
		if len(angles) != len(slopes) {
			t.Fatalf("a paddle %d wide has the slopes %.2f", paddle.width, angles)
		}
		for i, angle := range angles {
			if math.Abs(angle-slopes[i]) > 0.03 {
				t.Errorf("section %d of a paddle %d wide has the slope %.2f, want %.2f", i, paddle.width, angle, slopes[i])
			}
		}
	}
}

func TestThePaddleRestsWhereverTheKnobDoes(t *testing.T) {
	g := start(t, with(controller.Paddles), 1)
	last := 0
	for knob := -controller.PaddleRange; knob <= controller.PaddleRange; knob += gametest.ShortOrLong(25, 1) {
		g.Hold(fmt.Sprint("paddle=", knob))
		g.Set("timer", 0) // the ball is never served
		g.Run(12)
		x := g.Get("paddleX")
		if g.Run(1); g.Get("paddleX") != x || x < last {
			t.Errorf("with the knob at %d the paddle went from %d to %d and %d", knob, last, x, g.Get("paddleX"))
		}
		last = x
	}
}

func TestBallIsFasterAtEachLevelUpTo48(t *testing.T) {
	g := start(t, with(controller.Joystick), 1)
	last := 0.0
	for level := 1; level <= 99; level++ {
		g.SetDecimal("level", 1, level)
		// A step of speed can be lost in the rounding of one angle, so add up several.
		speed := 0.0
		for _, eighths := range []int{0, 1, 2, 3} {
			g.Set("rally", 0)
			g.Run(1)
			g.throw(flight{float64(g.Get("paddleX") - ballWidth + 2 + eighths*(g.paddleWidth()+ballWidth-1)/8), restY + 1, 0, -1})
			g.Run(1)
			speed += g.flight().dy - g.flight().dx
		}
		if level <= 48 && speed <= last || level > 48 && speed != last {
			t.Errorf("level %d has speed %.3f after %.3f", level, speed, last)
		}
		last = speed
	}
}

// This player always returns the ball steeply, towards the middle. It would shuttle there for ever, far from the last
// brick, if the ceiling never turned it.
func TestBallNeverLoopsForEver(t *testing.T) {
	g := start(t, with(controller.Joystick), 1)
	for row := range rows {
		g.SetAt("wall0L", row, g.Value("FRAME_BIT"))
		g.SetAt("wall0R", row, g.Value("FRAME_BIT")|row)
		for _, name := range []string{"wall1L", "wall2L", "wall2R", "wall1R"} {
			g.SetAt(name, row, 0)
		}
	}
	g.Set("wall0L", 0xC0|g.Value("FRAME_BIT"))
	g.Set("bricksLeft", 1)
	g.throw(flight{78, 40, 0, -1})
	g.Until("the last brick", 20_000, func() bool {
		offCentre := 2
		if g.Get("ballX") < 78 {
			offCentre = -2
		}
		g.Set("paddleX", min(max(g.Get("ballX")+ballWidth/2-g.paddleWidth()/2+offCentre, leftX), rightX-g.paddleWidth()))
		return g.in("CLEARED")
	})
}
