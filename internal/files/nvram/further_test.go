package nvram

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/internal/files/storage"
)

func TestASecondSaveKeyHasItsOwnFile(t *testing.T) {
	program, err := asm.Assemble(os.DirFS("../../../testdata/controllers"), "quadtari-savekeys.asm", asm.Options{})
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "key.bin")
	powerOn := func() *console.Console {
		kinds := [2]controller.Kind{1: controller.QuadTariSaveKeys}
		c, err := console.New(program.Image, console.Options{Controllers: kinds})
		if err != nil {
			t.Fatal(err)
		}
		return c
	}
	key, err := OpenSaveKey(storage.Disk{}, path)
	if err != nil {
		t.Fatal(err)
	}
	played := powerOn()
	key.Attach(played)
	if _, err := played.RunFrame(); err != nil || key.Flush() != nil {
		t.Fatal(err, key.Err())
	}
	expect(t, path, 0x3000, 11)
	expect(t, path+".2", 0x3000, 22)

	attached, rebooted := powerOn(), powerOn()
	key.Attach(attached)
	SavedBy(played).PutInto(rebooted)
	for _, c := range []*console.Console{attached, rebooted} {
		if got := instrument.Of(c).SaveKeys()[1].At(0x3000); got != 22 {
			t.Errorf("the second SaveKey comes back with %d", got)
		}
	}
}
