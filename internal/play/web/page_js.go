package web

import (
	"errors"
	"fmt"
	"os"
	"sync"
	"syscall/js"

	"github.com/sixer-emu/sixer/internal/files/storage/keyed"
	"github.com/sixer-emu/sixer/internal/play/desktop"
	"github.com/sixer-emu/sixer/internal/play/menu"
	"github.com/sixer-emu/sixer/internal/play/player"
	"github.com/sixer-emu/sixer/internal/play/player/settings"
	"github.com/sixer-emu/sixer/internal/play/touch"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

// A page is the host in a browser. Its script, sixer.js, does all that is the browser's own, and offers that in one
// object.
type page struct {
	script  js.Value
	store   *keyed.Files
	app     desktop.App
	polls   int
	refusal chan error // has the first write that the browser refused, until the user has been told
}

// Play runs the player on the page, and returns only if it fails.
func Play() {
	p := &page{script: js.Global().Get("sixerPage"), refusal: make(chan error, 1)}
	var once sync.Once
	refused := func(cause error) { once.Do(func() { p.refusal <- cause }) }
	p.store = keyed.New(localStorage{p.script.Get("storage")}, refused)
	if err := errorOf(p.script.Get("storage").Call("check")); err != nil {
		refused(err)
	}
	config := player.Config{Storage: p.store, Folder: playerFolder, Log: os.Stderr, Download: p.download}
	if err := desktop.PlayOn(p, config); err != nil {
		p.script.Call("fail", "The player has stopped", err.Error())
	}
}

// Start implements desktop.Host.
func (p *page) Start(app desktop.App) {
	p.app = app
	p.noteFullScreen(false) // a page may not start that way
	app.Do(func(pl *player.Player, menus *menu.Menus) {
		menus.Quit = nil
		menus.ChooseFile = func() { p.script.Call("chooseFiles") }
		menus.FileOptions = func() []widget.Option {
			return []widget.Option{
				{Label: "Download this state", Change: func(int) { pl.DownloadState() }},
				{Label: "Download the SaveKey", Change: func(int) { pl.DownloadSaveKey() }},
				{Label: "Open a ROM, state or SaveKey…", Change: func(int) { menus.ChooseFile() }, StartsGroup: true},
			}
		}
		o := opener{p.store, pl, menus}
		o.tidy()
		if rom := p.script.Get("rom"); rom.Truthy() {
			o.start(fileOf(rom))
		}
	})
	p.on("files", p.open)
	p.on("problem", func(text js.Value) { p.report(errors.New(text.String())) })
	p.on("fullscreen", func(on js.Value) { p.noteFullScreen(on.Bool()) })
	p.on("mousefreed", func(js.Value) { app.Pause() }) // the browser keeps that Escape to itself
	p.on("hidden", func(js.Value) {
		app.Pause()
		app.Do(func(pl *player.Player, _ *menu.Menus) { pl.SaveAll() })
	})
}

// on handles an event of the script. A handler may wait for a lock, which a callback must not.
func (p *page) on(event string, handle func(detail js.Value)) {
	p.script.Call("on", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		go handle(args[0])
		return nil
	}))
}

func (p *page) report(problem error) {
	p.app.Do(func(pl *player.Player, _ *menu.Menus) { pl.Report(problem) })
}

func (p *page) open(list js.Value) {
	files := make([]File, list.Length())
	for i := range files {
		files[i] = fileOf(list.Index(i))
	}
	p.app.Do(func(pl *player.Player, menus *menu.Menus) { opener{p.store, pl, menus}.open(files) })
}

func fileOf(value js.Value) File {
	file := File{Name: value.Get("name").String()}
	if data := value.Get("data"); data.Truthy() {
		file.Data = make([]byte, data.Length())
		js.CopyBytesToGo(file.Data, data)
	}
	return file
}

func (p *page) download(name string, data []byte) {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	p.script.Call("download", name, array)
}

// noteFullScreen makes the option agree with the browser, which has the last word.
func (p *page) noteFullScreen(on bool) {
	p.app.Do(func(pl *player.Player, _ *menu.Menus) {
		if pl.Preferences().FullScreen != on {
			pl.Prefer(func(to *settings.Preferences) { to.FullScreen = on })
		}
	})
}

// Poll implements desktop.Host. The first refresh is slow, so the page's own words stay until it has been drawn, and a
// message waits for the one after, so that it has its time on the screen.
func (p *page) Poll() {
	p.polls++
	if p.polls == 2 {
		p.script.Call("started")
	}
	if p.polls <= 2 {
		return
	}
	select {
	case cause := <-p.refusal:
		p.report(fmt.Errorf("%w. Scores, states and settings now last only until this page is closed; "+
			"the pause menu can download them", cause))
	default:
	}
}

// Touches implements desktop.Host. Ebiten's own touches would miss a tap that falls between two refreshes.
func (p *page) Touches() (events []touch.Event) {
	phases := map[string]touch.Phase{
		"pointerdown": touch.Began, "pointermove": touch.Moved,
		"pointerup": touch.Ended, "pointercancel": touch.Cancelled,
	}
	list := p.script.Call("takeTouches")
	for i := range list.Length() {
		event := list.Index(i)
		events = append(events, touch.Event{
			Finger: event.Get("pointerId").Int(), Phase: phases[event.Get("type").String()],
			At: widget.Point{X: event.Get("clientX").Float(), Y: event.Get("clientY").Float()},
		})
	}
	return events
}

// IsTouchScreen implements desktop.Host.
func (p *page) IsTouchScreen() bool {
	return js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
}

// SetTitle implements desktop.Host.
func (p *page) SetTitle(title string) { js.Global().Get("document").Set("title", title) }

// SetFullScreen implements desktop.Host.
func (p *page) SetFullScreen(on bool) { p.script.Call("setFullScreen", on) }
