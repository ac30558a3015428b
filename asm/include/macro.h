; macro.h: the customary Atari 2600 macros. Part of sixer (MIT licence). Include vcs.h too.
;
; Each gives the same bytes as its namesake in DASM's macro.h. Define NO_ILLEGAL_OPCODES to keep
; SLEEP and CLEAN_START to documented instructions.

VERSION_MACRO = 111     ; the version of DASM's macro.h that has the same macros

; SLEEP cycles
; Spends exactly that many cycles, at least 2. With NO_ILLEGAL_OPCODES an odd number changes N, V and Z.
        MAC SLEEP
.wanted SET {1}
        IF .wanted < 2
          ECHO "SLEEP needs at least 2 cycles, not", [.wanted]d
          ERR
        ELSE
          IF .wanted % 2
            IFCONST NO_ILLEGAL_OPCODES
              bit VSYNC
            ELSE
              nop VSYNC
            ENDIF
          ENDIF
          REPEAT .wanted / 2 - .wanted % 2
            nop
          REPEND
        ENDIF
        ENDM

; VERTICAL_SYNC
; Ends the current line and sends three lines of vertical sync. Leaves A = 0.
        MAC VERTICAL_SYNC
        lda #$0E        ; shifted through bit 1, this is on, on, on, off
.line   sta WSYNC
        sta VSYNC
        lsr
        bne .line
        ENDM

; CLEAN_START
; Zeroes RAM, the TIA, A, X and Y, sets the stack pointer to $FF and leaves decimal mode.
        MAC CLEAN_START
        sei
        cld
        IFCONST NO_ILLEGAL_OPCODES
          ldx #0
          txa
        ELSE
          lxa #0
        ENDIF
        tay
.wipe   dex
        txs
        pha             ; the stack page mirrors both RAM and the TIA
        bne .wipe
        ENDM

; SET_POINTER pointer, address
; Stores an address in two bytes of RAM, through A.
        MAC SET_POINTER
.where  SET {1}
.what   SET {2}
        lda #<.what
        sta .where
        lda #>.what
        sta .where + 1
        ENDM

; BOUNDARY n
; Pads with zeroes until the low byte of the address is a multiple of n. BOUNDARY 0 pads to the next page.
.FREE_BYTES SET 0       ; some programs print this
        MAC BOUNDARY
.goal   SET .
        REPEAT 256
.goal     SET .goal + ![<.goal % {1} = 0]
        REPEND
        ds .goal - ., 0
        ENDM

; ALIGN_PAGE "name"
; Pads to the next page and says how many bytes that wasted.
        MAC ALIGN_PAGE
.from   SET .
        ALIGN 256
        ECHO "###", [. - .from]d, "bytes free before", {1}
        ENDM

; BYTE_COUNT label, "name"
; Says how many bytes lie between the label and here.
        MAC BYTE_COUNT
        ECHO ">>>", {2}, ":", [. - {1}]d, "bytes"
        ENDM

; CHECK_PAGE label, "name"
; Fails the build unless everything from the label to here is in one page.
        MAC CHECK_PAGE
.last   SET . - 1
        IF >.last != >{1}
          ECHO {2}, "crosses a page"
          ERR
        ENDIF
        ENDM

; TIMER_SETUP lines
; Ends the current line and starts the timer so that TIMER_WAIT returns that many lines on. Uses A.
        MAC TIMER_SETUP
.count  SET {1}
        ; 13 cycles go to starting the timer and to seeing it end, and 12 more must be left to reach WSYNC.
        lda #[.count * 76 - 13 - 12] / 64
        sta WSYNC
        sta TIM64T
        ENDM

; TIMER_WAIT
; Waits for the timer to reach 0 and then for the next line. Leaves A = 0.
        MAC TIMER_WAIT
.poll   lda INTIM
        bne .poll
        sta WSYNC
        ENDM
