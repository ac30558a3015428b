// Package expr is the expression language of test scripts and the debugger; docs/expressions.md is its manual.
//
// [Compile] turns text into a tree of closures, with every name resolved and every constant part worked out.
// [Expr.Eval] then is quick and changes nothing in the console, so it can run after each instruction.
package expr

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/armsource"
)

// The limits of one expression, or one list of them.
const (
	maxLength = 4096
	maxDepth  = 100
)

// A Scope says what names mean. The zero value knows the machine's names and the hardware registers.
type Scope struct {
	Symbols   *source.Map
	Near      int      // an offset in the image: a bare local label means the one nearest to it
	Variables []string // the names of Env.Variables
	Address   bool     // the text stands for an address, so symbols come first, as they do in brackets

	C   *armsource.Map   // the variables of the cartridge's ARM code, or nil
	ARM *armsource.Frame // the C function whose locals can be named, or nil

	// OnPicture, if set, is called as a text is compiled that looks at the picture, or at what was written to the TIA.
	OnPicture func()
}

// An Env is what an expression looks at. It serves one goroutine.
type Env struct {
	Console   *console.Console
	Frame     *console.Frame // the last finished frame, if that is not the console's LastFrame
	Mark      int64          // the cycle from which "cycles" counts
	Variables []int64
	ARM       *armsource.Frame // the C function that the ARM is stopped in, or nil
	// NeedsFrame makes it an error, ErrNoFrame, to look at the last frame before one has ended.
	NeedsFrame bool
	err        error
}

func (env *Env) frame() *console.Frame {
	frame := env.Frame
	if frame == nil {
		frame = env.Console.LastFrame()
	}
	if frame.Number < 0 && env.NeedsFrame {
		env.fail(ErrNoFrame)
	}
	return frame
}

// ErrNoFrame is the error of a look at the picture or the sound before there is any.
var ErrNoFrame = errors.New(`there is no picture or sound yet; "run" at least one frame first`)

// fail keeps the first error of an evaluation, which goes on with 0.
func (env *Env) fail(err error) int64 {
	if env.err == nil {
		env.err = err
	}
	return 0
}

// ErrNoPixel is wrapped by the error of a pixel below the last line of the picture.
var ErrNoPixel = errors.New("there is no such pixel")

// An Expr is a compiled expression. It never changes, and any number of goroutines may use it.
type Expr struct {
	text     string
	eval     func(*Env) int64
	store    func(*Env, int64) error // nil unless the expression can be assigned to
	operator string                  // of the outermost operation
	operands []*Expr
	symbol   *source.Symbol // if the expression is one symbol
	object   *object        // if the expression is a C variable, or a part of one
	space    *space         // if the expression is a cell of one; operands[0] is the index

	machineValue string // its name, if the expression is one of the machine's values

	constant      bool
	perFrame      bool // it is one of the machine's values that change only as a frame ends
	addressMeant  bool // it is a symbol with "&" before it
	parenthesised bool
	inARM         bool // it is one of the ARM's registers or addresses
}

// Compile compiles one expression.
func Compile(text string, scope Scope) (*Expr, error) {
	p := newParser(text, scope)
	e := p.expression()
	p.end()
	return e, p.err
}

// CompileList compiles expressions that commas or spaces part, as in "score+1 $10 -1". A sign with a space before it
// and none after it starts a new one. Scope.Address applies to the first alone.
func CompileList(text string, scope Scope) (list []*Expr, err error) {
	p := newParser(text, scope)
	p.list = true
	for p.token.kind != endToken {
		list = append(list, p.expression())
		p.accept(",")
		p.scope.Address = false
	}
	return list, p.err
}

// An Assignment stores a value in a register, a flag, a variable or memory.
type Assignment struct{ Target, Value *Expr }

// CompileAssignments compiles a list of "TARGET = VALUE", such as "a=1 c=0 [lives]=3".
func CompileAssignments(text string, scope Scope) (list []Assignment, err error) {
	p := newParser(text, scope)
	for p.token.kind != endToken {
		p.list = false
		target := p.unary()
		if target.store == nil {
			p.fail("%s cannot be set; name a register, a flag, or memory such as [%[1]s]", target.text)
		}
		p.expect("=")
		p.list = true
		list = append(list, Assignment{target, p.expression()})
		p.accept(",")
	}
	return list, p.err
}

// Run makes the assignment.
func (a Assignment) Run(env *Env) error {
	value, err := a.Value.Eval(env)
	if err != nil {
		return err
	}
	return a.Target.store(env, value)
}

// String returns the expression as it was written.
func (e *Expr) String() string { return e.text }

// Eval returns the expression's value. It fails on a division by zero, or an address or pixel that does not exist.
func (e *Expr) Eval(env *Env) (int64, error) {
	env.err = nil
	value := e.eval(env)
	return value, env.err
}

// Holds reports whether the value is not 0.
func (e *Expr) Holds(env *Env) (bool, error) {
	value, err := e.Eval(env)
	return value != 0 && err == nil, err
}

// Constant returns the value of an expression that does not look at the machine.
func (e *Expr) Constant() (value int64, ok bool) {
	if !e.constant {
		return 0, false
	}
	return e.eval(nil), true
}

// ChangesOnlyWithFrames reports whether a running console can change the value only by delivering a frame or a piece.
func (e *Expr) ChangesOnlyWithFrames() bool {
	moves := func(operand *Expr) bool { return !operand.ChangesOnlyWithFrames() }
	if e.constant || e.perFrame {
		return true
	}
	isOperation := e.space == nil && e.object == nil && len(e.operands) > 0
	return isOperation && !slices.ContainsFunc(e.operands, moves)
}

// Symbol returns the symbol that is the whole expression, if one is. A label's Offset tells its bank.
func (e *Expr) Symbol() (source.Symbol, bool) {
	if e.symbol == nil {
		return source.Symbol{}, false
	}
	return *e.symbol, true
}

// Poke writes bytes from the address that the expression gives on, or from the cell that cart[…] or savekey[…] names.
// Into a C variable it writes whole values.
func (e *Expr) Poke(env *Env, values ...int64) error {
	if err := e.CheckPokable(); err != nil {
		return err
	}
	if e.object != nil {
		return e.pokeObject(env, values)
	}
	into, index := &bus, e
	if e.space != nil && !e.parenthesised {
		into, index = e.space, e.operands[0]
	}
	at, err := index.Eval(env)
	for i := 0; i < len(values) && err == nil; i++ {
		err = into.put(env.Console, at+int64(i), values[i])
	}
	return err
}

// CheckPokable refuses "[x]" as the place of a poke, where it could mean x or the address that x holds.
func (e *Expr) CheckPokable() error {
	if e.space == nil || e.space.outside || e.parenthesised {
		return nil
	}
	return fmt.Errorf("%s is ambiguous as an address: write %s for that place, or (%[1]s) for the place it points to",
		e.text, e.operands[0].text)
}

// Explain says why a condition has the value it has: a line for each comparison that decided it, with both sides.
func (e *Expr) Explain(env *Env) (lines []string) {
	value, err := e.Eval(env)
	switch {
	case err != nil:
		return []string{err.Error()}
	case e.operator == "!":
		return e.operands[0].Explain(env)
	case e.operator == "&&" || e.operator == "||":
		for _, operand := range e.operands {
			if v, err := operand.Eval(env); err == nil && (v != 0) == (value != 0) {
				lines = append(lines, operand.Explain(env)...)
			}
		}
		return lines
	case e.isComparison():
		left, _ := e.operands[0].Eval(env)
		right, _ := e.operands[1].Eval(env)
		return []string{fmt.Sprintf("%s is %t: the left side is %s and the right is %s",
			e.text, value != 0, Format(left), Format(right))}
	}
	return []string{e.text + " is " + Format(value)}
}

func (e *Expr) isComparison() bool { return precedence(e.operator) == comparing }

// Format writes a value in decimal and, where that differs, in hexadecimal.
func Format(value int64) string {
	if value < 10 {
		return fmt.Sprint(value)
	}
	digits := fmt.Sprintf("%X", value)
	return fmt.Sprintf("%d ($%s%s)", value, strings.Repeat("0", len(digits)%2), digits)
}
