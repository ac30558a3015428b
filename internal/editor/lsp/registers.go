package lsp

import (
	"slices"
	"strings"
)

// A register is what a hover says of one of the TIA's or the RIOT's, or of several that are alike.
type register struct {
	names   string // parted by spaces. In the texts, a # stands for the name's last character.
	summary string
	bits    []bitField
}

type bitField struct{ bits, meaning string }

const anyWrite = " Any write does it."

var (
	colourBits = []bitField{{"7-4", "The hue"}, {"3-1", "The brightness"}}
	motionBits = []bitField{{"7-4", "1 to 7 move it so many pixels left, and $F down to $8 move it 1 to 8 right"}}
	timerBits  = []bitField{{"7-0", "The count to start from. It first falls in the next cycle."}}
)

func collisions(name, bit7, bit6 string) register {
	bits := []bitField{{"7", bit7}}
	if bit6 != "" {
		bits = append(bits, bitField{"6", bit6})
	}
	return register{name, "Read what has collided since the last CXCLR. Bits 5-0 are not driven.", bits}
}

var registers = []register{
	{"VSYNC", "Start and end vertical sync.", []bitField{{"1", "Keep it set for three lines to begin a frame"}}},
	{"VBLANK", "Blank the picture, and control the input pins.", []bitField{
		{"7", "Ground the paddles, INPT0 to INPT3, which empties their capacitors"},
		{"6", "Latch the fire buttons: INPT4 and INPT5 stay clear once pressed"},
		{"1", "Draw black"},
	}},
	{"WSYNC", "Halt the processor until the next line begins." + anyWrite, nil},
	{"RSYNC", "End the line early, by resetting the TIA's count along it." + anyWrite, nil},
	{"NUSIZ0 NUSIZ1", "Set the copies and size of player #, and the width of missile #.", []bitField{
		{"5-4", "The missile is 1, 2, 4 or 8 pixels wide"},
		{"2-0", "0: one copy. 1, 2, 4: two copies, 16, 32 or 64 pixels apart. 3, 6: three copies, 16 or 32 apart. " +
			"5, 7: one player, twice or four times as wide"},
	}},
	{"COLUP0 COLUP1", "Set the colour of player # and missile #.", colourBits},
	{"COLUPF", "Set the colour of the playfield and the ball.", colourBits},
	{"COLUBK", "Set the colour of the background.", colourBits},
	{"CTRLPF", "Control the playfield and the ball.", []bitField{
		{"5-4", "The ball is 1, 2, 4 or 8 pixels wide"},
		{"2", "The playfield and the ball are in front of the players"},
		{"1", "The playfield's left half takes COLUP0, and its right half COLUP1"},
		{"0", "The right half mirrors the left, instead of repeating it"},
	}},
	{"REFP0 REFP1", "Mirror player #.", []bitField{{"3", "Draw GRP# from bit 0 up"}}},
	{"PF0", "Set playfield dots 0 to 3, each 4 pixels wide.", []bitField{{"7-4", "Bit 4 is the leftmost"}}},
	{"PF1", "Set playfield dots 4 to 11, each 4 pixels wide.", []bitField{{"7-0", "Bit 7 is the leftmost"}}},
	{"PF2", "Set playfield dots 12 to 19, each 4 pixels wide.", []bitField{{"7-0", "Bit 0 is the leftmost"}}},
	{"RESP0 RESP1", "Put player # 5 pixels right of the beam, or at pixel 3 from the blank." + anyWrite, nil},
	{"RESM0 RESM1", "Put missile # 4 pixels right of the beam, or at pixel 2 from the blank." + anyWrite, nil},
	{"RESBL", "Put the ball 4 pixels right of the beam, or at pixel 2 from the blank." + anyWrite, nil},
	{"AUDC0 AUDC1", "Choose the waveform of channel #.", []bitField{
		{"3-0", "4 and 5 are a pure tone, and 12 and 13 a lower one. 8 is noise. 0 and 11 are a steady level. " +
			"The others buzz or rumble"},
	}},
	{"AUDF0 AUDF1", "Set the pitch of channel #.", []bitField{{"4-0", "The frequency is divided by this plus 1"}}},
	{"AUDV0 AUDV1", "Set the volume of channel #.", []bitField{{"3-0", "0 is silent, and 15 the loudest"}}},
	{"GRP0 GRP1", "Set the pixels of player #. This also brings the other player's delayed copy up to date.",
		[]bitField{{"7-0", "Bit 7 is the leftmost, unless REFP# mirrors it"}}},
	{"ENAM0 ENAM1", "Show or hide missile #.", []bitField{{"1", "Show it"}}},
	{"ENABL", "Show or hide the ball.", []bitField{{"1", "Show it"}}},
	{"HMP0 HMP1", "Set how far each HMOVE moves player #.", motionBits},
	{"HMM0 HMM1", "Set how far each HMOVE moves missile #.", motionBits},
	{"HMBL", "Set how far each HMOVE moves the ball.", motionBits},
	{"VDELP0 VDELP1", "Delay player #.", []bitField{{"0", "Show GRP# as it was at the last write to the other GRP"}}},
	{"VDELBL", "Delay the ball.", []bitField{{"0", "Use ENABL as it was at the last write to GRP1"}}},
	{"RESMP0 RESMP1", "Tie missile # to its player.", []bitField{{"1", "Hide it, and keep it in the player's middle"}}},
	{"HMOVE", "Move every object by its motion register. It belongs right after a WSYNC, where it blanks the first " +
		"8 pixels. Leave the motion registers alone for the next 24 cycles." + anyWrite, nil},
	{"HMCLR", "Set all five motion registers to 0." + anyWrite, nil},
	{"CXCLR", "Forget every collision." + anyWrite, nil},

	collisions("CXM0P", "Missile 0 and player 1", "Missile 0 and player 0"),
	collisions("CXM1P", "Missile 1 and player 0", "Missile 1 and player 1"),
	collisions("CXP0FB", "Player 0 and the playfield", "Player 0 and the ball"),
	collisions("CXP1FB", "Player 1 and the playfield", "Player 1 and the ball"),
	collisions("CXM0FB", "Missile 0 and the playfield", "Missile 0 and the ball"),
	collisions("CXM1FB", "Missile 1 and the playfield", "Missile 1 and the ball"),
	collisions("CXBLPF", "The ball and the playfield", ""),
	collisions("CXPPMM", "The two players", "The two missiles"),
	{"INPT0 INPT1 INPT2 INPT3", "Read paddle #.", []bitField{{"7", "Set once its capacitor has charged"}}},
	{"INPT4", "Read the left fire button.", []bitField{{"7", "Clear while it is down"}}},
	{"INPT5", "Read the right fire button.", []bitField{{"7", "Clear while it is down"}}},

	{"SWCHA", "Read or drive the controller ports. A joystick's bit is clear while it is pushed.", []bitField{
		{"7, 6, 5, 4", "Right, left, down and up of the left joystick"},
		{"3, 2, 1, 0", "The same of the right joystick"},
	}},
	{"SWACNT", "Choose the direction of the controller ports' pins.", []bitField{{"7-0", "Set for an output"}}},
	{"SWCHB", "Read the console's switches.", []bitField{
		{"7", "Set if the right difficulty is A"}, {"6", "Set if the left difficulty is A"},
		{"3", "Set for colour, and clear for black and white"},
		{"1", "Clear while SELECT is down"}, {"0", "Clear while RESET is down"},
	}},
	{"SWBCNT", "Choose the direction of SWCHB's pins.", []bitField{{"7-0", "Set for an output"}}},
	{"INTIM", "Read the timer.", []bitField{{"7-0", "The count. Once past 0 it falls every cycle, from 255"}}},
	{"TIMINT", "Read the RIOT's flags.", []bitField{
		{"7", "Set once the timer has passed 0, until INTIM is read or the timer is started"},
		{"6", "Set by an edge on bit 7 of SWCHA, until this is read"},
	}},
	{"TIM1T TIM1I", "Start the timer, at one count a cycle.", timerBits},
	{"TIM8T TIM8I", "Start the timer, at one count every 8 cycles.", timerBits},
	{"TIM64T TIM64I", "Start the timer, at one count every 64 cycles. A line has 76.", timerBits},
	{"T1024T T1024I", "Start the timer, at one count every 1024 cycles.", timerBits},
}

// registerHelp returns the register of a name, with its own number in its texts.
func registerHelp(name string) (register, bool) {
	for _, r := range registers {
		if !strings.Contains(r.names, name) || !slices.Contains(strings.Fields(r.names), name) {
			continue
		}
		digit := name[len(name)-1:]
		help := register{names: name, summary: strings.ReplaceAll(r.summary, "#", digit)}
		for _, field := range r.bits {
			help.bits = append(help.bits, bitField{field.bits, strings.ReplaceAll(field.meaning, "#", digit)})
		}
		return help, true
	}
	return register{}, false
}

func isRegister(name string) bool {
	_, found := registerHelp(name)
	return found
}

func (r register) markdown() string {
	if len(r.bits) == 0 {
		return r.summary
	}
	text := r.summary + "\n\n| Bits | Meaning |\n|---|---|"
	for _, field := range r.bits {
		text += "\n| " + field.bits + " | " + field.meaning + " |"
	}
	return text
}
