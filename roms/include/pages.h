; A branch or an indexed load that crosses a page takes one more cycle than a
; kernel counts on. These macros make that a build error.

; SAME_PAGE first, last: the two addresses must be in one page.
        MAC SAME_PAGE
        IF [[{1}] >> 8] != [[{2}] >> 8]
            ECHO "A page boundary lies between", {1}, "and", {2}
            ERR
        ENDIF
        ENDM

; So must all from ONE_PAGE to END_PAGE, for places that have only local labels.
        MAC ONE_PAGE
PAGE_START SET .
        ENDM
        MAC END_PAGE
        SAME_PAGE PAGE_START, .
        ENDM
