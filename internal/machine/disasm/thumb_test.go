package disasm

import (
	"encoding/binary"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/internal/machine/armsource"
)

func TestEveryFormatOfThumb(t *testing.T) {
	for want, halfwords := range map[string][]uint16{
		"lsls r1, r2, #3": {0x00D1}, "movs r0, r4": {0x0020}, "asrs r0, r1, #32": {0x1008}, "subs r4, r0, #1": {0x1E44},
		"adds r0, r1, r2": {0x1888}, "cmp r4, #200": {0x2CC8}, "muls r4, r0": {0x4344}, "mov r8, lr": {0x46F0},
		"bx lr": {0x4770}, "ldr r5, =$40000C00": {0x4D00, 0, 0x0C00, 0x4000}, "ldrsh r1, [r2, r3]": {0x5ED1},
		"str r4, [r5, #8]": {0x60AC}, "ldrb r7, [r3, #1]": {0x785F}, "strh r0, [r1, #4]": {0x8088},
		"ldr r2, [sp, #12]": {0x9A03}, "add r3, sp, #24": {0xAB06}, "sub sp, #16": {0xB084}, "push {r4, lr}": {0xB510},
		"pop {r0, pc}": {0xBD01}, "ldmia r1!, {r2, r3}": {0xC90C}, "ble $00000016": {0xDD09}, "b $00000000": {0xE7FE},
		"bl $00001004": {0xF001, 0xF800}, ".short $DE00": {0xDE00}, "??": {},
		"svc #0": {0xDF00}, "blx r3": {0x4798}, "uxtb r0, r1": {0xB2C8}, "revsh r0, r1": {0xBAC8}, "nop": {0xBF00},
	} {
		flash, _ := binary.Append(nil, binary.LittleEndian, halfwords)
		if got := (ThumbReader{Memory: armsource.Memory{Flash: flash}}).At(0); got.Text != want {
			t.Errorf("%s is %q, want %q", got.Hex(), got.Text, want)
		}
	}
}

func TestAThumbListingKeepsBothHalvesOfACallTogether(t *testing.T) {
	flash, _ := binary.Append(nil, binary.LittleEndian, []uint16{0x2001, 0xF000, 0xF800, 0x2002})
	var texts []string
	for _, line := range (ThumbReader{Memory: armsource.Memory{Flash: flash}}).Around(6, -2, 3) {
		texts = append(texts, line.Text)
	}
	if got := strings.Join(texts, "; "); got != "movs r0, #1; bl $00000006; movs r0, #2" {
		t.Error(got)
	}
}
