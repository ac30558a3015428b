package console

import (
	"errors"
	"testing"
)

// armLoopImage is a DPC+ cartridge that makes no frames, and calls ARM code for ever. Each call takes 1.6 ms.
func armLoopImage() []byte {
	const armEntry, lastBank = 0xC08, 0x5C00
	image := make([]byte, 32<<10)
	copy(image[armEntry:], []byte{
		0x01, 0x20, // movs r0, #1
		0x80, 0x03, // lsls r0, #14
		0x01, 0x38, // subs r0, #1
		0xFD, 0xD1, // bne to the subs
		0x70, 0x47, // bx lr
	})
	copy(image[lastBank+0x800:], []byte{
		0xA2, 0xFF, // ldx #$FF
		0x8E, 0x5A, 0x10, // stx CALLFUNCTION
		0x4C, 0x02, 0xF8, // jmp to the stx
	})
	copy(image[lastBank+0xFFC:], []byte{0x00, 0xF8})
	return image
}

func TestARMTimeEndsPiecesAndCountsTowardsPatience(t *testing.T) {
	running := mustNew(t, armLoopImage(), Options{Scheme: "DPC+"})
	stepping := mustNew(t, armLoopImage(), Options{Scheme: "DPC+"})
	piece, err := running.Advance()
	if err != nil || piece.Ended || running.Cart().ARMCycles()/pieceARMCycles != 1 {
		t.Fatalf("the first piece took %d cycles of ARM time, with error %v", running.Cart().ARMCycles(), err)
	}
	var stepped *Frame
	for stepped == nil && err == nil {
		stepped, err = stepping.Step()
	}
	if err != nil || stepped.Cycles != piece.Cycles {
		t.Fatalf("stepping ends the piece in cycle %d, and running in %d; error %v",
			stepping.cpu.Cycles, piece.Cycles, err)
	}

	_, err = running.RunFrame()
	stuck, ok := errors.AsType[*NoVSyncError](err)
	if !ok || !stuck.InARM || running.Cart().ARMCycles()/pieceARMCycles != armPatienceSeconds {
		t.Errorf("after %d cycles of ARM time the error is %v", running.Cart().ARMCycles(), err)
	}
}
