# Space Rocks. Only a change to arm/ or art/ needs Debian's gcc-arm-none-eabi.
#
#   make                     assemble spacerocks.bin and spacerocks-pal60.bin from the committed Thumb code
#   make thumb               rebuild the Thumb code, then as make
#   make art                 redraw the sprites and lettering, then as make thumb
#   make check               fail if a committed file differs from a fresh build
#   make DRIVER=DPCplus.arm  build harmony.bin and harmony-pal60.bin, with your own copy of the driver

CROSS   ?= arm-none-eabi-
ASM     ?= go run ../../cmd/sixer asm
BUILD   := build
SOURCES := arm/start.s $(sort $(wildcard arm/*.c))
BUILT   := arm/thumb.bin arm/sprites.bin arm/symbols.inc spacerocks.elf

# libgcc is not linked, so the C has no jump tables and divides only by powers of two.
CFLAGS   = -mthumb -std=gnu11 -ffreestanding -nostdlib -fno-jump-tables -fno-strict-aliasing -fdata-sections \
           -Wall -Wextra -Wno-missing-field-initializers -Werror
# The flash is nearly full. The chip is an ARMv4T, but for ARMv5T functions return in one instruction instead of three.
# The only new instruction that gcc could use is BLX, for a call through a pointer, and fresh-thumb refuses that.
CFLAGS  += -march=armv5t -Os -fno-move-loop-invariants -fno-tree-loop-im -fno-inline-small-functions
# The debugging information names no folder of the machine that built it.
CFLAGS  += -g -gno-record-gcc-switches -fdebug-prefix-map=$(CURDIR)=. \
           -fdebug-prefix-map=$(shell $(CROSS)gcc -print-file-name=include)=gcc

.PHONY: rom thumb art check fresh-thumb fresh-art

ifdef DRIVER
rom:
	@test -f '$(DRIVER)' && test "$$(wc -c < '$(DRIVER)')" -eq 3072 || \
		{ echo '$(DRIVER): a DPC+ driver is a file of 3072 bytes' >&2; exit 1; }
	mkdir -p $(BUILD)
	cp '$(DRIVER)' $(BUILD)/driver.bin
	$(ASM) spacerocks.asm -f3 -oharmony.bin -I$(BUILD) -DDRIVER_FILE=1
	$(ASM) spacerocks.asm -f3 -oharmony-pal60.bin -I$(BUILD) -DDRIVER_FILE=1 -DPAL60=1
else
rom:
	$(ASM) spacerocks.asm -f3 -ospacerocks.bin
	$(ASM) spacerocks.asm -f3 -ospacerocks-pal60.bin -DPAL60=1
endif

thumb: fresh-thumb
	for f in $(BUILT); do cp $(BUILD)/$${f##*/} $$f || exit 1; done
	$(MAKE) rom

art: fresh-art
	cp $(BUILD)/art/* arm/
	$(MAKE) thumb

check: fresh-art fresh-thumb
	for f in $(BUILD)/art/*; do cmp $$f arm/$${f##*/} || exit 1; done
	for f in $(BUILT); do cmp $(BUILD)/$${f##*/} $$f || exit 1; done

fresh-art:
	rm -rf $(BUILD)/art
	mkdir -p $(BUILD)/art
	go run ./art $(BUILD)/art

# Each object file has a name of its own, since the linker copies some of those names into the ELF file.
fresh-thumb:
	rm -rf $(BUILD)/objects
	mkdir -p $(BUILD)/objects
	for f in $(SOURCES); do $(CROSS)gcc $(CFLAGS) -c -o $(BUILD)/objects/$${f##*/}.o $$f || exit 1; done
	$(CROSS)ld -T arm/cartridge.ld --compress-debug-sections=zlib -o $(BUILD)/spacerocks.elf \
		$(SOURCES:arm/%=$(BUILD)/objects/%.o)
	! $(CROSS)objdump -d $(BUILD)/spacerocks.elf | grep -w blx
	$(CROSS)objcopy -O binary -j .text $(BUILD)/spacerocks.elf $(BUILD)/thumb.bin
	$(CROSS)objcopy -O binary -j .tables $(BUILD)/spacerocks.elf $(BUILD)/sprites.bin
	chmod -x $(BUILD)/spacerocks.elf $(BUILD)/*.bin
	LC_ALL=C $(CROSS)nm -n $(BUILD)/spacerocks.elf | awk -f arm/symbols.awk > $(BUILD)/symbols.inc
