// Package web puts the player on a page in a browser. The files that end in _js.go talk to the browser, and the rest,
// which say what is done with the user's files, are tested without one.
package web

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/files/storage/keyed"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/play/menu"
	"github.com/sixer-emu/sixer/internal/play/player"
	"github.com/sixer-emu/sixer/internal/play/player/settings"
	"github.com/sixer-emu/sixer/roms"
)

const (
	// playerFolder holds what a desktop has in the user's configuration folder.
	playerFolder = "/player"
	// openedFolder has a folder for each ROM that has been opened, with the files that came with it.
	openedFolder = "/opened"
	// largestKept is the most bytes of a ROM and its files that stay for the next visit. Browsers give a site about
	// 5 MB, which the SaveKey and the states need more.
	largestKept = 256 << 10
)

// A File is one that the user has given to the page. Its name has its folders, if a folder was given.
type File struct {
	Name string
	Data []byte
}

func (f File) extension() string { return strings.ToLower(path.Ext(f.Name)) }

// An opener takes files into a player whose storage is a browser's.
type opener struct {
	store  *keyed.Files
	player *player.Player
	menus  *menu.Menus
}

// open does what suits some files that were given together, or says why it cannot.
func (o opener) open(files []File) {
	var err error
	switch first := files[0]; {
	case len(files) > 1:
		err = o.openROM(files)
	case first.extension() == ".state":
		err = o.openState(first)
	case first.extension() == ".dat":
		err = o.player.ReplaceSaveKey(first.Data)
	case strings.EqualFold(path.Base(first.Name), settings.FileName):
		err = o.store.Write(o.player.SettingsPath(), first.Data) // the player follows that file
	default:
		o.menus.Open(o.keep(first, files))
	}
	if err != nil && len(files) == 1 {
		err = fmt.Errorf("%s: %w", files[0].Name, err)
	}
	if err != nil {
		o.player.Report(err)
	}
}

// openROM starts the one of several files that the others belong to.
func (o opener) openROM(files []File) error {
	candidates := mainFiles(files)
	switch len(candidates) {
	case 0:
		return fmt.Errorf("none of these %d files is a ROM or a source file", len(files))
	case 1:
		o.menus.Open(o.keep(candidates[0], files))
		return nil
	}
	return fmt.Errorf("both %s and %s could be the game; open one of them, with the files that it includes",
		candidates[0].Name, candidates[1].Name)
}

// keep puts files where the player can read them, and returns the path of the main one.
func (o opener) keep(main File, files []File) string {
	folder := path.Join(openedFolder, path.Base(main.Name))
	pathOf := func(file File) string { return path.Join(folder, path.Clean("/"+file.Name)) }
	size := 0
	for _, file := range files {
		size += len(file.Data)
	}
	if size > largestKept {
		_ = o.store.Remove(folder) // an earlier version must not come back on the next visit; this cannot fail
	}
	for _, file := range files {
		if size > largestKept {
			o.store.Hold(pathOf(file), file.Data)
		} else {
			_ = o.store.Write(pathOf(file), file.Data) // what the browser refuses is held
		}
	}
	return pathOf(main)
}

// openState loads a state, and first starts its game if another is running.
func (o opener) openState(file File) error {
	var builtIn [][]byte
	for _, game := range roms.All() {
		builtIn = append(builtIn, imagesOf(game)...)
	}
	if o.player.Game() != nil {
		builtIn = append(builtIn, o.player.Game().Program.Image)
	}
	image, err := console.StateImage(file.Data, builtIn...)
	if err != nil {
		return err
	}
	if game := o.player.Game(); game == nil || !bytes.Equal(game.Program.Image, image) {
		if !o.player.Open(o.pathOfImage(stem(file.Name), image)) {
			return nil // the player has said why
		}
	}
	o.player.LeaveOffer()
	if err := o.player.LoadStateFile(file.Data); err != nil {
		return err
	}
	o.menus.Resume()
	o.player.Say("Loaded %s", file.Name)
	return nil
}

func imagesOf(game *roms.Game) [][]byte {
	return append([][]byte{game.Image, game.PAL60}, game.EarlierImages()...)
}

// pathOfImage returns the name of the built-in game that an image is a version of, or else gives the image a file.
func (o opener) pathOfImage(name string, image []byte) string {
	for _, game := range roms.All() {
		if slices.ContainsFunc(imagesOf(game), func(version []byte) bool { return bytes.Equal(version, image) }) {
			return game.Name
		}
	}
	file := File{name + ".bin", image}
	return o.keep(file, []File{file})
}

// tidy forgets the recent files that were too large to keep, and deletes the files that are no longer recent.
func (o opener) tidy() {
	isGone := func(path string) bool {
		_, err := o.store.Stat(path)
		return err != nil
	}
	if slices.ContainsFunc(o.player.Preferences().Recent, isGone) {
		o.player.Prefer(func(to *settings.Preferences) {
			to.Recent = slices.DeleteFunc(slices.Clone(to.Recent), isGone)
		})
	}
	entries, _ := o.store.ReadDir(openedFolder) // there may be none
	for _, entry := range entries {
		folder := path.Join(openedFolder, entry.Name())
		isInside := func(recent string) bool { return strings.HasPrefix(recent, folder+"/") }
		if !slices.ContainsFunc(o.player.Preferences().Recent, isInside) {
			_ = o.store.Remove(folder) // it cannot fail
		}
	}
}

// start opens the game that the page itself names: a file from the page's site or, with no data, a built-in game.
func (o opener) start(rom File) {
	target := loader.Target{ROM: rom.Name, FS: o.store}
	if rom.Data != nil {
		target.ROM = path.Join(openedFolder, path.Base(path.Clean("/"+rom.Name)))
		o.store.Hold(target.ROM, rom.Data)
	}
	program, err := target.Load()
	if err != nil && player.CollectionOf(target, program, err) == nil {
		o.menus.ShowProblem(err)
		return
	}
	o.menus.Open(target.ROM)
}
