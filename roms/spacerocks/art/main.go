// Art draws the sprites and lettering of Space Rocks and writes them as C tables.
//
// A figure is a function that says which points of the plane are lit. Art samples it at every angle that the game shows
// and fits each scanline to what a player can draw there: eight bits, single or double size, starting at any column
// within one HMOVE of the line above.
//
// Usage:
//
//	go run ./art FOLDER
//
// writes sprites.c and lettering.c into FOLDER.
package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A drawing gives one variant of a figure at a phase of its animation, from 0 to just below 1.
type drawing func(variant int, phase float64) figure

// A reel is the animation of one Kind of object.
type reel struct {
	kind             string
	variants, frames int
	scale            int // columns that one bit covers
	smoothing        int // see fit
	// A reel that is a whole turn is stored up to half way. The game shows the rest upside down and reflected.
	turns bool
	draw  drawing
}

func turning(upright func(variant int) figure) drawing {
	return func(variant int, phase float64) figure { return upright(variant).turned(phase * fullTurn) }
}

var reels = []reel{
	{kind: "SHIP", variants: 1, frames: 32, scale: 1, turns: true, draw: turning(ship)},
	{kind: "FLAME", variants: 2, frames: 16, scale: 1, turns: true, draw: turning(flame)},
	{kind: "SHIELD", variants: 1, frames: 1, scale: 2, draw: shield},
	{kind: "LARGE_ROCK", variants: 3, frames: 20, scale: 2, smoothing: 16, turns: true, draw: largeRock},
	{kind: "MEDIUM_ROCK", variants: 3, frames: 12, scale: 1, smoothing: 8, turns: true, draw: mediumRock},
	{kind: "SMALL_ROCK", variants: 3, frames: 8, scale: 1, turns: true, draw: smallRock},
	{kind: "LARGE_SAUCER", variants: 1, frames: 3, scale: 2, draw: largeSaucer},
	{kind: "SMALL_SAUCER", variants: 1, frames: 3, scale: 1, draw: smallSaucer},
	{kind: "HUNTER", variants: 1, frames: 6, scale: 2, smoothing: 8, draw: hunter},
	{kind: "DART", variants: 1, frames: 16, scale: 1, turns: true, draw: turning(dart)},
	{kind: "COMET", variants: 1, frames: 16, scale: 2, smoothing: 3, turns: true, draw: turning(comet)},
	{kind: "CRYSTAL", variants: 1, frames: 2, scale: 1, draw: crystal},
	{kind: "BURST", variants: 1, frames: 5, scale: 1, draw: burst},
	{kind: "BLAST", variants: 1, frames: 7, scale: 2, draw: blast},
	{kind: "CUBE", variants: 1, frames: 6, scale: 2, smoothing: 3, draw: cube},
	{kind: "DIAMOND", variants: 1, frames: 6, scale: 2, smoothing: 8, draw: diamond},
	{kind: "WEDGE", variants: 1, frames: 8, scale: 2, smoothing: 8, draw: wedge},
	{kind: "STAR", variants: 1, frames: 5, scale: 2, smoothing: 8, draw: star},
	{kind: "PINWHEEL", variants: 1, frames: 5, scale: 2, smoothing: 8, draw: pinwheel},
	{kind: "RING", variants: 1, frames: 8, scale: 2, smoothing: 8, draw: ring},
	{kind: "TILE", variants: 1, frames: 4, scale: 1, draw: tile},
	{kind: "SHARD", variants: 1, frames: 6, scale: 1, draw: shard},
	{kind: "CHIP", variants: 1, frames: 4, scale: 1, draw: chip},
	{kind: "SPARK", variants: 1, frames: 2, scale: 1, draw: spark},
	{kind: "BLADE", variants: 1, frames: 8, scale: 1, turns: true, draw: blade},
	{kind: "SMALL_RING", variants: 1, frames: 6, scale: 1, draw: smallRing},
}

// The limits that the game relies on, from field.h.
const mostSprites, shortestSprite, tallestSprite = 256, 4, 27

const notice = "// Code generated from ../art by `make art`. DO NOT EDIT.\n\n"

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: go run ./art FOLDER")
	}
	for name, text := range map[string][]byte{"sprites.c": spriteTables(), "lettering.c": letteringTables()} {
		if err := os.WriteFile(filepath.Join(os.Args[1], name), text, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

func spriteTables() []byte {
	var reelTable, spriteTable, dataTable bytes.Buffer
	var sprites, dataBytes int
	offsets := map[string]int{} // sprites that look alike share their data
	for _, r := range reels {
		stored := r.frames
		if r.turns {
			stored /= 2
		}
		fmt.Fprintf(&reelTable, "    [%s] = {%d, %d, %d},\n", r.kind, sprites, r.frames, stored)
		for i := range r.variants * stored {
			s := fit(r.draw(i/stored, float64(i%stored)/float64(r.frames)), r.scale, r.smoothing)
			label := fmt.Sprintf("%s %d", strings.ToLower(r.kind), i)
			if len(s.rows) < shortestSprite || len(s.rows) > tallestSprite || sprites == mostSprites {
				log.Fatalf("%s, sprite %d with %d rows, is past the game's limits", label, sprites, len(s.rows))
			}
			straight := s.straighten(r.scale)
			data := spriteData(s.rows, straight)
			key := strings.Join(data, "")
			if _, seen := offsets[key]; !seen {
				offsets[key] = dataBytes
				dataBytes += len(data)
				fmt.Fprintf(&dataTable, "    // %s\n", label)
				writeWrapped(&dataTable, data)
			}
			fmt.Fprintf(&spriteTable, "    {%d, %d, %d, %t, %t}, // %s\n",
				offsets[key], s.top, len(s.rows), r.scale == 2, straight, label)
			sprites++
		}
	}
	return fmt.Appendf(nil, notice+"#include \"field.h\"\n\nconst Reel reels[KINDS] = {\n%s};\n\n"+
		"const Sprite sprites[] = {\n%s};\n\nconst uint8_t spriteData[] = {\n%s};\n",
		&reelTable, &spriteTable, &dataTable)
}

// spriteData lists the bits of each row, and then the left column of each, or just once for a straight sprite.
func spriteData(rows []row, straight bool) (items []string) {
	for _, r := range rows {
		items = append(items, fmt.Sprintf("0x%02x,", r.bits))
	}
	if straight {
		rows = rows[:1]
	}
	for _, r := range rows {
		items = append(items, fmt.Sprintf("%d,", r.left))
	}
	return items
}

// writeWrapped writes the items of a C array, a few to a line.
func writeWrapped(out *bytes.Buffer, items []string) {
	for line := range slices.Chunk(items, 18) {
		fmt.Fprintf(out, "    %s\n", strings.Join(line, " "))
	}
}
