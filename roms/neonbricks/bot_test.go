package neonbricks_test

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/roms/internal/gametest"
)

// A bot looks at RAM, and acts only through the left controller port.
type bot struct {
	game
	section int // of the paddle, with which to return the ball
	falling bool
	returns int
}

// slopes are the pixels across for each line up, from each section of the paddle.
var slopes = [...]float64{-1.11, -0.67, -0.39, -0.18, 0.18, 0.39, 0.67, 1.11}

// fold reflects an x into the range that the ball can reach.
func fold(x float64) float64 {
	const span = rightX - ballWidth - leftX
	return leftX + math.Abs(math.Remainder(x-leftX, 2*span))
}

// aim picks a section that sends the ball straight to a brick, or else each in turn.
func (b *bot) aim(from float64) int {
	b.returns++
	w := b.wall()
	for i := range slopes {
		section := (3*b.returns + i) % len(slopes)
		for y := wallY - w.drop - ballHeight; y < 2*ceilingY-wallY; y += 2 {
			x := int(fold(from + slopes[section]*float64(y-restY)))
			height := min(y, 2*(ceilingY-ballHeight)-y)
			if w.touches(image.Rect(x+1, height, x+ballWidth-1, height+ballHeight)) {
				return section
			}
		}
	}
	return b.returns % len(slopes)
}

// target returns where the paddle's left end should be.
func (b *bot) target() float64 {
	ball, width := b.flight(), float64(b.paddleWidth())
	if !b.in("PLAY") {
		return 80 - width/2
	}
	falling := ball.dy < 0 && ball.y < wallY
	if !falling {
		b.falling = false
		return (ball.x+80)/2 - width/2
	}
	landing := fold(ball.x + ball.dx*max(ball.y-restY, 0)/-ball.dy)
	if !b.falling {
		b.falling, b.section = true, b.aim(landing)
	}
	// Of the places in that section, keep off the paddle's very ends.
	place := (float64(b.section) + 0.5) / float64(len(slopes)) * (width + ballWidth - 1)
	margin := 0.0
	if b.isPlus { // its knob has coarser steps
		margin = 1.5
	}
	return landing + ballWidth - min(max(place, 3+margin), width-margin)
}

func (b *bot) wantsFire() bool {
	if !b.in("PLAY") {
		return true
	}
	x := b.Get("paddleX") + b.paddleWidth()/2
	w := b.wall()
	return b.Get("shots") > 0 && w.touches(image.Rect(x, restY, x+1, ceilingY))
}

// knobFor returns the paddle controller's position that puts the paddle's middle at x.
func (b *bot) knobFor(x float64) int16 {
	if b.isPlus {
		return int16(min(controller.PaddleRange, math.Round(275+1.42*x)))
	}
	return int16(min(controller.PaddleRange, math.Round(166+2.13*x)))
}

func (b *bot) frame() {
	var hand controller.Controls
	if b.Frame.Number%4 == 0 && b.wantsFire() {
		hand.Buttons = controller.Fire
	}
	target := b.target()
	gap := target - float64(b.Get("paddleX")) - float64(int8(b.Get("paddleSpeed")))/16
	switch {
	case b.Controllers()[0] == controller.Paddles:
		hand.Paddles[0] = b.knobFor(target + float64(b.paddleWidth()/2))
	case gap > 1:
		hand.Buttons |= controller.Right
	case gap < -1:
		hand.Buttons |= controller.Left
	}
	b.SetInput(console.Input{Ports: [2]controller.Controls{hand}})
	b.Run(1)
}

// clear plays until the wall is gone, calling each watcher after each frame.
func (b *bot) clear(t *testing.T, watchers ...func()) {
	t.Helper()
	const patience = 10 * 60 * 60
	for frames := 0; !b.in("CLEARED"); frames++ {
		if b.in("OVER") || frames == patience {
			t.Fatalf("level %d: %d bricks stand after %d frames, with %d balls left",
				b.level(), b.Get("bricksLeft"), frames, b.Decimal("lives", 1))
		}
		b.frame()
		for _, watch := range watchers {
			watch()
		}
	}
	if b.wall().hits != (wall{}).hits {
		t.Fatalf("level %d ended with bricks standing: %v", b.level(), b.wall())
	}
}

func TestBotClearsLevelsFromPowerOn(t *testing.T) {
	seed := uint64(7)
	joystick, paddles := with(controller.Joystick), with(controller.Paddles)
	paddles.Seed = &seed
	players := []struct {
		name   string
		game   game
		levels int
	}{
		{"joystick, zeroed console", boot(t, plain, joystick), gametest.ShortOrLong(1, 12)},
		{"paddles, random console", boot(t, plain, paddles), gametest.ShortOrLong(1, 24)},
	}
	for _, player := range players {
		b := bot{game: player.game}
		for n := 1; n <= player.levels; n++ {
			b.clear(t)
			if b.level() != n {
				t.Fatalf("%s: wall %d was level %d", player.name, n, b.level())
			}
			if balls := b.Decimal("lives", 1); n == 12 && balls > 9 {
				t.Errorf("%s: the bot holds %d balls after level 12", player.name, balls)
			}
			b.await("BUILD")
		}
		t.Logf("%s: %d levels in %d frames, %d points, %d balls left",
			player.name, player.levels, b.Frame.Number, b.Decimal("score", 3), b.Decimal("lives", 1))
	}
}

// A wall is timed from the moment when the ball can be served. The short test plays only the last level.
func TestBotClearsAnyLevelInGoodTime(t *testing.T) {
	for _, v := range []variant{original, classic} {
		var seconds []float64
		for level := gametest.ShortOrLong(48, 1); level <= 48; level++ {
			b := bot{game: v.start(t, with(controller.Paddles), level)}
			first := b.Frame.Number
			b.clear(t, referee(t, b.game))
			seconds = append(seconds, float64(b.Frame.Number-first)/60)
		}
		slices.Sort(seconds)
		median, worst := seconds[len(seconds)/2], slices.Max(seconds)
		t.Logf("%s: a wall takes %.0f to %.0f seconds, and the median is %.0f", v.name, seconds[0], worst, median)
		if worst >= 100 || gametest.Long() && median >= 60 {
			t.Errorf("%s drags: its walls take %.0f seconds", v.name, seconds)
		}
	}
}

func TestDemoLosesNoBall(t *testing.T) {
	b := bot{game: game{Machine: gametest.PowerOn(t, plain, with(controller.Paddles))}}
	b.PlayDemo(t, plain, b.frame, func() bool { return !b.in("TITLE") && !b.in("LOST") })
}
