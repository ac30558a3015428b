package check

import (
	"slices"

	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/verify/decode"
)

// foldFindings hides each finding whose cause another finding already names. One crossing of a page can make a WSYNC
// late, and that can make a frame too long; the user needs to hear of it once.
func (k *Checker) foldFindings() {
	var tables []where.Place
	for _, finding := range k.findings.all {
		id := decode.IDOf(finding.origin)
		switch finding.Kind {
		case FrameLength:
			finding.folded = k.isLateByCrossing(finding.origin)
		case Overrun:
			lengthens := k.findings.byPlace[findingKey{FrameLength, id}] != nil
			finding.folded = lengthens || k.isLateByCrossing(finding.origin)
		case PageCrossing:
			// Several reads of one table have one remedy.
			if c := k.about(id).crosser; !c.latest.isBranch() && !finding.ignored {
				finding.folded = slices.Contains(tables, c.boundary)
				tables = append(tables, c.boundary)
			}
		default:
		}
	}
}

// isLateByCrossing reports whether an instruction is a WSYNC that has been late only because of a reported crossing.
func (k *Checker) isLateByCrossing(at where.Place) bool {
	w := k.about(decode.IDOf(at)).wsync
	if w == nil || w.ownFault {
		return false
	}
	for _, c := range k.crossers {
		if c.confirmed && c.delaysWSYNC == at && !k.findings.byPlace[keyOf(PageCrossing, c.latest.at)].ignored {
			return true
		}
	}
	return false
}
