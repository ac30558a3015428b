// Package progress draws a bar on a terminal while a long run goes on.
package progress

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"
)

const (
	// delay spares a short run its bar.
	delay     = 400 * time.Millisecond
	interval  = 100 * time.Millisecond
	width     = 24
	eraseLine = "\r\x1b[K"
)

// A Bar may be used by several goroutines. A nil Bar draws nothing.
type Bar struct {
	mutex    sync.Mutex
	terminal io.Writer
	due      time.Time
	drawn    bool
}

// New returns a bar for a terminal, or nil if the terminal is nil.
func New(terminal io.Writer) *Bar {
	if terminal == nil {
		return nil
	}
	return &Bar{terminal: terminal, due: time.Now().Add(delay)}
}

// Show draws the bar and "done/total what", unless it was drawn a moment ago. It is cheap enough to call each frame.
func (b *Bar) Show(done, total int, what string) {
	if b == nil {
		return
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if time.Now().Before(b.due) {
		return
	}
	b.due = time.Now().Add(interval)
	b.drawn = true
	full := min(width*done/max(total, 1), width)
	bar := strings.Repeat("█", full) + strings.Repeat("░", width-full)
	fmt.Fprintf(b.terminal, "%s%s %d/%d %s", eraseLine, bar, done, total, what)
}

// Erase takes the bar off the screen, so that other text can be printed.
func (b *Bar) Erase() {
	if b == nil {
		return
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.drawn {
		fmt.Fprint(b.terminal, eraseLine)
		b.drawn = false
	}
}
