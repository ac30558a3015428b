package tankx_test

import (
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
)

// The bot plans a path across the road for the next turns, and takes the first step of the cheapest. It sees what a
// player sees, and also where each tank will turn round. It knows nothing of the lane.
const (
	turns      = 26
	turnFrames = 2
	turnStride = 3 // columns that the tank drives in a turn

	crashCost    = 1e6
	nearMissCost = 2e3
	fuelGain     = 900
	powerUpGain  = 300
	aimGain      = 8
)

// A costMap is the cost of being in each column of the road during one turn.
type costMap struct {
	left, right int
	cost        [console.Width]float64
}

func (m *costMap) add(from, to int, amount float64) {
	for column := max(m.left, from); column <= min(m.right, to); column++ {
		m.cost[column] += amount
	}
}

func (m *costMap) at(column int) float64 { return m.cost[max(m.left, min(m.right, column))] }

// earlier returns the map of the turn before, with only what the later turns will cost.
func (m *costMap) earlier() costMap {
	const discount, steeringCost = 0.92, 1
	before := costMap{left: m.left, right: m.right}
	for column := m.left; column <= m.right; column++ {
		steering := min(m.at(column-turnStride), m.at(column+turnStride)) + steeringCost
		before.cost[column] = discount*min(steering, m.cost[column]) + float64(abs(column-console.Width/2))/20
	}
	return before
}

// A thing is a band as the bot expects it to behave.
type thing struct {
	band
	solid, target bool
	gain          float64 // of touching an icon
	speed         float64 // columns a frame, negative to the left
	wanders       bool    // it may go either way
	left, right   int     // how far it can go from where it is: at most 0, and at least 0
}

func (g game) things() []thing {
	pace := float64(g.art("Paces")[g.Get("level")]) / 256
	var things []thing
	for i, b := range g.bands() {
		th := thing{band: b, solid: b.kind >= g.Value("FIRST_SOLID"), target: b.kind >= g.Value("FIRST_TANK")}
		switch {
		case b.kind == g.Value("FUEL_CAN"):
			th.gain = fuelGain
		case b.kind > 0 && b.kind < g.Value("FUEL_CAN"):
			th.gain = powerUpGain
		case b.kind >= g.Value("LURKER"):
			th.speed = pace
			th.wanders = b.kind != g.Value("WEAVER") && b.kind != g.Value("JEEP")
			th.left = g.GetAt("bandMinX", i) - b.xs[0]
			th.right = g.GetAt("bandMaxX", i) - b.xs[0]
		}
		if b.kind == g.Value("JEEP") {
			th.speed *= 2
		}
		if g.GetAt("bandForm", i)&g.Value("GOING_LEFT") != 0 && !th.wanders {
			th.speed = -th.speed
		}
		things = append(things, th)
	}
	return things
}

// reflect folds a position back into a range, as a thing that turns round at each end does.
func reflect(position, low, high int) int {
	for low < high && (position < low || position > high) {
		if position < low {
			position = 2*low - position
		} else {
			position = 2*high - position
		}
	}
	return max(low, min(high, position))
}

// drift returns how far to the left and to the right of its present place a thing may be after some frames.
func (th thing) drift(frames int) (from, to int) {
	distance := int(th.speed * float64(frames))
	if th.wanders {
		return max(th.left, -distance-1), min(th.right, distance+1)
	}
	const doubt = 3
	likely := reflect(distance, th.left, th.right)
	return max(th.left, likely-doubt), min(th.right, likely+doubt)
}

// mark adds what a thing costs after some frames, when it is so many lines above the player.
func (th thing) mark(m *costMap, frames, above int) {
	from, to := th.drift(frames)
	for _, x := range th.xs {
		switch {
		case th.solid && abs(above) <= 18:
			reach := 7 + th.bulk
			m.add(x+from-reach, x+to+reach, crashCost)
			m.add(x+from-reach-2, x+to+reach+2, nearMissCost)
		case th.target && above > 40:
			m.add(x+from-3, x+to+3, -aimGain)
		case th.gain > 0 && abs(above) < 14:
			m.add(x-6, x+6, -th.gain)
		}
	}
}

// markShell keeps the bot out of the shell's column while the shell goes by.
func (g game) markShell(m *costMap, frames int) {
	x, y := g.Get("shellX"), g.Get("shellY")
	if y == 0 {
		return
	}
	slowest := float64(g.art("ShellSpeeds")[g.Get("level")]) + float64(g.Get("velocity"))/8
	fastest := slowest
	if !g.is("bossPhase", "NO_BOSS") {
		slowest, fastest = 2, 3
	}
	above := float64(g.Get("playerY") - y)
	if above-fastest*float64(frames) < 18 && above-slowest*float64(frames) > -16 {
		m.add(x-6, x+6, crashCost)
		m.add(x-9, x+9, nearMissCost)
	}
}

// markBoss draws the bot to where a shot fired after some frames will meet the boss's weak spot.
func (g game) markBoss(m *costMap, frames int) {
	if !g.is("bossPhase", "BOSS_FIGHTING") {
		return
	}
	tactic := g.Get("tactic")
	habits := int(g.art("Habits")[tactic])
	flight := (g.Get("playerY") - g.Value("BOSS_ZONE_END")) / g.Value("SHOT_SPEED")
	distance := (frames + flight) / (1 + int(g.art("Slowness")[tactic]))
	if g.Get("bossHeading")&g.Value("GOING_LEFT") != 0 {
		distance = -distance
	}
	if habits&g.Value("SHUTTERED") != 0 && g.Get("bossTimer") >= g.Value("SHUTTER_OPEN") {
		distance = 0
	}
	x := reflect(g.Get("bossX")+distance, g.Value("BOSS_LEFT"), g.Value("BOSS_RIGHT"))
	near := int(g.art("WeakFrom")[tactic]) + 2
	far := min(int(g.art("WeakTo")[tactic]), g.Value("BOSS_RADIUS_X")) - 1
	m.add(x-far, x-near, -3*aimGain)
	m.add(x+near, x+far, -3*aimGain)
}

// plan returns the first step of the cheapest path, and whether that path is safe.
func (g game) plan() (step controller.Buttons, safe bool) {
	x, y := g.Get("playerX"), g.Get("playerY")
	velocity := g.Get("velocity")
	things := g.things()
	m := costMap{left: g.Value("ROAD_LEFT"), right: g.Value("ROAD_RIGHT")}
	for turn := turns; turn > 0; turn-- {
		m = m.earlier()
		frames := turn * turnFrames
		for _, th := range things {
			th.mark(&m, frames, y-th.y-frames*velocity/8)
		}
		g.markShell(&m, frames)
		g.markBoss(&m, frames)
	}
	best := min(m.at(x-turnStride), m.at(x), m.at(x+turnStride))
	switch best {
	case m.at(x):
	case m.at(x - turnStride):
		step = controller.Left
	default:
		step = controller.Right
	}
	return step, best < crashCost/100
}

// shiftTo returns the extra button that works towards a gear.
func (g game) shiftTo(gear int) controller.Buttons {
	switch now := g.Get("gear"); {
	case g.Frame.Number%2 == 0 || now == gear:
		return 0
	case now < gear:
		return controller.Booster
	}
	return controller.Trigger
}

// botFrame plays one frame with the cannon firing. It drives in third gear, shifts up to chase a boss that flees, and
// shifts down when it sees no safe way.
func (g game) botFrame() {
	if g.is("state", "ENDING") {
		g.Tap("fire")
		return
	}
	buttons, safe := g.plan()
	gear := 3
	switch {
	case !safe:
		gear = 1
	case g.is("bossPhase", "BOSS_FIGHTING") && int(g.art("Habits")[g.Get("tactic")])&g.Value("FLEES") != 0:
		gear = g.Value("CHASE_GEAR")
	}
	if g.Get("playerY") < g.Value("PLAYER_BOTTOM")-4 {
		buttons |= controller.Down
	}
	g.press(buttons | g.shiftTo(gear) | controller.Fire)
	g.Run(1)
}

// followLane returns the step towards the unseen lane.
func (g game) followLane() controller.Buttons {
	lines := g.Value("BAND_LINES")
	nearest := (g.Get("playerY") - g.Value("BAND_CENTRE") + lines/2 - g.Get("scrollLine")) / lines
	return g.stepTo(g.GetAt("lane", nearest))
}

func (g game) stepTo(column int) controller.Buttons {
	switch x := g.Get("playerX"); {
	case column < x:
		return controller.Left
	case column > x:
		return controller.Right
	}
	return 0
}
