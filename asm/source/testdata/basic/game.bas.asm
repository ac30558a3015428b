; Written by hand in the layout of batari Basic's output for game.bas, with a tiny kernel.
        processor 6502
        include "vcs.h"
        include "macro.h"
a = $D4
b = $D5
count = a
spin = b
LONG = 250
        org $F000
start   CLEAN_START
        jsr top
        jmp game
drawscreen
        lda INTIM       ; the program's time is up
        bmi top
        bne drawscreen
top     sta WSYNC
        VERTICAL_SYNC
        ldx #231
.row    sta WSYNC
        dex
        bne .row
        lda #32
        sta TIM64T
        rts
BS_jsr  rts
BS_return
        rts
game
.L00 ;;line 1;;  rem A count, and one frame in 256 that takes too long.

.L01 ;;line 2;;  dim count = a  :  dim spin = b

.L02 ;;line 3;;  const LONG = 250

.
 ;;line 4;; 

.main
 ;;line 5;; main

.L03 ;;line 6;;  count = count + 1

	INC count
.L04 ;;line 9;;  gosub far bank2

 lda #>(ret_point1-1)
 pha
 lda #<(ret_point1-1)
 pha
 lda #>(.far-1)
 pha
 lda #<(.far-1)
 pha
 jmp BS_jsr
ret_point1
.L05 ;;line 10;;  if count = 63 then gosub slow

	LDA count
	CMP #63
     BNE .skipL05
.condpart0
 jsr .slow

.skipL05
.L06 ;;line 11;;  asm

   lda count



   sta COLUBK

.L07 ;;line 16;;  drawscreen

 jsr drawscreen
.L08 ;;line 17;;  goto main

 jmp .main

.slow
 ;;line 18;; slow

.L09 ;;line 19;;  for spin = 0 to LONG

	LDA #0
	STA spin
.L09forspin
.L010 ;;line 20;;  next

	LDA spin
	CMP #LONG

	INC spin
	bcc .L09forspin
.L011 ;;line 21;;  return

	RTS
.far
 ;;line 22;; far

.L012 ;;line 23;;  spin = 0

	LDA #0
	STA spin
.L013 ;;line 24;;  return otherbank

	JMP BS_return
player1_0
	.byte %00011000
 if ECHOFIRST
 endif
ECHOFIRST = 1
        org $FFFC
        .word start, start
