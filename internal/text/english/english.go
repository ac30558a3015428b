// Package english words the parts of messages that depend on a number.
package english

import (
	"strconv"
	"strings"
)

// Count returns "1 frame" or "2 frames".
func Count[N int | int64](count N, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	if strings.HasSuffix(noun, "s") {
		noun += "e"
	}
	return strconv.FormatInt(int64(count), 10) + " " + noun + "s"
}
