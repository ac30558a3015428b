; The RAM map. All 128 bytes are in use.

        SEG.U ram
        ORG $80

; The wall, as the six playfield bytes of each row in the order that the beam
; meets them. A brick is two bits. Entries 0-7 are the bricks that stand;
; entries 8-11 are the bricks of each tough row that are not yet cracked.
; PF0 ignores its low four bits, so they hold two facts about the row.
WALL_ENTRIES = ROWS + TOUGH_ROWS
wall
wall0L          ds WALL_ENTRIES ; low bits: slot - 1 of the yellow ball, or 0
wall1L          ds WALL_ENTRIES
wall2L          ds WALL_ENTRIES
wall2R          ds WALL_ENTRIES
wall1R          ds WALL_ENTRIES
wall0R          ds WALL_ENTRIES ; low bits: entry of the uncracked bricks

state           ds 1
timer           ds 1            ; frames in this state; in play, about the frames since the last hit
firstLevel      ds 1            ; BCD; chosen with SELECT

progress                        ; beside the wall, this is all that a player has
lives           ds 1            ; these three are BCD, in the order shown
level           ds 1
shots           ds 1
score           ds 3            ; BCD, high byte first
bricksLeft      ds 1
        IF PLUS
drop            ds 1            ; lines by which the wall has crept down
PROGRESS_BYTES = . - progress
game            ds 1            ; CLASSIC, CREEP or CAPTIVE
clock           ds 1            ; frames of the music's phrase, of the wall's step or of the captives' round
        ELSE
best            ds 3
        ENDIF

; The ball. Each pair is indexed by axis.
ballX           ds 1
ballY           ds 1
ballFraction    ds 2            ; 256ths of a pixel
ballStep        ds 2            ; 64ths of a pixel a frame
ballBack        ds 2            ; $FF when going left or down, else 0
rally           ds 1            ; speed gained since the serve
driftSlot       ds 1            ; the column towards which it drifts
shiftRegister   = ballFraction  ; while the wall is built there is no ball

shotX           ds 1
shotY           ds 1
sparkX          ds 1            ; the brick that is dying; low 3 bits are its age
sparkY          ds 1

paddleX         ds 1
paddleFraction  ds 1
paddleSpeed     ds 1            ; joystick only; signed 16ths of a pixel a frame
paddleSize      ds 1            ; width / 4 - 3
knob            ds 1            ; lines left when INPT0 charged
charges         ds 1            ; a bit for each recent frame in which it did
held            ds 1            ; fire (bit 7), SELECT and RESET last frame

tune            ds 2            ; each voice's next note
noteTime        ds 2            ; and the frames left of this one

scratch         ds 12
stack           ds 6            ; three calls deep
        IF . != $100
            ECHO "RAM ends at", .
            ERR
        ENDIF

; Scratch, as the rules use it.
pressed         = scratch       ; like held, but only what is new
axis            = scratch + 1
cornerBack      = scratch + 2   ; 2 bytes: which corner of the ball to test
cell            = scratch + 4   ; 2 bytes: x and y of the brick found
brickRow        = scratch + 6
speed           = scratch + 8
yellowSlot      = scratch + 8
temp            = scratch + 9
struck          = scratch + 10  ; not 0 once a brick has been hit in this frame

; Scratch, as the field's kernel uses it.
ballPointer     = scratch
shotPointer     = scratch + 2
sparkPointer    = scratch + 4
palette         = scratch + 6
frameColour     = scratch + 7
row             = scratch + 8
uncracked       = scratch + 9
chargeLine      = palette       ; below the wall
floorPointer    = row           ; 2 bytes, below the wall
hue             = scratch + 10
objectY         = hue           ; outside the wall
yellowBits      = scratch + 11

; Scratch, as the text kernels use it.
digitPointers   = scratch       ; five for the score, six for the status
textLine        = scratch + 10  ; these spare what the field keeps
textByte        = scratch + 11
