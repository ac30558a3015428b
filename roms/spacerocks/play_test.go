package spacerocks_test

import (
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/roms/internal/gametest"
)

// playUntilWave lets a bot play until a wave starts or the game is over. Every frame is held to 262 lines, and some to
// the positions in the game's RAM.
func (g game) playUntilWave(player bot, goal int) {
	const framesPerLook, longestWave = 31, 2 * 60 * 60
	for frames := 0; !g.over() && (g.wave() < goal || g.get("wave.bonus") != 0); frames++ {
		if frames > goal*longestWave {
			g.t.Fatalf("the bot is stuck in wave %d", g.wave())
		}
		if frames%framesPerLook == 0 {
			g.look(player.play(g))
		} else {
			g.run(1, player.play(g))
		}
	}
}

// The long form also plays with other luck, and from random power-on states.
func TestABotThatFliesClearsThreeWavesOfEveryGame(t *testing.T) {
	games := []rules{classic, deluxe, duel, duel.together()}
	if gametest.Long() {
		games = append(games, classic.together(), deluxe.together())
	}
	for _, r := range games {
		t.Run(r.String(), func(t *testing.T) {
			t.Parallel()
			for luck := range gametest.ShortOrLong(1, 3) {
				var setup loader.Setup
				if luck > 0 {
					setup.Seed = new(uint64(luck))
				}
				g := boot(t, setup)
				load := g.watchARM()
				g.start(r, luck).playUntilWave(bot{}, 4)
				if g.over() {
					t.Errorf("with luck %d the bot got no further than wave %d", luck, g.wave())
				}
				load.expectHalfToSpare(t)
			}
		})
	}
}

func TestABotsLongGame(t *testing.T) {
	if !gametest.Long() {
		t.Skip("set SIXER_LONG to play whole games")
	}
	for _, r := range []rules{classic, deluxe.versus(), duel} {
		g := boot(t, loader.Setup{})
		load := g.watchARM()
		g.start(r, 0).playUntilWave(bot{}, 12)
		t.Logf("%v: wave %d and %d points after %d frames", r, g.wave(), g.score(), g.Frame.Number)
		load.expectHalfToSpare(t)
	}
}

func TestABotThatSitsStillLosesByWaveFour(t *testing.T) {
	for _, r := range []rules{deluxe, classic, duel}[:gametest.ShortOrLong(1, 3)] {
		for luck := range gametest.ShortOrLong(1, 3) {
			g := startGame(t, r, luck)
			g.playUntilWave(bot{sitsStill: true}, 5)
			if !g.over() {
				t.Errorf("%v, luck %d: sitting still clears four waves", r, luck)
			}
		}
	}
}

// The preview shows Classic, and then Duel.
func TestDemoLosesNoShip(t *testing.T) {
	const changeFrame = 800
	g := game{gametest.PowerOn(t, name, loader.Setup{}), t}
	var player bot
	record := func() {
		switch g.Frame.Number - changeFrame {
		case 0, 20:
			g.run(1, console.Input{Switches: console.Select})
		case 60:
			g.run(1, console.Input{Switches: console.Reset})
		default:
			g.run(1, player.play(g))
		}
	}
	g.PlayDemo(t, name, record, func() bool { return g.get("players[0].lives") >= 3 })
	if !g.is("options.game", "DUEL") || g.wave() < 2 {
		t.Errorf("the demo ends in wave %d of game %d", g.wave(), g.get("options.game"))
	}
}
