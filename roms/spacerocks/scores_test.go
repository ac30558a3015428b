package spacerocks_test

import (
	"bytes"
	"fmt"
	"slices"
	"testing"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/roms/internal/gametest"
)

// The layout on the SaveKey, which the README gives too.
const (
	scoresStart, scoresEnd = 0x3100, 0x3200
	secondCopy             = 0x80
	recordBytes            = 32
	savingFrames           = 9
)

// endGame takes away all the ships.
func (g game) endGame() {
	g.set("players[0].lives", 0)
	g.set("players[1].lives", 0)
	remove(g.ships())
	g.Until("game over", 2, func() bool { return g.is("mode", "MODE_GAME_OVER") })
}

// finishWith plays a game that ends with a score for each player, and goes on to what follows it.
func (g game) finishWith(scores ...int) {
	g.Hold()
	g.Tap("reset")
	for player, score := range scores {
		g.set(fmt.Sprintf("players[%d].score", player), score)
	}
	g.endGame()
	g.set("modeFrames", constant("GAME_OVER_FRAMES"))
	g.Run(1)
}

// sign enters initials with the joystick of the player whose turn it is.
func (g game) sign(initials string) {
	g.t.Helper()
	if !g.is("mode", "MODE_INITIALS") {
		g.t.Fatalf("nobody is asked for the initials %s", initials)
	}
	player := g.get("newScores.player")
	prefix := []string{"", "p2."}[player]
	place := g.get(fmt.Sprintf("newScores.places[%d]", player)) - 1
	entered := g.bytes(fmt.Sprintf("bestScores[%d].places[%d].initials", g.get("options.game"), place))
	for i := range initials {
		for taps := 0; entered[i] != initials[i] && taps < 27; taps++ {
			g.Tap(prefix + "up")
		}
		g.Tap(prefix + "fire")
	}
	g.Run(savingFrames)
}

// table returns a game's best scores, such as "ABC 120".
func (g game) table(r rules) (entries []string) {
	for entry := range slices.Chunk(g.bytes(fmt.Sprintf("bestScores[%d]", constant(r.game))), 6) {
		if score := int(entry[3]) | int(entry[4])<<8 | int(entry[5])<<16; score > 0 {
			entries = append(entries, fmt.Sprintf("%s %d", entry[:3], score))
		}
	}
	return entries
}

func (g game) expectTable(r rules, want ...string) {
	g.t.Helper()
	if got := g.table(r); !slices.Equal(got, want) {
		g.t.Errorf("the table of %s is %q, not %q", r.game, got, want)
	}
}

func (g game) fillKey(contents []byte) {
	memory, err := controller.NewMemory(contents)
	if err != nil {
		g.t.Fatal(err)
	}
	*g.SaveKey() = memory
}

// bootWithKey powers a new console on with those contents in its SaveKey.
func bootWithKey(t *testing.T, contents []byte, setup loader.Setup) game {
	g := game{gametest.PowerOn(t, name, setup), t}
	g.fillKey(contents)
	g.Run(1 + loadingFrames)
	return g
}

func TestTheTableKeepsTheFiveBestInOrder(t *testing.T) {
	g := boot(t, loader.Setup{})
	for i, score := range []int{300, 100, 999_990, 300, 200, 400} {
		g.finishWith(score)
		g.sign(string(rune('A'+i)) + "B-")
	}
	g.expectTable(classic, "CB- 999990", "FB- 400", "AB- 300", "DB- 300", "EB- 200")
	g.expectTable(deluxe)

	for _, score := range []int{200, 0} {
		g.finishWith(score)
		if !g.is("mode", "MODE_SCORES") {
			t.Errorf("a score of %d is asked for its initials", score)
		}
	}
}

func TestEachOfTwoPlayersSignsWithTheirOwnJoystick(t *testing.T) {
	g := startGame(t, duel.versus(), 0)
	g.finishWith(500, 700)
	g.sign("BBB")
	g.sign("CAC")
	g.expectTable(duel, "CAC 700", "BBB 500")

	g.finishWith(0, 900)
	g.Tap("reset") // takes the initials that are offered, which are that player's last
	g.Run(savingFrames)
	bootWithKey(t, g.SaveKey().Bytes(), loader.Setup{}).expectTable(duel, "CAC 900", "CAC 700", "BBB 500")
}

func TestTheSaveKeyKeepsEachGamesTableInItsOwnBytes(t *testing.T) {
	for _, setup := range []loader.Setup{
		{}, plugged(controller.Joystick, controller.SaveKey), plugged(controller.QuadTari, controller.SaveKey),
	} {
		g := boot(t, setup)
		for i := range 3 {
			g.finishWith(1000 * (i + 1))
			g.sign("ABC")
			g.Tap("select")
		}
		key := g.SaveKey().Bytes()
		blank := controller.Memory{}.Bytes()
		if !bytes.Equal(key[:scoresStart], blank[:scoresStart]) || !bytes.Equal(key[scoresEnd:], blank[scoresEnd:]) {
			t.Error("the game writes outside $3100 to $31FF")
		}
		g = bootWithKey(t, key, setup)
		g.expectTable(classic, "ABC 1000")
		g.expectTable(deluxe, "ABC 2000")
		g.expectTable(duel, "ABC 3000")
	}
}

// storedRecord is the first format of a record: Deluxe's, with "ABC 123450" and "ZZ- 20". It must always load.
var storedRecord = []byte("ABC\x3a\xe2\x01ZZ-\x14\x00\x00" + string(make([]byte, 18)) + "\x5c\xfe")

func keyWithRecordAt(addresses ...int) []byte {
	key := controller.Memory{}.Bytes()
	for _, address := range addresses {
		copy(key[address:], storedRecord)
	}
	return key
}

func TestOneSoundCopyIsEnough(t *testing.T) {
	const first, second = scoresStart + recordBytes, scoresStart + secondCopy + recordBytes
	for _, addresses := range [][]int{{first}, {second}, {first, second}} {
		bootWithKey(t, keyWithRecordAt(addresses...), loader.Setup{}).expectTable(deluxe, "ABC 123450", "ZZ- 20")
	}
}

func TestDamagedAndForeignRecordsAreIgnored(t *testing.T) {
	keys := [][]byte{make([]byte, controller.MemorySize), keyWithRecordAt(scoresStart)}
	for i := range recordBytes {
		key := keyWithRecordAt(scoresStart + recordBytes)
		key[scoresStart+recordBytes+i] ^= 1 << (i % 8)
		keys = append(keys, key)
	}
	for _, key := range keys {
		g := bootWithKey(t, key, loader.Setup{})
		g.expectTable(classic)
		g.expectTable(deluxe)
	}
}

func TestSavingKeepsScoresThatTheKeyHasGainedSincePowerOn(t *testing.T) {
	g := startGame(t, deluxe, 0)
	g.fillKey(keyWithRecordAt(scoresStart + recordBytes))
	for range 2 {
		g.finishWith(500)
		g.sign("AAA")
	}
	g = bootWithKey(t, g.SaveKey().Bytes(), loader.Setup{})
	g.expectTable(deluxe, "ABC 123450", "AAA 500", "AAA 500", "ZZ- 20")
}

func TestLosingPowerWhileSavingLosesNoOldScore(t *testing.T) {
	const first, second = scoresStart + recordBytes, scoresStart + secondCopy + recordBytes
	g := bootWithKey(t, keyWithRecordAt(first, second), loader.Setup{}).start(deluxe, 0)
	g.finishWith(500)
	g.Hold("reset")
	for range savingFrames + 1 {
		g.Run(1)
		table := bootWithKey(t, g.SaveKey().Bytes(), loader.Setup{}).table(deluxe)
		if !slices.Contains(table, "ABC 123450") || !slices.Contains(table, "ZZ- 20") {
			t.Fatalf("after frame %d the key holds %q", g.Frame.Number, table)
		}
	}
}

// A joystick that is held left pulls the data line low, so that every byte reads as 0.
func TestWithNoSaveKeyScoresLastUntilPowerOff(t *testing.T) {
	g := game{gametest.PowerOn(t, name, plugged(controller.Joystick, controller.Joystick)), t}
	g.Hold("p2.left")
	g.Run(1 + loadingFrames)
	g.Hold()
	g.Tap("right") // back to Classic, as that joystick has chosen the game before it
	g.finishWith(500)
	g.sign("BAA")
	g.expectTable(classic, "BAA 500")
}
