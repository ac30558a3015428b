// Package suggest finds the known name that a misspelt one most likely stands for.
package suggest

import (
	"cmp"
	"strings"
)

// longest bounds the work: names longer than this get no suggestion.
const longest = 64

// Nearest returns the name that is fewest edits from word, ignoring letter case, or "" if none is close.
// Of equally near names it returns the nearest in letter case, and then the first in the alphabet.
func Nearest(word string, names []string) (found string) {
	if len(word) > longest {
		return ""
	}
	lower := strings.ToLower(word)
	best := max(1, (len(word)+1)/3)
	for _, name := range names {
		if len(name) > len(word)+best || len(name) < len(word)-best {
			continue
		}
		if d := distance(lower, strings.ToLower(name)); d < best || d == best && winsTie(word, name, found) {
			found, best = name, d
		}
	}
	return found
}

func winsTie(word, name, other string) bool {
	return other == "" || cmp.Or(distance(word, name)-distance(word, other), strings.Compare(name, other)) < 0
}

// Hint returns a clause to end a message with, or "" if no name is close.
func Hint(word string, names []string) string { return Clause(Nearest(word, names)) }

// Clause returns the clause that suggests a name, or "" for no name.
func Clause(name string) string {
	if name == "" {
		return ""
	}
	return "; did you mean " + name + "?"
}

// distance counts insertions, deletions, changes and swaps of neighbours.
func distance(a, b string) int {
	var rows [3][2 * longest]int
	b = b[:min(len(b), 2*longest-1)]
	for i := range len(a) + 1 {
		row, above, twoAbove := &rows[i%3], &rows[(i+2)%3], &rows[(i+1)%3]
		for j := range len(b) + 1 {
			switch {
			case i == 0 || j == 0:
				row[j] = i + j
			case a[i-1] == b[j-1]:
				row[j] = above[j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				row[j] = 1 + min(twoAbove[j-2], above[j], row[j-1])
			default:
				row[j] = 1 + min(above[j-1], above[j], row[j-1])
			}
		}
	}
	return rows[len(a)%3][len(b)]
}
