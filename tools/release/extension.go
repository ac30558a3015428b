package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// buildExtension returns the .vsix file of the VS Code extension.
func buildExtension() ([]byte, error) {
	const folder = "editors/vscode"
	for _, args := range [][]string{{"ci", "--prefer-offline"}, {"run", "package"}} {
		npm := exec.Command("npm", args...)
		npm.Dir = folder
		if output, err := npm.CombinedOutput(); err != nil {
			return nil, fmt.Errorf("npm %s in %s: %w\n%s", strings.Join(args, " "), folder, err, output)
		}
	}
	return os.ReadFile(filepath.Join(folder, "sixer.vsix"))
}
