; Moves the basket as the joystick says.

RIGHT_EDGE = 144

Move    subroutine
        ldx basketX
        bit SWCHA               ; a direction's bit is 0 while it is pushed: bit 6 is left, and bit 7 is right
        bvs .right
        cpx #0
        beq .right
        dex
.right  bit SWCHA
        bmi .done
        cpx #RIGHT_EDGE
        beq .done
        inx
.done   stx basketX
        rts
