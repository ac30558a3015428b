package sixtest

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/sixer-emu/sixer/internal/text/suggest"
)

// A command either describes the machine, through setting, or does something to it, through compile.
type command struct {
	usage   string
	setting func(*settings, statement) error
	// compile reads a statement's arguments, and returns what to do when its turn comes.
	compile    func(*compiler, statement) (action, error)
	runs       bool // the machine, after which no setting may come
	endsFrames bool // or may do so
}

var (
	commandTable map[string]command
	commandsOnce sync.Once
)

// commands returns the table of commands. A plain variable will not do, because "repeat" refers to the table.
func commands() map[string]command {
	commandsOnce.Do(func() {
		commandTable = map[string]command{
			"rom": {
				usage:   "rom [FILE] [-IFOLDER] [-DNAME=VALUE] [-MNAME=VALUE] [--variant NAME]",
				setting: setROM,
			},
			"variant":  {usage: "variant NAME", setting: setVariant},
			"cart":     {usage: "cart TYPE", setting: setCart},
			"tv":       {usage: "tv STANDARD", setting: setTV},
			"left":     {usage: "left CONTROLLER", setting: setController(0)},
			"right":    {usage: "right CONTROLLER", setting: setController(1)},
			"power-on": {usage: "power-on SEED, or: power-on ram:SEED", setting: setPowerOn},
			"game":     {usage: "game NUMBER, from 1", setting: setGame},
			"savekey":  {usage: "savekey FILE", setting: setSaveKey},

			"run": {
				usage:   "run FRAMES, or: run to LABEL [if CONDITION] [within FRAMES]",
				compile: compileRun, runs: true, endsFrames: true,
			},
			"until": {usage: "until CONDITION [within FRAMES]", compile: compileUntil, runs: true, endsFrames: true},
			"step": {
				usage:   "step [INSTRUCTIONS], or: step until CONDITION [within FRAMES]",
				compile: compileStep, runs: true, endsFrames: true,
			},
			"call":   {usage: "call LABEL [TARGET=VALUE…] [within FRAMES]", compile: compileCall, runs: true},
			"reboot": {usage: "reboot", compile: compileReboot, runs: true},

			"hold":    {usage: "hold CONTROL…", compile: compileHold},
			"release": {usage: "release [CONTROL…]", compile: compileRelease},
			"press":   {usage: "press CONTROL… [for FRAMES]", compile: compilePress, runs: true, endsFrames: true},
			"switch":  {usage: "switch POSITION…", compile: compileSwitch},
			"random":  {usage: "random SEED [without CONTROL…], or: random off", compile: compileRandom},
			"input":   {usage: "input FILE, or: input off", compile: compileInput},

			"expect": {usage: "expect CONDITION", compile: compileExpect},
			"always": {usage: "always CONDITION", compile: compileAlways},
			"screen": {usage: "screen FILE.png", compile: compileScreen},
			"print":  {usage: "print VALUE…", compile: compilePrint},

			"poke": {usage: "poke ADDRESS VALUE…", compile: compilePoke},
			"set":  {usage: "set TARGET=VALUE…", compile: compileSet},

			"let":     {usage: "let NAME = VALUE", compile: compileLet},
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
	"wait": "run", "frames": "run", "assert": "expect", "check": "expect", "load": "rom", "screenshot": "screen",
	"echo": "print", "jsr": "call", "reset": "press reset", "select": "press select",
}

func hintForCommand(word string) string {
	if command, ok := otherWords[word]; ok {
		return "; did you mean " + command + "?"
	}
	return cmp.Or(suggest.Hint(word, commandNames()), "; choose from "+strings.Join(commandNames(), ", "))
}

func misplaced(*compiler, statement) (action, error) { return nil, errUsage }
