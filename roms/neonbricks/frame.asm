; The main loop.

StartFrames SUBROUTINE
        lda #RIGHT_X + 1        ; the side walls, which never move
        ldx #RESM0 - RESP0
        jsr PlaceObject

; A frame is 3 lines of sync, 30 for the rules, 210 of picture and 19 blank.
; Every line from the foot of the wall to the end of the sync times the knob.
Frame   SUBROUTINE
        lda #2
        sta VBLANK
        IF PLUS
        ldx game
        cpx #CAPTIVE
        bne .poll
        ldx state
        cpx #OVER
        bcs .poll
        lda #OVERSCAN_TIME
        sta TIM64T
        jmp FarFlyOtherBall
EndOverscan
        bit TIMINT
        bpl EndOverscan
        lda #2
        sta WSYNC
        sta VSYNC
        sta WSYNC
        sta WSYNC
        ldx #0
        sta WSYNC
        nop                     ; as long as PollLines takes to return
        nop
        nop
        beq .synced
        ENDIF
.poll   ldx #OVERSCAN_LINES
        jsr PollLines
        sta VSYNC
        ldx #3
        jsr PollLines
.synced stx VSYNC
        lda #RULES_TIME
        sta TIM64T
        lda #STILL
        sta HMM0
        lda INPT0
        asl
        rol charges
        IF PLUS
        jmp FarRunRules
        ELSE
        jmp RunRules
RulesDone
        ENDIF

DrawFrame SUBROUTINE
        IF PLUS
        POINT_AT_SCORE
        ELSE
        ldy #score + 2
        jsr PointAtDigits
        ENDIF
.wait   bit TIMINT
        bpl .wait

        ; Drain the capacitor only if it has charged. A knob at the far end
        ; takes longer than a frame, and must not be taken for a joystick.
        sta WSYNC
        lda charges
        lsr
        lda #0
        ror
        sta VBLANK

        jsr DrawScore
        jmp DrawSky             ; and on, through DrawStatus, to Frame
