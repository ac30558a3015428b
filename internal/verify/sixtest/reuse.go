package sixtest

import (
	"reflect"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

// A usedConsole can serve another test of the same program and setup. It has decoded much of the program already,
// which in a short test of an ARM game is a tenth of the work.
type usedConsole struct {
	program *loader.Program
	setup   loader.Setup
	console *console.Console
	powerOn console.Snapshot
}

// consoleFor returns a console as it is at power-on.
func (s *suite) consoleFor(program *loader.Program, setup loader.Setup) (*usedConsole, error) {
	used, found := s.usedConsoles.Get().(*usedConsole)
	if found && used.program == program && reflect.DeepEqual(used.setup, setup) {
		used.console.Restore(&used.powerOn)
		return used, nil
	}
	c, err := program.PowerOn(setup)
	if err != nil {
		return nil, err
	}
	used = &usedConsole{program: program, setup: setup, console: c}
	c.Save(&used.powerOn)
	return used, nil
}

// passOnConsole is for the end of a test that has passed. A console that counts coverage or is tied to a file stays.
func (m *machine) passOnConsole() {
	if setup := m.used.setup; m.hits == nil && setup.SaveKey == nil && setup.Flash == nil {
		m.suite.usedConsoles.Put(m.used)
	}
}
