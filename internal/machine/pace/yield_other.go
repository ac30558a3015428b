//go:build !js

package pace

// Yield is called often by work that may go on for long. Only a browser needs it.
func Yield() {}
