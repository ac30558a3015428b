; I2C on the right joystick port. The clock is always driven. The data line is
; pulled low by making it an output, whose level stays 0, and is otherwise left to float.
; The game supplies a byte of RAM named temp.
; Every routine ends with the clock low, in which state the bus can wait for a later frame.

SDA             = $04
SCL             = $08

; Sends a start condition and then byte A. Sets C if nothing answered.
I2CStart subroutine
        pha
        lda #SCL
        sta SWACNT
        lda #SCL
        sta SWCHA
        lda #SCL | SDA
        sta SWACNT
        lda #0
        sta SWCHA
        pla

; Sends byte A. Sets C if it was not acknowledged.
I2CSend subroutine
        jsr I2CExchange
        sec

; Clocks one bit: offers C, and returns in C what was on the line. Keeps X.
I2CBit subroutine
        lda #SCL
        bcs .offer
        lda #SCL | SDA
.offer  sta SWACNT
        lda #SCL
        sta SWCHA
        lda SWCHA
        ldy #0
        sty SWCHA
        and #SDA
        cmp #SDA
        rts

; Offers the eight bits of A, and leaves those on the line in temp. To receive, offer $FF.
I2CExchange subroutine
        asl
        sta temp
        ldx #8
.bit    jsr I2CBit
        rol temp
        dex
        bne .bit
        rts

; Sends a stop condition, and lets go of both lines.
I2CStop subroutine
        lda #SCL | SDA
        sta SWACNT
        lda #SCL
        sta SWCHA
        sta SWACNT
        lda #0
        sta SWACNT
        sta SWCHA
        rts
