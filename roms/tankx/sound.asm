; Channel 0 is the engine and channel 1 the effects. Off the field both play music, which an effect interrupts.

; Values of AUDC.
BUZZ            = 1
RUMBLE          = 3
WHISTLE         = 4
BASS            = 6
REED            = 7
NOISE           = 8
HORN            = 12
GROWL           = 15

; The natural notes of a bugle, which the TIA has exactly, as AUDF for HORN.
BUGLE_F3        = 29
BUGLE_C4        = 19
BUGLE_F4        = 14
BUGLE_A4        = 11
BUGLE_C5        = 9

ENGINE_VOLUME   = 4

PlaySounds subroutine
        lda state
        cmp #PLAYING
        bcs .field
        jsr PlayMusic
        lda sound
        bne .effect
        rts

.field  ldx #0
        cmp #PLAYING
        bne .engine
        lda SWCHB
        and #COLOUR_SWITCH
        beq .paused
        lda #RUMBLE
        sta AUDC0
        lda velocity
        eor #31
        sta AUDF0
        ldx #ENGINE_VOLUME
.engine stx AUDV0
        lda sound
        beq .volume

.effect inc soundAge
        lda soundAge
        lsr
        lsr
        clc
        adc sound
        tax
        lda EffectPitches,x
        sta AUDF1
        lda Effects,x
        bne .tone
        sta sound
.tone   sta AUDV1
        lsr
        lsr
        lsr
        lsr
        sta AUDC1
        rts
.paused sta AUDV0
.volume sta AUDV1
        rts

; Four frames of an effect: AUDC, AUDF, volume.
        MAC TONE
        ART {1} << 4 | {3}, {2}, 0, 0
        ENDM

; Ends the effect before with silence, and starts the one named {1}, which is its offset in these tables.
        MAC EFFECT
        .byte 0
        IF artColumn == 1
{1} = * - Effects
        ENDIF
        ENDM

Effects
artColumn set 1
        include "effects.h"
EffectPitches
artColumn set 2
        include "effects.h"
