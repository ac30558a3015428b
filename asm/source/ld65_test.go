package source_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/asm/source"
)

func ca65Sources(t testing.TB) map[string]string {
	t.Helper()
	return map[string]string{"game.s": readFile(t, "ca65/game.s"), "vcs.inc": readFile(t, "ca65/vcs.inc")}
}

func TestDebugFile(t *testing.T) {
	image := []byte(readFile(t, "ca65/game.bin"))
	m, err := source.FromLD65(image, "renamed.a26", readFile(t, "ca65/game.dbg"), finderOf(ca65Sources(t)))
	if err != nil {
		t.Fatal(err)
	}
	for offset, want := range map[int]string{
		0:      "0+2 $F000 code game.s:36",
		2:      "2+2 $F002 code game.s:14 SYNC@37",
		9:      "8+2 $F008 code game.s:9 LINES@16 SYNC@37",
		0x1000: "4096+3 $F000 code game.s:48",
		0x1011: "4113+2 $F011 data game.s:57", // its bytes are those of an instruction
		0x1FE8: "8168+20 $FFE8 data game.s:26 FOOTER@62",
	} {
		s, _ := m.SpanAt(offset)
		got := fmt.Sprintf("%d+%d $%04X %s %s", s.Offset, s.Size, s.Address, []string{"code", "data"}[s.Content],
			s.Position)
		for call := s.Call; call != nil; call = call.Outer {
			got += fmt.Sprintf(" %s@%d", call.Macro, call.Position.Line)
		}
		if got != want {
			t.Errorf("at %d: got %s, want %s", offset, got, want)
		}
	}
	checkSymbols(t, m,
		source.Symbol{Name: "Paint", Value: 0xF000, Kind: source.Label, Offset: 0x1000, Position: onLine(47)},
		source.Symbol{Name: ".wait", Scope: "Paint", Value: 0xF009, Kind: source.Label, Offset: 0x1009,
			Position: onLine(52)},
		source.Symbol{Name: ".line", Scope: "Start", Value: 0xF014, Kind: source.Label, Offset: 0x14,
			Position: onLine(40)},
		source.Symbol{Name: "score", Value: 0x81, Kind: source.Variable, Size: 3, Position: onLine(32)},
		source.Symbol{Name: "colour", Value: 0xF0, Kind: source.Variable, Size: 1, Position: onLine(5)},
		source.Symbol{Name: "WSYNC", Value: 2, Kind: source.Register, Position: onLine(2)})
}

func TestDebugFileOfAnotherBuild(t *testing.T) {
	image, text, sources := []byte(readFile(t, "ca65/game.bin")), readFile(t, "ca65/game.dbg"), ca65Sources(t)
	for want, other := range map[string][]byte{
		"past the end of the image": image[:4096],
		"no sta for game.s:36":      append([]byte{0xEA}, image...),
	} {
		m, err := source.FromLD65(other, "game.bin", text, finderOf(sources))
		if m != nil || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}

	sources["game.s"] = "\n" + sources["game.s"]
	m, err := source.FromLD65(image, "game.bin", text, finderOf(sources))
	span, _ := m.SpanAt(0)
	if !strings.Contains(fmt.Sprint(err), "game.s has changed") || span.Position.Line != 36 ||
		m.Text(span.Position) != "" {
		t.Errorf("with a changed source: got %v and %+v", err, span)
	}
}

func TestVICELabels(t *testing.T) {
	labels := readFile(t, "ca65/game.lbl") + "al C:f800 .Table\r\n"
	if !source.IsVICE(labels) || source.IsVICE("al                       0080              (R )\n") {
		t.Error("IsVICE is wrong")
	}
	checkSymbols(t, source.FromVICE(make([]byte, 4096), labels),
		source.Symbol{Name: "score", Value: 0x81, Kind: source.Variable, Size: 1},
		source.Symbol{Name: ".line", Value: 0xF014, Kind: source.Label, Offset: 0x14},
		source.Symbol{Name: "Table", Value: 0xF800, Kind: source.Label, Offset: 0x800})
}

func FuzzDebugFile(f *testing.F) {
	image, find := []byte(readFile(f, "ca65/game.bin")), finderOf(ca65Sources(f))
	f.Add(readFile(f, "ca65/game.dbg"))
	f.Fuzz(func(t *testing.T, text string) {
		m, _ := source.FromLD65(image, "game.bin", text, find)
		end := 0
		for _, span := range m.Spans() {
			if span.Offset < end || span.Offset+span.Size > len(image) {
				t.Fatalf("%+v overlaps another span, or leaves the image", span)
			}
			end = span.Offset + span.Size
		}
	})
}
