// Command release builds an archive of sixer for each system, the games' images, and checksums. "make dist" runs it.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/internal/files/atomicfile"
	"github.com/sixer-emu/sixer/roms"
)

// What goes beside the program, at the same paths, so that the manual's links hold.
var extras = []string{
	"README.md", "CHANGELOG.md", "LICENSE", "docs/*.*", "docs/*/*", "editors/*/*.*",
	"roms/*/*.bin", "roms/*/*.md", "roms/*/*.png",
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: release VERSION FOLDER")
	}
	if err := release(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func release(version, folder string) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	var sums bytes.Buffer
	publish := func(name string, data []byte) error {
		log.Print(filepath.Join(folder, name))
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(data), name)
		return atomicfile.Write(filepath.Join(folder, name), data)
	}
	for _, game := range roms.Games { // by themselves too, for a flash cartridge or another emulator
		if err := publish(game.Name+".bin", game.Image); err != nil {
			return err
		}
	}
	for _, system := range []string{"linux", "windows", "darwin"} {
		for _, processor := range []string{"amd64", "arm64"} {
			name, archive, err := target{system, processor}.build(version)
			if err == nil {
				err = publish(name, archive)
			}
			if err != nil {
				return err
			}
		}
	}
	return atomicfile.Write(filepath.Join(folder, "SHA256SUMS"), sums.Bytes())
}

type target struct{ system, processor string }

// goCommand runs the go command for the target, and returns what it prints.
func (t target) goCommand(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.processor), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s for %s/%s: %w", args[0], t.system, t.processor, err)
	}
	return strings.TrimSpace(string(out)), nil
}

func (t target) build(version string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "sixer-release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	name = fmt.Sprintf("sixer-%s-%s-%s", version, t.system, t.processor)
	top := filepath.Join(stage, name)
	if err := copyMatches(top, os.DirFS("."), extras...); err != nil {
		return "", nil, err
	}
	if err := t.copyLicences(filepath.Join(top, "licences")); err != nil {
		return "", nil, err
	}
	linkerFlags := "-s -w -X main.version=" + version
	if _, err := t.goCommand("build", "-trimpath", "-ldflags", linkerFlags, "-o", top, "./cmd/sixer"); err != nil {
		return "", nil, err
	}
	var packed bytes.Buffer
	extension, err := pack(&packed, os.DirFS(stage), t.system)
	return name + extension, packed.Bytes(), err
}

// copyLicences copies the licences of the modules that are linked in, which ask to go wherever the program does.
func (t target) copyLicences(top string) error {
	const moduleAndFolder = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{else}}go {{.Root}}{{end}}"
	list, err := t.goCommand("list", "-deps", "-f", moduleAndFolder, "./cmd/sixer")
	if err != nil {
		return err
	}
	for _, line := range slices.Compact(slices.Sorted(slices.Values(strings.Split(list, "\n")))) {
		module, folder, _ := strings.Cut(line, " ")
		if folder == "" {
			continue
		}
		err := copyMatches(filepath.Join(top, module), os.DirFS(folder), "LICEN[CS]E*", "COPYING*", "NOTICE*")
		if err != nil {
			return err
		}
	}
	return nil
}

func copyMatches(top string, from fs.FS, patterns ...string) error {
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

func pack(w io.Writer, files fs.FS, system string) (extension string, err error) {
	if system == "windows" {
		archive := zip.NewWriter(w)
		return ".zip", errors.Join(archive.AddFS(files), archive.Close())
	}
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	return ".tar.gz", errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
}
