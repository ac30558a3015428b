; The frame: 3 lines of sync, 36 of blank, a picture of 202 and 21 of overscan.
; The ARM draws in the blank and moves the game on in the overscan.

RUN_ARM         = $FF           ; for CALLFUNCTION

BLANKED         = $02           ; for VBLANK
SECOND_SOCKET   = $80           ; likewise: a QuadTari connects its second socket

BLANK_LINES     = 36
OVERSCAN_LINES  = 262 - 3 - BLANK_LINES - PICTURE_LINES

; The longest waits that leave time to reach the WSYNC at the end of their last
; line, from the cycle on which each is set. Positioning the shots takes the last
; four lines of the blank.
BLANK_TIMER     = [[BLANK_LINES - 4] * 76 - 7 - 30] / 64
OVERSCAN_TIMER  = [OVERSCAN_LINES * 76 - 40 - 28] / 64

Reset
        CLEAN_START
        stx FASTFETCH           ; 0 turns it on
        ldx #>EventTable
        stx eventVector + 1
        stx loopVector + 1
        ldx #1
        stx CTRLPF              ; panels mirror the playfield
        stx VDELP0
        stx VDELBL
        ldx #BLANKED
        stx VBLANK
        stx T1024T              ; twice: a write just as the timer wraps leaves
        stx T1024T              ; its flag up, which would spoil the first frame
        AIM MAIL_FETCHER, request
    IFCONST PAL60
        ldx #TASK_POWER_ON_PAL
    ELSE
        ldx #TASK_POWER_ON
    ENDIF
        stx POST_MAIL
        ldx #RUN_ARM
        stx CALLFUNCTION

Frame
        ldx #2
        sta WSYNC
        stx VSYNC
        AIM 0, grp0Stream + 1   ; these four are read a line before they show
        AIM 2, hmp0Stream + 1
        AIM 3, hmp1Stream + 1
        AIM 5, ballStream + 1
        AIM 1, grp1Stream
        sta WSYNC
        AIM 4, missileStream
        AIM 6, eventStream
        AIM MAIL_FETCHER, audioRegisters
        FEED NEXT_MAIL, AUDV1
        FEED NEXT_MAIL, AUDV0
        FEED NEXT_MAIL, AUDF1
        FEED NEXT_MAIL, AUDF0
        FEED NEXT_MAIL, AUDC1
        FEED NEXT_MAIL, AUDC0   ; 66 cycles into the line
        sta WSYNC
        AIM MAIL_FETCHER, request
        ldx #TASK_DRAW
        stx POST_MAIL
        AIM MAIL_FETCHER, shotColumns
        ldx #0
        ldy #BLANK_TIMER
        sta WSYNC
        stx VSYNC
        sty TIM64T

        ldx #RUN_ARM
        stx CALLFUNCTION
        jsr WaitForTimer
        jsr PositionShots
        lda SWCHA
        sta secondSwcha
        lda INPT4
        and #$80                ; the TIA drives only this bit
        sta secondInpt4
        AIM 7, panelStream
        sta HMCLR               ; so that the kernel's HMOVEs leave the shots where they are
        ldx #0
        stx VBLANK              ; nothing is lit until the first band draws
        DISPATCH                ; 57 cycles into the line

; The last event of every picture.
Overscan
        START_BAND CLEAR_WALLS
        ldx #BLANKED
        stx VBLANK
        ldx #OVERSCAN_TIMER
        stx TIM64T
        jsr PostControls
        ldx #BLANKED | SECOND_SOCKET
        stx VBLANK
        ldx #RUN_ARM
        stx CALLFUNCTION
        jsr WaitForTimer
        jmp Frame

; POST_PIN register: post D7, the only bit of an input that the TIA drives.
    MAC POST_PIN
        lda {1}
        and #$80
        sta POST_MAIL
    ENDM

; Posts the request to update, in the order of cartridge.h.
PostControls SUBROUTINE
        AIM MAIL_FETCHER, request
        ldx #TASK_UPDATE
        stx POST_MAIL
        lda SWCHA
        sta POST_MAIL
        lda SWCHB
        sta POST_MAIL
        POST_PIN INPT4
        POST_PIN INPT5
        ldx #$FF                ; a joystick at rest
        ldy #$80
        tya
        eor INPT0               ; a QuadTari in the left port holds this low
        and INPT1               ; and this high
        asl
        bcc .second
        ldx secondSwcha
        ldy secondInpt4
.second stx POST_MAIL
        sty POST_MAIL
        rts

WaitForTimer SUBROUTINE
        bit TIMINT
        bpl WaitForTimer
        rts

; POSITION_SHOT object: the mail gives a number of five-cycle waits, up to 10,
; and a fine move. One line.
    MAC POSITION_SHOT
        sta WSYNC
        lda #NEXT_MAIL          ; 2  2
        tay                     ; 2  4
        lda #NEXT_MAIL          ; 2  6
        sta HMM0 + {1}          ; 3  9
        SLEEP 7                 ; 7 16
.wait   dey                     ; 2 18
        bpl .wait               ; 2 20  and 5 for each wait
        SAME_PAGE . - 3, .
        sta RESM0 + {1}         ; 3 23  column 5, and 15 for each wait
    ENDM

; Takes three lines and starts a fourth.
PositionShots
        POSITION_SHOT 0         ; missile 0
        POSITION_SHOT 1         ; missile 1
        POSITION_SHOT 2         ; ball
        sta WSYNC
        sta HMOVE
        rts
