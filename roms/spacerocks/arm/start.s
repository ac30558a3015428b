@ The driver calls $0C00 in ARM state. Emulators skip to the Thumb code at $0C08.
@ The C functions return with POP, which cannot leave Thumb state on this processor, so the way back is here.
        .section .start, "ax"
        .syntax unified
        .global start
        .arm
start:  adr     r0, .Lthumb + 1
        bx      r0
        .thumb
.Lthumb:
        push    {r0, lr}
        bl      runTask
        pop     {r0, r1}
        bx      r1
