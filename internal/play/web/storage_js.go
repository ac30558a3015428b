package web

import (
	"errors"
	"strings"
	"syscall/js"
)

// localStorage is the browser's, as a keyed.Store. It goes through the page's script, which catches what is thrown.
type localStorage struct{ script js.Value }

func (s localStorage) Get(key string) (text string, found bool) {
	value := s.script.Call("get", key)
	if value.IsNull() {
		return "", false
	}
	return value.String(), true
}

func (s localStorage) Set(key, text string) error { return errorOf(s.script.Call("set", key, text)) }

func (s localStorage) Delete(key string) { s.script.Call("delete", key) }

// Keys makes one call, because each is slow.
func (s localStorage) Keys() []string {
	return strings.Split(s.script.Call("keys").Call("join", "\x00").String(), "\x00")
}

// errorOf takes the script's answer: null, or what went wrong.
func errorOf(answer js.Value) error {
	if answer.IsNull() {
		return nil
	}
	return errors.New(answer.String())
}
