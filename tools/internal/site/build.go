// Package site builds the folder of static files that is the player for browsers, and serves such a folder.
package site

import (
	"bytes"
	"errors"
	"image/png"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/sixer-emu/sixer/internal/files/atomicfile"
	"github.com/sixer-emu/sixer/internal/play/menu"
	"github.com/sixer-emu/sixer/roms"
	"github.com/sixer-emu/sixer/tools/internal/platform"
)

const command = "./cmd/sixer-web"

// Build builds the site from the project in a root folder. Other files in the site's folder stay.
func Build(root, folder string) error {
	wasm, err := filepath.Abs(filepath.Join(folder, "sixer.wasm"))
	if err != nil {
		return err
	}
	if _, err := platform.Browser.Go(root, "build", "-trimpath", "-ldflags", "-s -w", "-o", wasm, command); err != nil {
		return err
	}
	built, err := os.Stat(wasm)
	if err != nil {
		return err
	}
	goRoot, err := platform.Browser.Go(root, "env", "GOROOT")
	if err != nil {
		return err
	}
	page := filepath.Join(root, command, "page")
	return errors.Join(
		platform.CopyMatches(folder, os.DirFS(page), "index.html", "sixer.css"),
		platform.CopyMatches(folder, os.DirFS(filepath.Join(goRoot, "lib", "wasm")), "wasm_exec.js"),
		platform.CopyMatches(folder, os.DirFS(root), "LICENSE"),
		platform.Browser.CopyLicences(root, command, folder),
		writeScript(filepath.Join(page, "sixer.js"), folder, built.Size()),
		writeIcon(folder),
	)
}

// writeScript copies the page's script, and fills in what that must know before the player has arrived.
func writeScript(source, folder string, wasmSize int64) error {
	script, err := os.ReadFile(source)
	if err != nil {
		return err
	}
	var games []string
	for _, game := range roms.All() {
		games = append(games, game.Name)
	}
	size := strconv.FormatInt(wasmSize, 10)
	facts := strings.NewReplacer("WASM_SIZE", size, "BUILT_IN_GAMES", strings.Join(games, " "))
	return atomicfile.Write(filepath.Join(folder, filepath.Base(source)), []byte(facts.Replace(string(script))))
}

func writeIcon(folder string) error {
	var file bytes.Buffer
	icons := menu.Icons()
	if err := png.Encode(&file, icons[len(icons)-1]); err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(folder, "icon.png"), file.Bytes())
}
