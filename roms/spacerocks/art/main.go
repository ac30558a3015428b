// Art draws the sprites and lettering of Space Rocks and writes them as C tables.
//
// A figure is a function that says which points of the plane are lit. Art
// samples it at every angle that the game shows and fits each scanline to what
// a player can draw there: eight bits, single or double size, starting at any
// column within one HMOVE of the line above.
//
// Usage:
//
//	go run ./art FOLDER
//
// writes sprites.c, sprites.h and lettering.c into FOLDER.
package main

import (
	"bytes"
	"fmt"
	"log"
	"math"
	"os"
	"path/filepath"
	"strings"
)

// A reel is an animation. The C code finds frame f of variant v at
// SPRITE_NAME + v*NAME_FRAMES + f.
type reel struct {
	name             string
	variants, frames int
	scale            int // columns that one bit covers
	// figure gives a variant at a phase from 0 to just below 1.
	figure func(variant int, phase float64) figure
}

func reels() []reel {
	turning := func(draw func(variant int, angle float64) figure) func(int, float64) figure {
		return func(variant int, phase float64) figure { return draw(variant, 2*math.Pi*phase) }
	}
	return []reel{
		{"SHIP", 1, 32, 1, turning(ship)},
		{"FLAME", 2, 16, 1, turning(flame)},
		{"SHIELD", 1, 2, 2, shield},
		{"LARGE_ROCK", 3, 24, 2, turning(largeRock)},
		{"MEDIUM_ROCK", 3, 16, 1, turning(mediumRock)},
		{"SMALL_ROCK", 3, 8, 1, turning(smallRock)},
		{"LARGE_SAUCER", 1, 3, 2, largeSaucer},
		{"SMALL_SAUCER", 1, 3, 1, smallSaucer},
		{"HUNTER", 1, 8, 2, hunter},
		{"DART", 1, 16, 1, turning(dart)},
		{"BURST", 1, 6, 1, burst},
		{"BLAST", 1, 8, 2, blast},
	}
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: go run ./art FOLDER")
	}
	header, tables := spriteTables(reels())
	for name, text := range map[string][]byte{"sprites.h": header, "sprites.c": tables, "lettering.c": letteringTables()} {
		if err := os.WriteFile(filepath.Join(os.Args[1], name), text, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

const notice = "// Code generated from ../art by `make art`. DO NOT EDIT.\n\n"

func spriteTables(reels []reel) (header, tables []byte) {
	var names, index, data bytes.Buffer
	count, rowCount, tallest := 0, 0, 0
	for _, r := range reels {
		fmt.Fprintf(&names, "    SPRITE_%[1]s = %[2]d, %[1]s_FRAMES = %[3]d, %[1]s_VARIANTS = %[4]d,\n",
			r.name, count, r.frames, r.variants)
		for i := range r.variants * r.frames {
			s := fit(r.figure(i/r.frames, float64(i%r.frames)/float64(r.frames)), r.scale)
			label := fmt.Sprintf("// %s %d\n", strings.ToLower(r.name), i)
			fmt.Fprintf(&index, "    {%d, %d, %d, %d}, %s", rowCount, s.top, len(s.rows), r.scale-1, label)
			data.WriteString("   ")
			for _, row := range s.rows {
				fmt.Fprintf(&data, " {0x%02x,%d},", row.bits, row.left)
			}
			data.WriteString(" " + label)
			count++
			rowCount += len(s.rows)
			tallest = max(tallest, len(s.rows))
		}
	}
	header = fmt.Appendf(nil, notice+"#pragma once\n\nenum {\n%s    SPRITES = %d,\n    TALLEST_SPRITE = %d,\n};\n", &names, count, tallest)
	tables = fmt.Appendf(nil, notice+"#include \"field.h\"\n\nconst Sprite sprites[SPRITES] = {\n%s};\n\n"+
		"const SpriteRow spriteRows[] = {\n%s};\n", &index, &data)
	return header, tables
}
