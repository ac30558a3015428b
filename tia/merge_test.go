package tia

import (
	"slices"
	"strings"
	"testing"
)

// picture returns the columns from first to last of a line, with # where anything is lit.
func picture(line []byte, first, last int) string {
	var text strings.Builder
	for _, pixel := range line[first : last+1] {
		text.WriteByte(".#"[bit(pixel != 0)])
	}
	return text.String()
}

// litChip returns a chip whose objects are white, and a function that writes in a cycle of a line.
func litChip() (*TIA, func(line, cycle int64, register, value byte)) {
	chip := new(TIA)
	chip.Reset()
	chip.Write(0, COLUP0, 0x0E)
	chip.Write(0, COLUPF, 0x0E)
	return chip, func(line, cycle int64, register, value byte) { chip.Write(line*lineCycles+cycle, register, value) }
}

// An object that never stops moving goes 17 pixels to the left in each line, so four lines in a row meet the pulses in
// all four phases. Each picture starts two columns before the place where the object would be without merged pulses.
func TestObjectsThatKeepMoving(t *testing.T) {
	for _, test := range []struct {
		name            string
		object          byte
		enable          byte
		graphics, size  byte
		wantInSomeOrder []string
	}{
		{"a star", missile0, ENAM0, 2, 0x00, []string{"..#.....", "..#.....", ".##.....", "........"}},
		{"a missile of 2", missile0, ENAM0, 2, 0x10, []string{"..##....", "..##....", "..##....", ".###...."}},
		{"a missile of 4", missile0, ENAM0, 2, 0x20, []string{"..####..", "..####..", "..####..", ".####..."}},
		{"a ball of 2", ball, ENABL, 2, 0x10, []string{"..##....", "..##....", "..#.....", ".###...."}},
		{"a player", player0, GRP0, 0xA8, 0x00, []string{"..#.#.#.", "..#.#...", ".##.#.#.", "..###.#."}},
	} {
		chip, write := litChip()
		write(0, 3, test.enable, test.graphics)
		write(0, 6, NUSIZ0, test.size)
		write(0, 9, CTRLPF, test.size)
		write(0, 12, HMP0+test.object, 0x70)
		write(0, 70, RESP0+test.object, 0)
		write(1, 3, HMOVE, 0)
		write(1, 20, HMP0+test.object, 0x00) // a quota that the count has passed
		var got []string
		for line := range int64(4) {
			column := chip.Inspect((line+2)*lineCycles + 23).Objects[test.object].Column
			video, _ := chip.TakeOutput((line + 3) * lineCycles)
			got = append(got, picture(video[len(video)-Width:], column-2, column+5))
		}
		if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(test.wantInSomeOrder))) {
			t.Errorf("%s gives %q, want %q", test.name, got, test.wantInSomeOrder)
		}
	}
}

func TestRESBLSparesThePixelWhereItLands(t *testing.T) {
	chip, write := litChip()
	write(0, 3, ENABL, enabled)
	write(0, 6, CTRLPF, 0x20) // 4 pixels
	write(0, 30, RESBL, 0)    // in column 22, so the ball begins in column 26
	write(1, 32, RESBL, 0)    // in column 28
	video, _ := chip.TakeOutput(2 * lineCycles)
	if got, want := picture(video[Width:], 25, 36), ".###...####."; got != want {
		t.Errorf("columns 25 to 36 are %s, want %s", got, want)
	}
}
