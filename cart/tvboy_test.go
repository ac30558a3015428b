package cart

import "testing"

func TestTheTVBoysMenuChoosesAGameForGood(t *testing.T) {
	r := newRig(t, "TVBOY", noise(512*kilobyte))
	r.touch(0x1880, 0)
	r.store(0x1845, 0, 0x45)
	r.touch(0x1801, 0x45)
	wantDetected(t, []detection{{"TVBOY", whole(512).at(0x200, "91 82 6C FC FF")}})
}
