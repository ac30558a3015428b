package pace

import (
	"math/rand/v2"
	"testing"
	"time"
)

const ntscFrame = 16688 * time.Microsecond

func TestNTSCLocksToA60HzDisplay(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var clock Clock
	frames := 0
	step := func() time.Duration { frames++; return ntscFrame }
	for refresh := range 60 * 3600 {
		now := time.Duration(refresh)*time.Second/60 + time.Duration(random.Int64N(int64(2*time.Millisecond)))
		clock.CatchUp(now, step)
		clock.Refresh(now, step)
		if frames != refresh+1 {
			t.Fatalf("refresh %d shows frame %d", refresh, frames-1)
		}
	}
}

func TestAStallOrAStopIsNotMadeUpFor(t *testing.T) {
	var clock Clock
	frames := 0
	step := func() time.Duration { frames++; return ntscFrame }
	clock.Refresh(0, step)
	clock.Refresh(time.Hour, step)
	clock.Stop()
	clock.CatchUp(time.Hour+100*time.Millisecond, step)
	clock.Refresh(time.Hour+150*time.Millisecond, step)
	if frames != 3 {
		t.Errorf("%d frames ran, want 3", frames)
	}
}
