package asm

import "unicode/utf8"

// What a byte can be. Tables spare the branches that text makes hard to predict.
const (
	blank = 1 << iota // counting a form feed and the Ctrl-Z that ends a DOS file
	labelEnd
	inName
	intricate // it makes the end of a line's code harder to find, marks a macro's argument, or is not ASCII
)

var classes, digits = func() (classes, digits [256]byte) {
	for class, members := range map[byte]string{
		blank: " \t\f\x1A", labelEnd: "=:", intricate: "\"'{\r\x00",
		inName: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.@",
	} {
		for _, c := range members {
			classes[c] |= class
		}
	}
	for c := range digits {
		digits[c] = 16
		if c >= utf8.RuneSelf {
			classes[c] |= intricate
		}
	}
	for value := range byte(16) {
		digits["0123456789abcdef"[value]], digits["0123456789ABCDEF"[value]] = value, value
	}
	return classes, digits
}()

func isBlank(c byte) bool    { return classes[c]&blank != 0 }
func endsLabel(c byte) bool  { return classes[c]&(blank|labelEnd) != 0 }
func isNameByte(c byte) bool { return classes[c]&inName != 0 }
func isDigit(c byte) bool    { return c-'0' <= 9 }

// digit returns the value of a hexadecimal digit, or 16.
func digit(c byte) int64 { return int64(digits[c]) }

func isPlain(code string) bool {
	var all byte
	for i := range len(code) {
		all |= classes[code[i]]
	}
	return all&intricate == 0
}
