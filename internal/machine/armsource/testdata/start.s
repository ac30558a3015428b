        .section .start, "ax"
        .global start
        .arm
start:  adr     r0, .Lthumb + 1
        bx      r0
        .thumb
.Lthumb:
        push    {r0, lr}
        bl      update
        pop     {r0, r1}
        bx      r1
