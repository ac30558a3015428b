package cart

// A Scheme is one way of building a cartridge.
type Scheme struct {
	Name       string   // as Stella spells it
	Extensions []string // file extensions that ask for it, without the dot, besides its name
	Sizes      []int    // of its images, in bytes; nil for ELF, whose images are known by their first bytes
	Summary    string

	detect rule // finds firm evidence for the scheme; may be nil
	hint   rule // finds weak evidence, which counts only after all schemes' firm evidence; may be nil
	build  func(c *Cart) board
}

const elfScheme = "ELF"

// Schemes lists all schemes, in the order in which detection tries them.
func Schemes() []Scheme { return schemes }

var schemes = []Scheme{
	{
		Name:    elfScheme,
		Summary: "A program for an ARM processor, which makes up the 6507's instructions as that runs",
		build:   buildELF,
	},
	{
		Name: "CDF", Extensions: []string{"CDFJ", "CDFJ+"}, Sizes: kilobytes(32, 64, 128, 256, 512),
		Summary: "CDF, CDFJ and CDFJ+: an ARM processor, data streams, and seven 4K banks chosen at $1FF4-$1FFB",
		detect:  detectCDF, build: buildCDF,
	},
	{
		Name: "DPC+", Extensions: []string{"DPP", "DPCP"}, Sizes: kilobytes(29, 32),
		Summary: "An ARM processor, data fetchers, and six 4K banks chosen at $1FF6-$1FFB",
		detect:  detectDPCPlus, build: buildDPCPlus,
	},
	{
		Name: "BUS", Sizes: kilobytes(32),
		Summary: "An ARM processor that overrides stores to the TIA, and seven 4K banks chosen at $1FF5-$1FFB",
		detect:  detectBUS, build: buildBUS,
	},

	{
		Name: "CTY", Sizes: kilobytes(32, 60),
		Summary: "Chetiry: seven 4K banks chosen at $1FF5-$1FFB, 64 bytes of RAM, music and flash memory",
		detect:  detectCTY, build: buildCTY,
	},
	{
		Name: "AR", Sizes: append([]int{arRAMSize}, multiples(loadSize, 1, 32)...),
		Summary: "Supercharger: 6K of RAM, filled from one or more tape loads",
		detect:  onlyOfItsSize, build: buildAR,
	},
	{
		Name: "DPC", Sizes: []int{dpcGraphicsEnd},
		Summary: "Pitfall II: F8 with a chip for graphics and music",
		detect:  onlyOfItsSize, build: buildDPC,
	},

	// Signatures.
	{
		Name: "3E+", Extensions: []string{"3EP"}, Sizes: multiples(kilobyte, 4, 64),
		Summary: "Four places for 1K of ROM or 512 bytes of RAM, chosen by stores to $3F and $3E",
		detect:  detect3EPlus, build: build3EPlus,
	},
	{
		Name: "MDM", Sizes: kilobytes(8, 16, 32, 64, 128, 256, 512),
		Summary: "Menu Driven Megacart: 4K banks chosen at $0800-$0BFF, with a lock",
		detect:  detectMDM, build: buildMDM,
	},
	{
		Name: "4A50", Extensions: []string{"4A5"}, Sizes: kilobytes(32, 64, 128),
		Summary: "Three places for ROM or 32K of RAM, chosen at $6400-$6FFF and in the zero page",
		detect:  detect4A50, build: build4A50,
	},

	{
		Name: "EFSC", Extensions: []string{"EFS"}, Sizes: kilobytes(64),
		Summary: "EF with 128 bytes of Superchip RAM",
		detect:  ef.detectSuperchip, build: ef.buildSuperchip,
	},
	{
		Name: "DFSC", Extensions: []string{"DFS"}, Sizes: kilobytes(128),
		Summary: "DF with 128 bytes of Superchip RAM",
		detect:  df.detectSuperchip, build: df.buildSuperchip,
	},
	{
		Name: "BFSC", Extensions: []string{"BFS"}, Sizes: kilobytes(256),
		Summary: "BF with 128 bytes of Superchip RAM",
		detect:  bf.detectSuperchip, build: bf.buildSuperchip,
	},
	{
		Name: "EF", Sizes: kilobytes(64),
		Summary: "16 4K banks, chosen at $1FE0-$1FEF",
		detect:  ef.detect, hint: efIdioms.hint, build: ef.build,
	},
	{
		Name: "DF", Sizes: kilobytes(128),
		Summary: "32 4K banks, chosen at $1FC0-$1FDF",
		detect:  df.detect, build: df.build,
	},
	{
		Name: "BF", Sizes: kilobytes(256),
		Summary: "64 4K banks, chosen at $1F80-$1FBF",
		detect:  bf.detect, build: bf.build,
	},

	// Rows of hot spots in the window.
	{
		Name: "E7", Extensions: []string{"E78", "E78K"}, Sizes: kilobytes(8, 12, 16),
		Summary: "M Network: 2K banks and 2K of RAM, chosen at $1FE0-$1FEB",
		detect:  detectE7, hint: hintE7, build: buildE7,
	},
	{
		Name: "E0", Sizes: kilobytes(8),
		Summary: "Parker Brothers: three places for 1K slices, chosen at $1FE0-$1FF7",
		detect:  detectE0, hint: hintE0, build: buildE0,
	},
	{
		Name: "FC", Sizes: kilobytes(4, 8, 16, 32),
		Summary: "Amiga: 4K banks, numbered at $1FF8-$1FF9 and switched at $1FFC",
		detect:  detectFC, hint: amigaIdioms.hint, build: buildFC,
	},
	{
		Name: "JANE", Extensions: []string{"JAN"}, Sizes: kilobytes(16),
		Summary: "Four 4K banks, chosen at $1FF0, $1FF1, $1FF8 and $1FF9",
		detect:  detectJANE, hint: janeIdioms.hint, build: buildJANE,
	},
	{
		Name: "WF8", Sizes: kilobytes(8),
		Summary: "Coleco: two 4K banks, chosen by the byte stored at $1FF8",
		detect:  detectWF8, build: buildWF8,
	},
	{
		Name: "TVBOY", Extensions: []string{"TVB"}, Sizes: kilobytes(512),
		Summary: "TV Boy: a menu and 127 games of 4K, one of which is chosen for good at $1800-$187F",
		hint:    tvBoyIdioms.hint, build: buildTVBoy,
	},

	// Hot spots below the window.
	{
		Name: "X07", Sizes: kilobytes(64),
		Summary: "16 4K banks, chosen at $080D-$08FD and by accesses to the TIA",
		detect:  detectX07, hint: x07Idioms.hint, build: buildX07,
	},
	{
		Name: "F0", Sizes: kilobytes(64),
		Summary: "Megaboy: 16 4K banks, stepped through at $1FF0",
		detect:  detectF0, build: buildF0,
	},
	{
		Name: "UASW", Sizes: kilobytes(8),
		Summary: "UA with its hot spots exchanged",
		detect:  detectUASwapped, build: uaSwapped.build,
	},
	{
		Name: "UA", Sizes: kilobytes(8),
		Summary: "UA Limited: two 4K banks, chosen at $0220 and $0240",
		detect:  detectUA, hint: hintUA, build: ua.build,
	},
	{
		Name: "0FA0", Extensions: []string{"0FA"}, Sizes: kilobytes(8),
		Summary: "Fotomania: two 4K banks, chosen at $0FA0 and $0FC0",
		detect:  detect0FA0, hint: fotomaniaIdioms.hint, build: fotomania.build,
	},
	{
		Name: "0840", Extensions: []string{"084"}, Sizes: kilobytes(8),
		Summary: "EconoBanking: two 4K banks, chosen at $0800 and $0840",
		detect:  detect0840, hint: hint0840, build: econoBanking.build,
	},
	{
		Name: "03E0", Extensions: []string{"03E"}, Sizes: kilobytes(8),
		Summary: "E0's slices, chosen at $0380-$03FF",
		detect:  detect03E0, hint: brazilianParkerIdioms.hint, build: build03E0,
	},
	{
		Name: "WD", Extensions: []string{"WDSW"}, Sizes: []int{8 * kilobyte, wdFirstDump},
		Summary: "Wickstead: eight arrangements of 1K slices, chosen at $30-$3F, and 64 bytes of RAM",
		detect:  detectWD, hint: wicksteadIdioms.hint, build: buildWD,
	},
	{
		Name: "3EX", Sizes: multiples(half, 4, 256),
		Summary: "3E with 256K of RAM",
		detect:  detect3EX, build: build3E(256),
	},
	{
		Name: "3E", Sizes: multiples(half, 4, 256),
		Summary: "3F with 32K of RAM, chosen by a store to $3E",
		detect:  detect3E, hint: hint3E, build: build3E(32),
	},
	{
		Name: "3F", Sizes: multiples(half, 4, 256),
		Summary: "Tigervision: 2K banks, chosen by a store to $3F",
		detect:  detect3F, hint: hint3F, build: build3F,
	},
	{
		Name: "SB", Sizes: kilobytes(128, 256),
		Summary: "SuperBanking: 4K banks, chosen at $0800-$083F",
		detect:  detectSB, build: buildSB,
	},

	// RAM.
	{
		Name: "CV", Sizes: kilobytes(2, 4),
		Summary: "CommaVid: 2K of ROM and 1K of RAM",
		detect:  detectCV, hint: hintCV, build: buildCV,
	},
	{
		Name: "4KSC", Extensions: []string{"4KS"}, Sizes: kilobytes(4),
		Summary: "4K with 128 bytes of Superchip RAM",
		detect:  detect4KSC, build: withSuperchip(buildPlain),
	},
	{
		Name: "FA2", Sizes: kilobytes(24, 28, 29, 32),
		Summary: "Six or seven 4K banks chosen at $1FF5-$1FFB, 256 bytes of RAM and flash memory",
		detect:  detectFA2, hint: hintFA2, build: buildFA2,
	},
	{
		Name: "F8SC", Extensions: []string{"F8S"}, Sizes: kilobytes(8),
		Summary: "F8 with 128 bytes of Superchip RAM",
		detect:  detectSuperchip, build: withSuperchip(f8.build),
	},
	{
		Name: "F6SC", Extensions: []string{"F6S"}, Sizes: kilobytes(16),
		Summary: "F6 with 128 bytes of Superchip RAM",
		detect:  detectSuperchip, build: withSuperchip(f6.build),
	},
	{
		Name: "F4SC", Extensions: []string{"F4S"}, Sizes: kilobytes(32),
		Summary: "F4 with 128 bytes of Superchip RAM",
		detect:  detectSuperchip, build: withSuperchip(f4.build),
	},

	// No hot spots at all, and then what is usual.
	{
		Name: "FE", Sizes: kilobytes(8),
		Summary: "Activision: two 4K banks, chosen by the address of a JSR or RTS",
		detect:  detectFE, hint: hintFE, build: buildFE,
	},
	{
		Name: "2K", Sizes: []int{16, 32, 64, 128, 256, 512, 1024, half},
		Summary: "No banks; the image repeats through the window",
		hint:    usualForSize, build: buildPlain,
	},
	{
		Name: "4K", Sizes: kilobytes(4),
		Summary: "No banks",
		hint:    usualForSize, build: buildPlain,
	},
	{
		Name: "F8", Sizes: kilobytes(8),
		Summary: "Two 4K banks, chosen at $1FF8-$1FF9",
		detect:  f8.detect, hint: usualForSize, build: f8.build,
	},
	{
		Name: "FA", Sizes: kilobytes(12),
		Summary: "CBS RAM Plus: three 4K banks chosen at $1FF8-$1FFA, and 256 bytes of RAM",
		detect:  fa.detect, hint: usualForSize, build: buildFA,
	},
	{
		Name: "F6", Sizes: kilobytes(16),
		Summary: "Four 4K banks, chosen at $1FF6-$1FF9",
		detect:  f6.detect, hint: usualForSize, build: f6.build,
	},
	{
		Name: "F4", Sizes: kilobytes(32),
		Summary: "Eight 4K banks, chosen at $1FF4-$1FFB",
		detect:  f4.detect, hint: usualForSize, build: f4.build,
	},
}

func multiples(unit, least, most int) (sizes []int) {
	for n := least; n <= most; n++ {
		sizes = append(sizes, n*unit)
	}
	return sizes
}

func kilobytes(sizes ...int) []int {
	for i := range sizes {
		sizes[i] *= kilobyte
	}
	return sizes
}
