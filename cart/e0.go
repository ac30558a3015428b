package cart

// parker is Parker Brothers' board. The window is four slices of 1K: three rows of eight hot spots choose the first
// three, and the fourth is the image's last. Evidence: missingno-vcs-tests cartridge/bank-e0.
type parker struct{ cart *Cart }

const (
	parkerFirst, parkerLast = 0x1FE0, 0x1FF7
	parkerSlices            = 8
)

// setStartSlices sets the slices at power-on. The usual ones show the image's second half.
func setStartSlices(c *Cart) {
	for i := range 3 {
		c.banks[i] = c.startBank(parkerSlices/2+i, parkerSlices)
	}
	c.banks[3] = parkerSlices - 1
}

func buildE0(c *Cart) board {
	setStartSlices(c)
	return parker{c}
}

func (parker) arrange(window *layout, banks selection) {
	window.showSlices(banks)
	window.trap(parkerFirst, parkerLast)
}

func (b parker) access(a Access) byte {
	if spot := a.Addr - parkerFirst; spot <= parkerLast-parkerFirst {
		b.cart.selectBank(int(spot/parkerSlices), spot%parkerSlices)
	}
	return b.cart.memory(a)
}

// detectE0 asks for a hot spot below $1FF0, since F8 games for the PlusCart use the four addresses from there on.
func detectE0(rom []byte) string {
	const beyondChance, beyondDoubt = 3, 4
	spots := touched(rom, parkerFirst, parkerLast)
	if touched(rom, parkerFirst, 0x1FEF) > 0 && startsIn(rom, Base) &&
		(spots >= beyondDoubt && !startsInEveryBank(rom) || spots >= beyondChance && !f8.usedBy(rom)) {
		return "its code touches the hot spots at $1FE0-$1FF7"
	}
	return ""
}

// parkerIdioms are the switches in Parker Brothers' own games.
var parkerIdioms = idioms{
	"8D E0 1F", "8D E0 5F", "0C E0 1F", "AD E0 1F", "8D E9 FF", "AD E9 FF", "AD ED FF", "AD F3 BF",
}

// hintE0 settles for one hot spot, named or indexed, if only the last slice has the vector and the start-up code.
func hintE0(rom []byte) string {
	switches := func(r reference) bool { return r.within(parkerFirst, parkerLast) && r.inCode() }
	if startsIn(rom, Base+3*kilobyte) && !startsInEveryBank(rom) && count(rom, switches) > 0 {
		return "it starts in its last 1K, and seems to touch the hot spots at $1FE0-$1FF7"
	}
	return parkerIdioms.hint(rom)
}
