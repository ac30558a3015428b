package asm

import "fmt"

// A frame is a file or a use of a macro whose statements are being run.
type frame struct {
	file     *file
	body     []*statement
	above    int32 // the number of the line before the body
	next     int
	call     int32 // what led here: an index into calls, or 0 for the main file
	blocks   int   // how many were open at its start
	unlisted bool
	name     string // of a file, as the INCLUDE spells it

	macro      *macro // nil for a file
	arguments  string
	outerScope scopes
	expanded   []*statement // its entry in expansions, once that is needed
}

// A call is an INCLUDE or a use of a macro. It is kept to the end of the pass, for messages and the source map.
type call struct {
	site  site
	macro *macro // nil for an INCLUDE
}

func (a *assembler) push(f frame) {
	if len(a.frames) > 0 {
		a.work += 4 * statementWork
		f.call = int32(len(a.calls))
		a.calls = append(withRoom(a.calls, 1), call{a.site(), f.macro})
	}
	f.blocks = len(a.blocks)
	a.frames = append(a.frames, f)
	a.frame = &a.frames[len(a.frames)-1]
}

func (a *assembler) enterFile(f *file, name string) {
	if !f.parsed {
		a.parseFile(f)
	}
	a.push(frame{file: f, body: f.statements, name: name})
	if a.options.Listing != NoListing {
		a.listNote(fmt.Sprintf("------- FILE %s LEVEL %d PASS %d", name, a.includeLevel(), a.pass))
	}
}

func (a *assembler) includeLevel() (level int) {
	for _, f := range a.frames {
		if f.macro == nil {
			level++
		}
	}
	return level
}

// finishFrame leaves a frame that has run to its end.
func (a *assembler) finishFrame() {
	a.reportBlocksLeftOpen()
	wasFile := a.frame.macro == nil
	a.leaveFrame()
	if wasFile && len(a.frames) > 0 {
		a.listNote("------- FILE " + a.frame.name)
	}
}

func (a *assembler) leaveFrame() {
	a.closeBlocks(a.frame.blocks)
	if a.frame.macro != nil {
		a.scope = a.frame.outerScope
	}
	a.frames = a.frames[:len(a.frames)-1]
	if len(a.frames) > 0 {
		a.frame = &a.frames[len(a.frames)-1]
	}
}

// end skips the rest of the current file.
func (a *assembler) end(*statement) {
	for a.frame.macro != nil {
		a.leaveFrame()
	}
	a.closeBlocks(a.frame.blocks)
	a.frame.body = a.frame.body[:a.frame.next]
}
