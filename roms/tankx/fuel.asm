; Fuel burns by time and not by distance, so a low gear is safer but gets less far on a can.

FULL_TANK       = 255           ; a unit lasts eight frames, and so a full tank 34 seconds

; What a can holds, by level. In third gear, 21 units burn from one can to the next.
CanFuel .byte 48, 46, 44, 42, 40, 38, 36, 35, 34, 33, 32, 31

BurnFuel subroutine
        lda frame
        and #7
        bne .done
        lda bossPhase
        cmp #BOSS_DYING
        beq .done
        dec fuel
        bne .running
        jmp Crash               ; no shield helps
.running
        lda fuel
        cmp #LOW_FUEL
        bcs .done
        and #3
        bne .done
        lda #LOW_FUEL_SOUND
        jmp StartSound
.done   rts

TakeFuel subroutine
        lda #FUEL_SOUND
        jsr StartSound
        ldy level
        lda CanFuel,y

; Adds A to the tank, as far as it fits.
AddFuel subroutine
        clc
        adc fuel
        bcc .fits
        lda #FULL_TANK
.fits   sta fuel
        rts
