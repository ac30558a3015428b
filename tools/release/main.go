// Command release builds an archive of sixer for each system and for browsers, the games' images, the VS Code
// extension, and checksums. "make dist" runs it.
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
	"path/filepath"

	"github.com/sixer-emu/sixer/internal/files/atomicfile"
	"github.com/sixer-emu/sixer/roms"
	"github.com/sixer-emu/sixer/tools/internal/platform"
	"github.com/sixer-emu/sixer/tools/internal/site"
)

// What goes beside the program, at the same paths, so that the manual's links hold.
var extras = []string{
	"README.md", "CHANGELOG.md", "LICENSE", "docs/*.*", "docs/*/*.*", "docs/*/*/*.*",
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
	for _, game := range roms.All() { // by themselves too, for a flash cartridge or another emulator
		if err := publish(game.Name+".bin", game.Image); err != nil {
			return err
		}
	}
	for _, system := range []string{"linux", "windows", "darwin"} {
		for _, processor := range []string{"amd64", "arm64"} {
			name, archive, err := buildProgram(platform.Platform{System: system, Processor: processor}, version)
			if err == nil {
				err = publish(name, archive)
			}
			if err != nil {
				return err
			}
		}
	}
	archive, err := buildSite()
	if err == nil {
		err = publish(fmt.Sprintf("sixer-%s-web.zip", version), archive)
	}
	if err != nil {
		return err
	}
	extension, err := buildExtension()
	if err == nil {
		err = publish(fmt.Sprintf("sixer-%s.vsix", version), extension)
	}
	if err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(folder, "SHA256SUMS"), sums.Bytes())
}

// buildProgram returns the archive for a system.
func buildProgram(t platform.Platform, version string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "sixer-release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	name = fmt.Sprintf("sixer-%s-%s-%s", version, t.System, t.Processor)
	top := filepath.Join(stage, name)
	if err := platform.CopyMatches(top, os.DirFS("."), extras...); err != nil {
		return "", nil, err
	}
	if err := t.CopyLicences(".", "./cmd/sixer", top); err != nil {
		return "", nil, err
	}
	linkerFlags := "-s -w -X main.version=" + version
	if _, err := t.Go(".", "build", "-trimpath", "-ldflags", linkerFlags, "-o", top, "./cmd/sixer"); err != nil {
		return "", nil, err
	}
	var packed bytes.Buffer
	extension, err := pack(&packed, os.DirFS(stage), t.System)
	return name + extension, packed.Bytes(), err
}

// buildSite returns a zip of the player for browsers. The page is at its top, as itch.io takes it.
func buildSite() ([]byte, error) {
	stage, err := os.MkdirTemp("", "sixer-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(stage)
	if err := site.Build(".", stage); err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	err = packZip(&packed, os.DirFS(stage))
	return packed.Bytes(), err
}

func packZip(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(files), archive.Close())
}

func pack(w io.Writer, files fs.FS, system string) (extension string, err error) {
	if system == "windows" {
		return ".zip", packZip(w, files)
	}
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	return ".tar.gz", errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
}
