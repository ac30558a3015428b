package sixtest

import (
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/text/plain"
)

// coverage counts how often each source line with an instruction ran, over all tests.
type coverage struct {
	mutex      sync.Mutex
	files      map[string]coveredFile
	sourceless map[string]bool // the ROMs that came without source lines
}

type coveredFile struct {
	source source.File
	counts map[int]uint64 // by line
}

func countInstructions(c *console.Console, hits []uint32) console.Observer {
	return console.Observer{Instruction: func(pc uint16) {
		if pc&cart.Base == 0 {
			return
		}
		memory, offset := c.Cart().Locate(pc)
		if memory == cart.ROM && offset < len(hits) && hits[offset] < math.MaxUint32 {
			hits[offset]++
		}
	}}
}

// add credits a line with the count of its busiest instruction. The use of a macro counts as well as its body.
func (c *coverage) add(program *loader.Program, hits []uint32) {
	lines := make(map[source.Position]uint32)
	for _, span := range program.Source().Spans() {
		if span.Content != source.Code || span.Library || span.Offset >= len(hits) {
			continue
		}
		lines[span.Position] = max(lines[span.Position], hits[span.Offset])
		for call := span.Call; call != nil; call = call.Outer {
			lines[call.Position] = max(lines[call.Position], hits[span.Offset])
		}
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.files == nil {
		c.files = map[string]coveredFile{}
		c.sourceless = map[string]bool{}
	}
	if len(lines) == 0 {
		c.sourceless[program.Path] = true
	}
	for position, count := range lines {
		if _, known := c.files[position.File]; !known {
			file, _ := program.Source().FindFile(position.File)
			c.files[position.File] = coveredFile{file, map[int]uint64{}}
		}
		c.files[position.File].counts[position.Line] += uint64(count)
	}
}

// missed returns the lines that never ran, joining those that have no line that did between them.
func missed(counts map[int]uint64) (ranges []string, total int) {
	first := 0
	for _, line := range slices.Sorted(maps.Keys(counts)) {
		switch {
		case counts[line] > 0:
			first = 0
			continue
		case first == 0:
			first = line
			ranges = append(ranges, strconv.Itoa(line))
		default:
			ranges[len(ranges)-1] = fmt.Sprintf("%d-%d", first, line)
		}
		total++
	}
	return ranges, total
}

func (c *coverage) report(out io.Writer) {
	row := func(ran, lines int, name string) {
		const permille = 1000 // rounded down, so that 100% means all
		fmt.Fprintf(out, "%5.1f%% %11s  %s\n", float64(permille*ran/lines)/10, fmt.Sprintf("%d/%d", ran, lines), name)
	}
	allRan, allLines := 0, 0
	for _, file := range slices.Sorted(maps.Keys(c.files)) {
		lines := len(c.files[file].counts)
		ranges, notRun := missed(c.files[file].counts)
		if notRun > 0 {
			file += "  not run: " + strings.Join(ranges, ", ")
		}
		row(lines-notRun, lines, plain.Text(file))
		allRan += lines - notRun
		allLines += lines
	}
	if allLines > 0 {
		row(allRan, allLines, "of all lines with code ran")
	}
	for _, path := range slices.Sorted(maps.Keys(c.sourceless)) {
		fmt.Fprintf(out, "%s has no source lines to cover; test its source, or put DASM's .lst file beside it\n",
			plain.Text(path))
	}
}
