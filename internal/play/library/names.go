package library

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/sixer-emu/sixer/internal/machine/known"
	"github.com/sixer-emu/sixer/internal/text/lazy"
)

// A Name is what a ROM is called. All but the title may be empty.
type Name struct {
	Title   string `json:"title"`
	Variant string `json:"variant,omitzero"` // what tells it from others of its title, such as "PAL, prototype"
	Maker   string `json:"maker,omitzero"`
	Year    string `json:"year,omitzero"`
}

var (
	bracketed = lazy.Regexp(`[(\[]([^()\[\]]*)[)\]]`)
	year      = lazy.Regexp(`^(?:\d\d?-\d\d?-)?(19[789]\d|20\d\d)(?:-\d\d){0,2}$`)
	// variantWord matches a word that is no part of a title: a TV standard, a version or a date.
	variantWord = lazy.Regexp(`(?i)^((ntsc|pal|secam)-?([56]0)?|(v|rc|rev|beta)\d[\d.]*[a-z]?|\d+\.[\d.]+|` +
		`beta|final|demo|wip|proto(type)?|20\d{6}|\d{1,4}-\d\d?-\d{2,4})$`)
	// runTogether matches where two words of a name such as "SpaceRocks" meet.
	runTogether = lazy.Regexp(`(\p{Ll})(\p{Lu}\p{Ll})`)
)

// nameOf names an image by the table of known games or, failing that, by its file.
func nameOf(fileName string, listed *known.Game) Name {
	fromFile := tidy(fileName)
	if listed == nil || listed.Title == "" {
		return fromFile
	}
	title, notes := splitNotes(listed.Title)
	return Name{
		Title: title, Variant: cmp.Or(strings.Join(notes, ", "), fromFile.Variant),
		Maker: cmp.Or(listed.Maker, fromFile.Maker), Year: cmp.Or(listed.Year, fromFile.Year),
	}
}

// splitNotes parts a title from the notes in brackets that follow it.
func splitNotes(text string) (title string, notes []string) {
	start := strings.IndexAny(text, "([")
	if start <= 0 {
		return strings.TrimSpace(text), nil
	}
	for _, match := range bracketed().FindAllStringSubmatch(text[start:], -1) {
		if note := strings.TrimSpace(match[1]); note != "" && note != "!" { // "[!]" marks a good dump
			notes = append(notes, note)
		}
	}
	return strings.TrimSpace(text[:start]), notes
}

// tidy reads a file's name, such as "Kite! (2019) (Maker) (PAL).a26" or "space_rocks_v1.2_NTSC.bas.bin".
func tidy(fileName string) (name Name) {
	stem := strings.TrimSuffix(fileName, ".gz")
	stem = strings.TrimSuffix(stem, filepath.Ext(stem))
	stem = strings.TrimSuffix(stem, ".bas") // which batari Basic leaves there
	stem = norm.NFC.String(strings.ToValidUTF8(stem, "?"))
	title, notes := splitNotes(strings.ReplaceAll(stem, "_", " "))
	if !strings.Contains(title, " ") && title == strings.ToLower(title) && !strings.ContainsAny(title, "0123456789") {
		title = strings.ReplaceAll(title, "-", " ")
	}
	words := strings.Fields(title)
	for len(words) > 1 && (variantWord().MatchString(words[len(words)-1]) || words[len(words)-1] == "-") {
		if last := words[len(words)-1]; last != "-" {
			notes = slices.Insert(notes, 0, last)
		}
		words = words[:len(words)-1]
	}
	name.Title = cmp.Or(asTitle(words), fileName)
	name.takeNotes(notes)
	return name
}

func asTitle(words []string) string {
	title := strings.Join(words, " ")
	if title == strings.ToLower(title) {
		for i, word := range words {
			first, size := utf8.DecodeRuneInString(word)
			words[i] = string(unicode.ToUpper(first)) + word[size:]
		}
		title = strings.Join(words, " ")
	} else if len(words) == 1 {
		title = runTogether().ReplaceAllString(title, "$1 $2")
	}
	if rest, found := strings.CutSuffix(title, ", The"); found {
		return "The " + rest
	}
	return title
}

// takeNotes follows the custom of collections, which put the maker straight after the year.
func (n *Name) takeNotes(notes []string) {
	var others []string
	afterYear := false
	for _, note := range notes {
		date := year().FindStringSubmatch(note)
		firstWord, _, _ := strings.Cut(strings.ReplaceAll(note, ",", " "), " ")
		switch {
		case date != nil && n.Year == "":
			n.Year = date[1]
			if note != n.Year { // a whole date tells builds apart
				others = append(others, note)
			}
		case afterYear && n.Maker == "" && !variantWord().MatchString(firstWord):
			n.Maker = note
		default:
			others = append(others, note)
		}
		afterYear = date != nil
	}
	n.Variant = strings.Join(others, ", ")
}

func withoutArticle(title string) string {
	const article = "the "
	if len(title) > len(article) && strings.EqualFold(title[:len(article)], article) {
		return title[len(article):]
	}
	return title
}

// fold leaves only the letters and digits of some text, in lower case and without accents. It keeps a plus sign, which
// is all that tells some games from those that they improve on.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '+' {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(text))
}

// sortKey returns a text that sorts as a title should: word by word, with 9 before 10.
func sortKey(title string) string {
	const digits = 10
	words := strings.Fields(title)
	for i, word := range words {
		word = fold(word)
		number := len(word) - len(strings.TrimLeft(word, "0123456789"))
		if number > 0 {
			word = strings.Repeat("0", max(digits-number, 0)) + word
		}
		words[i] = word
	}
	return strings.Join(words, " ")
}
