; vcs.h: the registers of the Atari 2600, under their customary names. Part of sixer (MIT licence).
;
; To reach the TIA through one of its mirrors, as 3E and 3F cartridges must, set TIA_BASE_ADDRESS before
; including this file. TIA_BASE_READ_ADDRESS and TIA_BASE_WRITE_ADDRESS move one half alone.

VERSION_VCS = 107       ; the version of DASM's vcs.h that has the same names

        IFNCONST TIA_BASE_ADDRESS
TIA_BASE_ADDRESS = 0
        ENDIF
        IFNCONST TIA_BASE_WRITE_ADDRESS
TIA_BASE_WRITE_ADDRESS = TIA_BASE_ADDRESS
        ENDIF
        IFNCONST TIA_BASE_READ_ADDRESS
TIA_BASE_READ_ADDRESS = TIA_BASE_ADDRESS
        ENDIF

; TIA, written

VSYNC        = TIA_BASE_WRITE_ADDRESS + $00   ; bit 1 starts and ends vertical sync
VBLANK       = TIA_BASE_WRITE_ADDRESS + $01   ; bit 1 blanks, bit 6 latches the fire buttons, bit 7 grounds the paddles
WSYNC        = TIA_BASE_WRITE_ADDRESS + $02   ; strobe: halt the processor until the next line
RSYNC        = TIA_BASE_WRITE_ADDRESS + $03   ; strobe: restart the line
NUSIZ0       = TIA_BASE_WRITE_ADDRESS + $04   ; copies and size of player 0, width of missile 0
NUSIZ1       = TIA_BASE_WRITE_ADDRESS + $05   ; copies and size of player 1, width of missile 1
COLUP0       = TIA_BASE_WRITE_ADDRESS + $06   ; colour of player 0 and missile 0
COLUP1       = TIA_BASE_WRITE_ADDRESS + $07   ; colour of player 1 and missile 1
COLUPF       = TIA_BASE_WRITE_ADDRESS + $08   ; colour of the playfield and ball
COLUBK       = TIA_BASE_WRITE_ADDRESS + $09   ; colour of the background
CTRLPF       = TIA_BASE_WRITE_ADDRESS + $0A   ; bit 0 mirrors, bit 1 score colours, bit 2 priority, bits 4-5 ball width
REFP0        = TIA_BASE_WRITE_ADDRESS + $0B   ; bit 3 mirrors player 0
REFP1        = TIA_BASE_WRITE_ADDRESS + $0C   ; bit 3 mirrors player 1
PF0          = TIA_BASE_WRITE_ADDRESS + $0D   ; playfield dots 0-3, from bit 4 up
PF1          = TIA_BASE_WRITE_ADDRESS + $0E   ; playfield dots 4-11, from bit 7 down
PF2          = TIA_BASE_WRITE_ADDRESS + $0F   ; playfield dots 12-19, from bit 0 up
RESP0        = TIA_BASE_WRITE_ADDRESS + $10   ; strobe: put player 0 at the beam
RESP1        = TIA_BASE_WRITE_ADDRESS + $11   ; strobe: put player 1 at the beam
RESM0        = TIA_BASE_WRITE_ADDRESS + $12   ; strobe: put missile 0 at the beam
RESM1        = TIA_BASE_WRITE_ADDRESS + $13   ; strobe: put missile 1 at the beam
RESBL        = TIA_BASE_WRITE_ADDRESS + $14   ; strobe: put the ball at the beam
AUDC0        = TIA_BASE_WRITE_ADDRESS + $15   ; waveform of channel 0 (0-15)
AUDC1        = TIA_BASE_WRITE_ADDRESS + $16   ; waveform of channel 1
AUDF0        = TIA_BASE_WRITE_ADDRESS + $17   ; frequency divider of channel 0 (0-31)
AUDF1        = TIA_BASE_WRITE_ADDRESS + $18   ; frequency divider of channel 1
AUDV0        = TIA_BASE_WRITE_ADDRESS + $19   ; volume of channel 0 (0-15)
AUDV1        = TIA_BASE_WRITE_ADDRESS + $1A   ; volume of channel 1
GRP0         = TIA_BASE_WRITE_ADDRESS + $1B   ; pixels of player 0
GRP1         = TIA_BASE_WRITE_ADDRESS + $1C   ; pixels of player 1
ENAM0        = TIA_BASE_WRITE_ADDRESS + $1D   ; bit 1 shows missile 0
ENAM1        = TIA_BASE_WRITE_ADDRESS + $1E   ; bit 1 shows missile 1
ENABL        = TIA_BASE_WRITE_ADDRESS + $1F   ; bit 1 shows the ball
HMP0         = TIA_BASE_WRITE_ADDRESS + $20   ; motion of player 0 in bits 4-7: 7 is left, -8 is right
HMP1         = TIA_BASE_WRITE_ADDRESS + $21   ; motion of player 1
HMM0         = TIA_BASE_WRITE_ADDRESS + $22   ; motion of missile 0
HMM1         = TIA_BASE_WRITE_ADDRESS + $23   ; motion of missile 1
HMBL         = TIA_BASE_WRITE_ADDRESS + $24   ; motion of the ball
VDELP0       = TIA_BASE_WRITE_ADDRESS + $25   ; bit 0 holds GRP0 back until GRP1 is written
VDELP1       = TIA_BASE_WRITE_ADDRESS + $26   ; bit 0 holds GRP1 back until GRP0 is written
VDELBL       = TIA_BASE_WRITE_ADDRESS + $27   ; bit 0 holds ENABL back until GRP1 is written
RESMP0       = TIA_BASE_WRITE_ADDRESS + $28   ; bit 1 hides missile 0 in the middle of its player
RESMP1       = TIA_BASE_WRITE_ADDRESS + $29   ; bit 1 hides missile 1 in the middle of its player
HMOVE        = TIA_BASE_WRITE_ADDRESS + $2A   ; strobe: move every object
HMCLR        = TIA_BASE_WRITE_ADDRESS + $2B   ; strobe: zero every motion
CXCLR        = TIA_BASE_WRITE_ADDRESS + $2C   ; strobe: forget every collision

; TIA, read

CXM0P        = TIA_BASE_READ_ADDRESS + $00    ; missile 0 with player 1 (bit 7), with player 0 (bit 6)
CXM1P        = TIA_BASE_READ_ADDRESS + $01    ; missile 1 with player 0, with player 1
CXP0FB       = TIA_BASE_READ_ADDRESS + $02    ; player 0 with the playfield, with the ball
CXP1FB       = TIA_BASE_READ_ADDRESS + $03    ; player 1 with the playfield, with the ball
CXM0FB       = TIA_BASE_READ_ADDRESS + $04    ; missile 0 with the playfield, with the ball
CXM1FB       = TIA_BASE_READ_ADDRESS + $05    ; missile 1 with the playfield, with the ball
CXBLPF       = TIA_BASE_READ_ADDRESS + $06    ; the ball with the playfield
CXPPMM       = TIA_BASE_READ_ADDRESS + $07    ; the two players, the two missiles
INPT0        = TIA_BASE_READ_ADDRESS + $08    ; bit 7 is set once paddle 0 has charged
INPT1        = TIA_BASE_READ_ADDRESS + $09    ; paddle 1
INPT2        = TIA_BASE_READ_ADDRESS + $0A    ; paddle 2
INPT3        = TIA_BASE_READ_ADDRESS + $0B    ; paddle 3
INPT4        = TIA_BASE_READ_ADDRESS + $0C    ; bit 7 is clear while the left fire button is down
INPT5        = TIA_BASE_READ_ADDRESS + $0D    ; the right fire button

; RIOT

SWCHA        = $280   ; the controller ports: left in bits 4-7, right in bits 0-3
SWACNT       = $281   ; a set bit makes that pin of SWCHA an output
SWCHB        = $282   ; the console's switches
SWBCNT       = $283   ; a set bit makes that pin of SWCHB an output
INTIM        = $284   ; the timer's count
TIMINT       = $285   ; bit 7 is set once the timer has run out
TIM1T        = $294   ; start the timer at one count a cycle
TIM8T        = $295   ; ... every 8 cycles
TIM64T       = $296   ; ... every 64 cycles
T1024T       = $297   ; ... every 1024 cycles
TIM1I        = $29C   ; the same four with the interrupt enabled, which no pin of the 6507 hears
TIM8I        = $29D
TIM64I       = $29E
T1024I       = $29F

; Programs count on finding themselves in the unnamed segment after this file.
        SEG
