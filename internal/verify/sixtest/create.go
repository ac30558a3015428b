package sixtest

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/files/atomicfile"
	"github.com/sixer-emu/sixer/internal/files/capture"
	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/text/plain"
	"github.com/sixer-emu/sixer/roms"
)

// Create writes a first script and its golden pictures beside each ROM in options.Paths, and each image under the
// folders there. It overwrites nothing: a ROM that has a script is left alone.
func Create(ctx context.Context, out io.Writer, options Options) (worst Status, err error) {
	var found, paths []string
	for _, path := range options.Paths {
		if _, err := os.Stat(path); err != nil && roms.Lookup(path) != nil {
			found = append(found, path)
		} else {
			paths = append(paths, path)
		}
	}
	files, err := findFiles(paths, func(name string) bool {
		// A source in a folder may be only a part of a program.
		return loader.LooksLikeROM(name) && !strings.EqualFold(filepath.Ext(name), ".asm")
	})
	found = append(found, files...)
	if err == nil && len(found) == 0 {
		err = errors.New("found no ROM; name an image, a source file, or a folder of images or zips")
	}
	if err != nil {
		return Broken, err
	}
	stems := stemsOf(found)
	s := &suite{Options: Options{Setup: options.Setup, Build: options.Build}}
	type outcome struct {
		text string
		err  error
	}
	outcomes := inParallel(len(found), runtime.GOMAXPROCS(0), func(i int) (o outcome) {
		o.text, o.err = s.create(ctx, found[i], stems[i])
		return o
	})
	for _, pending := range outcomes {
		o := <-pending
		if o.err != nil {
			worst = Broken
			fmt.Fprintln(out, "ERROR", plain.Text(o.err.Error()))
		} else {
			fmt.Fprintln(out, plain.Text(o.text))
		}
	}
	return worst, nil
}

// stemsOf drops the ROMs' extensions, except where two would then be the same.
func stemsOf(paths []string) (stems []string) {
	uses := make(map[string]int)
	for _, path := range paths {
		stems = append(stems, strings.TrimSuffix(path, filepath.Ext(path)))
		uses[strings.ToLower(stems[len(stems)-1])]++
	}
	for i, stem := range stems {
		if uses[strings.ToLower(stem)] > 1 {
			stems[i] = paths[i]
		}
	}
	return stems
}

// firstScript gets the lines that describe the machine, an "always" if the frames are steady, and three pictures.
const firstScript = `# Checks that the game looks as it did when its pictures were recorded.
# After a change that is meant, look at them and run: sixer test --update
%s
run 120
%sscreen %s

press reset
press fire
run 60
screen %s

random 1 without reset select
run 420
screen %s
`

const settlingFrames = 120 // as in firstScript

func (s *suite) create(ctx context.Context, rom, stem string) (report string, err error) {
	path := stem + extension
	if _, err := os.Lstat(path); err == nil {
		return "kept  " + path + otherROM(path, rom), nil
	}
	var pictures []string
	for _, scene := range []string{"title", "start", "play"} {
		picture := stem + "-" + scene + ".png"
		if _, err := os.Lstat(picture); err == nil {
			return "", fmt.Errorf("%s is in the way of a new test for %s; move or remove it", picture, rom)
		}
		pictures = append(pictures, picture)
	}
	program, err := loader.Target{ROM: rom, Build: s.Build, Setup: s.Setup}.Load()
	if err != nil {
		return "", err
	}
	if _, err := program.PowerOn(s.Setup); err != nil { // else the error would name a script that is never written
		return "", err
	}
	header, err := describeMachine(path, program, s.Setup)
	if err != nil {
		return "", err
	}
	script := func(always string) string {
		name := func(i int) string { return quote(filepath.Base(pictures[i])) }
		return fmt.Sprintf(firstScript, header, always, name(0), name(1), name(2))
	}
	lines, screens, err := s.rehearse(ctx, path, script(""))
	if err != nil {
		return "", fmt.Errorf("%s: %w", rom, err)
	}
	for i, screen := range screens {
		if err := capture.WritePNG(pictures[i], screen); err != nil {
			return "", err
		}
	}
	always := ""
	if lines > 0 {
		always = fmt.Sprintf("always lines == %d\n", lines)
	}
	return "wrote " + path + " and 3 pictures", atomicfile.Write(path, []byte(script(always)))
}

// otherROM returns a clause if a script is for another ROM than this one.
func otherROM(script, rom string) string {
	for s := range readTests(storage.Disk{}, script)[0].start().statements {
		path, err := s.path()
		if s.command == "rom" && err == nil && path != filepath.Clean(rom) && s.rest != rom {
			return fmt.Sprintf(", which tests %s and not %s", path, rom)
		}
	}
	return ""
}

// rehearse runs a script and writes nothing. It returns the line count that all its frames had once they had settled,
// or 0, and its screens.
func (s *suite) rehearse(ctx context.Context, path, script string) (lines int, screens []*image.Paletted, err error) {
	m := &machine{ctx: ctx, suite: s, onFrame: func(frame *console.Frame) {
		if frame.Number == settlingFrames {
			lines = frame.Lines
		} else if frame.Lines != lines {
			lines = 0
		}
	}}
	m.onScreen = func(screen *image.Paletted) { screens = append(screens, screen) }
	err = m.run(parseTests(storage.Disk{}, path, script)[0])
	if f, failed := errors.AsType[*failure](err); failed {
		err = fmt.Errorf("%s: %s", f.when, strings.Join(f.details, " "))
	}
	return lines, screens, err
}
