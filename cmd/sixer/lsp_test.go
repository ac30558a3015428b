package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// TestEditorExtension runs the tests that need Node.js: Microsoft's client against "sixer lsp", which TestMain has put
// on the PATH, the grammars, and the packaging.
func TestEditorExtension(t *testing.T) {
	const folder = "../../editors/vscode"
	if _, err := os.Stat(filepath.Join(folder, "node_modules")); err != nil {
		t.Skip(`it needs "npm ci" in editors/vscode`)
	}
	t.Parallel()
	npm := exec.CommandContext(t.Context(), "npm", "test")
	npm.Dir = folder
	if output, err := npm.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}
