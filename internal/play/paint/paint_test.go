package paint

import "testing"

// What the painter draws is tested in a real window, by package desktop.
func TestTheShadersCompile(t *testing.T) {
	if _, err := New(); err != nil {
		t.Error(err)
	}
}
