; A read that crosses a page makes a WSYNC late, and that makes the frame too long. It is one finding.
        include frame.h
        org $F000
Start
        CLEAN_START
Frame
        SYNC
        WAIT
        lda counter
        and #7
        tay
        sta WSYNC
        lda Table,y ; want page-crossing: costs a whole line
        SLEEP 69
        sta WSYNC
        PICTURE -1
        jmp Frame
        org $F2F8 + FAULTY
Table   ds 8, 0
        VECTORS
