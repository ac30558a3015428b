package console

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/roms"
)

// sample reads a file of testdata/states. The states there must never be recorded again: they stand for the files that
// users hold. Each has a text file that says how its run goes on.
func sample(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile("../testdata/states/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// nextFrames runs three frames and describes them.
func nextFrames(tb testing.TB, c *Console) (text string) {
	tb.Helper()
	for range 3 {
		frame := mustRun(tb, c, 1)
		checksum := crc32.ChecksumIEEE(slices.Concat(frame.Video, frame.Audio, frame.RAM[:]))
		text += fmt.Sprintf("%d %d %08x\n", frame.Number, frame.Cycles, checksum)
	}
	return text
}

// Both samples are of the same moment, in the middle of a line of a scene that writes every register.
func TestEachFormatStillLoads(t *testing.T) {
	for _, name := range []string{"format-1.state", "format-2.state"} {
		c := mustNew(t, sample(t, "sample.bin"), Options{})
		if err := c.LoadState(sample(t, name)); err != nil {
			t.Fatal(name, err)
		}
		got := fmt.Sprintln(c.Beam(), c.Controllers(), c.Input(), c.SaveKey().At(0x3000)) + nextFrames(t, c)
		if want := string(sample(t, "sample.txt")); got != want {
			t.Errorf("%s gives\n%swant\n%s", name, got, want)
		}
	}
}

func TestFormat1StatesOfTheBuiltInGamesStillOpen(t *testing.T) {
	for _, name := range []string{"neonbricks", "spacerocks", "tankx"} {
		state := sample(t, "format-1-"+name+".state")
		if _, err := OpenState(state, Options{}); !errors.Is(err, ErrOtherROM) {
			t.Errorf("%s: with no image to choose from, the error is %v", name, err)
		}
		c, err := OpenState(state, Options{}, roms.Lookup(name).EarlierImages()...)
		if err != nil {
			t.Fatal(name, err)
		}
		got := fmt.Sprintln(c.Beam(), c.Controllers(), c.Input()) + nextFrames(t, c)
		if want := string(sample(t, "format-1-"+name+".txt")); got != want {
			t.Errorf("%s gives\n%swant\n%s", name, got, want)
		}
	}
}

func TestAStateCarriesItsImageAndScheme(t *testing.T) {
	image := sample(t, "sample.bin")
	c := mustNew(t, image, Options{Scheme: "F8SC"}) // which detection would not choose
	state := mustSave(t, c)
	if got, err := StateImage(state); err != nil || !bytes.Equal(got, image) {
		t.Errorf("the state gives an image of %d bytes, and error %v", len(got), err)
	}
	opened, err := OpenState(state, Options{})
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(mustSave(t, opened), state) {
		t.Error("the opened console is in another state")
	}
	if err := mustNew(t, scene(t, "size-1"), Options{}).LoadState(state); !errors.Is(err, ErrOtherROM) {
		t.Errorf("loading it into another ROM's console gives %v", err)
	}
}

// sealed returns a state with its checksum put right.
func sealed(state []byte) []byte {
	body := slices.Clone(state[:max(len(state)-crc32.Size, 0)])
	return binary.LittleEndian.AppendUint32(body, crc32.ChecksumIEEE(body))
}

func TestBadStatesAreRefusedAndChangeNothing(t *testing.T) {
	c := mustNew(t, sample(t, "sample.bin"), Options{Controllers: [2]controller.Kind{controller.Keypad}})
	mustRun(t, c, 2)
	before := mustSave(t, c)
	for _, name := range []string{"format-1.state", "format-2.state"} {
		good := sample(t, name)
		edited := func(from, to string) []byte { return bytes.Replace(good, []byte(from), []byte(to), 1) }
		states := map[string][]byte{
			"not a saved state":   nil,
			"it has 20 bytes":     good[:20],
			"checksum is wrong":   edited(`"pc":`, `"pd":`),
			"has format 3":        sealed(edited(string(good[:len(stateMagic)+1]), stateMagic+"\x03")),
			"clocks disagree":     sealed(edited(`"cycles":`, `"cycles":-`)),
			"TIA cannot be":       sealed(edited(`"lineStart":`, `"lineStart":1`)),
			"cartridge of type F": sealed(edited(`"F8"`, `"F6"`)),
			"no controller":       sealed(edited(`"paddles",`, `"pedals",`)),
		}
		if name == "format-2.state" {
			states["does not match its hash"] = sealed(slices.Delete(slices.Clone(good), 100, 101))
		}
		for want, state := range states {
			if err := c.LoadState(state); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %q", name, err, want)
			}
		}
	}
	if !bytes.Equal(mustSave(t, c), before) {
		t.Error("a refused state changed the console")
	}
}

func FuzzLoadState(f *testing.F) {
	c := mustNew(f, sample(f, "sample.bin"), Options{})
	f.Add(sample(f, "format-1.state"))
	for range 3 {
		mustRun(f, c, 1)
		f.Add(mustSave(f, c))
	}
	f.Fuzz(func(_ *testing.T, state []byte) {
		if c.LoadState(sealed(state)) == nil {
			c.TIA()
			_, _ = c.Advance() // any state may be of a program that then stops
		}
	})
}
