package cart

// A Scheme is one way of building a cartridge.
type Scheme struct {
	Name       string   // as Stella spells it
	Extensions []string // file extensions that ask for it, without the dot, besides its name
	Sizes      []int    // of its images, in bytes
	Summary    string

	// detect returns what in an image of a fitting size speaks for the scheme, or "" if too little does.
	detect func(rom []byte) (evidence string)
	build  func(c *Cart) board
}

// Schemes lists all schemes, in the order in which detection tries them.
func Schemes() []Scheme { return schemes }

var schemes = []Scheme{
	{Name: "CDF", Extensions: []string{"CDFJ", "CDFJ+"}, Sizes: kilobytes(32, 64, 128, 256, 512),
		Summary: "CDF, CDFJ and CDFJ+: an ARM processor, data and jump streams, and seven 4K banks chosen at $1FF4-$1FFB",
		detect:  detectCDF, build: buildCDF},
	{Name: "DPC+", Extensions: []string{"DPP", "DPCP"}, Sizes: kilobytes(29, 32),
		Summary: "An ARM processor, data fetchers, and six 4K banks chosen at $1FF6-$1FFB",
		detect:  detectDPCPlus, build: buildDPCPlus},
	{Name: "BUS", Sizes: kilobytes(32),
		Summary: "An ARM processor that overrides stores to the TIA, and seven 4K banks chosen at $1FF5-$1FFB",
		detect:  detectBUS, build: buildBUS},

	{Name: "F8SC", Extensions: []string{"F8S"}, Sizes: kilobytes(8), Summary: "F8 with 128 bytes of Superchip RAM",
		detect: detectSuperchip, build: withSuperchip(f8)},
	{Name: "F6SC", Extensions: []string{"F6S"}, Sizes: kilobytes(16), Summary: "F6 with 128 bytes of Superchip RAM",
		detect: detectSuperchip, build: withSuperchip(f6)},
	{Name: "F4SC", Extensions: []string{"F4S"}, Sizes: kilobytes(32), Summary: "F4 with 128 bytes of Superchip RAM",
		detect: detectSuperchip, build: withSuperchip(f4)},

	{Name: "2K", Sizes: []int{64, 128, 256, 512, 1024, 2048}, Summary: "No banks; the image repeats through the window",
		detect: usualForSize, build: plain.build},
	{Name: "4K", Sizes: kilobytes(4), Summary: "No banks", detect: usualForSize, build: plain.build},
	{Name: "F8", Sizes: kilobytes(8), Summary: "Two 4K banks, chosen at $1FF8-$1FF9", detect: usualForSize, build: f8.build},
	{Name: "F6", Sizes: kilobytes(16), Summary: "Four 4K banks, chosen at $1FF6-$1FF9", detect: usualForSize, build: f6.build},
	{Name: "F4", Sizes: kilobytes(32), Summary: "Eight 4K banks, chosen at $1FF4-$1FFB", detect: usualForSize, build: f4.build},
}

func kilobytes(sizes ...int) []int {
	for i := range sizes {
		sizes[i] *= kilobyte
	}
	return sizes
}
