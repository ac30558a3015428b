package plain

import "testing"

func TestControlCharactersAreSpeltOut(t *testing.T) {
	for text, want := range map[string]string{
		"café\n\tok":      "café\n\tok",
		"caf\xE9":         "café",
		"\x1b[2Jgone\r\a": `\x1b[2Jgone\x0d\x07`,
		"\u009b1m \x9b1m": `\x9b1m \x9b1m`,
	} {
		if got := Text(text); got != want {
			t.Errorf("Text(%q) = %q, want %q", text, got, want)
		}
	}
}
