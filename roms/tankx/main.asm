; The main loop, which ties the other files together, and two routines that they all use.
;
; A frame is 3 lines of sync, 34 of blank, 199 of picture and 26 of overscan.

BLANK_TIME      = 41            ; in 64 cycles
OVERSCAN_TIME   = 31
DUMP_BUTTONS    = $80           ; in VBLANK: drains the extra buttons' capacitors

PowerOn subroutine
        cld
        ldx #0
        txa
.clear  sta 0,x
        inx
        bne .clear
        dex
        txs
        inc seed
        jsr ResetPlayer
        jsr FindDeadButtons
        lda #OVERSCAN_TIME
        sta TIM64T

MainLoop subroutine
        jsr PlayerColumn
.wait   ldx INTIM
        bne .wait
        ldx #DUMP_BUTTONS | 2
        sta WSYNC
        stx VSYNC
        stx VBLANK
        PLACE_OBJECT 0          ; the three lines of sync each place an object
        lda shellX
        sta WSYNC
        SLEEP 6
        PLACE_OBJECT 2
        lda shotX
        sta WSYNC
        SLEEP 6
        PLACE_OBJECT 4
        lda #0
        sta WSYNC
        sta VSYNC
        lda #BLANK_TIME
        sta TIM64T

        jsr IsRunning
        bne .settled
        jsr ShiftGear
        jsr MoveEnemies
        jsr CheckCollisions
        jsr AgePowerUps
.settled
        jsr FarPlaySounds
        lda state
        beq .title
        jsr PrepareField
        jsr FarDrawField
        jsr FarDrawDashboard
        jmp .overscan
.title  jsr FarDrawTitle

.overscan
        lda #2
        ldx #OVERSCAN_TIME
        sta WSYNC
        sta VBLANK
        stx TIM64T

        jsr ReadControls
        jsr WantsRun
        beq .carryOn
        jsr StartRun
        jmp .busy
.carryOn
        jsr AdvanceState
        jsr IsRunning
        bne .still
        jsr DrivePlayer
        jsr WorkCannon
        jsr ScrollGround
        jsr MoveShell
        jsr MakeWaves
        bcs .busy               ; the next three can wait a frame
        jsr AimGunners
        jsr AnimateBands
.still  jsr CountPoints
.busy   jsr FarServeSaveKey
        jmp MainLoop

; Starts effect A unless a more important one is playing. Keeps X and Y.
StartSound subroutine
        cmp sound
        bcc .done
        sta sound
        lda #0
        sta soundAge
.done   rts

; Returns a random byte: a shift register of period 255 mixed with a linear
; congruence of period 256. Keeps X and Y.
Random subroutine
        lda seed
        lsr
        bcc .shifted
        eor #$B8
.shifted
        sta seed
        lda seed + 1
        asl
        asl
        sec
        adc seed + 1
        sta seed + 1
        eor seed
        rts
