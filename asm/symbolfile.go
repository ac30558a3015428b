package asm

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// SymbolOrder is the order of a symbol file, numbered as by DASM's -T flag.
type SymbolOrder uint8

// The orders.
const (
	ByName SymbolOrder = iota
	ByValue
	BySource // as the source first defines them
)

var symbolFileHeadings = [...]string{
	ByName:   "--- Symbol List (sorted by symbol)",
	ByValue:  "--- Symbol List (sorted by address)",
	BySource: "--- Symbol List (sorted by order)",
}

// OrderOfSymbolFile returns the order that a symbol file's first line gives. It returns false for any other text.
func OrderOfSymbolFile(text []byte) (SymbolOrder, bool) {
	for order, heading := range symbolFileHeadings {
		if bytes.HasPrefix(text, []byte(heading)) {
			return SymbolOrder(order), true
		}
	}
	return ByName, false
}

// A symbolEntry is a line of a symbol file.
type symbolEntry struct {
	*symbol
	fullName, lowerName string
}

// SymbolFile returns the symbols in DASM's layout. A local name has the number of its scope in front.
func (r *Result) SymbolFile(order SymbolOrder) []byte {
	var entries []symbolEntry
	for _, sym := range r.a.symbols {
		name := sym.name
		switch {
		case !sym.seen || sym.class > classInstance:
			continue
		case sym.class == classInstance && name[0] == '.':
			name = strconv.Itoa(int(sym.scope)) + name
		case sym.class == classInstance:
			name = strconv.Itoa(int(sym.scope)) + "$" + name
		}
		entries = append(entries, symbolEntry{sym, name, strings.ToLower(name)})
	}
	slices.SortFunc(entries, order.compare)

	out := []byte(symbolFileHeadings[order] + "\n")
	for _, entry := range entries {
		out = entry.appendTo(out)
	}
	return append(out, "--- End of Symbol List.\n"...)
}

func (order SymbolOrder) compare(x, y symbolEntry) int {
	switch {
	case order == ByValue && x.n != y.n:
		return cmp.Compare(x.n, y.n)
	case order == BySource && x.rank != y.rank:
		return cmp.Compare(x.rank, y.rank)
	case x.lowerName != y.lowerName:
		return strings.Compare(x.lowerName, y.lowerName)
	}
	return strings.Compare(x.fullName, y.fullName)
}

func (e symbolEntry) appendTo(out []byte) []byte {
	const nameWidth = 24
	start := len(out)
	out = padTo(append(out, e.fullName...), start+nameWidth)
	out = appendHex(append(out, ' '), uint64(e.n), 4)
	isFormula := e.role == roleFormula
	hasFlags := e.used || isFormula
	for _, text := range [...]string{
		textOrSpaces(!e.known(), " ????"), textOrSpaces(e.text != nil, " str"), textOrSpaces(isFormula, " eqm"),
		textOrSpaces(hasFlags, " ("), textOrSpaces(e.used, "R"), textOrSpaces(isFormula, "S"), textOrSpaces(hasFlags,
			")"),
	} {
		out = append(out, text...)
	}
	if e.text != nil {
		out = append(out, ` "`+*e.text+`"`...)
	}
	return append(out, '\n')
}
