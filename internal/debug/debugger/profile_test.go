package debugger

import (
	"slices"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

func profileOf(t *testing.T, s *Session, frames int) *inspect.Profile {
	t.Helper()
	move(t, s, Move{Unit: Frame, Count: frames + 2})
	profile, err := s.Inspect().Profile(t.Context(), frames)
	must(t, err)
	if profile.Frames != frames {
		t.Fatalf("the profile has %d frames, want %d", profile.Frames, frames)
	}
	return profile
}

func TestTheProfileAccountsForEveryCycle(t *testing.T) {
	const frames = 10
	profile := profileOf(t, assemble(t, frameLoop), frames)
	for _, costs := range [][]*inspect.Cost{profile.Routines, profile.Statements} {
		var total int64
		for _, cost := range costs {
			total += cost.Own.Total
		}
		if total != profile.Cycles.Total {
			t.Errorf("the parts have %d cycles, and the frames %d", total, profile.Cycles.Total)
		}
	}
	isDeeper := func(c *inspect.Cost) bool { return c.Name == "Deeper" }
	deeper := profile.Routines[slices.IndexFunc(profile.Routines, isDeeper)]
	if deeper.Own.Total != 6*frames || deeper.Called.Most != 6+2+4+4+2+4+3+6 {
		t.Errorf("a JSR and its routine cost %+v", deeper)
	}
	// The timer reaches 0 after 19 intervals and a cycle, and the first poll comes 63 cycles after it is set.
	if w := profile.Waits[0]; w.Times != frames || w.Late != 0 || w.LeastLeft < 19*64-63 || w.LeastLeft > 19*64-63+10 {
		t.Errorf("the wait is %+v", w)
	}
}

func TestTheProfileTellsApartTheCallsOfOneWait(t *testing.T) {
	waits := profileOf(t, assemble(t, `
Top VERTICAL_SYNC
 lda #10
 jsr Wait
 lda #30
 jsr Wait
 jmp Top
Wait sta TIM64T
Poll lda INTIM
 bne Poll
 rts`), 3).Waits
	if len(waits) != 2 || waits[0].LeastLeft/64 != 9 || waits[1].LeastLeft/64 != 29 ||
		!strings.HasSuffix(waits[1].Name, "test.asm:11") {
		t.Errorf("there are %d waits, and the first is %+v", len(waits), waits[0])
	}
}

func TestTheProfileTellsALateWait(t *testing.T) {
	profile := profileOf(t, assemble(t, strings.Replace(frameLoop, "TIM64T", "TIM1T", 1)), 3)
	if w := profile.Waits[0]; w.Late != 3 || w.LeastLeft != 21-63 {
		t.Errorf("the wait is %+v", w)
	}
}

func TestTheProfileWeighsARMCallsAgainstTheTimeLeft(t *testing.T) {
	s := open(t, "spacerocks", loader.Setup{})
	overruns := func(profile *inspect.Profile) (calls, late int) {
		for _, w := range profile.Waits {
			if w.ARM != nil {
				calls++
				if w.ARM.Least > w.ARM.Left {
					late++
				}
			}
		}
		return calls, late
	}
	move(t, s, Move{Unit: Frame, Count: 30})
	if calls, late := overruns(profileOf(t, s, 5)); calls == 0 || late > 0 {
		t.Fatalf("of %d waits with ARM calls, %d overrun", calls, late)
	}
	image := slices.Clone(s.Program().Image)
	add(t, s, Spec{Kind: OnWrite, Where: "TIM64T"})
	for frame := s.Inspect().Console().Beam().Frame; s.Inspect().Console().Beam().Frame < frame+2; {
		move(t, s, Move{Unit: Run})
		must(t, s.Poke("TIM64T 2"))
		copy(image[s.live.Ran.Offset:], "\xEA\xEA\xEA")
	}
	profile, err := s.Inspect().Profile(t.Context(), 1)
	must(t, err)
	if _, late := overruns(profile); late == 0 {
		t.Error("the calls fit in two intervals of the timer")
	}

	for _, w := range profile.Waits {
		copy(image[w.Place.Offset:], "\xEA\xEA\xEA\xEA\xEA")
	}
	s = open(t, write(t, "untimed.bin", image), loader.Setup{})
	move(t, s, Move{Unit: Frame, Count: 30})
	if arm := profileOf(t, s, 3).Untimed; arm == nil || arm.Least <= arm.Left {
		t.Errorf("with no timer and no wait, the calls are %+v", arm)
	}
}
