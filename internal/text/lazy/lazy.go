// Package lazy puts off work that would otherwise lengthen the start of every command.
package lazy

import (
	"regexp"
	"sync"
)

// Regexp returns a function that gives a regular expression, which it compiles at its first call.
func Regexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
