//go:build !js

package desktop

import (
	"os"
	"syscall"
)

// endingSignals close the window as the user would, so that all is saved.
var endingSignals = []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}
