; The RAM map.

        seg.u ram
        org $80

; Kept from power-on.
frame           ds 1            ; frames in this state, modulo 256
state           ds 1
stateAge        ds 1            ; in eights of frames; stops at 255
seed            ds 2
lastInput       ds 1            ; controls that were down in the last frame
pressed         ds 1            ; controls that went down this frame
held            ds 1            ; controls that drive the tank: the player's, or the pilot's in the demonstration
deadButtons     ds 1            ; extra buttons that read high at power-on
sound           ds 1            ; the effect being played, or 0
soundAge        ds 1

keyStep         ds 1            ; offset into KeySteps
keyCount        ds 1            ; bytes or rounds done in this step
keyRecord       ds 1            ; the record being read or written: an index into RecordAddresses

; Cleared for each run.
RUN_START       = *
demo            ds 1            ; not 0 while the game plays itself
musicStep       ds 1
score           ds SCORE_BYTES  ; BCD, high byte first
owed            ds 2            ; points won but not yet counted, low byte first
outcome         ds 1            ; 0 until the score has been offered to the table; then RANKED or UNRANKED

playerX         ds 1
playerY         ds 1
gear            ds 1            ; 1 to GEARS
velocity        ds 1            ; eighths of a line a frame; follows the gear
shiftTimer      ds 1
cursor          = shiftTimer    ; after the run: the initial being chosen
fuel            ds 1
reload          ds 1            ; frames until the cannon can fire
shotX           ds 1
shotY           ds 1            ; 0 when no shot is flying
burst           ds 1            ; frames for which the shot still bursts where it struck

powerUps        = *             ; in the order of their icons; each is 0 when it is off
shield          ds 1
rapid           ds 1            ; time left, in fours of frames
bomb            ds 1
double          ds 1            ; time left
pierce          ds 1            ; time left
ram             ds 1            ; time left
grace           ds 1            ; frames of safety after the shield or the ram has gone
flash           ds 1            ; frames for which the ground stays lit

scroll          ds 1            ; eighths of a line that the bands have moved down
scrollLine      ds 1            ; the same in whole lines
wave            ds 1            ; bands passed in this stage, modulo 256
stage           ds 1            ; from 0
level           ds 1            ; how hard the stage is: 0 to LAST_LEVEL
stride          ds 1            ; the fraction of a step that enemies carry over
shellX          ds 1
shellY          ds 1            ; 0 when no enemy shell is flying
shellWait       ds 1

bossPhase       ds 1
tactic          ds 1
armour          ds 1
bossX           ds 1
bossRise        ds 1            ; lines above its lowest place
bossHeading     ds 1            ; 0 or GOING_LEFT
bossTimer       ds 1            ; frames in this phase, modulo 256
bossHurt        ds 1            ; frames for which it stays white

; Band 0 is the top one.
bandKind        ds BANDS
bandX           ds BANDS        ; of the leftmost member
bandForm        ds BANDS
bandMinX        ds BANDS        ; limits of bandX that keep the lane open
bandMaxX        ds BANDS        ; 0 until the band has been filled
lane            ds BANDS + 1    ; band n is clear from lane + n + 1 across to lane + n
bandBurn        = bandMinX      ; an explosion does not move: its frames left
RUN_END         = *

; Each phase of a frame has this to itself. The rest of RAM is the stack.
scratch         ds 22

        org scratch             ; rules
temp            ds 2
moved           ds 1            ; lines that the ground moved this frame
probeX          ds 1            ; the two things in a collision test
probeY          ds 1
probeRadiusX    ds 1
probeRadiusY    ds 1
otherX          ds 1
otherRadiusX    ds 1
members         ds 1            ; of a formation: how many are left to try
spacing         ds 1
clearLeft       ds 1            ; while a wave is placed: the columns to keep out of
clearRight      ds 1
tries           ds 1
candidate       ds ENTRY_BYTES  ; an entry that is offered to the table
keyDeadline     ds 1            ; the SaveKey starts no step once the timer is below this

        org scratch             ; field and boss zone
playerRows      ds 2
playerInk       ds 2
placer          ds 2            ; the code that moves player 1 to this band's column
band            ds 1
sprite          ds 1
shape           ds 1
ground          ds 1
shotLine        ds 1
shellLine       ds 1
edgeVerge       ds 1            ; the colours of the lines just above and at the bottom of the field
edgeOuter       ds 1
bossRows        ds 2
bossInk         ds 2
zonePairs       ds 2
zoneShot        ds 2
zoneOuter       = bossRows      ; once the boss has been drawn

        org scratch             ; dashboard and screens
glyphs          ds 12           ; six pointers
bars            = glyphs + 1    ; colours of the gauge
row             ds 1
lastColumn      ds 1
upperInk        ds 1
lowerInk        ds 1
fuelCells       ds 4
rank            = fuelCells     ; the entry being drawn, and its offset in the table
entryOffset     = fuelCells + 1

; The Superchip's RAM. These are the addresses to read; add WRITE to one to store there.
        seg.u superchip
        org $1080
WRITE           = -$80
superchip       = *

; One entry more than is shown, so that the SaveKey's code knows which copy held the one that dropped off.
table           ds [ENTRIES + 1] * ENTRY_BYTES
tableChanged    ds 1
initials        ds INITIALS
record          ds RECORD_BYTES

vergeInk        ds BAND_LINES / 2 ; the land's colours, one for each pair of rows
outerInk        ds BAND_LINES / 2
seamInk         ds 1
stageIcon       ds 7            ; the stage's number for the dashboard, bottom row first
bandShape       ds BANDS        ; offset into the shapes of the verge
bandPlace       ds BANDS        ; HMP1, and below it the number of the placer
bandPlacer      ds BANDS        ; the low byte of that placer's address
entry           ds 2            ; where to go into the field's rows
entryX          ds 1            ; what X must then hold
entryInk        ds 1            ; the offset of the sprite's colour at that row
playerColumn    ds 1
playerSize      ds 1            ; for NUSIZ0
playerMirror    ds 1            ; for REFP0
playerPlace     ds 1            ; as bandPlace
        IF * > superchip + 128
        echo "the Superchip's RAM is full"
        err
        ENDIF
