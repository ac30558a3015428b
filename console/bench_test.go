package console_test

import (
	"fmt"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/controls"
	"github.com/sixer-emu/sixer/roms"
)

// player is a built-in game under seeded input. Neon Bricks is a plain cartridge, TankX a bank-switched one,
// and Space Rocks has an ARM.
type player struct {
	*console.Console
	tb    testing.TB
	seed  uint64
	frame int
}

func newPlayer(tb testing.TB, game *roms.Game, seed uint64) *player {
	c, err := console.New(game.Image, console.Options{Controllers: game.Controllers})
	if err != nil {
		tb.Fatal(err)
	}
	p := &player{Console: c, tb: tb, seed: seed}
	for range 200 {
		p.play()
	}
	return p
}

func (p *player) play() {
	p.SetInput(controls.Random(p.seed, p.frame))
	p.frame++
	if _, err := p.RunFrame(); err != nil {
		p.tb.Error(err)
	}
}

func eachGame(b *testing.B, prepare func(*player) func()) {
	for _, game := range roms.Games {
		b.Run(game.Name, func(b *testing.B) {
			once := prepare(newPlayer(b, game, 1))
			b.ReportAllocs()
			for b.Loop() {
				once()
			}
		})
	}
}

func BenchmarkRunFrame(b *testing.B) { eachGame(b, func(p *player) func() { return p.play }) }

func BenchmarkObservedFrame(b *testing.B) {
	eachGame(b, func(p *player) func() {
		p.Observe(console.Observer{Instruction: func(uint16) {}, Access: func(console.Access) {}})
		return p.play
	})
}

func BenchmarkSaveAndRestore(b *testing.B) {
	eachGame(b, func(p *player) func() {
		var snapshot console.Snapshot
		return func() {
			p.Save(&snapshot)
			p.Restore(&snapshot)
		}
	})
}

func BenchmarkSaveAndLoadState(b *testing.B) {
	eachGame(b, func(p *player) func() {
		return func() {
			if state, err := p.SaveState(); err != nil || p.LoadState(state) != nil {
				p.tb.Fatal("the state did not come back")
			}
		}
	})
}

// Run with -cpu 1,2,4 to see how consoles on several goroutines scale.
func BenchmarkManyConsoles(b *testing.B) {
	b.RunParallel(func(frames *testing.PB) {
		for p := newPlayer(b, roms.Lookup("tankx"), 1); frames.Next(); {
			p.play()
		}
	})
}

// The two benchmarks of a game run the same frames of 128 consoles, each under its own input. The consoles take turns
// after 300 frames in one, and after every frame in the other.
func BenchmarkConsolesInTurn(b *testing.B) {
	const consoles, frames = 128, 300
	for _, game := range roms.Games {
		for _, turnFrames := range []int{frames, 1} {
			b.Run(fmt.Sprintf("%s/%d", game.Name, turnFrames), func(b *testing.B) {
				players := make([]*player, consoles)
				for i := range players {
					players[i] = newPlayer(b, game, uint64(1+i))
				}
				for b.Loop() {
					for frame := range consoles * frames {
						players[frame/turnFrames%consoles].play()
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*consoles*frames), "ns/frame")
			})
		}
	}
}
