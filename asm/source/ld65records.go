package source

import (
	"errors"
	"strconv"
	"strings"
)

// A record is a line of ld65's debug file, without its first word: key=value pairs, parted by commas.
type record string

// text returns the value of a key, without quotes, or "".
func (r record) text(key string) string {
	for rest := string(r); rest != ""; {
		var name, value string
		name, rest, _ = strings.Cut(rest, "=")
		if quoted, isQuoted := strings.CutPrefix(rest, `"`); isQuoted {
			value, rest, _ = strings.Cut(quoted, `"`)
			rest = strings.TrimPrefix(rest, ",")
		} else {
			value, rest, _ = strings.Cut(rest, ",")
		}
		if name == key {
			return value
		}
	}
	return ""
}

func (r record) has(key string) bool { return r.text(key) != "" }

// number returns the value of a key, or 0.
func (r record) number(key string) int {
	n, _ := strconv.ParseInt(r.text(key), 0, 64)
	return int(int32(n))
}

// records are those of one kind, in the order of their ids, which count from 0.
type records []record

// get returns the record whose id a text gives, or "" if there is none.
func (list records) get(id string) record {
	if i, err := strconv.Atoi(id); err == nil && 0 <= i && i < len(list) {
		return list[i]
	}
	return ""
}

// all returns the records of a list of ids, such as "3+4+9".
func (list records) all(ids string) []record {
	var found []record
	for id := range strings.SplitSeq(ids, "+") {
		if r := list.get(id); r != "" {
			found = append(found, r)
		}
	}
	return found
}

// debugFile has the records that a Map needs.
type debugFile struct{ files, lines, modules, segments, spans, scopes, symbols records }

// IsLD65 reports whether a text is a debug file, such as "ld65 --dbgfile" writes.
func IsLD65(text string) bool { return strings.HasPrefix(text, "version\tmajor=") }

func parseDebugFile(text string) (*debugFile, error) {
	if !strings.HasPrefix(text, "version\tmajor=2,") {
		return nil, errors.New("it is not in version 2 of ld65's format")
	}
	d := new(debugFile)
	kinds := map[string]*records{
		"file": &d.files, "line": &d.lines, "mod": &d.modules, "seg": &d.segments, "span": &d.spans,
		"scope": &d.scopes, "sym": &d.symbols,
	}
	for line := range strings.Lines(text) {
		kind, rest, _ := strings.Cut(strings.TrimRight(line, "\r\n"), "\t")
		list := kinds[kind]
		if list == nil {
			continue
		}
		if record(rest).text("id") != strconv.Itoa(len(*list)) {
			return nil, errors.New("it is damaged: its " + kind + " lines are not numbered in order")
		}
		*list = append(*list, record(rest))
	}
	return d, nil
}
