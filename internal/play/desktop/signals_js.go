package desktop

import "os"

// endingSignals never come in a browser.
var endingSignals = []os.Signal{os.Interrupt}
