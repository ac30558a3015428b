package main

// fusions lists the runs of instructions that get one form, longest first. They are the commonest in published games.
func fusions() (list []string) {
	const show, sync = "STA zp posting", "STA zp halting"
	counts := []string{"DEY; BNE", "DEX; BNE", "DEY; BPL", "DEX; BPL"}
	loads := []string{"LDA #", "LDA zp inRAM", "LDA zp,x", "LDA abs,x", "LDA abs,y", "LDA (zp),y"}
	for _, count := range counts {
		list = append(list, sync+"; "+count, show+"; "+count)
	}
	for _, load := range loads[:3] { // with the others, three in a row need more machine registers than there are
		list = append(list, load+"; "+sync+"; "+show, load+"; "+show+"; "+show, show+"; "+load+"; "+show)
	}
	list = append(list,
		"NOP; NOP; NOP", "LSR; LSR; LSR", "ASL; ASL; ASL", show+"; "+show+"; "+show, "LDA #; DCP zp inRAM; BCC",
		"LDA #; DCP zp inRAM; BCS", "LDA zp inRAM; DCP zp inRAM; BCC", "SEC; SBC zp inRAM; ADC #")
	for _, load := range loads {
		list = append(list, load+"; "+show, load+"; STA zp inRAM", show+"; "+load, sync+"; "+load)
	}
	for _, test := range []string{"CMP #", "CPX #", "CPY #", "CMP zp inRAM", "CPY zp inRAM", "DEC zp inRAM", "AND #", "LDA zp inRAM"} {
		list = append(list, test+"; BNE", test+"; BEQ")
	}
	return append(append(list, counts...), "LDA # streaming; "+show,
		"NOP; NOP", "LSR; LSR", "ASL; ASL", "ROL; ROL", show+"; "+show, sync+"; "+show, show+"; "+sync, show+"; DEY",
		show+"; STX zp posting", "STX zp posting; STY zp posting", "STY zp posting; "+show, "LDY zp,x; STY zp posting",
		"LDY zp inRAM; STY zp posting", "LDX zp inRAM; STX zp posting", "LDY #; STY zp posting", "LDX #; STX zp posting",
		"SBC #; BCS", "CMP #; BCC", "CMP #; BCS", "ADC #; BCC", "DCP zp inRAM; BCC", "DCP zp inRAM; BCS", "DEC zp inRAM; BPL",
		"CPY zp inRAM; PHP", "CPX zp inRAM; PHP", "CLC; ADC #", "CLC; ADC zp inRAM", "SEC; SBC #", "SEC; SBC zp inRAM",
		"LDA zp inRAM; AND #", "LDA zp inRAM; CMP #", "LDY zp inRAM; LDA (zp),y", "TAY; LDA abs,y", "TAY; LDA (zp),y")
}
