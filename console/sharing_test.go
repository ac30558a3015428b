package console_test

import (
	"sync"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/roms"
)

// In each round the consoles are dealt out to the goroutines anew, so they keep meeting caches that others have filled.
func TestConsolesThatShareCachesRunAsTheyDoAlone(t *testing.T) {
	const consoles, goroutines, rounds = 6, 2, 100
	type result struct {
		video uint32
		ram   [128]byte
	}
	play := func(p *player) result {
		p.play()
		frame := p.LastFrame()
		return result{frame.VideoChecksum, frame.RAM}
	}
	for _, game := range roms.Games {
		var alone [consoles][rounds]result
		var players [consoles]*player
		for i := range players {
			p := newPlayer(t, game, uint64(i))
			var start console.Snapshot
			p.Save(&start)
			firstFrame := p.frame
			for round := range rounds {
				alone[i][round] = play(p)
			}
			p.Restore(&start)
			p.frame = firstFrame
			players[i] = p
		}
		for round := range rounds {
			var group sync.WaitGroup
			for goroutine := range goroutines {
				group.Go(func() {
					for i := (goroutine + round) % goroutines; i < consoles; i += goroutines {
						if play(players[i]) != alone[i][round] {
							t.Errorf("%s: console %d differs in round %d", game.Name, i, round)
						}
					}
				})
			}
			group.Wait()
			if t.Failed() {
				return
			}
		}
	}
}
