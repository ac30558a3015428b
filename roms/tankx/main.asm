; The main loop, which ties the other files together.

MOVE_DEADLINE   = 26            ; in 64 cycles: time for MoveEnemies and PrepareField

PowerOn subroutine
        cld
        ldx #0
        txa
.clear  sta 0,x
        inx
        bne .clear
        ldx #127
.clearSuperchip
        sta superchip + WRITE,x
        dex
        bpl .clearSuperchip
        txs
        inc seed
        jsr ResetPlayer
        jsr FindDeadButtons
        lda #OVERSCAN_TIME
        sta TIM64T

MainLoop subroutine
        jsr FarStartFrame
        jsr FarPlaySounds
        lda state
        cmp #PLAYING
        bcs .field
        lda #SCREEN_DEADLINE
        jsr FarServeSaveKey
        jsr FarDrawScreen
        jmp .overscan

.field  jsr IsRunning
        bne .still
        jsr ShiftGear
        jsr CheckCollisions
        jsr AgePowerUps
        lda INTIM               ; after several collisions at once, the enemies lose a step
        cmp #MOVE_DEADLINE
        bcc .draw
        jsr MoveEnemies
        jmp .draw
.still  lda #FIELD_DEADLINE
        jsr FarServeSaveKey
.draw   jsr FarPrepareField
        lda bossPhase
        bne .boss
        jsr FarDrawField
        jmp .dashboard
.boss   jsr FarDrawBossZone     ; which goes on into the field
.dashboard
        jsr FarDrawDashboard

.overscan
        lda INTIM
        bne .overscan
        lda #2
        ldx #OVERSCAN_TIME
        sta WSYNC
        sta VBLANK
        stx TIM64T
        jsr ReadControls
        jsr AdvanceState
        lda #OVERSCAN_DEADLINE
        jsr FarServeSaveKey
        jmp MainLoop

; The rules that run in the overscan of each frame of a run.
PlayFrame subroutine
        jsr SetLevel
        jsr DrivePlayer
        jsr ScrollGround
        jsr WorkCannon
        jsr MoveShell
        jsr BurnFuel
        jsr MoveBoss
        jsr MakeWaves
        bcs .done               ; the rest can wait a frame
        jsr AimGunners
        jsr AnimateBands
        jsr CountPoints
        lda demo
        beq .done
        jmp SteerDemo
.done   rts

; Starts effect A unless a more important one is playing. Keeps X and Y.
StartSound subroutine
        cmp sound
        bcc .done
        sta sound
        lda #0
        sta soundAge
.done   rts
