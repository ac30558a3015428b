package main

// Both of the processor's interpreters, so that they still agree with each other.
const interpreters = "cpu6507/*_gen.go"

var mutations = []mutation{
	{"CLV does nothing", interpreters, "c.overflow = 0\n", "\n"},
	{"SEI does nothing", interpreters, "c.modes |= Interrupt", ""},
	{"RTI keeps the old flags", "cpu6507/access.go", "c.SetP(c.pull())", "c.pull()"},
	{"LAS leaves S alone", interpreters, "c.S = v\n", "\n"},
	{"decimal ARR never corrects its low digit", "cpu6507/decimal.go", "before&0x01 > 5", "before&0x01 > 50"},
	{"decimal ADC keeps the binary V", "cpu6507/decimal.go", "s.overflow = ^(a ^ operand) & (a ^ byte(sum))", ""},
	{"CMP clears C on equal", interpreters, " >= v)", " > v)"},
	{"PHP pushes no Break bit", interpreters, "c.carry | Break", "c.carry"},
	{"BRK leaves interrupts on", "cpu6507/access.go", "c.modes |= Interrupt", ""},
	{"a pointer carries into the next page", "cpu6507/access.go", "uncarried(addr, addr+1)", "addr+1"},
	{"a taken branch takes no more time", "cpu6507/access.go", "c.read(c.PC)\n", "\n"},
	{"a decoded branch across a page takes 3", "cpu6507/decoded_gen.go",
		"t += 4\n\t\t\t\tcontinue", "t += 3; continue"},

	{"graphics take effect a clock late", "tia/write.go", "graphicsDelay  = 1", "graphicsDelay  = 2"},
	{"the medium copy starts a pixel late", "tia/starts.go", "12, 28, 60", "12, 29, 60"},
	{"GRP1 does not renew the delayed ball", "tia/player.go", "regs.delayedGraphics[ball] = regs.graphics[ball]", ""},
	{"a locked missile is placed a pixel off", "tia/lock.go", "{5, 8, 12}", "{5, 8, 13}"},
	{"a missile takes every merged pulse", "tia/merge.go", "return phase != 0", "return true"},
	{"RESBL erases the pixel where it lands", "tia/dot.go", "o.pixels.add(h, 1)", ""},
	{"the two missiles never collide", "tia/collision.go", " | latch(CXPPMM, 6, m0&m1)", ""},
	{"the cache's key lacks score mode's colours", "tia/key.go", "used |= appearance0 | appearance1", ""},
	{"a hidden colour is lost", "tia/tia.go", "result.hidden != 0", "false"},
	{"a guess may leave out a needed part", "tia/guess.go", "t.line.needs&^e.uses != 0", "false"},
	{"HMOVE leaves a dark object where it is", "tia/key.go", "s.shift(&result.shifts)", ""},
	{"the noise has a wrong tap", "tia/channel.go", "c.Noise>>2&1 ^ low", "c.Noise>>1&1 ^ low"},
	{"a saved state forgets a scale countdown", "tia/stored.go", "o.ScaleCountdown = c.scales[i].countdown", ""},

	{"a timer read in the wrap's cycle lowers the flag", "riot/timer.go", " && !t.wrapsIn(cycle)", ""},
	{"a timer write counts from a cycle early", "riot/timer.go", "wrap := cycle + 1 +", "wrap := cycle +"},
	{"TIM64T has an interval of 32", "riot/riot.go", "{0, 3, 6, 10}", "{0, 3, 5, 10}"},
	{"reading TIMINT leaves the edge flag up", "riot/riot.go", "r.Edge.Flag = false", ""},
	{"port A's outputs overpower a controller", "riot/riot.go",
		"r.A.Driven() & r.A.Outside", "r.A.Driven() & (r.A.Outside | r.A.Direction)"},
	{"the timer's mirrors at A3 reach the ports", "riot/riot.go", "addr&timerSide != 0", "addr&0x0C == timerSide"},

	{"additions never overflow", "arm/execute.go", "(a ^ sum) & (b ^ sum)", "0"},
	{"SBC ignores the borrow", "arm/execute.go", "^code.second(i), r[flagC]", "^code.second(i), 1"},
	{"ROR leaves C alone", "arm/execute.go", "r[flagC] = r[code.d[i]] >> 31", ""},
	{"BHI is taken on equal", "arm/branches.go", "hi: c &^ z", "hi: c"},
	{"LSR #32 shifts by 0", "arm/decode.go", "(imm5-1)&31 + 1", "imm5"},
	{"an unaligned load does not rotate", "arm/memory.go", "-8*int(addr&3)", "0"},
	{"a branch's target gets no deferred sums", "arm/branches.go", "t.emitSums(t.liveAt(in.imm))", ""},
	{"a recording ignores its inputs", "arm/recording.go", "differences |= now ^ input.value", ""},
	{"the timers ignore their prescaler", "arm/peripherals.go", "uint64(t.Prescale) + 1", "uint64(1)"},
}
