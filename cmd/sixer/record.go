package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/sixer-emu/sixer/internal/files/atomicfile"
	"github.com/sixer-emu/sixer/internal/files/output"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/play/player"
	"github.com/sixer-emu/sixer/internal/verify/sixtest"
)

// newRecorder returns what writes the file of --record: a test script or an input file, by its extension. A path that
// cannot be written is refused now, and not after the game has been played.
func newRecorder(path string) (player.Recorder, error) {
	extension := strings.ToLower(filepath.Ext(path))
	if extension != ".sixtest" && extension != ".input" {
		return nil, fmt.Errorf("cannot record to %s: a script's name ends in .sixtest, and an input file's in .input",
			path)
	}
	if err := checkRecording(path); err != nil {
		return nil, err
	}
	trial, err := atomicfile.Create(path)
	if err != nil {
		return nil, err
	}
	trial.Discard()
	return func(program *loader.Program, setup loader.Setup, recording *drive.Recording) (string, error) {
		text, err := sixtest.Script(path, program, setup, recording)
		if err != nil {
			return "", err
		}
		if extension == ".input" {
			text = inputFile(setup, recording)
		}
		free := freeRecordingPath(path)
		return free, atomicfile.Write(free, []byte(output.Seal(text)))
	}, nil
}

func checkRecording(path string) error {
	return output.Check(nil, output.File{Path: path, Kind: output.Recording})
}

// freeRecordingPath numbers the name if the file has been edited during the game, so that neither is lost.
func freeRecordingPath(path string) string {
	extension := filepath.Ext(path)
	free := path
	for n := 2; checkRecording(free) != nil; n++ {
		free = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, extension), n, extension)
	}
	return free
}

// inputFile begins with a comment that has the flags under which the input gives the same game.
func inputFile(setup loader.Setup, recording *drive.Recording) string {
	flags := fmt.Sprintf("--cart %s --left %s --right %s",
		recording.Scheme, recording.Controllers[0], recording.Controllers[1])
	if setup.Seed != nil {
		flags += " --power-on " + setup.PowerOnText()
	}
	if setup.Game > 0 {
		flags += fmt.Sprintf(" --game %d", setup.Game)
	}
	return fmt.Sprintf("# It has %d frames, and was played with: %s\n%s", recording.End.Frame, flags,
		recording.Input.Text())
}
