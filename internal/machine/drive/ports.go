package drive

import (
	"fmt"
	"strings"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/controls"
)

// Unheeded returns a message for each port in which the log works a control that the controller there lacks.
func (l *Log) Unheeded(kinds [2]controller.Kind) (messages []string) {
	for port, side := range []string{"left", "right"} {
		for _, change := range l.Changes {
			if !kinds[port].Heeds(change.Input.Ports[port]) {
				messages = append(messages, fmt.Sprintf(
					"the %s port has %q, which ignores %s in frame %s; --%[1]s CONTROLLER plugs in another",
					side, kinds[port], Ignored(kinds[port], port, change.Input), change.Moment))
				break
			}
		}
	}
	return messages
}

// Ignored names the controls of an input that the controller in a port lacks.
func Ignored(kind controller.Kind, port int, input console.Input) string {
	var names []string
	for _, control := range controls.All() {
		var alone console.Input
		control.Set(&alone, control.Get(input))
		if !kind.Heeds(alone.Ports[port]) {
			names = append(names, control.Name)
		}
	}
	return strings.Join(names, " and ")
}
