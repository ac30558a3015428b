package sixtest

import (
	"fmt"
	"os"
	"strings"
	"unicode"

	"github.com/sixer-emu/sixer/internal/build/project"
)

// setROM reads "rom [FILE] [OPTION…]", where the options are those of the command line.
func setROM(p *settings, s statement) error {
	if p.rom.command != "" {
		return fmt.Errorf("the test already has a ROM, from %s", p.rom.at)
	}
	if s.rest == "" {
		return errUsage
	}
	p.rom = s
	path, _ := s.path()
	if _, err := os.Stat(path); err == nil { // a file's name may hold what looks like an option
		return nil
	}
	var options string
	p.rom.rest, options = cutOptions(s.rest)
	for options != "" {
		var flag, value string
		flag, value, options = cutOption(options)
		if err := p.addBuildOption(s, flag, value); err != nil {
			return err
		}
	}
	return nil
}

func setVariant(p *settings, s statement) error { return p.addBuildOption(s, "--variant", s.rest) }

func (p *settings) addBuildOption(s statement, flag, value string) error {
	if value == "" {
		return errUsage
	}
	switch flag {
	case "-I":
		s.rest = value
		folder, err := s.path()
		p.build.Include = append(p.build.Include, folder)
		return err
	case "-D":
		p.build.Define(unquote(value))
	case "-M":
		p.build.DefineEQM(unquote(value))
	case "--variant":
		p.build.Variant = unquote(value)
	default:
		return errUsage
	}
	return nil
}

// cutOptions parts text at the first word that is an option.
func cutOptions(text string) (name, options string) {
	for rest := text; rest != ""; {
		word, following := cutQuotedWord(rest)
		for _, flag := range []string{"-I", "-D", "-M", "--"} {
			if strings.HasPrefix(word, flag) {
				return strings.TrimSpace(text[:len(text)-len(rest)]), rest
			}
		}
		rest = following
	}
	return text, ""
}

// cutOption takes the first option, whose value may be joined to its flag or follow it.
func cutOption(text string) (flag, value, rest string) {
	word, rest := cutQuotedWord(text)
	if strings.HasPrefix(word, "--") {
		flag, value, _ = strings.Cut(word, "=")
	} else {
		flag, value = word[:min(len(word), 2)], word[min(len(word), 2):]
	}
	if value == "" {
		value, rest = cutQuotedWord(rest)
	}
	return flag, value, rest
}

// cutQuotedWord is cutWord for words that may hold spaces within quotation marks.
func cutQuotedWord(text string) (word, rest string) {
	quoted := false
	for i, r := range text {
		switch {
		case r == '"':
			quoted = !quoted
		case unicode.IsSpace(r) && !quoted:
			return text[:i], strings.TrimSpace(text[i:])
		}
	}
	return text, ""
}

// describeBuild returns the options of a "rom" line in a script at path.
func describeBuild(path string, build project.Options) (options []string, err error) {
	for _, folder := range build.Include {
		name, err := relativePath(path, folder)
		if err != nil {
			return nil, err
		}
		options = append(options, "-I"+name)
	}
	for _, define := range build.Defines {
		flag := "-D"
		if define.Lazy {
			flag = "-M"
		}
		options = append(options, flag+quote(define.Name+"="+define.Expression))
	}
	if build.Variant != "" {
		options = append(options, "--variant "+quote(build.Variant))
	}
	return options, nil
}
