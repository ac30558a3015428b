package main

var mutations = []mutation{
	{"a timer read in the wrap's cycle lowers the flag", "riot/timer.go", " && !t.wrapsIn(cycle)", ""},
	{"a timer write counts from a cycle early", "riot/timer.go", "wrap := cycle + 1 +", "wrap := cycle +"},
	{"TIM64T has an interval of 32", "riot/riot.go", "{0, 3, 6, 10}", "{0, 3, 5, 10}"},
	{"reading TIMINT leaves the edge flag up", "riot/riot.go", "r.Edge.Flag = false", ""},
	{"port A's outputs overpower a controller", "riot/riot.go",
		"r.A.Driven() & r.A.Outside", "r.A.Driven() & (r.A.Outside | r.A.Direction)"},
	{"the timer's mirrors at A3 reach the ports", "riot/riot.go", "addr&timerSide != 0", "addr&0x0C == timerSide"},

	{"additions never overflow", "arm/execute.go", "(a ^ nz) & (b ^ nz)", "0"},
	{"SBC ignores the borrow", "arm/execute.go", "^m.second(o), m.c>>32&1", "^m.second(o), 1"},
	{"ROR leaves C alone", "arm/execute.go", "m.c = uint64(m.nz) << 1", ""},
	{"BHI is taken on equal", "arm/execute.go", "m.c&carry != 0 && m.nz != 0", "m.c&carry != 0"},
	{"LSR #32 shifts by 0", "arm/decode.go", "(imm5-1)&31 + 1", "imm5"},
	{"an unaligned load does not rotate", "arm/memory.go", "-8*int(addr&3)", "0"},
	{"a branch's target gets no deferred sums", "arm/trace.go", "t.emitSums(t.liveAt(o.imm))", ""},
	{"the timers ignore their prescaler", "arm/peripherals.go", "uint64(t.Prescale) + 1", "uint64(1)"},
}
