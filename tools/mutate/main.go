// Command mutate shows that the tests of the chips notice faults. It plants one fault at a time, runs the tests of that
// one package without the external vectors, and expects them to fail. It changes no file of the project.
//
// Run it from the project's root. Arguments choose packages:
//
//	go run ./tools/mutate [cpu6507] [tia] [riot] [arm]
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

func main() {
	log.SetFlags(0)
	tried, caught := 0, 0
	passing := map[string]bool{}
	for _, m := range mutations {
		if len(os.Args) > 1 && !slices.Contains(os.Args[1:], m.folder()) {
			continue
		}
		if !passing[m.folder()] {
			if output, err := test(m.folder()); err != nil {
				log.Fatalf("the tests of %s fail with no fault planted:\n%s", m.folder(), output)
			}
			passing[m.folder()] = true
		}
		verdict, err := m.try()
		if err != nil {
			log.Fatalf("%s: %v", m.fault, err)
		}
		tried++
		if verdict != missed {
			caught++
		}
		fmt.Printf("%-8s %-60s %s\n", m.folder(), m.fault, verdict)
	}
	fmt.Printf("%d of %d caught\n", caught, tried)
	if caught < tried {
		os.Exit(1)
	}
}

// test runs one package's tests as a plain clone does.
func test(folder string, flags ...string) (output []byte, err error) {
	command := exec.Command("go", append([]string{"test", "./" + folder, "-vet=off", "-failfast"}, flags...)...)
	command.Env = append(os.Environ(), "SIXER_CPU_VECTORS=", "SIXER_LONG=")
	return command.CombinedOutput()
}

const missed = "MISSED"

// A mutation replaces a text wherever it occurs in the files that match a pattern.
type mutation struct {
	fault    string
	files    string
	from, to string
}

func (m mutation) folder() string { return filepath.Dir(m.files) }

// try returns the name of the first test that the mutation fails, or else missed.
func (m mutation) try() (verdict string, err error) {
	scratch, err := os.MkdirTemp("", "mutate")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(scratch)
	overlay, err := m.writeOverlay(scratch)
	if err != nil {
		return "", err
	}
	output, err := test(m.folder(), "-overlay", overlay)
	if err == nil {
		return missed, nil
	}
	_, failure, found := bytes.Cut(output, []byte("--- FAIL: "))
	if !found {
		return "", fmt.Errorf("the tests did not run: %w\n%s", err, output)
	}
	return string(bytes.Fields(failure)[0]), nil
}

// writeOverlay writes the mutated files into a folder, and returns the file that makes the go command use them.
func (m mutation) writeOverlay(folder string) (string, error) {
	paths, err := filepath.Glob(m.files)
	if err != nil {
		return "", err
	}
	replacements := map[string]string{}
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			return "", err
		}
		if !strings.Contains(string(source), m.from) {
			continue
		}
		replacements[path] = filepath.Join(folder, filepath.Base(path))
		mutated := strings.ReplaceAll(string(source), m.from, m.to)
		if err := os.WriteFile(replacements[path], []byte(mutated), 0o644); err != nil {
			return "", err
		}
	}
	if len(replacements) == 0 {
		return "", errors.New("the text to replace is no longer in " + m.files)
	}
	overlay, err := json.Marshal(struct{ Replace map[string]string }{replacements})
	if err != nil {
		return "", err
	}
	path := filepath.Join(folder, "overlay.json")
	return path, os.WriteFile(path, overlay, 0o644)
}
