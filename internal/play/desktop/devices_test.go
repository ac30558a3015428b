package desktop

import (
	"slices"
	"testing"

	"github.com/sixer-emu/sixer/internal/play/player/input"
)

func TestEveryKeyIsADifferentOneOfEbitens(t *testing.T) {
	keys, err := ebitenKeys()
	slices.Sort(keys)
	if err != nil || len(slices.Compact(keys)) != len(input.KeyNames()) {
		t.Errorf("%v; the keys are %v", err, keys)
	}
}
