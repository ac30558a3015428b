package expr

import (
	"os"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
)

// machine returns an F8SC console with a SaveKey, two frames into a program that shows colour $44 and plays a tone.
func machine(t testing.TB) (*Env, Scope) {
	code := []byte{
		0xA9, 0x44, 0x85, 0x09, 0x85, 0x15, 0xA9, 0x09, 0x85, 0x19, // COLUBK, AUDC0, AUDV0
		0xA9, 0x02, 0x85, 0x00, 0x85, 0x02, 0xA2, 0x00, 0x86, 0x00, // VSYNC for a line
		0x85, 0x02, 0xCA, 0xD0, 0xFB, 0x4C, 0x0A, 0xF1, // 256 lines
	}
	image := make([]byte, 8192)
	copy(image[0x1100:], code)
	copy(image[0x1FFC:], []byte{0x00, 0xF1})
	options := console.Options{Scheme: "F8SC", Controllers: [2]controller.Kind{1: controller.SaveKey}}
	c, err := console.New(image, options)
	for i := 0; i < 2 && err == nil; i++ {
		_, err = c.RunFrame()
	}
	if err != nil {
		t.Fatal(err)
	}
	copy(c.RAM()[:], []byte{3, 0x34, 0x12, 0xFE})
	c.Cart().RAM()[5] = 77
	symbols := source.New(nil, nil, []source.Symbol{
		{Name: "lives", Value: 0x80, Kind: source.Variable, Size: 1},
		{Name: "score", Value: 0x81, Kind: source.Variable, Size: 2},
		{Name: "frame", Value: 0x83, Kind: source.Variable, Size: 1}, {Name: "LINES", Value: 192},
		{Name: "INTIM", Value: 0x284}, // a register that the source defines as a plain number
		{Name: "Loop", Value: 0xF10A, Kind: source.Label, Offset: 0x110A}, {Name: "LOOP", Value: 1},
		{Name: ".wait", Scope: "Loop", Value: 0xF114, Kind: source.Label, Offset: 0x1114},
	})
	return &Env{Console: c, Variables: []int64{40}}, Scope{Symbols: symbols, Variables: []string{"before"}}
}

var examples = map[string]int64{
	"010": 10, "$fF": 255, "0x10": 16, "%101": 5, "0b11": 3, "7 %4": 3, "7 % %100": 3,
	"1 + 2 * 3": 7, "(1 + 2) * 3": 9, "10 - 3 - 2": 5, "-7 / 2": -3, "1 << 2 + 1": 8, "256 >> 4": 16, "1 << 64": 0,
	"6 & 3 == 2": 1, "1 | 2 ^ 3 & 2": 1, "~0": -1, "!5": 0, "<$1234": 0x34, ">$1234": 0x12,
	"1 < 2": 1, "2 <= 1": 0, "2 > 2": 0, "2 >= 2": 1, "1 != 1": 0, "0 && [$10000]": 0, "2 || 1 / x": 1,
	"1 || 0 && 0": 1,
	"lives":       0x80, "[lives]": 3, "[LIVES]": 3, "[score + 1]": 0x12, "word[score]": 0x1234, "[$180]": 3,
	"[[lives] + $7D]": 3,
	"Loop":            0xF10A, "LOOP": 1, "Loop.wait": 0xF114, ".wait": 0xF114, "before + 2": 42, "INTIM": 0x284,
	"SWCHA":  0x280,
	"T1024T": 0x297, "CXCLR": 0x2C,
	"frame": 2, "[frame]": 0xFE, "[FRAME]": 0xFE, "&frame": 0x83, "[lives + @frame]": 0x12, "lines": 257, "LINES": 192,
	"A": 2, "x": 0, "sp": 0xFD, "pc": 0xF10E, "z": 0, "bank": 1, "line": 0, "scanline": 0, "cycle": 12, "clock": 36,
	"column":  -32,
	"cart[5]": 77, "[$F085]": 77, "savekey[$600]": 0xFF, "[COLUBK]": 0x44, "tia[$19]": 9, "[INPT4]": 0x80,
	"pixel(159, 256)": 0x44, "count($45)": 160 * 257, "sound": 1, "volume0": 9, "volume1": 0,
	"bcd(word[score])": 1234, "signed([frame])": -2, "ABS(-3)": 3, "min(1, 2) + max(10, 20)": 21,
}

func TestValues(t *testing.T) {
	env, scope := machine(t)
	for text, want := range examples {
		e, err := Compile(text, scope)
		if err != nil {
			t.Errorf("%s: %v", text, err)
			continue
		}
		if got, err := e.Eval(env); got != want || err != nil {
			t.Errorf("%s = %d, %v; want %d", text, got, err, want)
		}
		allocations := testing.AllocsPerRun(3, func() { _, _ = e.Eval(env) })
		if allocations > 0 && !strings.HasPrefix(text, "savekey") { // which first lists the chips that are plugged in
			t.Errorf("%s allocates", text)
		}
	}
}

func TestErrors(t *testing.T) {
	env, scope := machine(t)
	for text, want := range map[string]string{
		"": "ends where a value", "1 +": "ends where a value", "[lives": `"]"`, "1 2": "an operator",
		"a = 1": `write "=="`,
		"livse": "did you mean lives?", "loop": "could be", "@score": "no value of the machine",
		"pixl(1, 2)": "did you mean pixel?",
		"pixel":      "column is", "abs": "abs(n)", "pixel(1)": "pixel(x, y)", "crt[1]": "did you mean cart?",
		"1 < a < 3": "do not chain", "$G": "not a number", "%2": "not a number",
		"99999999999999999999": "not a number", "1 / 0": "division by zero", "1 % x": "division by zero",
		"é":        `found "é"`,
		"[$10000]": "outside the address space", "cart[128]": "ends at $7F", "pixel(160, 0)": "off the screen",
		"pixel(0, 257)": "has 257 lines", strings.Repeat("(", 200): "nested", strings.Repeat("1+", 3000): "limit",
	} {
		e, err := Compile(text, scope)
		if err == nil {
			_, err = e.Eval(env)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v; want %q", text, err, want)
		}
	}
}

func TestLookingChangesNothing(t *testing.T) {
	env, scope := machine(t)
	e, err := Compile("[$1FF8] + [$1000] + [INTIM] + [TIMINT] + [INPT4] + word[$1FF8]", scope)
	if err != nil {
		t.Fatal(err)
	}
	before, _ := env.Console.SaveState()
	_, err = e.Eval(env)
	if after, _ := env.Console.SaveState(); err != nil || string(before) != string(after) {
		t.Errorf("the state changed; error %v", err)
	}
}

func TestExplain(t *testing.T) {
	env, scope := machine(t)
	for text, want := range map[string]string{
		"[lives] == 3 && ([score] < $10)": "([score] < $10) is false: " +
			"the left side is 52 ($34) and the right is 16 ($10)",
		"x || [lives] == 1": "x is 0|[lives] == 1 is false: the left side is 3 and the right is 1",
		"!sound":            "sound is 1",
	} {
		e, err := Compile(text, scope)
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(e.Explain(env), "|"); got != want {
			t.Errorf("%s: got %q", text, got)
		}
	}
}

func TestAnAddressIsRefusedWhereAValueWasMeant(t *testing.T) {
	_, scope := machine(t)
	for text, mistaken := range map[string]string{
		"score != 0": "score", "score": "score", "!(score)": "score", "[score] < lives": "lives",
		"score + 1 > before": "score", "bcd(score) == 10": "score", "x == 0 || lives > 0": "lives",
		"[score + lives] == 0": "lives", "word[score] > lives": "lives", "score - lives > 0": "score",
		"SWCHA != 0": "SWCHA", "!(inpt4 & $80)": "INPT4", "AUDV0 > 0": "AUDV0", "pixel(1, 1) != COLUBK": "COLUBK",
		"INTIM > 0": "INTIM",

		"&score != 0": "", "(&score) + 1": "", "([score]) < [lives]": "", "[1 + score]": "", "[score + [lives]]": "",
		"word[score] == lives + 1": "", "sp > score": "", "[lives] == <score": "", "pc == Loop": "", "LINES": "",
		"cart[score - lives]": "", "frame > 1": "", "[SWCHA] != 0": "", "tia[AUDV0 + x]": "", "&INTIM == $284": "",
	} {
		e, err := Compile(text, scope)
		if err != nil {
			t.Fatal(err)
		}
		err = e.CheckValue()
		if (err != nil) != (mistaken != "") || err != nil &&
			!strings.HasPrefix(err.Error(), mistaken+" is an address") {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestMemoryInParenthesesChangesWithinAFrame(t *testing.T) {
	_, scope := machine(t)
	if e, err := Compile("([lives]) == 1", scope); err != nil || e.ChangesOnlyWithFrames() {
		t.Errorf("it would be looked at only once a frame (%v)", err)
	}
}

func TestLists(t *testing.T) {
	_, scope := machine(t)
	for text, want := range map[string]string{
		"score + 1 $10": "score + 1|$10", "score+1 -1 %11": "score+1|-1|%11", "lives [lives] - 1": "lives|[lives] - 1",
		"lives (1 -1), <Loop >Loop": "lives|(1 -1)|<Loop|>Loop", "cart[1] min(1, 2)": "cart[1]|min(1, 2)",
	} {
		list, err := CompileList(text, scope)
		var got []string
		for _, e := range list {
			got = append(got, e.String())
		}
		if err != nil || strings.Join(got, "|") != want {
			t.Errorf("%s: got %q, %v", text, got, err)
		}
	}
}

func TestAssignments(t *testing.T) {
	env, scope := machine(t)
	run := func(text string) error {
		list, err := CompileAssignments(text, scope)
		for i := 0; i < len(list) && err == nil; i++ {
			err = list[i].Run(env)
		}
		return err
	}
	if err := run("a=-1 c = 1, [lives]=a - 1 word[score]=Loop cart[1]=2 [$F002]=3 savekey[3]=4 before=5"); err != nil {
		t.Fatal(err)
	}
	e, _ := Compile("a == 255 && c && [lives] == 254 && [score] == $0A && "+
		"word[$F081] == $302 && savekey[3] == 4 && before == 5", scope)
	if ok, _ := e.Holds(env); !ok {
		t.Error(e.Explain(env))
	}
	for text, want := range map[string]string{
		"a=256": "does not fit", "lives=1": "[lives]", "[$F200]=1": "ROM", "line=1": "cannot be set",
	} {
		if err := run(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v; want %q", text, err, want)
		}
	}
}

func TestManualHasEveryWord(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/expressions.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, word := range Words() {
		if !strings.Contains(string(manual), "`"+word.Form+"`") {
			t.Errorf("the manual lacks %s", word.Form)
		}
	}
}

func FuzzExpression(f *testing.F) {
	for text := range examples {
		f.Add(text)
	}
	f.Add("a=1, [lives]=2 cart[0]=-1")
	env, scope := machine(f)
	var start console.Snapshot
	env.Console.Save(&start)
	env.Frame = new(*env.Console.LastFrame())
	f.Fuzz(func(t *testing.T, text string) {
		env.Console.Restore(&start)
		e, err := Compile(text, scope)
		if err == nil {
			value, _ := e.Eval(env)
			wrapped, err := Compile("0+("+text+")", scope)
			if err == nil {
				if again, _ := wrapped.Eval(env); again != value {
					t.Fatalf("%d alone and %d in brackets", value, again)
				}
			}
			_ = e.CheckValue()
			if len(e.Explain(env)) == 0 {
				t.Fatal("no explanation")
			}
		}
		if list, err := CompileList(text, scope); err == nil && len(list) > 0 {
			_ = list[0].Poke(env, 1, 2)
		}
		if list, err := CompileAssignments(text, scope); err == nil && len(list) > 0 {
			_ = list[0].Run(env)
		}
	})
}

func BenchmarkCondition(b *testing.B) {
	env, scope := machine(b)
	e, err := Compile("[score + 1] >= $10 && [lives] != 0 && x == 0", scope)
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if ok, _ := e.Holds(env); !ok {
			b.Fatal("false")
		}
	}
}
