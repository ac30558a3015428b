// Package english words the parts of messages that depend on a number.
package english

import (
	"fmt"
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

// Hex writes a number as a 6502 programmer does: "$0F" or "$F000". A negative one stays decimal.
func Hex[N int | int64](n N) string {
	switch {
	case n < 0:
		return fmt.Sprint(n)
	case n <= 0xFF:
		return fmt.Sprintf("$%02X", n)
	}
	return fmt.Sprintf("$%04X", n)
}
