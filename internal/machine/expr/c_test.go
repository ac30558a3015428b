package expr

import (
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/internal/machine/loader"
)

// gameInC returns a machine whose ARM has been called twice.
func gameInC(t testing.TB) (*Env, Scope) {
	program, err := loader.Load("../armsource/testdata/game.asm")
	if err != nil {
		t.Fatal(err)
	}
	c, err := program.PowerOn(loader.Setup{})
	for i := 0; i < 2 && err == nil; i++ {
		_, err = c.RunFrame()
	}
	if err != nil {
		t.Fatal(err)
	}
	return &Env{Console: c}, Scope{Symbols: program.Source(), C: program.ARMSource()}
}

var examplesInC = map[string]int64{
	"ship.lives": 3, "ship.vx": -2, "ship.tilt": -5, "ship.shield": 6, "ship.x": -8, "mode == PLAYING": 1, "ROCKS": 3,
	"grid[1][ROCKS - 1]": 6, "ship.next == &rocks[1]": 1, "ship.next->x": 0, "(*ship.next).x": 0, "ship.next[-1].x": 0,
	"*title": 'R', "title[4] - 1": 'R', "ship.x * ship.vx": 16, "3->$0200": 1, "moves.c::count": 2,
	// The machine has a frame too, and the 6507's source a constant called total.
	"frame": 2, "::frame": 2, "total": 14, "&total": 0x123, "cart[total]": 0,
}

func TestCVariables(t *testing.T) {
	env, scope := gameInC(t)
	evaluate := func(text string) (int64, error) {
		e, err := Compile(text, scope)
		if err != nil {
			return 0, err
		}
		return e.Eval(env)
	}
	for text, want := range examplesInC {
		if got, err := evaluate(text); got != want || err != nil {
			t.Errorf("%s = %d, %v; want %d", text, got, err, want)
		}
	}
	for text, want := range map[string]string{
		"ship": "no whole number", "ship.livs": "did you mean lives?", "shp.lives": "did you mean ship?",
		"rocks[3].x": "no element 3", "rocks[ship.lives].x": "must be from 0 to 2", "*wild": "null",
		"*ship.x": "neither",
		"count":   "game.c::count", "[ship.x]": "needs no brackets", "ship.next->next->x": "null",
		"::nothing": "no C variable",
	} {
		if _, err := evaluate(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v; want %q", text, err, want)
		}
	}
}

func TestAssignmentsInC(t *testing.T) {
	env, scope := gameInC(t)
	run := func(text string) error {
		list, err := CompileAssignments(text, scope)
		for i := 0; i < len(list) && err == nil; i++ {
			err = list[i].Run(env)
		}
		return err
	}
	if err := run("ship.tilt = 31 rocks[1].x = -300 ship.next->vx = 4, mode = OVER"); err != nil {
		t.Fatal(err)
	}
	e, _ := Compile("ship.tilt == 31 && ship.shield == 6 && ship.next->x == -300 && "+
		"rocks[1].vx == 4 && mode == 2", scope)
	if ok, _ := e.Holds(env); !ok {
		t.Error(e.Explain(env))
	}
	for text, want := range map[string]string{
		"ship.lives = -1": "0 to 255", "ship.tilt = 32": "-32 to 31", "*title = 1": "flash",
	} {
		if err := run(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v; want %q", text, err, want)
		}
	}
}

func FuzzExpressionInC(f *testing.F) {
	for text := range examplesInC {
		f.Add(text)
	}
	env, scope := gameInC(f)
	entries, _ := scope.C.FunctionEntries("move")
	scope.ARM = scope.C.FrameAt(entries[0], 0)
	env.ARM = scope.ARM
	f.Fuzz(func(_ *testing.T, text string) {
		if e, err := Compile(text, scope); err == nil {
			_ = e.CheckValue()
			e.Explain(env)
			_ = e.Poke(env, 1)
		}
	})
}
