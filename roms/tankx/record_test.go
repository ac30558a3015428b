package tankx_test

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"math/bits"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/roms/internal/gametest"
)

const (
	recordSize = 8
	entries    = 5
	copySize   = entries * recordSize
	letters    = "-ABCDEFGHIJKLMNOPQRSTUVWXYZ."
	unsigned   = "---"
)

// copies has the addresses of the two copies of the table.
var copies = [2]int{0x3080, 0x30C0}

type entry struct {
	initials string
	score    int
}

func blankKey() []byte { return controller.Memory{}.Bytes() }

func readSample(t *testing.T, name string) []byte {
	t.Helper()
	contents, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return contents
}

// withKey powers on a new console with these bytes in its SaveKey, and lets it read them.
func withKey(t *testing.T, contents []byte) game {
	t.Helper()
	g := game{gametest.PowerOn(t, name, loader.Setup{})}
	g.fillKey(t, contents)
	g.awaitKey()
	return g
}

func (g game) fillKey(t *testing.T, contents []byte) {
	t.Helper()
	memory, err := controller.NewMemory(contents)
	if err != nil {
		t.Fatal(err)
	}
	*g.SaveKey() = memory
}

// awaitKey runs until the game has nothing to load or save.
func (g game) awaitKey() {
	g.Run(1)
	g.Until("the SaveKey", 3*second, func() bool { return g.is("keyStep", "KEY_IDLE") && g.Get("tableChanged") == 0 })
}

// crashWith starts a run, ends it at once with a score, and waits until that is saved.
func (g game) crashWith(score int) {
	g.Tap("reset")
	g.SetDecimal("score", scoreBytes, score)
	g.Set("shellX", g.Get("playerX"))
	g.Set("shellY", g.Get("playerY"))
	g.Until("the score to be offered", 10, func() bool { return g.Get("outcome") != 0 })
	g.awaitKey()
}

// sign signs the score of the run that has just ended, and waits until that is saved.
func (g game) sign(initials string) {
	g.Set("state", g.Value("SIGNING"))
	g.Set("cursor", len(initials)-1)
	for i, letter := range initials {
		g.SetAt("initials", i, strings.IndexRune(letters, letter))
	}
	g.Tap("fire")
	g.awaitKey()
}

// keyAfter returns what a blank SaveKey holds after these runs.
func keyAfter(t *testing.T, runs ...entry) []byte {
	t.Helper()
	g := withKey(t, blankKey())
	for _, run := range runs {
		g.crashWith(run.score)
		if run.initials != unsigned {
			g.sign(run.initials)
		}
	}
	return g.SaveKey().Bytes()
}

// glyphAt returns which glyph of a font the screen shows in one of the six places of a row of text, or -1.
func (g game) glyphAt(font string, glyphs, place, top int) int {
	const left, height, glyphBytes = 56, 7, 8
	shown := make([]byte, glyphBytes)
	for i := range 8 * height {
		if g.Pixel(left+8*place+i%8, top+i/8) != 0 {
			shown[i/8] |= 0x80 >> (i % 8)
		}
	}
	for glyph := range glyphs {
		if bytes.HasPrefix(g.art(font)[glyph*glyphBytes:], shown) {
			return glyph
		}
	}
	return -1
}

// numberAt reads six digits from the screen.
func (g game) numberAt(t *testing.T, top int) (number int) {
	t.Helper()
	for place := range 6 {
		digit := g.glyphAt("Symbols", 10, place, top)
		if digit < 0 {
			t.Fatalf("there is no number on line %d", top)
		}
		number = 10*number + digit
	}
	return number
}

// shownTable goes from the title to the scores, and reads those that are not 0 from the screen.
func (g game) shownTable(t *testing.T) (table []entry) {
	t.Helper()
	const firstName, nameToScore, entryLines = 84, 11, 27
	g.Tap("down")
	for rank := range entries {
		top := firstName + rank*entryLines
		e := entry{score: g.numberAt(t, top+nameToScore)}
		for place := 3; place < 6; place++ {
			e.initials += string(("?" + letters)[1+g.glyphAt("Letters", len(letters), place, top)])
		}
		if e.score != 0 {
			table = append(table, e)
		}
	}
	return table
}

func wantTable(t *testing.T, when string, contents []byte, want ...entry) {
	t.Helper()
	if got := withKey(t, contents).shownTable(t); !slices.Equal(got, want) {
		t.Errorf("%s: the table shows %v, want %v", when, got, want)
	}
}

func TestTableSurvivesPowerOff(t *testing.T) {
	wantTable(t, "blank", blankKey())
	wantTable(t, "all zeros", make([]byte, controller.MemorySize))
	ann, bob, cat := entry{"ANN", 500}, entry{"BOB", 987_012}, entry{"C.T", 500}
	nobody, eve, zed := entry{unsigned, 123_456}, entry{"EVE", 30}, entry{"ZED", 9000}
	wantTable(t, "a tie", keyAfter(t, ann, cat), ann, cat)
	contents := keyAfter(t, ann, bob, eve, cat, nobody, zed, entry{unsigned, 20})
	wantTable(t, "seven runs", contents, bob, nobody, zed, ann, cat)

	const titleScoreLine = 201
	if got := withKey(t, contents).numberAt(t, titleScoreLine); got != bob.score {
		t.Errorf("the title shows %d, want %d", got, bob.score)
	}
}

// The 16K cartridge wrote this sample, in two runs that scored 80 and 515.
func TestHighScoreOfFormat1AppearsInTheTable(t *testing.T) {
	sample := readSample(t, "savekey-format-1.dat")
	high, earlier, ann := entry{unsigned, 515}, entry{unsigned, 80}, entry{"ANN", 300}
	wantTable(t, "at first", sample, high, earlier)

	g := withKey(t, sample)
	g.crashWith(ann.score)
	g.sign(ann.initials)
	contents := g.SaveKey().Bytes()
	wantTable(t, "after a run", contents, high, ann, earlier)
	if !bytes.Equal(contents[:copies[0]], sample[:copies[0]]) {
		t.Error("the records of format 1 were changed")
	}
	copy(contents[:copies[0]], blankKey())
	wantTable(t, "without the records of format 1", contents, high, ann, earlier)
}

// Players keep these bytes, so they must always mean the same.
func TestSampleOfFormat2Opens(t *testing.T) {
	wantTable(t, "the sample", readSample(t, "savekey-format-2.dat"),
		entry{"BOB", 987_012}, entry{unsigned, 123_456}, entry{"ANN", 500})
}

func TestOnlyTheTwoCopiesAreWritten(t *testing.T) {
	contents := keyAfter(t, entry{"ANN", 1}, entry{unsigned, 2})
	for _, start := range copies {
		copy(contents[start:][:copySize], blankKey())
	}
	if !bytes.Equal(contents, blankKey()) {
		t.Error("the game wrote outside its copies in the scratch area")
	}
}

func TestRecordHidesTheScore(t *testing.T) {
	stored := func(score int) []byte { return keyAfter(t, entry{unsigned, score})[copies[0]:][:recordSize] }
	for _, score := range []int{123456, 987654} {
		record := stored(score)
		digits := fmt.Sprintf("%06d", score)
		bcd, _ := hex.DecodeString(digits)
		binary := []byte{byte(score >> 16), byte(score >> 8), byte(score)}
		for _, plain := range [][]byte{[]byte(digits), bcd, binary} {
			for i := range len(plain) - 1 {
				if bytes.Contains(record, plain[i:i+2]) || bytes.Contains(record, []byte{plain[i+1], plain[i]}) {
					t.Errorf("the record %x shows part of %x", record, plain)
				}
			}
		}
		changed := 0
		for i, b := range stored(score + 1) {
			changed += bits.OnesCount8(b ^ record[i])
		}
		if changed < 20 {
			t.Errorf("a point more than %d changes only %d of 64 bits", score, changed)
		}
	}
}

func TestEditedRecordIsRejected(t *testing.T) {
	table := []entry{{"ANN", 5000}, {"BOB", 4000}, {"CAT", 3000}, {"DAN", 2000}, {"EVE", 1000}}
	contents := keyAfter(t, table...)
	copy(contents[copies[0]:][:copySize], blankKey()) // ten saves end in the second copy, so only that is left
	for at := range copySize {
		for bit := range gametest.ShortOrLong(1, 8) {
			edited := slices.Clone(contents)
			edited[copies[1]+at] ^= 1 << ((at + bit) % 8)
			rank := at / recordSize
			others := slices.Delete(slices.Clone(table), rank, rank+1)
			wantTable(t, fmt.Sprintf("byte %d edited", at), edited, others...)
		}
	}
}

// keysDuring returns everything that the SaveKey holds, instruction by instruction, while something happens.
func (g game) keysDuring(happening func()) [][]byte {
	last := *g.SaveKey()
	keys := [][]byte{last.Bytes()}
	stop := g.Observe(console.Observer{SkipsWaits: true, Instruction: func(uint16) {
		if last != *g.SaveKey() {
			last = *g.SaveKey()
			keys = append(keys, last.Bytes())
		}
	}})
	defer stop()
	happening()
	return keys
}

// tears returns what a real chip may hold if it loses power while it programs a page: some of the new bytes, and the
// rest old, erased or cleared.
func tears(before, after []byte) (torn [][]byte) {
	start := copies[0]
	if bytes.Equal(before[start:][:copySize], after[start:][:copySize]) {
		start = copies[1]
	}
	for done := 0; done < copySize; done += gametest.ShortOrLong(13, 1) {
		for _, rest := range [][]byte{before[start:], blankKey(), make([]byte, copySize)} {
			key := slices.Clone(after)
			copy(key[start+done:start+copySize], rest[done:])
			torn = append(torn, key)
		}
	}
	return torn
}

func TestPowerCutLeavesThePreviousTable(t *testing.T) {
	runs := []entry{{"ANN", 900}, {unsigned, 800}, {unsigned, 700}, {unsigned, 600}, {unsigned, 100}, {unsigned, 500}}
	next := entry{unsigned, 550}
	// The two histories end in different copies. In both, only the newer copy has the entry that is about to drop off.
	for _, history := range [][]entry{runs, append([]entry{{unsigned, 50}}, runs...)} {
		previous := []entry{runs[0], runs[1], runs[2], runs[3], runs[5]}
		updated := []entry{runs[0], runs[1], runs[2], runs[3], next}
		g := withKey(t, keyAfter(t, history...))
		keys := g.keysDuring(func() { g.crashWith(next.score) })
		if len(keys) != 2 {
			t.Fatalf("the key changed %d times, want one write of one page", len(keys)-1)
		}
		wantTable(t, "a cut during the transfer", keys[0], previous...)
		wantTable(t, "no cut", keys[1], updated...)
		for _, torn := range tears(keys[0], keys[1]) {
			got := withKey(t, torn).shownTable(t)
			if !slices.Equal(got, previous) && !slices.Equal(got, updated) {
				t.Errorf("after a cut the table shows %v", got)
			}
		}
	}
}

func TestPowerCutWhileSigningLeavesTheScore(t *testing.T) {
	g := withKey(t, keyAfter(t, entry{unsigned, 100}))
	g.crashWith(200)
	keys := g.keysDuring(func() { g.sign("ANN") })
	for _, torn := range tears(keys[0], keys[len(keys)-1]) {
		got := withKey(t, torn).shownTable(t)
		if len(got) != 2 || got[0].score != 200 || got[1].score != 100 {
			t.Errorf("after a cut the table shows %v", got)
		}
	}
}

// An emulator that rewinds, or loads a state, takes the RAM back but not the SaveKey.
func TestSaveKeepsEntriesThatItDidNotLoad(t *testing.T) {
	ann := entry{"ANN", 9000}
	g := withKey(t, blankKey())
	g.fillKey(t, keyAfter(t, ann))
	g.crashWith(100)
	wantTable(t, "after the save", g.SaveKey().Bytes(), ann, entry{unsigned, 100})
}
