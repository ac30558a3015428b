package tankx_test

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"math/bits"
	"slices"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/roms/internal/gametest"
)

const (
	recordSize = 8
	keyFrames  = 45 // ample for a load, or for a load and a save
)

var slots = [2]int{0x3000, 0x3040}

func blankKey() []byte { return controller.Memory{}.Bytes() }

// withKey powers on a new console with these bytes in its SaveKey, and lets it read them.
func withKey(t *testing.T, contents []byte) game {
	t.Helper()
	g := game{gametest.PowerOn(t, name, loader.Setup{})}
	g.fillKey(t, contents)
	g.Run(keyFrames)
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

// crashWith starts a run, and ends it at once with a score.
func (g game) crashWith(score int) {
	g.Tap("reset")
	g.SetDecimal("score", scoreBytes, score)
	g.Set("shellX", g.Get("playerX"))
	g.Set("shellY", g.Get("playerY"))
	g.Run(1)
}

// keyAfter returns what a blank SaveKey holds after runs with these scores.
func keyAfter(t *testing.T, scores ...int) []byte {
	t.Helper()
	g := withKey(t, blankKey())
	for _, score := range scores {
		g.crashWith(score)
		g.Run(keyFrames)
	}
	return g.SaveKey().Bytes()
}

// titleScore reads the high score from the picture, or returns -1.
func (g game) titleScore() (score int) {
	const left, top, height = 56, 201, 9
	font := g.art("Digits")[:10*height]
	for place := range 6 {
		glyph := make([]byte, height)
		for i := range 8 * height {
			if g.Pixel(left+8*place+i%8, top+i/8) != 0 {
				glyph[i/8] |= 0x80 >> (i % 8)
			}
		}
		digit := slices.IndexFunc(slices.Collect(slices.Chunk(font, height)), func(d []byte) bool { return bytes.Equal(d, glyph) })
		if digit < 0 {
			return -1
		}
		score = 10*score + digit
	}
	return score
}

func wantTitleScore(t *testing.T, contents []byte, want int, when string) {
	t.Helper()
	if got := withKey(t, contents).titleScore(); got != want {
		t.Errorf("%s: the title shows %d, want %d", when, got, want)
	}
}

func TestHighScoreSurvivesPowerOff(t *testing.T) {
	wantTitleScore(t, blankKey(), 0, "blank")
	wantTitleScore(t, make([]byte, controller.MemorySize), 0, "all zeros")
	wantTitleScore(t, keyAfter(t, 123456), 123456, "one run")
	wantTitleScore(t, keyAfter(t, 500, 987_012), 987_012, "a better run")
	wantTitleScore(t, keyAfter(t, 10, 20, 30, 25), 30, "a worse run")
}

// Players keep these bytes, so they must always mean the same.
func TestRecordFormatIsStable(t *testing.T) {
	const stored = "7820fa3f43457910"
	if got := hex.EncodeToString(keyAfter(t, 123456)[slots[0]:][:recordSize]); got != stored {
		t.Errorf("123456 is stored as %s, want %s", got, stored)
	}
}

func TestOnlyTheTwoSlotsAreWritten(t *testing.T) {
	contents := keyAfter(t, 1, 2, 3)
	for _, slot := range slots {
		copy(contents[slot:][:recordSize], blankKey())
	}
	if !bytes.Equal(contents, blankKey()) {
		t.Error("the game wrote outside its slots in the scratch area")
	}
}

func TestRecordHidesTheScore(t *testing.T) {
	for _, score := range []int{123456, 987654, 424242, 100_500} {
		record := keyAfter(t, score)[slots[0]:][:recordSize]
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
		for i, b := range keyAfter(t, score+1)[slots[0]:][:recordSize] {
			changed += bits.OnesCount8(b ^ record[i])
		}
		if changed < 20 {
			t.Errorf("a point more than %d changes only %d of 64 bits", score, changed)
		}
	}
}

func TestEditedRecordIsRejected(t *testing.T) {
	for _, c := range []struct {
		contents   []byte
		slot, want int
	}{
		{keyAfter(t, 4321), slots[0], 0},
		{keyAfter(t, 4321, 8765), slots[1], 4321},
	} {
		for at := c.slot; at < c.slot+recordSize; at++ {
			for edit := 1; edit <= gametest.ShortOrLong(1, 255); edit++ {
				edited := slices.Clone(c.contents)
				edited[at] ^= byte(edit)
				wantTitleScore(t, edited, c.want, fmt.Sprintf("byte $%X xor $%02X", at, edit))
			}
		}
	}
}

func TestPowerCutLeavesThePreviousRecord(t *testing.T) {
	const previous, next = 2000, 3000
	for _, history := range [][]int{{previous}, {1000, previous}} {
		before := keyAfter(t, history...)
		g := withKey(t, before)

		// What the chip holds after each instruction, from the crash until the save is over.
		var held []controller.Memory
		stop := g.Observe(console.Observer{Instruction: func(uint16) {
			if len(held) == 0 || held[len(held)-1] != *g.SaveKey() {
				held = append(held, *g.SaveKey())
			}
		}})
		g.crashWith(next)
		g.Run(keyFrames)
		stop()
		after := held[len(held)-1].Bytes()
		wantTitleScore(t, after, next, "no cut")
		for _, memory := range held[:len(held)-1] {
			wantTitleScore(t, memory.Bytes(), previous, "a cut during the transfer")
		}

		// A real chip that loses power while it programs leaves the page half done: old, erased or cleared.
		slot := slots[len(history)%2]
		for done := range recordSize {
			for i, rest := range [][]byte{before[slot:], blankKey(), make([]byte, recordSize)} {
				if !gametest.Long() && i != done%3 {
					continue
				}
				torn := slices.Clone(after)
				copy(torn[slot+done:slot+recordSize], rest[done:])
				when := fmt.Sprintf("a cut after %d bytes", done)
				wantTitleScore(t, torn, previous, when)

				again := withKey(t, torn)
				again.crashWith(next)
				again.Run(keyFrames)
				if !bytes.Equal(again.SaveKey().Bytes(), after) {
					t.Errorf("%s: the next save did not mend the torn slot and leave the other", when)
				}
			}
		}
	}
}

// An emulator that rewinds, or loads a state, takes the RAM back but not the SaveKey.
func TestSaveKeepsABetterRecordThatItDidNotLoad(t *testing.T) {
	better, g := keyAfter(t, 9000), withKey(t, blankKey())
	g.fillKey(t, better)
	g.crashWith(100)
	g.Run(keyFrames)
	if !bytes.Equal(g.SaveKey().Bytes(), better) || g.Decimal("highScore", scoreBytes) != 9000 {
		t.Errorf("the high score is %d, and the key should still hold just 9000", g.Decimal("highScore", scoreBytes))
	}
}
