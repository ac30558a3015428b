; Fifteen frames in sixteen are a line too long. They are the ones to blame.
        include frame.h
        org $F000
Start
        CLEAN_START
Frame
        SYNC
        WAIT
        sta WSYNC
        lda counter
        and #15
        beq .quick
        SLEEP 66 + FAULTY * 2
.quick  sta WSYNC ; want frame-length: 263 lines instead of 262
        PICTURE -1
        jmp Frame
        VECTORS
