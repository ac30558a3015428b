; The ARM counts down for longer than the vertical blank.
        include frame.h
        include arm.h
        ARM_CODE
        .word $2010 + FAULTY * $EF  ; movs r0, #16 or #255
        .word $0200                 ; lsls r0, #8
        .word $3801, $D1FD          ; subs r0, #1 / bne
        .word $4770                 ; bx lr
        LAST_BANK
Start
        CLEAN_START
Frame
        SYNC
        lda #$FF
        sta $105A ; want arm-time: overruns
        REST
        DPC_END
