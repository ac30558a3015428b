; The ARM runs an undefined instruction.
        include frame.h
        include arm.h
        ARM_CODE
        if FAULTY
        .word $DE00
        endif
        .word $4770                 ; bx lr
        LAST_BANK
Start
        CLEAN_START
Frame
        SYNC
        lda #$FF
        sta $105A ; want arm-fault: $00000C08
        REST
        DPC_END
