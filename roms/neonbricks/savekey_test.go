package neonbricks_test

import (
	"bytes"
	"os"
	"slices"
	"testing"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/roms/internal/gametest"
)

// sampleKey was written by the first release of Plus. Every later one must read it.
const sampleKey = "testdata/savekey-format-1.dat"

// The SaveKey's two copies of the record.
const firstCopy, secondCopy, recordBytes = 0x3200, 0x3240, 38

type entry struct {
	initials string
	score    int
	game     string
}

var sampleTable = []entry{
	{"ADA", 2140, "Classic"}, {"MAX", 1385, "Captive"}, {"ZOE", 960, "Creep"}, {"KIM", 512, "Classic"},
	{"BO!", 77, "Creep"},
}

func readFile(t *testing.T, name string) []byte {
	t.Helper()
	contents, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return contents
}

func (g game) fillKey(t *testing.T, contents []byte) {
	t.Helper()
	memory, err := controller.NewMemory(contents)
	if err != nil {
		t.Fatal(err)
	}
	*g.SaveKey() = memory
}

// bootWithKey powers Plus on with these bytes in its SaveKey, and lets it read them.
func bootWithKey(t *testing.T, contents []byte) game {
	t.Helper()
	g := game{gametest.PowerOn(t, plus, with(controller.Joystick)), true}
	g.fillKey(t, contents)
	g.Run(1)
	g.awaitSaveKey()
	return g
}

// table reads the entries that are not empty from RAM.
func (g game) table() (entries []entry) {
	const entryBytes, alphabet = 7, "-ABCDEFGHIJKLMNOPQRSTUVWXYZ.!?* "
	games := []string{"", "Classic", "Creep", "Captive"}
	for first := 0; first < 5*entryBytes; first += entryBytes {
		e := entry{game: games[g.GetAt("table", first+6)&3]}
		for i := range 3 {
			digits := g.GetAt("table", first+i)
			e.score = 100*e.score + 10*(digits>>4) + digits&15
			e.initials += string(alphabet[g.GetAt("table", first+3+i)])
		}
		if e.score > 0 {
			entries = append(entries, e)
		}
	}
	return entries
}

// finishWith starts a game of Classic and ends it with a score. It returns when the SaveKey has begun to work.
func (g game) finishWith(score int) {
	g.Tap("reset")
	g.await("SERVE")
	g.SetDecimal("score", 3, score)
	g.Set("state", g.Value("OVER"))
	g.Set("timer", 255)
	g.Run(1)
}

func TestTheSampleTableLoads(t *testing.T) {
	if got := bootWithKey(t, readFile(t, sampleKey)).table(); !slices.Equal(got, sampleTable) {
		t.Errorf("the table is %v, want %v", got, sampleTable)
	}
}

func TestAScoreTakesItsPlaceAndOnlyTheGamesAreaChanges(t *testing.T) {
	sample := readFile(t, sampleKey)
	for score, place := range map[int]int{9000: 0, 1385: 2, 1000: 2, 78: 4, 77: 5} {
		g := bootWithKey(t, sample)
		g.finishWith(score)
		g.awaitSaveKey()
		stored := g.SaveKey().Bytes()
		want := slices.Insert(slices.Clone(sampleTable), place, entry{"---", score, "Classic"})[:5]
		if got := bootWithKey(t, stored).table(); !slices.Equal(got, want) || g.in("SIGN") != (place < 5) {
			t.Errorf("after %d points the table is %v, want %v; signing: %t", score, got, want, g.in("SIGN"))
		}
		if !bytes.Equal(stored[:0x3200], sample[:0x3200]) || !bytes.Equal(stored[0x3300:], sample[0x3300:]) {
			t.Error("a byte outside $3200 to $32FF was changed")
		}
	}
}

func TestADamagedCopyIsPassedOver(t *testing.T) {
	for offset := 0; offset < recordBytes; offset += gametest.ShortOrLong(9, 1) {
		contents := readFile(t, sampleKey)
		contents[firstCopy+offset] ^= 0x10
		if got := bootWithKey(t, contents).table(); !slices.Equal(got, sampleTable) {
			t.Errorf("with byte %d of the first copy changed, the table is %v", offset, got)
		}
		contents[secondCopy+offset] ^= 0x10
		if got := bootWithKey(t, contents).table(); got != nil {
			t.Errorf("with byte %d of both copies changed, the table is %v", offset, got)
		}
	}
}

// The power goes while the chip programs a page, which spoils it. One copy may have been spoilt so before.
func TestAWriteThatIsCutShortLeavesATable(t *testing.T) {
	for _, spoilt := range []int{0, firstCopy, secondCopy} {
		before := readFile(t, sampleKey)
		before[spoilt+5] ^= 0xFF
		g := bootWithKey(t, before)
		g.finishWith(9000)
		writes := 0
		for g.Get("keyStep") != 0 {
			g.Run(1)
			after := g.SaveKey().Bytes()
			for _, page := range []int{firstCopy, secondCopy} {
				if bytes.Equal(before[page:page+recordBytes], after[page:page+recordBytes]) {
					continue
				}
				writes++
				torn := slices.Clone(after)
				clear(torn[page+recordBytes/2 : page+recordBytes])
				if got := bootWithKey(t, torn).table(); !slices.Contains(got, sampleTable[0]) {
					t.Errorf("with $%04X spoilt and the write at $%04X cut short, the table is %v", spoilt, page, got)
				}
			}
			before = after
		}
		if writes != 2 {
			t.Errorf("%d copies were written", writes)
		}
	}
}

// An emulator that rewinds, or loads a state, takes the RAM back but not the SaveKey.
func TestScoresOnTheKeyThatRAMLacksAreKept(t *testing.T) {
	g := boot(t, plus, with(controller.Joystick))
	g.fillKey(t, readFile(t, sampleKey))
	g.finishWith(100)
	g.awaitSaveKey()
	want := append(slices.Clone(sampleTable[:4]), entry{"---", 100, "Classic"})
	if got := bootWithKey(t, g.SaveKey().Bytes()).table(); !slices.Equal(got, want) {
		t.Errorf("the table is %v, want %v", got, want)
	}
}
