/* The ARM's view of a DPC+ cartridge. The driver has the first 3K of both memories. */
MEMORY {
    flash (rx) : ORIGIN = 0x00000c00, LENGTH = 0x5900 /* up to the 6507 code */
    tables (r) : ORIGIN = 0x00006c00, LENGTH = 5K     /* after it */
    ram (rw)   : ORIGIN = 0x40000c00, LENGTH = 4K     /* what the data fetchers reach; the stack is above it */
}
ENTRY(start)
SECTIONS {
    .tables : { *(.rodata.spriteData) } > tables
    .text : { KEEP(*(.start)) *(.text*) *(.rodata*) } > flash
    .bss (NOLOAD) : {
        PROVIDE_HIDDEN(variablesStart = .);
        *(.bss*)
        . = ALIGN(4);
        PROVIDE_HIDDEN(variablesEnd = .);
    } > ram
    .data : { *(.data*) } > ram
    ASSERT(SIZEOF(.data) == 0, "nothing copies initial values to RAM: set them in code")
}
