package source

import (
	"strconv"
	"strings"

	"github.com/sixer-emu/sixer/internal/text/lazy"
)

// A basicStatement is a line of batari Basic, as the compiler quotes it in a comment before its assembly.
type basicStatement struct {
	assemblyLine int // of the comment
	line         int // in the BASIC source; 0 until it is known
	text         string
}

var (
	// numberedMark is the comment of today's compiler: ".L03 ;;line 4;;  x = 1". A line that has only a label gets the
	// label on a line of its own, and then the comment.
	numberedMark = lazy.Regexp(`^\S*\s+;;line (\d+);; ?(.*)`)
	// plainMark is that of earlier versions, which give no number: ".L03 ;  x = 1", or ".10 ; 10 x = 1".
	plainMark = lazy.Regexp(`^(?:\.(\w+))?\s+; (.*)`)
	// The compiler reports a bank's free space after the bank's last statement, and after the program's graphics.
	endOfBank    = lazy.Regexp(`^\s+if ECHO(\d+|FIRST)\b|^\s+echo "\s+",\s*\[\((scoretable|start_bank)`)
	blockComment = lazy.Regexp(`(?s)/\*.*?\*/`)
)

// isFromBasic reports whether batari Basic wrote some assembly. It labels the first statement that has no label .L00.
func isFromBasic(assembly string) bool {
	return strings.Contains(assembly, "\ngame") &&
		(strings.Contains(assembly, "\n.L00 ") || strings.Contains(assembly, " ;;line "))
}

// findStatements returns the statements that are quoted in the compiler's assembly.
func findStatements(assembly []string) []basicStatement {
	var numbered, plain []basicStatement
	compiled := false
	for i, line := range assembly {
		if strings.TrimSpace(line) == "game" { // the label before the first statement
			compiled = true
		}
		if !compiled || !strings.Contains(line, ";") {
			continue
		}
		if match := numberedMark().FindStringSubmatch(line); match != nil {
			number, _ := strconv.Atoi(match[1])
			if number > 0 && number <= maxListedLine && essence(match[2]) != "" {
				numbered = append(numbered, basicStatement{i + 1, number, match[2]})
			}
		} else if match := plainMark().FindStringSubmatch(line); match != nil && isPlainMark(match, assembly[i-1]) {
			plain = append(plain, basicStatement{assemblyLine: i + 1, text: match[2]})
		}
	}
	if len(numbered) > 0 {
		return numbered
	}
	return plain
}

// isPlainMark tells the compiler's comments from those in the kernel.
func isPlainMark(match []string, previous string) bool {
	label, text := match[1], match[2]
	if label == "" {
		return essence(text) != "" && strings.TrimSpace(previous) == "."+strings.TrimSpace(text)
	}
	return essence(text) != "" && (strings.HasPrefix(label, "L0") || strings.HasPrefix(text, label))
}

// essence returns a line without what the compiler changes as it quotes it: spaces and comments.
func essence(line string) string {
	code, _, _ := strings.Cut(line, ";")
	var kept strings.Builder
	for word := range strings.FieldsSeq(code) {
		if word == "rem" {
			kept.WriteString(word)
			break
		}
		kept.WriteString(word)
	}
	before, _, _ := strings.Cut(kept.String(), ":rem")
	return before
}

// essences returns the essence of each line of a BASIC source.
func essences(text string) []string {
	text = blockComment().ReplaceAllStringFunc(text, func(comment string) string {
		return strings.Repeat("\n", strings.Count(comment, "\n"))
	})
	lines := strings.Split(strings.ToValidUTF8(text, "\uFFFD"), "\n")
	for i, line := range lines {
		lines[i] = essence(line)
	}
	return lines
}

// locateStatements finds each statement in a BASIC source, and sets its line. If one is missing it changes nothing and
// returns false. It goes by the text, because the compiler's count slips in some blocks, and old versions have none.
func locateStatements(statements []basicStatement, text string) bool {
	lines := essences(text)
	found := make([]int, len(statements))
	next := 0
	for i, statement := range statements {
		wanted := essence(statement.text)
		for next < len(lines) && lines[next] != wanted {
			next++
		}
		if next == len(lines) {
			return false
		}
		next++
		found[i] = next
	}
	for i := range statements {
		statements[i].line = found[i]
	}
	return true
}

// textOf returns a source that has only the statements, each on its line.
func textOf(statements []basicStatement) string {
	var text strings.Builder
	line := 1
	for _, statement := range statements {
		if statement.line >= line {
			text.WriteString(strings.Repeat("\n", statement.line-line) + statement.text + "\n")
			line = statement.line + 1
		}
	}
	return text.String()
}

// An origin is the line of BASIC that a line of assembly came from.
type origin struct {
	line int
	text string
	// mayTrail marks the lines after a bank's last statement. Their code is that statement's, but their data may be
	// the graphics of the whole program.
	mayTrail bool
}

// originsOf returns the origin of each line of assembly that has one, by its number.
func originsOf(assembly []string, statements []basicStatement, text string) map[int]origin {
	origins := make(map[int]origin)
	basic := essences(text)
	for i, statement := range statements {
		end := len(assembly) + 1
		if i+1 < len(statements) {
			end = statements[i+1].assemblyLine
		}
		from := origin{line: statement.line, text: statement.text}
		for number := statement.assemblyLine; number < end; number++ {
			if endOfBank().MatchString(assembly[number-1]) {
				end = number
				from.mayTrail = true
			}
		}
		if from.text != "" && assembly[statement.assemblyLine-1][0] != '.' { // its label is on the line before
			origins[statement.assemblyLine-1] = from
		}
		isInline := strings.HasSuffix(essence(statement.text), "asm")
		for number := statement.assemblyLine; number < end; number++ {
			if isInline {
				from = from.followInline(assembly[number-1], basic)
			}
			origins[number] = from
		}
	}
	return origins
}

// followInline moves on to the next line of an asm block, if that is the line of assembly.
func (o origin) followInline(assembly string, basic []string) origin {
	wanted := essence(assembly)
	if wanted == "" {
		return o
	}
	next := o.line
	for next < len(basic) && basic[next] == "" {
		next++
	}
	if next < len(basic) && basic[next] == wanted {
		return origin{line: next + 1, text: assembly, mayTrail: o.mayTrail}
	}
	return o
}
