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
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/machine/where"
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

// hits counts how often each instruction ran in one test.
type hits struct {
	program  *loader.Program
	byOffset []uint32          // of the 6507's, in the image
	thumb    map[uint32]uint32 // of those that begin a statement of C, by address
}

func newHits(program *loader.Program) *hits {
	return &hits{program, make([]uint32, len(program.Image)), map[uint32]uint32{}}
}

// count watches a console. A copy of code in RAM counts for the code that it was copied from.
func (h *hits) count(c *console.Console) {
	copies := where.NewCopies(h.program.Image, h.program.Source())
	c.Observe(console.Observer{Instruction: func(pc uint16) {
		offset := copies.At(c, pc).Offset
		if 0 <= offset && offset < len(h.byOffset) && h.byOffset[offset] < math.MaxUint32 {
			h.byOffset[offset]++
		}
	}})
	if processor, code := c.Cart().ARM(), h.program.ARMSource(); processor != nil && len(code.Files()) > 0 {
		processor.Observe(func(addr uint32, _ bool) {
			if code.LineStartsAt(addr) != nil && h.thumb[addr] < math.MaxUint32 {
				h.thumb[addr]++
			}
		})
	}
}

// byLine credits a line with the count of its busiest instruction. The use of a macro counts as well as its body.
func (h *hits) byLine() map[source.Position]uint32 {
	lines := make(map[source.Position]uint32)
	for _, span := range h.program.Source().Spans() {
		if span.Content != source.Code || span.Library || span.Offset >= len(h.byOffset) {
			continue
		}
		lines[span.Position] = max(lines[span.Position], h.byOffset[span.Offset])
		for call := span.Call; call != nil; call = call.Outer {
			lines[call.Position] = max(lines[call.Position], h.byOffset[span.Offset])
		}
	}
	for position, addrs := range h.program.ARMSource().Statements() {
		if h.program.Source().Lines(position.File) == nil { // the compiler's library, whose source is not here
			continue
		}
		for _, addr := range addrs {
			lines[position] = max(lines[position], h.thumb[addr])
		}
	}
	return lines
}

func (c *coverage) add(hits *hits) {
	program, lines := hits.program, hits.byLine()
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
