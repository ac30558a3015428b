; The frame: 3 lines of sync, 34 of blank, a picture of 202 and 23 of overscan.
; The ARM draws in the blank and moves the game on in the overscan.

RUN_ARM         = $FF           ; for CALLFUNCTION

BLANK_LINES     = 34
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
        ldx #1
        stx CTRLPF              ; panels mirror the playfield
        stx VDELP0
        stx VDELBL
        ldx #2
        stx VBLANK
        stx T1024T              ; twice: a write just as the timer wraps leaves
        stx T1024T              ; its flag up, which would spoil the first frame
        ldy #TASK_POWER_ON
        jsr CallArm

Frame
        ldx #2
        sta WSYNC
        stx VSYNC
        AIM 0, grp0Stream + 1   ; these four are read a line before they show
        AIM 2, hmp0Stream + 1
        AIM 3, hmp1Stream + 1
        AIM 5, ballStream + 1
        sta WSYNC
        AIM 1, grp1Stream
        AIM 4, missileStream
        AIM 6, eventStream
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
        AIM 7, panelStream
        sta HMCLR               ; so that the kernel's HMOVEs leave the shots where they are
        ldx #0
        stx VBLANK              ; nothing is lit until the first band draws
        DISPATCH

; The last event of every picture.
Overscan
        START_BAND
        ldx #2
        stx VBLANK
        ldx #OVERSCAN_TIMER
        stx TIM64T
        ldy #TASK_UPDATE
        jsr CallArm

        AIM MAIL_FETCHER, audioRegisters
        ldx #5
.nextAudioRegister
        lda #NEXT_MAIL
        sta AUDC0,x
        dex
        bpl .nextAudioRegister
        jsr WaitForTimer
        jmp Frame

; Post task Y and the controls, and run the ARM until it has done the task.
CallArm SUBROUTINE
        AIM MAIL_FETCHER, request
        sty POST_MAIL
        lda SWCHA
        sta POST_MAIL
        lda SWCHB
        sta POST_MAIL
        lda INPT4
        and #$80                ; the TIA drives only this bit
        sta POST_MAIL
        ldx #RUN_ARM
        stx CALLFUNCTION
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
