package tia

// The write registers. A0-A5 are decoded.
const (
	VSYNC = iota
	VBLANK
	WSYNC
	RSYNC
	NUSIZ0
	NUSIZ1
	COLUP0
	COLUP1
	COLUPF
	COLUBK
	CTRLPF
	REFP0
	REFP1
	PF0
	PF1
	PF2
	RESP0
	RESP1
	RESM0
	RESM1
	RESBL
	AUDC0
	AUDC1
	AUDF0
	AUDF1
	AUDV0
	AUDV1
	GRP0
	GRP1
	ENAM0
	ENAM1
	ENABL
	HMP0
	HMP1
	HMM0
	HMM1
	HMBL
	VDELP0
	VDELP1
	VDELBL
	RESMP0
	RESMP1
	HMOVE
	HMCLR
	CXCLR
)

// The read registers. A0-A3 are decoded.
const (
	CXM0P = iota
	CXM1P
	CXP0FB
	CXP1FB
	CXM0FB
	CXM1FB
	CXBLPF
	CXPPMM
	INPT0
	INPT1
	INPT2
	INPT3
	INPT4
	INPT5
)

const (
	// WriteMask takes an address to the register that a write reaches.
	WriteMask = 0x3F
	// ReadMask takes an address to the register that a read reaches.
	ReadMask = 0x0F
	// DrivenBits are the bits that a read drives. The others keep what the cycle before left on the bus.
	DrivenBits = 0xC0
	// DumpsPaddles is the bit of VBLANK that grounds the analogue pins.
	DumpsPaddles = 0x80
)

// WriteNames has the name of each write register.
var WriteNames = [...]string{
	"VSYNC", "VBLANK", "WSYNC", "RSYNC", "NUSIZ0", "NUSIZ1", "COLUP0", "COLUP1", "COLUPF", "COLUBK",
	"CTRLPF", "REFP0", "REFP1", "PF0", "PF1", "PF2", "RESP0", "RESP1", "RESM0", "RESM1",
	"RESBL", "AUDC0", "AUDC1", "AUDF0", "AUDF1", "AUDV0", "AUDV1", "GRP0", "GRP1", "ENAM0",
	"ENAM1", "ENABL", "HMP0", "HMP1", "HMM0", "HMM1", "HMBL", "VDELP0", "VDELP1", "VDELBL",
	"RESMP0", "RESMP1", "HMOVE", "HMCLR", "CXCLR",
}

// ReadNames has the name of each read register.
var ReadNames = [...]string{
	"CXM0P", "CXM1P", "CXP0FB", "CXP1FB", "CXM0FB", "CXM1FB", "CXBLPF", "CXPPMM", "INPT0", "INPT1",
	"INPT2", "INPT3", "INPT4", "INPT5",
}
