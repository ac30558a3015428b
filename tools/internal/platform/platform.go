// Package platform builds for one system and processor, and gathers the files that go with what it builds.
package platform

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A Platform has values of GOOS and GOARCH.
type Platform struct{ System, Processor string }

// Browser is the platform of the player's page.
var Browser = Platform{"js", "wasm"}

// Go runs the go command for the platform in the project's root folder, and returns what it prints.
func (p Platform) Go(root string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir = root
	cmd.Env = append(cmd.Environ(), "CGO_ENABLED=0", "GOOS="+p.System, "GOARCH="+p.Processor)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s for %s/%s: %w", args[0], p.System, p.Processor, err)
	}
	return strings.TrimSpace(string(out)), nil
}

// CopyLicences gives a folder the licences of the modules in a command, which ask to go wherever the command does.
func (p Platform) CopyLicences(root, command, top string) error {
	const moduleAndFolder = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{else}}go {{.Root}}{{end}}"
	list, err := p.Go(root, "list", "-deps", "-f", moduleAndFolder, command)
	if err != nil {
		return err
	}
	for _, line := range slices.Compact(slices.Sorted(slices.Values(strings.Split(list, "\n")))) {
		module, folder, _ := strings.Cut(line, " ")
		if folder == "" {
			continue
		}
		to := filepath.Join(top, "licences", module)
		err := CopyMatches(to, os.DirFS(folder), "LICEN[CS]E*", "COPYING*", "NOTICE*")
		if err != nil {
			return err
		}
	}
	return nil
}

// CopyMatches copies the files that match some patterns to the same paths in a folder.
func CopyMatches(top string, from fs.FS, patterns ...string) error {
	for _, pattern := range patterns {
		paths, _ := fs.Glob(from, pattern) // the patterns are well formed
		for _, path := range paths {
			if err := copyFile(filepath.Join(top, path), from, path); err != nil {
				return err
			}
		}
	}
	return nil
}

func copyFile(to string, from fs.FS, path string) error {
	data, err := fs.ReadFile(from, path)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o755); err != nil {
		return err
	}
	return os.WriteFile(to, data, 0o644)
}
