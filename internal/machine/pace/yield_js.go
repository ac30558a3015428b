package pace

import (
	"syscall/js"
	"time"
)

var lastYield time.Time

// Yield is called often by work that may go on for long. In a browser, nothing is drawn and no key arrives while any
// goroutine runs, so there it lets the browser have a turn from time to time.
func Yield() {
	const longestTurn = 12 * time.Millisecond
	if time.Since(lastYield) < longestTurn {
		return
	}
	resumed := make(chan struct{})
	resume := js.FuncOf(func(js.Value, []js.Value) any {
		close(resumed)
		return nil
	})
	defer resume.Release()
	js.Global().Call("setTimeout", resume)
	<-resumed
	lastYield = time.Now()
}
