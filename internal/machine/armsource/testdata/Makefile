# Builds the test cartridge's ARM code. code.bin and code.elf are committed, so that the tests need no compiler.
FLAGS ?= -O1 -g

code.bin: start.s game.c moves.c game.h game.ld
	arm-none-eabi-gcc -mcpu=arm7tdmi -mthumb -ffreestanding -nostdlib $(FLAGS) -fdebug-prefix-map=$(CURDIR)=. \
		-gno-record-gcc-switches -Wl,-n -T game.ld -o code.elf start.s game.c moves.c
	arm-none-eabi-objcopy -O binary code.elf code.bin
	chmod -x code.elf code.bin
