; The score. Points are owed first and counted a few a frame,
; so the digits roll and no frame has much decimal work to do.

; Owes the player A points (at most 127) for each gear, doubled by the power-up. Keeps X.
AwardPoints subroutine
        ldy double
        beq .single
        asl
.single sta temp
        ldy gear
        lda owed
.gear   clc
        adc temp
        bcc .added
        inc owed + 1
.added  dey
        bne .gear
        sta owed
        rts

CountPoints subroutine
        ldx #2
        lda owed + 1
        bne .count
        dex
        lda owed
        beq .done
        cmp #10
        bcs .count
        dex
.count  lda owed
        sec
        sbc Coins,x
        sta owed
        bcs .add
        dec owed + 1
.add    sed
        clc
        lda score + 2
        adc CoinUnits,x
        sta score + 2
        lda score + 1
        adc CoinHundreds,x
        sta score + 1
        lda score
        adc #0
        sta score
        cld
        bcc .done
        lda #$99                ; the score stops at 999999
        sta score
        sta score + 1
        sta score + 2
.done   rts

Coins           .byte 1, 10, 100
CoinUnits       .byte $01, $10, $00
CoinHundreds    .byte $00, $00, $01
