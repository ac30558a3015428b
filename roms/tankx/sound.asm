; Channel 0 is the engine and channel 1 the effects. On the title they play a march.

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
F3              = 29
C4              = 19
F4              = 14
A4              = 11
C5              = 9
REST            = 0
HOLD            = $80           ; with a note: it goes on from the step before

ENGINE_VOLUME   = 4

PlaySounds subroutine
        lda state
        beq PlayMarch
        ldx #0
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
        inc soundAge
        lda soundAge
        lsr
        and #$FE
        clc
        adc sound
        tax
        lda Effects + 1,x
        sta AUDF1
        lda Effects,x
        bne .tone
        sta sound
.tone   pha
        lsr
        lsr
        lsr
        lsr
        sta AUDC1
        pla
.volume sta AUDV1
        rts
.paused sta AUDV0
        beq .volume

; Once through, a step every eight frames: a bugle over a snare drum.
PlayMarch subroutine
        lda stateAge
        lsr
        tax
        lda #0
        cpx #MARCH_STEPS
        bcs .silent
        lda #HORN
        sta AUDC0
        lda #NOISE
        sta AUDC1
        lda frame
        and #7
        tay
        txa
        and #7
        sta temp
        lda March,x
        sta AUDF0
        beq .bugle
        bmi .held
        lda Tonguing,y
        bne .bugle
.held   lda #5
.bugle  sta AUDV0
        ldx temp
        lda Drum,x
        sta AUDF1
        beq .drum
        lda DrumDecay,y
.drum   sta AUDV1
        rts
.silent sta AUDV0
        sta AUDV1
        rts

Tonguing        .byte 1, 8, 8, 7, 7, 6, 6, 5
DrumDecay       .byte 6, 4, 2, 1, 0, 0, 0, 0
Drum            .byte 20, REST, 3, 3, 20, REST, 3, REST

March   .byte REST, REST, REST, REST, REST, REST, C4, C4
        .byte F4, F4 | HOLD, C4, F4, A4, A4 | HOLD, F4, A4
        .byte C5, C5 | HOLD, A4, F4, C4, C4 | HOLD, C4 | HOLD, REST
        .byte F3, F3, C4, C4, F4, F4 | HOLD, A4, F4
        .byte C4, C4 | HOLD, F4, C4, F3, F3 | HOLD, C4, C4
        .byte F4, F4 | HOLD, C4, F4, A4, A4 | HOLD, F4, A4
        .byte C5, C5, C5, A4, C5, C5 | HOLD, A4, C4
        .byte F4, F4 | HOLD, F4, F4, F4, F4 | HOLD, F4 | HOLD, F4 | HOLD
MARCH_STEPS = * - March

; Four frames of an effect: AUDC, AUDF, volume.
        MAC TONE
        .byte {1} << 4 | {3}, {2}
        ENDM

; Ends the effect before with a byte of silence, and starts the one named {1}.
        MAC EFFECT
        .byte 0
{1} = * - Effects
        ENDM

; An effect is its offset here, and a later one interrupts an earlier one.
Effects
        EFFECT SHOT_SOUND
        TONE NOISE, 4, 11
        TONE NOISE, 9, 7
        TONE NOISE, 14, 3
        EFFECT SHIFT_DOWN_SOUND
        TONE BASS, 5, 7
        TONE BASS, 8, 5
        EFFECT SHIFT_UP_SOUND
        TONE BASS, 6, 7
        TONE BASS, 3, 5
        EFFECT CLANG_SOUND
        TONE REED, 1, 10
        TONE WHISTLE, 5, 6
        TONE WHISTLE, 5, 2
        EFFECT SHELL_SOUND
        TONE GROWL, 3, 10
        TONE WHISTLE, 9, 6
        TONE WHISTLE, 11, 5
        TONE WHISTLE, 13, 3
        EFFECT KILL_SOUND
        TONE NOISE, 10, 14
        TONE NOISE, 18, 13
        TONE NOISE, 22, 10
        TONE NOISE, 26, 7
        TONE NOISE, 29, 4
        TONE NOISE, 31, 2
        EFFECT EXPIRY_SOUND
        TONE HORN, C5, 7
        TONE HORN, F4, 6
        TONE HORN, C4, 5
        TONE HORN, F3, 3
        EFFECT STAGE_SOUND
        TONE HORN, F4, 9
        TONE HORN, F4, 2
        TONE HORN, F4, 9
        TONE HORN, A4, 9
        TONE HORN, C5, 10
        TONE HORN, C5, 7
        TONE HORN, C5, 3
        EFFECT SHIELD_SOUND
        TONE WHISTLE, 29, 8
        TONE WHISTLE, 23, 8
        TONE WHISTLE, 19, 8
        TONE WHISTLE, 14, 8
        TONE WHISTLE, 14, 3
        EFFECT RAPID_SOUND
        TONE WHISTLE, 19, 8
        TONE WHISTLE, 14, 8
        TONE WHISTLE, 19, 7
        TONE WHISTLE, 14, 7
        TONE WHISTLE, 9, 5
        EFFECT BOMB_SOUND
        TONE BUZZ, 14, 9
        TONE BUZZ, 11, 9
        TONE BUZZ, 9, 9
        TONE BUZZ, 7, 5
        EFFECT DOUBLE_SOUND
        TONE WHISTLE, 15, 9
        TONE WHISTLE, 11, 9
        TONE WHISTLE, 11, 6
        TONE WHISTLE, 11, 3
        EFFECT BREAK_SOUND
        TONE NOISE, 2, 15
        TONE REED, 2, 12
        TONE REED, 4, 10
        TONE REED, 7, 8
        TONE REED, 11, 6
        TONE REED, 16, 3
        EFFECT DETONATION_SOUND
        TONE WHISTLE, 7, 10
        TONE NOISE, 6, 15
        TONE NOISE, 14, 15
        TONE NOISE, 22, 14
        TONE NOISE, 28, 12
        TONE NOISE, 31, 10
        TONE NOISE, 31, 7
        TONE NOISE, 31, 4
        TONE NOISE, 31, 2
        EFFECT START_SOUND
        TONE HORN, C4, 8
        TONE HORN, F4, 8
        TONE HORN, A4, 8
        TONE HORN, C5, 9
        TONE HORN, C5, 4
        EFFECT CRASH_SOUND
        TONE NOISE, 5, 15
        TONE GROWL, 14, 15
        TONE NOISE, 16, 15
        TONE GROWL, 24, 14
        TONE NOISE, 22, 13
        TONE NOISE, 25, 12
        TONE NOISE, 28, 10
        TONE NOISE, 31, 8
        TONE NOISE, 31, 6
        TONE NOISE, 31, 4
        TONE NOISE, 31, 3
        TONE NOISE, 31, 1
        EFFECT GAME_OVER_TUNE
        TONE HORN, F4, 8
        TONE HORN, F4, 7
        TONE HORN, F4, 4
        TONE HORN, C4, 8
        TONE HORN, C4, 7
        TONE HORN, C4, 4
        TONE HORN, F3, 8
        TONE HORN, F3, 7
        TONE HORN, F3, 6
        TONE HORN, F3, 4
        TONE HORN, F3, 2
        EFFECT RECORD_TUNE
        TONE HORN, C4, 9
        TONE HORN, F4, 9
        TONE HORN, A4, 9
        TONE HORN, C5, 10
        TONE HORN, C5, 6
        TONE HORN, A4, 9
        TONE HORN, C5, 10
        TONE HORN, C5, 9
        TONE HORN, C5, 7
        TONE HORN, C5, 5
        TONE HORN, C5, 2
        EFFECT EFFECTS_END
        IF EFFECTS_END > $100
        echo "the effects outgrew an 8-bit offset"
        err
        ENDIF
