; Reads or writes 16 bytes of a SaveKey in the right port, as arm/savekey.c asks.
; That takes the place of a whole picture, so the time that it needs is never short.
;
; The key may also be in the second socket of a QuadTari, which is connected
; while D7 of VBLANK is set. The clock is always driven. The data line is pulled
; low by making it an output, whose level stays 0, and is otherwise left to float.

SDA             = $04
SCL             = $08
EEPROM_WRITE    = $A0
EEPROM_READ     = $A1
SCORES_PAGE     = $31           ; in the key's scratch area

SETTLING_LINES  = 23            ; for a QuadTari to change sockets
; The timer runs out early in the last line before the QuadTari's second change.
KEY_TIMER       = 211
KEY_LINES       = PICTURE_LINES - SETTLING_LINES
    IF [35 + KEY_TIMER * 64] / 76 != KEY_LINES - 1
        ERR
    ENDIF

SaveKey SUBROUTINE
        START_BAND CLEAR_WALLS  ;   29
        ldx #KEY_TIMER          ; 2 31
        stx TIM64T              ; 4 35
        ldx #SECOND_SOCKET
        jsr ChangeSocket

        AIM MAIL_FETCHER, transfer
        ldx #TRANSFER_BYTES
        stx keyBytesLeft
        lda #EEPROM_WRITE
        jsr StartAndSend
        lda #SCORES_PAGE
        jsr Send
        lda #NEXT_MAIL          ; the address in that page
        jsr Send
        lda #NEXT_MAIL          ; whether to write
        beq .read

.write  lda #NEXT_MAIL
        jsr Send
        dec keyBytesLeft
        bne .write
        beq .stop

.read   lda #EEPROM_READ
        jsr StartAndSend
.receive
        ldx #1
        cpx keyBytesLeft        ; every byte but the last is acknowledged
        lda #$FF
        jsr Exchange
        sta POST_MAIL
        dec keyBytesLeft
        bne .receive

.stop   ldx #SCL | SDA
        stx SWACNT
        ldx #SCL
        stx SWCHA
        stx SWACNT              ; the data line rises while the clock is high
        ldx #0
        stx SWACNT              ; let go of the clock
        stx SWCHA

        jsr WaitForTimer
        ldx #0
        jsr ChangeSocket
        DISPATCH

; Writes X to VBLANK, and waits for SETTLING_LINES lines to begin.
ChangeSocket SUBROUTINE
        stx VBLANK
        ldx #SETTLING_LINES
.line   sta WSYNC
        dex
        bne .line
        rts

; Sends a start condition and then byte A.
StartAndSend
        ldx #SCL
        stx SWCHA
        stx SWACNT
        ldx #SCL | SDA
        stx SWACNT              ; the data line falls while the clock is high
        ldx #0
        stx SWCHA

; Sends byte A. Whether the key acknowledges it does not matter.
Send    sec

; Offers the eight bits of A and then C, and returns in A the first eight bits
; that were on the line. To receive, offer $FF. Leaves the clock low.
Exchange SUBROUTINE
        rol
        sta keyByte
        ldx #9
.bit    ldy #SCL
        bcs .offer
        ldy #SCL | SDA
.offer  sty SWACNT
        ldy #SCL
        sty SWCHA
        lda SWCHA
        ldy #0
        sty SWCHA
        lsr
        lsr
        lsr                     ; C is the data line
        rol keyByte
        dex
        bne .bit
        lda keyByte
        ror
        rts
