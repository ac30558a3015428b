package main

import (
	"errors"
	"sync/atomic"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/files/savekey"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

// saveKey is the file that --savekey names, which must be flushed however the program ends.
var saveKey atomic.Pointer[savekey.File]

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
	setup.SaveKey, err = savekey.Open(path)
	saveKey.Store(setup.SaveKey)
	return err
}

func flushSaveKey() error {
	if file := saveKey.Load(); file != nil {
		return file.Flush()
	}
	return nil
}
