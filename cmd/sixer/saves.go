package main

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/files/atomicfile"
	"github.com/sixer-emu/sixer/internal/files/nvram"
	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

// saveFiles are those that --savekey and --flash name, which must be flushed however the program ends.
var saveFiles struct {
	sync.Mutex
	open []*nvram.File
}

// addSaveFlags gives a command the flags that keep what a game saves. The function that it returns opens their files.
func addSaveFlags(cmd *cobra.Command, setup *loader.Setup) (open func() error) {
	saveKey := cmd.Flags().String("savekey", "",
		"plug in a SaveKey, on the right unless told otherwise, and keep its contents in `FILE`")
	flash := cmd.Flags().String("flash", "", "keep the flash memory of an FA2 or CTY cartridge in `FILE`")
	return func() error {
		if *saveKey != "" {
			if err := plugSaveKey(setup, *saveKey); err != nil {
				return err
			}
		}
		if *flash != "" {
			return keepFlash(setup, *flash)
		}
		return nil
	}
}

// plugSaveKey opens the file, and puts a SaveKey in the right port unless a port has been given one.
func plugSaveKey(setup *loader.Setup, path string) (err error) {
	switch left, right := setup.Controllers[0], setup.Controllers[1]; {
	case left != nil && left.HasSaveKey():
	case right != nil && right.HasSaveKey():
	case right == nil:
		setup.Controllers[1] = new(controller.SaveKey)
	default:
		return errors.New("--savekey needs a port, and --right has taken its usual one; add --left savekey")
	}
	if err := checkSaveFile("a SaveKey", path); err != nil {
		return err
	}
	setup.SaveKey, err = nvram.OpenSaveKey(storage.Disk{}, path)
	if err == nil {
		flushAtExit(setup.SaveKey.File)
	}
	return err
}

func keepFlash(setup *loader.Setup, path string) (err error) {
	if err := checkSaveFile("flash memory", path); err != nil {
		return err
	}
	setup.Flash, err = nvram.OpenFlash(storage.Disk{}, path)
	if err == nil {
		flushAtExit(setup.Flash.File)
	}
	return err
}

// checkSaveFile refuses before the run a path that a game's first write would fail on, or do harm to.
func checkSaveFile(memory, path string) error {
	folder := filepath.Dir(atomicfile.Target(path))
	if _, err := os.Stat(folder); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot keep %s in %s: there is no folder %s", memory, path, folder)
	}
	if isProgram(path) || isProgram(atomicfile.Target(path)) {
		return fmt.Errorf("cannot keep %s in %s: it is a ROM, and is left as it is; name another file", memory, path)
	}
	return nil
}

func flushAtExit(file *nvram.File) {
	saveFiles.Lock()
	defer saveFiles.Unlock()
	saveFiles.open = append(saveFiles.open, file)
}

// savePaths returns the paths of the files, which no output may replace.
func savePaths() (paths []string) {
	saveFiles.Lock()
	defer saveFiles.Unlock()
	for _, file := range saveFiles.open {
		paths = append(paths, file.Path())
	}
	return paths
}

func flushSaveFiles() (err error) {
	saveFiles.Lock()
	defer saveFiles.Unlock()
	for _, file := range saveFiles.open {
		err = errors.Join(err, file.Flush())
	}
	return err
}

// isProgram reports whether a file has a ROM's extension and makes a television's frames when it is run. A SaveKey's
// bytes can be anything, so no test of the bytes themselves would be safe.
func isProgram(path string) bool {
	const pieces, fewestLines, framesWanted = 120, 100, 3
	if !loader.LooksLikeROM(path) {
		return false
	}
	program, err := loader.Load(path)
	if err != nil {
		return false
	}
	c, err := program.PowerOn(loader.Setup{})
	frames := 0
	for i := 0; i < pieces && err == nil && frames < framesWanted; i++ {
		_, err = c.Advance()
		if frame := c.LastFrame(); frame.Ended && frame.Lines >= fewestLines {
			frames++
		}
	}
	return frames == framesWanted || startsLikeAProgram(program.Image)
}

// startsLikeAProgram reports whether the reset vector of any 4K bank leads to SEI and CLD, in either order.
func startsLikeAProgram(image []byte) bool {
	const bankSize, vector, sei, cld = 0x1000, 0xFFC, 0x78, 0xD8
	for bank := range slices.Chunk(image, bankSize) {
		if len(bank) < bankSize {
			break
		}
		start := int(binary.LittleEndian.Uint16(bank[vector:]))
		first, second := bank[start%bankSize], bank[(start+1)%bankSize]
		if start&bankSize != 0 && (first == sei && second == cld || first == cld && second == sei) {
			return true
		}
	}
	return false
}
