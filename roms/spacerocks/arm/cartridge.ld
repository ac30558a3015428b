/* The ARM's view of a DPC+ cartridge. The driver has the first 3K of both memories. */
MEMORY {
    flash (rx)   : ORIGIN = 0x00000c00, LENGTH = 22K /* up to the 6507 code */
    display (rw) : ORIGIN = 0x40000c00, LENGTH = 4K  /* what the data fetchers reach; the stack is above it */
}
ENTRY(start)
SECTIONS {
    .text : { KEEP(*(.start)) *(.text*) *(.rodata*) } > flash
    .bss (NOLOAD) : { PROVIDE_HIDDEN(variablesStart = .); *(.bss*) . = ALIGN(4); PROVIDE_HIDDEN(variablesEnd = .); } > display
    .data : { *(.data*) } > display
    ASSERT(SIZEOF(.data) == 0, "nothing copies initial values to RAM: set them in code")
}
