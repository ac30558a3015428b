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
)

// sampleImage is the program of the sample states: one scene in both banks of an F8 cartridge.
func sampleImage(tb testing.TB) []byte {
	image, err := os.ReadFile("../testdata/states/sample.bin")
	if err != nil {
		tb.Fatal(err)
	}
	return image
}

func sampleState(tb testing.TB) []byte {
	state, err := os.ReadFile("../testdata/states/format-1.state")
	if err != nil {
		tb.Fatal(err)
	}
	return state
}

// The sample must never be recorded again: it stands for the files that users hold.
func TestFormat1StillLoads(t *testing.T) {
	c := mustNew(t, sampleImage(t), Options{})
	if err := c.LoadState(sampleState(t)); err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprintln(c.Beam(), c.Controllers(), c.Input(), c.SaveKey().At(0x3000))
	for range 3 {
		frame := mustRun(t, c, 1)
		got += fmt.Sprintf("%d %d %08x\n", frame.Number, frame.Cycles, crc32.ChecksumIEEE(slices.Concat(frame.Video, frame.Audio, frame.RAM[:])))
	}
	if want, err := os.ReadFile("../testdata/states/format-1.txt"); err != nil || got != string(want) {
		t.Errorf("got\n%swant\n%s%v", got, want, err)
	}
}

// sealed returns a state with its checksum put right.
func sealed(state []byte) []byte {
	body := slices.Clone(state[:max(len(state)-crc32.Size, 0)])
	return binary.LittleEndian.AppendUint32(body, crc32.ChecksumIEEE(body))
}

func TestBadStatesAreRefusedAndChangeNothing(t *testing.T) {
	c := mustNew(t, sampleImage(t), Options{Controllers: [2]controller.Kind{controller.Keypad}})
	mustRun(t, c, 2)
	good, before := sampleState(t), mustSave(t, c)
	edited := func(old, new string) []byte { return bytes.Replace(good, []byte(old), []byte(new), 1) }
	for want, state := range map[string][]byte{
		"not a saved state":   nil,
		"it has 20 bytes":     good[:20],
		"checksum is wrong":   edited(`"pc":`, `"pd":`),
		"has format 2":        sealed(edited("state\n\x01", "state\n\x02")),
		"clocks disagree":     sealed(edited(`"cycles":`, `"cycles":-`)),
		"TIA cannot be":       sealed(edited(`"lineStart":`, `"lineStart":1`)),
		"cartridge of type F": sealed(edited(`"F8"`, `"F6"`)),
		"no controller":       sealed(edited(`"paddles",`, `"lightgun",`)),
	} {
		if err := c.LoadState(state); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if !bytes.Equal(mustSave(t, c), before) {
		t.Error("a refused state changed the console")
	}
	if err := mustNew(t, scene(t, "size-1"), Options{}).LoadState(good); !errors.Is(err, ErrOtherROM) {
		t.Errorf("another ROM's state gives %v", err)
	}
}

func FuzzLoadState(f *testing.F) {
	c := mustNew(f, sampleImage(f), Options{})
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
