// Package menu is all that the player's window shows but the debugger: the game, the messages over it, and the menus
// in front of it. It is made of widgets and needs no window, so it is tested without one.
package menu

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/play/library"
	"github.com/sixer-emu/sixer/internal/play/player"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

// A page is a menu that is in front of the game.
type page interface {
	show(m *Menus, ui *widget.UI)
}

// Menus shows a player's game, or the menu that is in front of it.
type Menus struct {
	// Quit closes the window, and is nil where there is none to close. Debug shows the debugger in place of the game.
	Quit, Debug func()
	// ChooseFile, if set, opens the system's own dialog in place of the list of files. Paths are then not shown.
	ChooseFile func()
	// FileOptions, if set, gives the options of a submenu about downloads and files.
	FileOptions func() []widget.Option

	player  *player.Player
	page    page // nil while the game is in front
	home    homePage
	library *libraryPage // nil where there are no folders to have one, as in a browser
	// games is the home page or the library, whichever was shown last.
	games   page
	picture widget.Rect // where the game was last shown
	greets  bool        // the game has just come to the front, and its keys have yet to be named
}

// New starts on the player's game. If it has none, it starts on the collection that it was given, or the home page.
func New(p *player.Player) *Menus {
	m := &Menus{player: p}
	m.games = &m.home
	if p.Game() != nil {
		m.welcome()
		return m
	}
	m.page = m.games
	if collection := p.Undecided(); collection != nil {
		m.chooseGame(collection, 1)
	}
	return m
}

// UseLibrary gives the menus a library. If that has any folders, it takes the place of the home page.
func (m *Menus) UseLibrary(l *library.Library) {
	m.library = &libraryPage{Library: l}
	m.notePlayed()
	if len(l.Folders()) == 0 {
		return
	}
	m.games = m.library
	if m.page == &m.home {
		m.showLibrary()
	}
}

// AddFolder puts a folder in the library and shows that, or says why not. There must be a library.
func (m *Menus) AddFolder(path string) {
	if err := m.library.AddFolder(path); err != nil {
		m.player.Report(err)
		return
	}
	m.library.showAll()
	m.showLibrary()
}

// showGames goes back to the page on which games were last chosen.
func (m *Menus) showGames() {
	if m.games == &m.home {
		m.showHome()
	} else {
		m.showLibrary()
	}
}

func (m *Menus) showHome() {
	m.games = &m.home
	m.page = m.games
}

// showLibrary also looks for files that have come or gone.
func (m *Menus) showLibrary() {
	m.games = m.library
	m.page = m.games
	if !m.library.Scanning() {
		m.library.Scan()
	}
}

func (m *Menus) notePlayed() {
	game := m.player.Game()
	if m.library != nil && game != nil && game.Program.Game == nil && !game.IsInDevelopment() {
		m.library.NotePlayed(loader.ImageID(game.Program.Image))
	}
}

// Show is the screen, for [widget.UI.Refresh].
func (m *Menus) Show(ui *widget.UI) {
	ui.ZoomToFit(pageWidth, pageHeight)
	if m.library != nil {
		m.library.update(m)
	}
	if m.page == nil {
		m.greet(ui)
		m.showGame(ui)
		return
	}
	m.page.show(m, ui)
	m.showNotices(ui)
}

// Playing reports whether the game is in front.
func (m *Menus) Playing() bool { return m.page == nil }

// CanGoBack reports whether Escape leads anywhere from the page that is shown.
func (m *Menus) CanGoBack() bool { return m.page != &m.home || m.player.Game() != nil }

// Picture returns where the game was last shown.
func (m *Menus) Picture() widget.Rect { return m.picture }

// Title returns the window's title.
func (m *Menus) Title() string {
	game := m.player.Game()
	if game == nil || m.page == m.games {
		return "sixer"
	}
	return game.Title() + " - sixer"
}

// Pause opens the pause menu or, for a game that has yet to begin, its offer. There must be a game.
func (m *Menus) Pause() {
	if m.player.Offer() != nil {
		m.page = new(offerPage)
	} else {
		m.page = new(pauseMenu)
	}
}

// Open starts the ROM at a path, or adds a folder to the library, or says why not.
func (m *Menus) Open(path string) {
	if info, err := m.player.Storage().Stat(path); err == nil && info.IsDir() && m.library != nil {
		m.AddFolder(path)
		return
	}
	if m.player.Open(path) {
		m.showWhatOpened()
	}
}

// showWhatOpened brings a file's game to the front or, if it has several, asks which.
func (m *Menus) showWhatOpened() {
	if collection := m.player.Undecided(); collection != nil {
		m.chooseGame(collection, 1)
		return
	}
	m.home.focusLatestFile()
	m.notePlayed()
	m.welcome()
}

// Resume puts the game in front, and lets it run.
func (m *Menus) Resume() {
	m.page = nil
	m.player.Resume()
}

// welcome brings a new game to the front, or first asks whether to go on from where it was left.
func (m *Menus) welcome() {
	if m.player.Offer() != nil {
		m.page = new(offerPage)
		return
	}
	m.Resume()
	m.greets = true
}

// greet names the keys that start most games, unless the user has only a touch screen.
func (m *Menus) greet(ui *widget.UI) {
	if hint := welcomeHint(m.player.Input.Bindings); m.greets && hint != "" && !ui.ByTouch() {
		m.player.Say("%s", hint)
	}
	m.greets = false
}

// The menus grow with a window that is larger than a page. In a smaller one they keep their size, and rearrange.
const pageWidth, pageHeight = 840, 630

// A layout is the parts that every page has.
type layout struct{ header, body, footer widget.Rect }

func newLayout(ui *widget.UI) (l layout) {
	window := ui.Bounds()
	page := window.Centred(min(window.W, pageWidth), min(window.H, pageHeight))
	if ui.ByTouch() && window.H > window.W { // an upright phone has no room to spare
		page.Y, page.H = window.Y, window.H
	}
	gutter, header, footer := 32.0, 84.0, 56.0
	if page.W < 720 || page.H < 540 {
		gutter, header, footer = 14, 54, 44
	}
	l.body = page.Pad(gutter, 0)
	l.header = l.body.CutTop(header)
	l.footer = l.body.CutBottom(footer)
	return l
}

// showTitle writes a page's name, and returns the room to the right of it.
func (l layout) showTitle(ui *widget.UI, title string) (rest widget.Rect) {
	rest = l.header
	rest.CutLeft(ui.Label(l.header, title, widget.Title) - rest.X + 14)
	rest.CutTop(8) // smaller text then shares the title's baseline
	return rest
}

// showKeys lists keys along the footer, as far as they fit.
func (l layout) showKeys(ui *widget.UI, hints ...hint) {
	const gap = 7
	if ui.ByTouch() {
		return
	}
	x, y := l.footer.X, l.footer.Centre().Y
	for _, h := range hints {
		if x+ui.KeyCapsWidth(h.keys)+gap+ui.Width(h.does, widget.Note) <= l.footer.Right() {
			x = ui.KeyCaps(h.keys, x, y) + gap
			x = ui.Text(h.does, x, y, widget.Note) + 20
		}
	}
}

// goesBack reports whether the user has asked to leave the page.
func goesBack(ui *widget.UI) bool { return ui.TakeKey("Escape") || ui.RightClicked(ui.Bounds()) }

// shortPaths writes the home folder as ~ where a word of some text starts with it.
func shortPaths(text string) string {
	const separator = string(filepath.Separator)
	home, err := os.UserHomeDir()
	switch {
	case err != nil:
		return text
	case text == home:
		return "~"
	}
	return strings.ReplaceAll(" "+text, " "+home+separator, " ~"+separator)[1:]
}
