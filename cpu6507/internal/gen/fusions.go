package main

// A run is two or three forms in a row. Each is named by its instruction's title, and by its place unless that is
// anywhere.
type run []string

// The forms that most runs have.
const (
	toTIA   = "STA zp queued"
	toWSYNC = "STA zp atWSYNC"
	fetch   = "LDA # inStream"
)

// fusions lists the runs that get a form of their own, longest first. They are the commonest in published games.
func fusions() (runs []run) {
	countdowns := []run{{"DEY", "BNE"}, {"DEX", "BNE"}, {"DEY", "BPL"}, {"DEX", "BPL"}}
	shortLoads := []string{"LDA #", "LDA zp inRAM", "LDA zp,x"}
	// In a run of three, these would need more machine registers than there are.
	longLoads := []string{"LDA abs,x", "LDA abs,y", "LDA (zp),y"}
	tests := []string{
		"CMP #", "CPX #", "CPY #", "CMP zp inRAM", "CPY zp inRAM", "DEC zp inRAM", "AND #", "LDA zp inRAM",
	}

	for _, countdown := range countdowns {
		runs = append(runs, append(run{toWSYNC}, countdown...), append(run{toTIA}, countdown...))
	}
	for _, load := range shortLoads {
		runs = append(runs, run{load, toWSYNC, toTIA}, run{load, toTIA, toTIA}, run{toTIA, load, toTIA})
	}
	runs = append(runs, otherTriples...)
	for _, load := range append(shortLoads, longLoads...) {
		runs = append(runs, run{load, toTIA}, run{load, "STA zp inRAM"}, run{toTIA, load}, run{toWSYNC, load})
	}
	for _, test := range tests {
		runs = append(runs, run{test, "BNE"}, run{test, "BEQ"})
	}
	runs = append(runs, countdowns...)
	return append(runs, otherPairs...)
}

var otherTriples = []run{
	{fetch, toTIA, fetch}, {toTIA, fetch, toTIA}, {fetch, toWSYNC, toTIA},
	{"NOP", "NOP", "NOP"}, {"LSR", "LSR", "LSR"}, {"ASL", "ASL", "ASL"}, {toTIA, toTIA, toTIA},
	{"LDA #", "DCP zp inRAM", "BCC"}, {"LDA #", "DCP zp inRAM", "BCS"}, {"LDA zp inRAM", "DCP zp inRAM", "BCC"},
	{"SEC", "SBC zp inRAM", "ADC #"}, {toTIA, "LDA zp inRAM", "DCP zp inRAM"}, {"DCP zp inRAM", "ROL", "ROL"},
	{"LDA #", "TAY", "JMP abs"}, {"STA zp,x", "DEX", "BPL"}, {"CPY zp inRAM", "BEQ", "BPL"},
}

var otherPairs = []run{
	{fetch, toTIA}, {fetch, "TAX"}, {fetch, "TAY"},
	{"NOP", "NOP"}, {"LSR", "LSR"}, {"ASL", "ASL"}, {"ROL", "ROL"},
	{toTIA, toTIA}, {toWSYNC, toTIA}, {toTIA, toWSYNC}, {toTIA, "DEY"},
	{toTIA, "STX zp queued"}, {"STX zp queued", "STY zp queued"}, {"STY zp queued", toTIA},
	{"LDY zp,x", "STY zp queued"}, {"LDY zp inRAM", "STY zp queued"}, {"LDX zp inRAM", "STX zp queued"},
	{"LDY #", "STY zp queued"}, {"LDX #", "STX zp queued"},
	{"SBC #", "BCS"}, {"CMP #", "BCC"}, {"CMP #", "BCS"}, {"ADC #", "BCC"},
	{"DCP zp inRAM", "BCC"}, {"DCP zp inRAM", "BCS"}, {"DEC zp inRAM", "BPL"},
	{"CPY zp inRAM", "PHP"}, {"CPX zp inRAM", "PHP"},
	{"CLC", "ADC #"}, {"CLC", "ADC zp inRAM"}, {"SEC", "SBC #"}, {"SEC", "SBC zp inRAM"},
	{"LDA zp inRAM", "AND #"}, {"LDA zp inRAM", "CMP #"},
	{"LDY zp inRAM", "LDA (zp),y"}, {"TAY", "LDA abs,y"}, {"TAY", "LDA (zp),y"},
	{"LDX #", "TXS"}, {"LDA #", "BEQ"}, {"LDA #", "TAY"}, {"LDA (zp),y", "TAX"}, {"LDA (zp),y", "AND zp inRAM"},
	{"STX zp queued", toTIA}, {"STX zp queued", "STX zp queued"}, {"STY zp queued", "STY zp queued"},
	{toTIA, "JMP abs"}, {toTIA, "INX"}, {toTIA, "NOP"}, {toTIA, "LAX (zp),y"},
	{toTIA, "LDA zp,x onBus"},
	{"DEY", "BMI"}, {"DEX", "BEQ"}, {"DEY", "CPY zp inRAM"}, {"AND zp inRAM", "BNE"}, {"PHA", "PLA"},
	{"NOP", "LDA zp inRAM"}, {"LDA zp inRAM", "LSR"}, {"LDX zp inRAM", "LDA zp,x"},
}
