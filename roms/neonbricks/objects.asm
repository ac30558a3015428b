; What the kernels of the field need to place and dress their objects.

; The spark shrinks to its middle: its CTRLPF and its place, by age.
SparkShapes
        .byte $31,$31,$31,$21,$21,$11,$11,$01
SparkOffsets
        .byte 1,1,1,3,3,4,4,5

; Gives the players the shapes and colours of the field, in 36 cycles.
DressSprites SUBROUTINE
        lda #$10                ; one copy, and missiles two pixels wide
        sta NUSIZ0
        sta NUSIZ1
        lda #1
        sta VDELP1
        lda #WHITE
        sta COLUP0
        lda #YELLOW
        sta COLUP1
        rts

; Turns the y in A into the low byte of a pointer into Strip, in 30 cycles at
; most. X is UPPER_LINES plus the y of the zone's line 0.
PointIntoStrip SUBROUTINE
        sta objectY
        txa
        sec
        sbc objectY
        cmp #UPPER_LINES + BALL_HEIGHT
        bcc .inZone
        lda #-1                 ; with the carry, 0
.inZone adc #<Strip
        rts

; Puts object X at pixel A, or one to the left for a missile or the ball.
; Takes the next two lines.
PlaceObject SUBROUTINE
        sec
        sta HMCLR
        sta WSYNC
        WAIT_FOR_COLUMN         ; 12 to 62
        asl                     ; 14
        sta.wx HMP0,x           ; 19
        sta RESP0,x             ; 23 to 73
        sta WSYNC
        sta HMOVE
        rts
