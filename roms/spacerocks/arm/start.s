@ The driver calls $0C00 in ARM state. Emulators skip to the Thumb code at $0C08.
        .section .start, "ax"
        .syntax unified
        .global start
        .arm
start:  adr     r0, .Lthumb + 1
        bx      r0
        .thumb
.Lthumb:
        ldr     r0, =runTask
        bx      r0
