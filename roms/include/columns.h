; WAIT_FOR_COLUMN: with the carry set, spends 12 cycles and 5 more for every 15
; columns in A, so that a strobe then lands near that column. One more ASL turns
; what is left in A into the motion that makes up the difference.
        MAC WAIT_FOR_COLUMN
        ONE_PAGE
.fifteens
        sbc #15                 ; 2   2
        bcs .fifteens           ; 2   4
        END_PAGE
        eor #7                  ; 2   6
        asl
        asl
        asl                     ; 6  12
        ENDM
