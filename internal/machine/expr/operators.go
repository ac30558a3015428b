package expr

import "errors"

// A level is how tightly an operator binds. Unlike C's, the bitwise ones bind before comparisons.
type level uint8

const (
	loosest level = iota + 1 // ||
	conjoining
	comparing
	oring
	xoring
	anding
	shifting
	adding
	multiplying
)

// precedence returns 0 for what is not a binary operator.
func precedence(sign string) level {
	switch sign {
	case "||":
		return loosest
	case "&&":
		return conjoining
	case "==", "!=", "<", "<=", ">", ">=":
		return comparing
	case "|":
		return oring
	case "^":
		return xoring
	case "&":
		return anding
	case "<<", ">>":
		return shifting
	case "+", "-":
		return adding
	case "*", "/", "%":
		return multiplying
	}
	return 0
}

func truth(condition bool) int64 {
	if condition {
		return 1
	}
	return 0
}

// The names of the unary operators that share their signs with binary ones.
const (
	negation = "unary -"
	lowByte  = "unary <"
	highByte = "unary >"
)

// prefix returns the name of the unary operator that has a sign, and what it does, or nil if there is none.
func prefix(sign string) (operator string, apply func(int64) int64) {
	switch sign {
	case "-":
		return negation, func(v int64) int64 { return -v }
	case "!":
		return sign, func(v int64) int64 { return truth(v == 0) }
	case "~":
		return sign, func(v int64) int64 { return ^v }
	case "<":
		return lowByte, func(v int64) int64 { return v & 0xFF }
	case ">":
		return highByte, func(v int64) int64 { return v >> 8 & 0xFF }
	}
	return "", nil
}

var errDivision = errors.New("division by zero")

func binary(sign string, left, right *Expr) func(*Env) int64 {
	l, r := left.eval, right.eval
	switch sign {
	case "||":
		return func(env *Env) int64 { return truth(l(env) != 0 || r(env) != 0) }
	case "&&":
		return func(env *Env) int64 { return truth(l(env) != 0 && r(env) != 0) }
	case "==":
		return func(env *Env) int64 { return truth(l(env) == r(env)) }
	case "!=":
		return func(env *Env) int64 { return truth(l(env) != r(env)) }
	case "<":
		return func(env *Env) int64 { return truth(l(env) < r(env)) }
	case "<=":
		return func(env *Env) int64 { return truth(l(env) <= r(env)) }
	case ">":
		return func(env *Env) int64 { return truth(l(env) > r(env)) }
	case ">=":
		return func(env *Env) int64 { return truth(l(env) >= r(env)) }
	case "|":
		return func(env *Env) int64 { return l(env) | r(env) }
	case "^":
		return func(env *Env) int64 { return l(env) ^ r(env) }
	case "&":
		return func(env *Env) int64 { return l(env) & r(env) }
	case "<<":
		return func(env *Env) int64 { return l(env) << uint64(r(env)) }
	case ">>":
		return func(env *Env) int64 { return l(env) >> uint64(r(env)) }
	case "+":
		return func(env *Env) int64 { return l(env) + r(env) }
	case "-":
		return func(env *Env) int64 { return l(env) - r(env) }
	case "*":
		return func(env *Env) int64 { return l(env) * r(env) }
	}
	remainder := sign == "%"
	return func(env *Env) int64 {
		switch dividend, divisor := l(env), r(env); {
		case divisor == 0:
			return env.fail(errDivision)
		case remainder:
			return dividend % divisor
		default:
			return dividend / divisor
		}
	}
}
