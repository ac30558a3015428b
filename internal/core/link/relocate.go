package link

import (
	"debug/elf"
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// thumbCall is the relocation of BL, which debug/elf knows by an older name.
const thumbCall = elf.R_ARM_THM_PC22

func (o *object) relocate() error {
	missing := map[string]bool{}
	for _, table := range o.sections {
		if table.is(elf.SHT_RELA) { //nolint:misspell // the name that ELF gives it
			return errors.New("it has relocations with explicit addends, which ARM's tools do not make")
		}
		if !table.is(elf.SHT_REL) {
			continue
		}
		if table.Info >= uint32(len(o.sections)) {
			return damaged("%.80q is for a section that does not exist", table.name)
		}
		target := &o.sections[table.Info]
		err := o.relocateSection(target, table.data, missing)
		switch {
		case err != nil && target.isLoaded():
			return err
		case err != nil || target.has(elf.SHF_COMPRESSED):
			target.Name = 0 // the game can do without this debug information, which must then not be found
		}
	}
	if len(missing) > 0 {
		return missingError(slices.Sorted(maps.Keys(missing)))
	}
	return nil
}

// relocateSection applies a table of relocations, and adds to the names that the program needs and nothing defines.
func (o *object) relocateSection(target *section, table []byte, missing map[string]bool) error {
	for ; len(table) >= relocationSize; table = table[relocationSize:] {
		offset, info := binary.LittleEndian.Uint32(table), binary.LittleEndian.Uint32(table[4:])
		kind, index := elf.R_ARM(elf.R_TYPE32(info)), elf.R_SYM32(info)
		if kind == elf.R_ARM_NONE || kind == elf.R_ARM_V4BX {
			continue
		}
		if index >= uint32(len(o.symbols)) || offset >= uint32(len(target.data)) {
			return damaged("a relocation of %.80q lies outside that section or has no symbol", target.name)
		}
		s := &o.symbols[index]
		if s.isMissing && index != 0 && elf.ST_BIND(s.Info) != elf.STB_WEAK && target.isLoaded() {
			missing[s.name] = true
		} else if err := apply(kind, target.data[offset:], target.Addr+offset, s.Value); err != nil {
			return fmt.Errorf("at %.80q+%d, %w", target.name, offset, err)
		}
	}
	return nil
}

func missingError(names []string) error {
	const mostNames = 8
	remedy := ""
	if slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, "__") }) {
		remedy = "; the compiler's own helpers come with -lgcc"
	}
	var list []string
	for _, name := range names[:min(len(names), mostNames)] {
		list = append(list, fmt.Sprintf("%.80q", name))
	}
	if len(names) > mostNames {
		list = append(list, fmt.Sprintf("and %d more", len(names)-mostNames))
	}
	return fmt.Errorf("it needs %s, which the cartridge's library does not have%s", strings.Join(list, ", "), remedy)
}

// apply makes the bytes at an address refer to a symbol's value. They already hold what is to be added to that.
func apply(kind elf.R_ARM, field []byte, addr, value uint32) error {
	le := binary.LittleEndian
	size := 4
	if kind == elf.R_ARM_THM_JUMP11 {
		size = 2
	}
	if len(field) < size {
		return errors.New("a relocation runs past the section's end")
	}
	switch kind {
	case elf.R_ARM_ABS32, elf.R_ARM_TARGET1:
		le.PutUint32(field, le.Uint32(field)+value)
	case elf.R_ARM_REL32:
		le.PutUint32(field, le.Uint32(field)+value-addr)
	case thumbCall, elf.R_ARM_THM_JUMP11:
		return moveBranch(field[:size], value&^1-addr)
	default:
		return fmt.Errorf("it has the relocation %v, which code for ARMv6-M does not need; build with -march=armv6-m",
			kind)
	}
	return nil
}

// moveBranch adds to the distance of a B or a BL. Each of their halfwords has 11 bits of it, the highest first.
func moveBranch(instruction []byte, change uint32) error {
	const fieldBits, fieldMask = 11, 1<<11 - 1
	le := binary.LittleEndian
	var distance int32
	for half := range slices.Chunk(instruction, 2) {
		distance = distance<<fieldBits | int32(le.Uint16(half)&fieldMask)
	}
	spare := 32 - fieldBits*len(instruction)/2
	distance = distance<<spare>>spare + int32(change)/2
	if distance != distance<<spare>>spare {
		return errors.New("a branch does not reach its target")
	}
	for at := len(instruction) - 2; at >= 0; at -= 2 {
		le.PutUint16(instruction[at:], le.Uint16(instruction[at:])&^fieldMask|uint16(distance)&fieldMask)
		distance >>= fieldBits
	}
	return nil
}
