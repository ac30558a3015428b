ENTRY(start)
SECTIONS {
    .text 0x00000c00 : { KEEP(*(.start)) *(.text*) *(.rodata*) }
    .bss 0x40000c00 (NOLOAD) : { *(.bss*) }
}
