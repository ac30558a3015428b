; How each kind of enemy moves across its band. Grunts and gunners drive straight.

LOCK_RANGE      = 20            ; a hunter this close above the player stops turning
AMBUSH_RANGE    = 80            ; a lurker this close above the player becomes a hunter

; Columns a frame, in 256ths, by level.
Paces           .byte 96, 112, 128, 144, 160, 176, 192, 208, 224, 240, 248, 255

MoveEnemies subroutine
        ldy level
        lda Paces,y
        clc
        adc stride
        sta stride
        bcc .done
        ldx #BANDS - 1
.band   lda bandKind,x
        cmp #LURKER
        bcc .next
        beq .lurk
        cmp #HUNTER
        beq .hunt
        bcs .lumber
        cmp #JEEP
        bne .weave
        lda bandForm,x          ; a jeep takes two steps to a weaver's one
        asl
        jsr Sidestep
.weave  lda bandForm,x
        asl
        jsr Sidestep
        bne .next
        lda bandForm,x
        eor #GOING_LEFT
        sta bandForm,x
.next   dex
        bpl .band
.done   rts

.lumber lda frame               ; a heavy goes forward, then sideways
        and #32
        beq .weave
        bne .next

.lurk   lda BandCentres,x
        adc scrollLine
        adc #AMBUSH_RANGE - 1
        bcs .spring
        cmp playerY
        bcc .next
.spring lda #HUNTER
        sta bandKind,x
        bne .next

.hunt   lda BandCentres,x
        adc scrollLine
        adc #LOCK_RANGE - 1
        cmp playerY
        bcs .next
        lda bandX,x
        cmp playerX
        beq .next
        jsr Sidestep
        jmp .next

; Moves band X one column, to the left if C is set. Sets Z if it is at its limit.
Sidestep subroutine
        lda bandX,x
        bcs .left
        cmp bandMaxX,x
        beq .done
        inc bandX,x
        rts
.left   cmp bandMinX,x
        beq .done
        dec bandX,x
.done   rts

; Burns the wrecks, and flips each band of tanks every fourth frame to turn their tracks.
AnimateBands subroutine
        jsr BurnWrecks
        lda frame
        and #3
        tax
        jsr .flip
        cpx #BANDS - 4
        bcs .done
        inx
        inx
        inx
        inx
.flip   lda bandKind,x
        cmp #FIRST_TANK
        bcc .done
        lda bandForm,x
        eor #MIRRORED
        sta bandForm,x
.done   rts
