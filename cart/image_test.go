package cart

import (
	"bytes"
	"slices"
	"strings"
	"testing"
)

func TestAnOverdumpIsTheROMThatItRepeats(t *testing.T) {
	for _, c := range examples() {
		for _, copies := range []int{2, 4, 8} {
			if len(c.image)*copies > MaxSize {
				continue
			}
			_, once, _ := choose(c.image, "")
			for _, name := range []string{"", c.want} {
				guess, rom, err := choose(bytes.Repeat(c.image, copies), name)
				if err != nil || guess.Scheme.Name != c.want || !bytes.Equal(rom, once) {
					t.Errorf("%d copies of %s, as %q: %d bytes, %+v and %v", copies, c.want, name, len(rom), guess, err)
				}
			}
		}
	}
}

func TestEqualBanksThatSwitchAreNoOverdump(t *testing.T) {
	image := blank(8).filler().at(0x800, "FF").inEveryBank(0xFFC, "00 F2").inEveryBank(0x200, useOfF8)
	if rom, note, err := Trim(image); len(rom) != len(image) {
		t.Errorf("got %d bytes, %q and %v", len(rom), note, err)
	}
	image = bytes.Repeat(whole(4).at(0x200, "BD 00 08 60"), 32)
	wantDetected(t, []detection{{"SB", image}})
}

func TestSizesThatAreAFewBytesOff(t *testing.T) {
	for size, want := range map[int]int{
		16: 16, 62: 64, 1022: 1024, 1025: 1024, 2046: 2048, 4095: 4096, 4097: 4096, 4098: 4096, 8191: 8192,
		8193: 8192, 8449: 8448, 10241: 10240, 10495: 10240, 32770: 32768,
	} {
		image := noise(size)
		rom, _, err := Trim(image)
		if shared := min(size, want); err != nil || len(rom) != want || !bytes.Equal(rom[:shared], image[:shared]) {
			t.Errorf("%d bytes give %d and %v, want %d", size, len(rom), err, want)
		}
	}
}

func TestForeignFormatsAreRefusedByName(t *testing.T) {
	for magic, want := range map[string]string{"MVC\x00": "MovieCart", "\x7FELF": "ELF"} {
		if _, err := New(whole(4).text(0, magic), Config{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", magic, err)
		}
	}
}

func TestTheFirstReleasesStateOfAnOverdumpLoads(t *testing.T) {
	r := newRig(t, "", bytes.Repeat(whole(8), 2))
	if err := r.UnmarshalJSON([]byte(`{"scheme":"F6","banks":[3,0,0,0]}`)); err != nil {
		t.Fatal(err)
	}
	r.wantBanks(1)
}

func TestAPlusROMHasNoReplyWaiting(t *testing.T) {
	image := whole(8).text(0x300, "api.php\x00scores.example\x00").at(-6, "00 13")
	r := newRig(t, "F8", image)
	r.write(0x1FF1, 7)
	r.wantRead(plusROMReply, 0)
	r.wantRead(plusROMWaiting, 0)
	r.touch(0x1FF8, 0)
	r.wantRead(plusROMWaiting, 0)
	if !r.IsPlusROM() || r.Peek(plusROMWaiting) != 0 {
		t.Error("a look at the register shows the ROM")
	}
	newRig(t, "F8", image.text(0x308, "no host")).wantRead(plusROMWaiting, 0xFF)
}

func TestMulticartNames(t *testing.T) {
	for name, want := range map[string]int{"2in1": 2, "4N1": 4, "16n": 16, "32N1": 32, "128": 128, "3IN1": 0, "2": 0} {
		if got := Multicart(name); got != want {
			t.Errorf("%s has %d games, want %d", name, got, want)
		}
	}
}

func TestEachLoadThatSharesTheFirstNumberIsAGame(t *testing.T) {
	const numberAt = tapePages*tapePage + 5
	var loads [][]byte
	for i, number := range []byte{0, 1, 0, 1} {
		load := make([]byte, loadSize)
		load[0] = byte(i)
		load[numberAt] = number
		loads = append(loads, load)
	}
	games := TapeGames(slices.Concat(loads...))
	if len(games) != 2 || games[0][0] != 0 || games[1][0] != 2 || games[1][loadSize] != 3 {
		t.Errorf("got %d games, or their loads in the wrong order", len(games))
	}
	if games := TapeGames(slices.Concat(loads[:2]...)); games != nil {
		t.Errorf("a game of two loads is %d games", len(games))
	}
}
