package desktop

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/sixer-emu/sixer/internal/play/desktop/padlayouts"
)

// If a new Ebiten fails this, see whether it still parses its list at start-up, and under what name it keeps it.
func TestEbitensListOfGamepadsIsTakenWhole(t *testing.T) {
	list := padlayouts.Taken()
	if count := strings.Count(list, "platform:Linux"); count < 100 {
		t.Fatalf("the list has %d gamepads", count)
	}
	if _, err := ebiten.UpdateStandardGamepadLayoutMappings(list); err != nil {
		t.Error(err)
	}
}
