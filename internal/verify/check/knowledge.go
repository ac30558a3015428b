package check

import (
	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/verify/decode"
)

// knowledge is what has been learnt about a program. Unlike a State, it stays true when the console goes back in time.
type knowledge struct {
	usualLines int
	hasSource  bool
	hasLibrary bool
	places     []placeFacts // by decode.ID
	crossers   []*crosser
}

// placeFacts is what has been learnt about the instruction at one place.
type placeFacts struct {
	marks    marks
	reads    readCounts
	landings landings
	undriven *suspect // nil unless it has read the TIA in a survey
	wsync    *wsync   // nil unless it has written WSYNC
	crosser  *crosser // nil unless it has been suspected of crossing a page by mistake
}

// marks is a set of facts that are true or false.
type marks uint8

const (
	sourceHasCode marks = 1 << iota // the source has an instruction there
	inLibrary                       // the source's author did not write it, as with the kernel of batari Basic
	hasRun                          // it has run as an instruction
	isOrdinary                      // it has run, and nothing needs doing just because the program gets there
	waitsForTimer                   // it reads the timer in a loop
)

func newKnowledge(image []byte, symbols *source.Map, usualLines int) *knowledge {
	known := &knowledge{
		usualLines: usualLines,
		places:     make([]placeFacts, decode.IDCount(image)),
	}
	for _, span := range symbols.Spans() {
		if span.Content != source.Code {
			continue
		}
		facts := known.about(decode.IDOf(where.Place{Offset: span.Offset}))
		facts.marks |= sourceHasCode
		known.hasSource = true
		if span.Library {
			facts.marks |= inLibrary
			known.hasLibrary = true
		}
	}
	return known
}

// about returns the facts of a place. The pointer is good until the next call.
func (known *knowledge) about(id decode.ID) *placeFacts {
	for int(id) >= len(known.places) {
		known.places = append(known.places, placeFacts{})
	}
	return &known.places[id]
}

func (known *knowledge) is(place where.Place, mark marks) bool {
	return known.about(decode.IDOf(place)).marks&mark != 0
}
