; The RAM map.

        seg.u ram
        org $80

; Kept from power-on.
frame           ds 1            ; frames in this state, modulo 256
state           ds 1
stateAge        ds 1            ; in fours of frames; stops at 255
seed            ds 2
held            ds 1            ; controls that are down
pressed         ds 1            ; controls that went down this frame
deadButtons     ds 1            ; extra buttons that read high at power-on
highScore       ds 3            ; BCD, high byte first
sound           ds 1            ; the effect being played, or 0
soundAge        ds 1

keyStep         ds 1            ; offset into KeySteps
keyCount        ds 1            ; bytes or rounds done in this step
keySlot         ds 1            ; the slot being read, then the one to write
stored          ds 3            ; the best score that the SaveKey holds
RECORD_BYTES    = 8
record          ds RECORD_BYTES

; Cleared for each run.
RUN_START       = *
score           ds 3            ; BCD, high byte first
owed            ds 2            ; points won but not yet counted, low byte first
newRecord       ds 1

playerX         ds 1
playerY         ds 1
gear            ds 1            ; 1 to GEARS
velocity        ds 1            ; eighths of a line a frame; follows the gear
shiftTimer      ds 1
reload          ds 1            ; frames until the cannon can fire
shotX           ds 1
shotY           ds 1            ; 0 when no shot is flying

shield          ds 1            ; these four are 0 when the power-up is off
rapid           ds 1            ; time left, in fours of frames
bomb            ds 1
double          ds 1            ; time left, in fours of frames
grace           ds 1            ; frames of safety after the shield breaks
flash           ds 1            ; frames for which the ground stays lit

scroll          ds 1            ; eighths of a line that the bands have moved down
scrollLine      ds 1            ; the same in whole lines
wave            ds 1            ; bands passed, modulo 256
stage           ds 1            ; 0 to LAST_STAGE
stride          ds 1            ; the fraction of a step that enemies carry over
shellX          ds 1
shellY          ds 1            ; 0 when no enemy shell is flying
shellWait       ds 1

; Band 0 is the top one. ShiftBands needs these arrays side by side.
bandKind        ds BANDS
bandX           ds BANDS        ; of the leftmost member
bandForm        ds BANDS
bandTerrain     ds BANDS
bandMinX        ds BANDS        ; limits of bandX that keep the lane open
bandMaxX        ds BANDS        ; 0 until the band has been filled
lane            ds BANDS + 1    ; band n is clear from lane + n + 1 across to lane + n
bandBurn        = bandMinX      ; an explosion does not move: its frames left
RUN_END         = *

; Each phase of a frame has this to itself. The last ten bytes of RAM are the stack.
scratch         ds 20

        org scratch             ; rules
temp            ds 2
moved           ds 1            ; lines that the ground moved this frame
probeX          ds 1            ; the two things in a collision test
probeY          ds 1
probeRadiusX    ds 1
probeRadiusY    ds 1
otherX          ds 1
otherRadiusX    ds 1
members         ds 1
spacing         ds 1
clearLeft       ds 1            ; while a wave is placed: the columns to keep out of
clearRight      ds 1
tries           ds 1

        org scratch             ; field kernel
playerRows      ds 2
playerInk       ds 2
placer          ds 2            ; the code that moves player 1 to this band's column
band            ds 1
sprite          ds 1
shape           ds 1
land            ds 1
landMask        ds 1            ; 0 selects the land of the flash
ground          ds 1
shotLine        ds 1
shellLine       ds 1
bandPlace       ds BANDS        ; HMP1, and below it the number of the placer

        org scratch             ; dashboard and title
digits          ds 12
bars            = digits + 1    ; colours of the gauge
lamps           = digits        ; colours of the power-ups
row             ds 1
lastColumn      ds 1
upperInk        ds 1
lowerInk        ds 1
