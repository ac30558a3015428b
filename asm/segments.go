package asm

// A segment has its own address, and maybe a second one, set by RORG, at which its code will run.
type segment struct {
	name               string
	uninitialised      bool // it reserves addresses and puts out nothing
	relocated          bool
	inRAM              bool // the last ORG was to the console's RAM, and nothing has passed its end
	origin, relocation value
	first, firstRun    value // the first ORG and RORG of the pass
	orgAt              site  // the last ORG
}

// pc returns the address that a label would get.
func (s *segment) pc() value {
	if s.relocated {
		return s.relocation
	}
	return s.origin
}

func (s *segment) advance(size int) {
	s.origin.n += int64(size)
	if s.relocated {
		s.relocation.n += int64(size)
	}
}

// forget makes the segment's addresses unknown, for a new pass.
func (s *segment) forget(missing *symbol) {
	s.relocated = false
	s.inRAM = false
	for _, address := range []*value{&s.origin, &s.relocation, &s.first, &s.firstRun} {
		address.missing = missing
	}
	s.orgAt = site{}
}

func (a *assembler) selectSegment(name string, uninitialised bool) {
	a.segment = a.segmentNamed[name]
	if a.segment == nil {
		a.work += recordWork
		a.segment = &segment{name: name, uninitialised: uninitialised}
		a.segment.forget(a.dot)
		a.segments = append(a.segments, a.segment)
		a.segmentNamed[name] = a.segment
	}
}

func (a *assembler) seg(s *statement) {
	a.selectSegment(squeezeBlanks(s.operand()), s.extension == extUninitialised)
	a.unsized = a.unsized[:0]
	a.defineLabel(s)
}

func (a *assembler) org(s *statement) {
	a.moveOrigin(s, false)
	a.defineLabel(s)
}

func (a *assembler) rorg(s *statement) {
	a.moveOrigin(s, true)
	a.defineLabel(s)
}

func (a *assembler) rend(s *statement) {
	a.defineLabel(s)
	a.segment.relocated = false
}

func (a *assembler) moveOrigin(s *statement, relocate bool) {
	values := a.operands(s)
	seg, address := a.segment, value{n: values[0].n, missing: values[0].missing}
	a.unsized = a.unsized[:0]
	if relocate {
		seg.relocated = true
		if !s.args.empty() { // without an address it carries on from the last one
			seg.relocation = address
		}
		if !seg.firstRun.known() {
			seg.firstRun = seg.relocation
		}
		return
	}
	seg.origin = address
	seg.orgAt = a.site()
	seg.inRAM = address.known() && ramStart <= address.n && address.n < ramEnd
	if !seg.first.known() {
		seg.first = address
	}
	if len(values) > 1 && a.need(values[1]) {
		a.orgFill = byte(values[1].n)
	}
}
