; What the kernels of the field need to place and dress their objects.

; The place of the spark in its brick, by age.
SparkOffsets
        .byte 1,1,1,3,3,4,4,5

; Gives the players the shapes and colours of the field, in 42 cycles at most.
DressSprites SUBROUTINE
        lda #$20                ; one copy, and a missile as wide as both side walls
        sta NUSIZ0
        IF PLUS
        lda shotSize
        ELSE
        lsr
        ENDIF
        sta NUSIZ1
        lda #1
        sta VDELP1
        lda frameColour
        sta COLUP0
        lda #YELLOW
        sta COLUP1
        rts

; Turns the y in A into the low byte of a pointer into Strip, in 30 cycles at
; most. X is TALLEST_ZONE plus the y of the zone's line 0.
PointIntoStrip SUBROUTINE
        sta objectY
        txa
        sec
        sbc objectY
        cmp #TALLEST_ZONE + BALL_HEIGHT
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
