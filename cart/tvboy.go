package cart

// tvBoy is the board of a console that has 127 games and a menu built in. It starts in the menu's bank, the first.
// There an access to $1800-$187F chooses the bank of a game, which then stays until the power goes.
// Evidence: the behaviour of Stella's TV Boy.
type tvBoy struct{ wholeBanks }

var (
	tvBoySpots  = hotSpots{first: 0x1800, count: 128}
	tvBoyIdioms = idioms{"91 82 6C FC FF"} // sta ($82),y and jmp ($FFFC)
)

func buildTVBoy(c *Cart) board { return tvBoy{wholeBanks{c}} }

func (b tvBoy) arrange(window *layout, banks selection) {
	b.wholeBanks.arrange(window, banks)
	if banks[0] == 0 {
		window.trap(tvBoySpots.first, tvBoySpots.last())
	}
}

func (b tvBoy) access(a Access) byte {
	if b.cart.banks[0] == 0 {
		tvBoySpots.choose(b.cart, a.Addr)
	}
	return b.cart.memory(a)
}
