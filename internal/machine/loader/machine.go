package loader

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"
	"sync"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/detect"
	"github.com/sixer-emu/sixer/tia"
)

// An Origin is where a fact about the machine came from. The earliest that has a fact wins.
type Origin uint8

// The origins, in their order.
const (
	FromSetup   Origin = iota // a flag, a line of a script, or a launch configuration
	FromProject               // the project file
	FromMemory                // what the user chose for this ROM in the window
	FromFileName
	FromTable // of known games
	FromGame  // a built-in game's own declaration
	FromDetection
)

// String returns a phrase that gives the origin as a reason.
func (o Origin) String() string {
	return [...]string{
		"asked for", "the project file asks for it", "chosen earlier", "the file's name asks for it",
		"the table of known games says so", "the game declares it", "detected",
	}[o]
}

// A Choice is one fact about the machine, with where it came from and a phrase that says why.
type Choice[T any] struct {
	Value  T
	From   Origin
	Reason string
}

func chosen[T any](value T, from Origin) Choice[T] { return Choice[T]{value, from, from.String()} }

// A Machine is how a program is to be run.
type Machine struct {
	Scheme      Choice[string]        // "" if nothing speaks for any
	StartBank   Choice[*int]          // nil for the scheme's usual one
	Standard    Choice[*tia.Standard] // nil to follow the line count
	Controllers [2]Choice[controller.Kind]

	// These two are for the window. Input files and scripts name every switch and port themselves.
	Switches Choice[console.Switches]
	Player1  Choice[Seat]
}

// Machine settles every fact about the machine.
func (p *Program) Machine(setup Setup) Machine {
	m := p.hardware(setup)
	layers := p.layers(setup)
	m.Switches = first(layers, func(c Choices) *console.Switches { return c.Switches })
	m.Player1 = first(layers, func(c Choices) *Seat { return c.Player1 })
	if m.Player1.From == FromDetection {
		ports := p.detectedPorts(m)
		m.Player1.Value = Seat{ports.Port, ports.Paddle}
		m.Player1.Reason = "the program reads no other"
	}
	return m
}

// hardware settles the facts that a console is built from.
func (p *Program) hardware(setup Setup) (m Machine) {
	m.Scheme, m.StartBank = p.board(setup)
	m.Standard = p.standard(setup)
	layers := p.layers(setup)
	for port := range m.Controllers {
		m.Controllers[port] = first(layers, func(c Choices) *controller.Kind { return c.Controllers[port] })
		if m.Controllers[port].From == FromDetection {
			verdict := p.detectedPorts(m).Verdicts[port]
			m.Controllers[port] = Choice[controller.Kind]{verdict.Kind, FromDetection, verdict.Evidence}
		}
	}
	return m
}

// A layer is what one origin says.
type layer struct {
	Choices
	from Origin
}

// first returns a fact from the first layer that has it. If none has, the fact is left to detection.
func first[T any](layers []layer, fact func(Choices) *T) Choice[T] {
	for _, layer := range layers {
		if value := fact(layer.Choices); value != nil {
			return chosen(*value, layer.from)
		}
	}
	var zero T
	return chosen(zero, FromDetection)
}

func (p *Program) layers(setup Setup) []layer {
	layers := []layer{
		{setup.choices(), FromSetup},
		{p.Defaults.choices(), FromProject},
		{setup.Remembered, FromMemory},
	}
	if game := p.Game; game != nil {
		declared := Choices{Player1: &Seat{}}
		declared.Controllers = [2]*controller.Kind{&game.Controllers[0], &game.Controllers[1]}
		return append(layers, layer{declared, FromGame})
	}
	named := Choices{Scheme: cart.TypeName(extension(p.fileName())), Standard: detect.StandardInName(p.fileName())}
	if named.Standard == nil && p.innerName != "" {
		named.Standard = detect.StandardInName(filepath.Base(p.Path))
	}
	layers = append(layers, layer{named, FromFileName})
	if game := p.Known; game != nil {
		listed := Choices{Scheme: game.Scheme, Standard: game.Standard, Controllers: game.Controllers}
		if game.Switches != 0 {
			listed.Switches = &game.Switches
		}
		if game.Port != 0 || game.Paddle != 0 {
			listed.Player1 = &Seat{game.Port, game.Paddle}
		}
		layers = append(layers, layer{listed, FromTable})
	}
	return layers
}

// namedScheme returns the scheme that a layer names, if one does. A multicart is no scheme: it has been split.
func (p *Program) namedScheme(setup Setup) Choice[string] {
	return first(p.layers(setup), func(c Choices) *string {
		if c.Scheme == "" || cart.Multicart(c.Scheme) > 0 {
			return nil
		}
		return &c.Scheme
	})
}

func (p *Program) board(setup Setup) (scheme Choice[string], startBank Choice[*int]) {
	scheme = p.namedScheme(setup)
	if scheme.From == FromTable {
		scheme = p.fitTableScheme(scheme)
	}
	startBank = Choice[*int]{From: FromDetection, Reason: "it makes steady frames only from there"}
	switch {
	case scheme.From == FromDetection:
		board := once(p, "board", func() detect.Board { return detect.Scheme(p.Image) })
		scheme = Choice[string]{board.Scheme, FromDetection, board.Evidence}
		startBank.Value = board.StartBank
	case scheme.From != FromTable:
		find := func() *int { return detect.StartBank(p.Image, scheme.Value) }
		startBank.Value = once(p, "bank of "+scheme.Value, find)
	}
	if p.Known != nil && p.Known.StartBank != nil {
		startBank = chosen(p.Known.StartBank, FromTable)
	}
	return scheme, startBank
}

// fitTableScheme adds the Superchip, which the table does not list, and drops a scheme that is of an overdump.
func (p *Program) fitTableScheme(listed Choice[string]) Choice[string] {
	rom, _, err := cart.Trim(p.Image)
	if err != nil || !slices.Contains(p.Schemes(), listed.Value) {
		return chosen("", FromDetection)
	}
	for guess := range cart.Guesses(rom) {
		if guess.Scheme.Name == listed.Value+"SC" {
			return Choice[string]{guess.Scheme.Name, FromTable, listed.Reason + ", and " + guess.Evidence}
		}
	}
	return listed
}

// Schemes lists the names of the schemes that the program's size allows.
func (p *Program) Schemes() (names []string) {
	rom, _, _ := cart.Trim(p.Image) // an image that is no ROM has none
	for _, scheme := range cart.SchemesFor(len(rom)) {
		names = append(names, scheme.Name)
	}
	slices.Sort(names)
	return names
}

func (p *Program) standard(setup Setup) Choice[*tia.Standard] {
	named := first(p.layers(setup), func(c Choices) *tia.Standard { return c.Standard })
	switch {
	case named.From != FromDetection && p.Game != nil && named.Value == tia.PAL:
		return chosen(new(tia.PAL60), named.From) // the built-in games have 262 lines on every console
	case named.From != FromDetection:
		return chosen(&named.Value, named.From)
	case p.Game == nil && detect.StandardInImage(p.Image) != nil:
		return Choice[*tia.Standard]{detect.StandardInImage(p.Image), FromDetection, "the image is signed so"}
	}
	return Choice[*tia.Standard]{From: FromDetection, Reason: "by its line count"}
}

// detectedPorts needs only the board of the machine.
func (p *Program) detectedPorts(m Machine) detect.Ports {
	cartridge := detect.Cartridge{Image: p.Image, Scheme: m.Scheme.Value, StartBank: m.StartBank.Value}
	question := "ports of " + cartridge.Scheme
	if cartridge.StartBank != nil {
		question += fmt.Sprint(" from bank ", *cartridge.StartBank)
	}
	return once(p, question, func() detect.Ports { return detect.Controllers(cartridge) })
}

// detections has the answers to questions about images, since finding one takes milliseconds and a suite of tests
// powers on the same program many times.
var detections struct {
	sync.Mutex
	answers map[detection]any // each is a func() T
}

// A detection is a question about an image.
type detection struct {
	question string
	image    [sha256.Size]byte
}

// mostDetections bounds the memory of a program that goes through a whole collection, since an answer holds on to its
// image.
const mostDetections = 128

func once[T any](p *Program, question string, find func() T) T {
	key := detection{question, sha256.Sum256(p.Image)}
	detections.Lock()
	answer := detections.answers[key]
	if answer == nil {
		if detections.answers == nil || len(detections.answers) == mostDetections {
			detections.answers = map[detection]any{}
		}
		answer = sync.OnceValue(find)
		detections.answers[key] = answer
	}
	detections.Unlock()
	return answer.(func() T)()
}
