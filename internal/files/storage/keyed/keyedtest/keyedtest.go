// Package keyedtest stands in for a browser's storage.
package keyedtest

import (
	"maps"
	"slices"
)

// A Store is a keyed.Store in memory.
type Store struct {
	Texts   map[string]string
	Refusal error // if set, every Set fails with it
}

// Get implements keyed.Store.
func (s *Store) Get(key string) (text string, found bool) {
	text, found = s.Texts[key]
	return text, found
}

// Set implements keyed.Store.
func (s *Store) Set(key, text string) error {
	if s.Refusal == nil {
		s.Texts[key] = text
	}
	return s.Refusal
}

// Delete implements keyed.Store.
func (s *Store) Delete(key string) { delete(s.Texts, key) }

// Keys implements keyed.Store.
func (s *Store) Keys() []string { return slices.Collect(maps.Keys(s.Texts)) }
