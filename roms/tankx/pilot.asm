; The demonstration: a run in which the game works the controls.

DEMO_GEAR       = 3
DEMO_STAGES     = 4             ; it shows one of the first so many
DETOUR          = 24            ; the most columns that it strays from the lane

StartDemo subroutine
        jsr StartRun
        inc demo
        inc shield
        lda #0
        sta held
        lda #DEMO_GEAR
        sta gear
        lda seed
        and #DEMO_STAGES - 1
        sta stage
        rts

; Keeps to the lane, but for a detour to an icon, or to shoot a tank, from which it can get back in time.
SteerDemo subroutine
        lda playerY
        jsr NearestBand
        lda lane,x
        sta temp                ; the column to head for
        lda shellY
        bne .steer
        lda bandKind,x
        cmp #FIRST_SOLID
        bcs .steer
        tay
        beq .ahead
        cmp #BLAST
        bcc .thing
.ahead  dex
        lda bandKind,x
        beq .further
        cmp #BLAST
        bcc .thing
        cmp #FIRST_SOLID
        bcs .steer
.further
        dex
        lda bandKind,x
        cmp #FIRST_TANK
        bcc .steer
.thing  lda bandX,x
        sec
        sbc temp
        clc
        adc #DETOUR
        cmp #2 * DETOUR + 1
        bcs .steer
        lda bandX,x
        sta temp
.steer  ldy #FIRE
        lda temp
        cmp playerX
        beq .steered
        ldy #FIRE | RIGHT
        bcs .steered
        ldy #FIRE | LEFT
.steered
        sty held
        rts
