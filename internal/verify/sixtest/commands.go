package sixtest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/expr"
	"github.com/sixer-emu/sixer/internal/text/suggest"
	"github.com/sixer-emu/sixer/tia"
)

// A command either describes the machine or compiles to an action.
type command struct {
	usage   string
	setting func(*plan, statement) error
	compile func(*compiler, statement) (action, error)
	runs    bool // the machine
}

var (
	commandTable map[string]command
	commandsOnce sync.Once
)

func commands() map[string]command {
	commandsOnce.Do(func() {
		commandTable = map[string]command{
			"rom":      {usage: "rom FILE", setting: setROM},
			"cart":     {usage: "cart TYPE", setting: setCart},
			"tv":       {usage: "tv STANDARD", setting: setTV},
			"left":     {usage: "left CONTROLLER", setting: setController(0)},
			"right":    {usage: "right CONTROLLER", setting: setController(1)},
			"power-on": {usage: "power-on SEED", setting: setSeed},
			"savekey":  {usage: "savekey FILE", setting: setSaveKey},

			"run":    {usage: "run FRAMES, or: run to LABEL [if CONDITION] [within FRAMES]", compile: compileRun, runs: true},
			"until":  {usage: "until CONDITION [within FRAMES]", compile: compileUntil, runs: true},
			"step":   {usage: "step [INSTRUCTIONS], or: step until CONDITION [within FRAMES]", compile: compileStep, runs: true},
			"call":   {usage: "call LABEL [TARGET=VALUE…] [within FRAMES]", compile: compileCall, runs: true},
			"reboot": {usage: "reboot", compile: compileReboot, runs: true},

			"hold":    {usage: "hold CONTROL…", compile: compileHold},
			"release": {usage: "release [CONTROL…]", compile: compileRelease},
			"press":   {usage: "press CONTROL… [for FRAMES]", compile: compilePress, runs: true},
			"switch":  {usage: "switch POSITION…", compile: compileSwitch},
			"random":  {usage: "random SEED [without CONTROL…], or: random off", compile: compileRandom},
			"input":   {usage: "input FILE, or: input off", compile: compileInput},

			"expect": {usage: "expect CONDITION", compile: compileExpect},
			"always": {usage: "always CONDITION", compile: compileAlways},
			"screen": {usage: "screen FILE.png", compile: compileScreen},

			"poke":  {usage: "poke ADDRESS VALUE…", compile: compilePoke},
			"set":   {usage: "set TARGET=VALUE…", compile: compileSet},
			"let":   {usage: "let NAME = VALUE", compile: compileLet},
			"print": {usage: "print VALUE…", compile: compilePrint},

			"repeat":  {usage: "repeat TIMES", compile: compileRepeat},
			"end":     {usage: "end, alone on a line, after the lines of a repeat", compile: misplaced},
			"test":    {usage: "test NAME", compile: misplaced},
			"include": {usage: "include FILE", compile: misplaced},
		}
	})
	return commandTable
}

func commandNames() []string { return slices.Sorted(maps.Keys(commands())) }

// otherWords are what other tools call the commands.
var otherWords = map[string]string{
	"wait": "run", "frames": "run", "assert": "expect", "check": "expect", "load": "rom", "screenshot": "screen", "echo": "print",
	"jsr": "call", "reset": "press reset", "select": "press select",
}

func hintForCommand(word string) string {
	if command, ok := otherWords[word]; ok {
		return "; did you mean " + command + "?"
	}
	return cmp.Or(suggest.Hint(word, commandNames()), "; choose from "+strings.Join(commandNames(), ", "))
}

func misplaced(*compiler, statement) (action, error) { return nil, errUsage }

func setROM(p *plan, s statement) error {
	if p.rom.command != "" {
		return fmt.Errorf("the test already has a ROM, from %s", p.rom.at)
	}
	p.rom = s
	return nil
}

func setCart(p *plan, s statement) error {
	scheme, ok := cart.Lookup(s.rest)
	if !ok {
		var names []string
		for _, scheme := range cart.Schemes() {
			names = append(names, scheme.Name)
		}
		return fmt.Errorf("there is no cartridge type %.40q%s", s.rest, suggest.Hint(s.rest, names))
	}
	p.setup.Scheme = scheme.Name
	return nil
}

func setTV(p *plan, s statement) error {
	p.setup.Standard = new(tia.Standard)
	return p.setup.Standard.UnmarshalText([]byte(s.rest))
}

func setController(port int) func(*plan, statement) error {
	return func(p *plan, s statement) error {
		p.setup.Controllers[port] = new(controller.Kind)
		return p.setup.Controllers[port].UnmarshalText([]byte(s.rest))
	}
}

func parseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("a seed is a decimal number from 0 up, and %.40q is none", text)
	}
	return seed, nil
}

func setSeed(p *plan, s statement) error {
	seed, err := parseSeed(s.rest)
	p.setup.Seed = &seed
	return err
}

func setSaveKey(p *plan, s statement) (err error) {
	p.saveKey, err = s.path()
	return err
}

func compileExpect(c *compiler, s statement) (action, error) {
	condition, err := c.expression(s.rest)
	return func(m *machine) error { return m.require(condition) }, err
}

func compileAlways(c *compiler, s statement) (action, error) {
	condition, err := c.expression(s.rest)
	return func(m *machine) error {
		if !slices.ContainsFunc(m.invariants, func(i invariant) bool { return i.condition == condition }) {
			m.invariants = append(m.invariants, invariant{s, condition, m.frames})
		}
		return nil
	}, err
}

func compilePoke(c *compiler, s statement) (action, error) {
	list, err := expr.CompileList(s.rest, c.addressScope())
	if err != nil && !strings.Contains(s.rest, "=") {
		return nil, err
	}
	if err != nil || len(list) < 2 {
		return nil, errUsage
	}
	return func(m *machine) (err error) {
		values := make([]int64, len(list)-1)
		for i := range values {
			if values[i], err = list[i+1].Eval(&m.env); err != nil {
				return err
			}
		}
		m.doubtIfEarly(s)
		return list[0].Poke(&m.env, values...)
	}, list[0].CheckPokable()
}

func compileSet(c *compiler, s statement) (action, error) {
	assignments, err := expr.CompileAssignments(s.rest, c.scope)
	if err == nil && len(assignments) == 0 {
		err = errUsage
	}
	return func(m *machine) error { m.doubtIfEarly(s); return m.assign(assignments) }, err
}

func (m *machine) assign(assignments []expr.Assignment) error {
	for _, assignment := range assignments {
		if err := assignment.Run(&m.env); err != nil {
			return err
		}
	}
	return nil
}

func compileLet(c *compiler, s statement) (action, error) {
	name, text, _ := strings.Cut(s.rest, "=")
	value, err := c.expression(strings.TrimSpace(text))
	if err != nil {
		return nil, err
	}
	index, err := c.variable(strings.TrimSpace(name))
	return func(m *machine) (err error) {
		m.env.Variables[index], err = value.Eval(&m.env)
		return err
	}, err
}

func compilePrint(c *compiler, s statement) (action, error) {
	const maxNotes = 10_000
	list, err := expr.CompileList(s.rest, c.scope)
	if err == nil && len(list) == 0 {
		err = errUsage
	}
	return func(m *machine) error {
		if len(m.notes) >= maxNotes {
			return fmt.Errorf("a test can print %d lines", maxNotes)
		}
		var parts []string
		for _, e := range list {
			value, err := e.Eval(&m.env)
			if err != nil {
				return err
			}
			parts = append(parts, e.String()+" = "+expr.Format(value))
		}
		m.note(s, m.when()+": "+strings.Join(parts, ", "))
		return nil
	}, err
}

func compileRepeat(c *compiler, s statement) (action, error) {
	times, err := c.count(s.rest)
	if err != nil {
		return nil, err
	}
	if c.depth++; c.depth > maxNesting {
		return nil, fmt.Errorf("repeats are nested more than %d deep", maxNesting)
	}
	body, err := c.block(&s)
	c.depth--
	return func(m *machine) error {
		n, err := times.get(&m.env)
		for i := 0; i < n && err == nil; i++ {
			if err = m.ctx.Err(); err == nil {
				err = m.perform(body)
			}
		}
		return err
	}, err
}
