// Command release builds an archive of sixer for each system, and their checksums. "make dist" runs it.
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

	"github.com/sixer-emu/sixer/internal/atomicfile"
)

// What goes beside the program, at the same paths, so that the manual's links hold.
var extras = []string{"README.md", "CHANGELOG.md", "LICENSE", "docs/*.*", "docs/*/*", "editors/*/*.*", "roms/*/*.bin", "roms/*/*.md", "roms/*/*.png"}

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
	for _, system := range []string{"linux", "windows", "darwin"} {
		for _, processor := range []string{"amd64", "arm64"} {
			name, archive, err := build(version, system, processor)
			if err == nil {
				err = atomicfile.Write(filepath.Join(folder, name), archive)
			}
			if err != nil {
				return err
			}
			log.Print(filepath.Join(folder, name))
			fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		}
	}
	return atomicfile.Write(filepath.Join(folder, "SHA256SUMS"), sums.Bytes())
}

func build(version, system, processor string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "sixer-release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	name = fmt.Sprintf("sixer-%s-%s-%s", version, system, processor)
	top := filepath.Join(stage, name)
	if err := copyExtras(top); err != nil {
		return "", nil, err
	}
	compile := exec.Command("go", "build", "-trimpath", "-ldflags", "-s -w -X main.version="+version, "-o", top, "./cmd/sixer")
	compile.Env, compile.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor), os.Stderr
	if err := compile.Run(); err != nil {
		return "", nil, fmt.Errorf("%s: %w", name, err)
	}
	var packed bytes.Buffer
	extension, err := pack(&packed, os.DirFS(stage), system)
	return name + extension, packed.Bytes(), err
}

func copyExtras(top string) error {
	for _, pattern := range extras {
		paths, _ := filepath.Glob(pattern) // the patterns are well formed
		for _, path := range paths {
			data, err := os.ReadFile(path)
			target := filepath.Join(top, path)
			if err := errors.Join(err, os.MkdirAll(filepath.Dir(target), 0o755), os.WriteFile(target, data, 0o644)); err != nil {
				return err
			}
		}
	}
	return nil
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
