package debugger

import (
	"fmt"
	"testing"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

// BenchmarkContinue runs frames past ten breakpoints on routines and a watch. Their condition never holds.
func BenchmarkContinue(b *testing.B) {
	const never = "elapsed < 0"
	watches := map[string]Spec{
		"change": {OnChange, "$F0", never}, "write": {OnWrite, "$F0", never}, "read": {OnRead, "$F0", never},
	}
	for _, game := range games {
		for name, watch := range watches {
			b.Run(fmt.Sprintf("%s/%s", game, name), func(b *testing.B) {
				s := open(b, game, loader.Setup{})
				for _, symbol := range s.Inspect().Source().Symbols() {
					if symbol.Kind == source.Label && !source.IsLocal(symbol.Name) && len(s.Breakpoints()) < 10 {
						_, _ = s.Add(Spec{AtCode, symbol.Name, never}) // those of data are refused
					}
				}
				add(b, s, watch)
				s.Patience = b.N
				b.ResetTimer()
				if stop := move(b, s, Move{Unit: Run}); stop.Reason != GaveUp {
					b.Fatal(stop)
				}
				b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "frames/s")
			})
		}
	}
}

func BenchmarkBack(b *testing.B) {
	for _, game := range games {
		for name, unit := range map[string]Unit{"instruction": Instruction, "frame": Frame} {
			b.Run(fmt.Sprintf("%s/%s", game, name), func(b *testing.B) {
				s := open(b, game, loader.Setup{})
				for move(b, s, Move{Unit: Frame, Count: 4000}); b.Loop(); {
					if move(b, s, Move{Unit: unit, Back: true}).Reason != Arrived {
						b.Skip("the history is used up; try a smaller -benchtime")
					}
				}
			})
		}
	}
}
