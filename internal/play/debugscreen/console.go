package debugscreen

import (
	"context"
	"math"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/debug/prompt"
	"github.com/sixer-emu/sixer/internal/play/widget"
	"github.com/sixer-emu/sixer/internal/text/lazy"
)

// consolePane is the command line, below what the commands have printed or else what drew a pixel.
type consolePane struct {
	session *debugger.Session
	prompt  *prompt.Prompt
	line    widget.Field
	busy    bool               // a command is running
	cancel  context.CancelFunc // of that command

	earlier  []string // commands, the latest last
	recalled int      // how far back in them the arrows have gone

	log        []logLine
	unfinished string // output that has no line break yet
	scroll     widget.Scroll
	toEnd      bool // scroll to the last line

	pixel      *inspect.Pixel // the one that was clicked last, or nil
	showsPixel bool
	pixelList  widget.List
	askedAbout string // the byte whose last writer is being looked for
}

type logLine struct {
	text  string
	style widget.Style
	// rows is the text as it was last wrapped, to so many columns.
	rows    []string
	columns int
}

func (c *consolePane) start(session *debugger.Session) {
	c.session = session
	c.prompt = prompt.New(session, c)
	c.prompt.Brief = true
	c.cancel = func() {}
	c.add(`Type a command, or "help". Tab completes, and ? lists the keys.`, widget.Code.In(widget.Muted))
}

// Write takes the prompt's output.
func (c *consolePane) Write(output []byte) (int, error) {
	text := c.unfinished + string(output)
	end := strings.LastIndexByte(text, '\n') + 1
	c.add(text[:end], widget.Code)
	c.unfinished = text[end:]
	return len(output), nil
}

func (c *consolePane) add(text string, style widget.Style) {
	const mostLines = 2000
	for line := range strings.Lines(withoutFolder(c.session, text)) {
		c.log = append(c.log, logLine{text: expandTabs(strings.TrimSuffix(line, "\n")), style: style})
		c.toEnd = true
		c.showsPixel = false
	}
	c.log = c.log[max(len(c.log)-mostLines, 0):]
}

// withoutFolder takes the folder of the program's main source file out of the paths in a message.
func withoutFolder(session *debugger.Session, message string) string {
	files := session.Program().Source().Files()
	if len(files) == 0 {
		return message
	}
	folder, _ := path.Split(files[0].Name)
	return strings.ReplaceAll(" "+message, " "+folder, " ")[1:]
}

func (c *consolePane) say(text string)  { c.add(text, widget.Code.In(widget.Accent)) }
func (c *consolePane) report(err error) { c.add(err.Error(), widget.Code.In(widget.Alarm)) }

func (s *Screen) showConsole(ui *widget.UI, area widget.Rect) {
	c := &s.console
	bar, body := showPane(ui, area)
	line := body.CutBottom(barHeight).Pad(3, 0)
	body.CutBottom(2)
	names, tab := []string{"Console"}, 0
	if c.pixel != nil {
		names = append(names, "Pixel")
	}
	if c.showsPixel {
		tab = 1
	}
	c.showsPixel = ui.Tabs(&bar, tab, names...) == 1
	if c.showsPixel {
		s.showPixel(ui, bar, body)
	} else {
		s.showLog(ui, body)
	}
	s.showCommandLine(ui, line)
}

// showLog shows the output, with long lines wrapped. A click on one that names a source line goes there.
func (s *Screen) showLog(ui *widget.UI, area widget.Rect) {
	const mostRows = 50
	c := &s.console
	area.CutLeft(padding)
	area.CutBottom(math.Mod(area.H, rowHeight)) // so that no row is cut through
	columns := int((area.W - widget.BarWidth) / characterWidth(ui))
	rows := 0
	for i := range c.log {
		if line := &c.log[i]; line.columns != columns {
			line.columns = columns
			line.rows = ui.Wrap(line.text, float64(columns)*characterWidth(ui), mostRows, line.style)
		}
		rows += max(len(c.log[i].rows), 1)
	}
	height := float64(rows) * rowHeight
	if c.toEnd {
		c.scroll.Offset = height
		c.toEnd = false
	}
	c.scroll.Show(ui, area, height, func(content widget.Rect) {
		for _, line := range c.log {
			place := content.CutTop(float64(max(len(line.rows), 1)) * rowHeight)
			if place.Bottom() <= area.Y || place.Y >= area.Bottom() {
				continue
			}
			if ui.Hovered(place) && linePattern().MatchString(line.text) {
				ui.SetCursor(place, widget.Hand)
			}
			if ui.Clicked(place) {
				s.followMessage(line.text)
			}
			for _, row := range line.rows {
				ui.Text(row, place.X, place.CutTop(rowHeight).Centre().Y, line.style)
			}
		}
	})
}

// linePattern matches FILE:LINE in a message.
var linePattern = lazy.Regexp(`[^\s,(]+\.\w+:\d+`)

// followMessage goes to the first source line that a message names, if it names one.
func (s *Screen) followMessage(message string) {
	position, isLine, err := s.view.in.ParseLine(linePattern().FindString(message))
	if isLine && err == nil {
		s.goToLine(position)
	}
}

func (s *Screen) showCommandLine(ui *widget.UI, area widget.Rect) {
	c := &s.console
	ui.Fill(area, 4, widget.Ground)
	area = area.Pad(5, 0)
	ui.Label(cutCharacters(ui, &area, 2), ">", widget.Code.In(widget.Accent))
	hasKeys := s.editor.target == "" && !s.Running()
	if c.line.Show(ui, area, widget.FieldLook{Style: valueStyle, Placeholder: "command", HasKeys: hasKeys}) {
		s.code.hasKeys = false
	}
	switch {
	case !hasKeys:
	case !c.busy && ui.TakeKey("Enter"):
		s.execute()
	case ui.TakeKey("Tab"):
		c.complete()
	case ui.TakeKey("Up"):
		c.recall(c.recalled + 1)
	case ui.TakeKey("Down"):
		c.recall(c.recalled - 1)
	case ui.TakeKey("Escape"):
		c.cancel()
		c.line.SetText("")
		c.pixel = nil
		c.showsPixel = false
	}
}

func (c *consolePane) recall(back int) {
	c.recalled = min(max(back, 0), len(c.earlier))
	c.line.SetText("")
	if c.recalled > 0 {
		c.line.SetText(c.earlier[len(c.earlier)-c.recalled])
	}
}

// complete adds what all of the last word's completions share. If that is nothing, it lists them.
func (c *consolePane) complete() {
	const mostListed = 60
	line := c.line.Text()
	head, words, _ := c.prompt.Complete(line, utf8.RuneCountInString(line))
	if len(words) == 0 {
		return
	}
	shared := words[0]
	for _, word := range words {
		for !strings.HasPrefix(word, shared) {
			shared = shared[:len(shared)-1]
		}
	}
	if len(words) == 1 || len(head+shared) > len(line) {
		c.line.SetText(head + shared)
		return
	}
	if len(words) > mostListed {
		words = append(words[:mostListed], "…")
	}
	c.add(strings.Join(words, "  "), widget.Code.In(widget.Muted))
}

// execute runs the command line on a goroutine of its own, since a command may run the program for a long time.
func (s *Screen) execute() {
	c := &s.console
	line := strings.TrimSpace(c.line.Text())
	c.line.SetText("")
	c.recalled = 0
	if line == "" {
		line = c.prompt.Repeat()
	} else {
		c.earlier = slices.Compact(append(c.earlier, line))
	}
	if line == "" {
		return
	}
	c.add("> "+line, valueStyle)
	ctx, cancel := context.WithCancel(context.Background())
	c.cancel = cancel
	c.busy = true
	go s.session.Do(func() {
		defer cancel()
		if err := c.prompt.Execute(ctx, line); err != nil {
			c.report(err)
		}
		c.busy = false
	})
}
