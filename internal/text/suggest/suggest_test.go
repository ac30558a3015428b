package suggest

import "testing"

func TestNearest(t *testing.T) {
	names := []string{"WSYNC", "VSYNC", "fire", "PlayerScore"}
	for word, want := range map[string]string{
		"wsync": "WSYNC", "fier": "fire", "xsync": "VSYNC", "playerscor": "PlayerScore", "lives": "", "": "",
	} {
		if got := Nearest(word, names); got != want {
			t.Errorf("%q gives %q, want %q", word, got, want)
		}
	}
}
