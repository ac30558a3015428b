# Space Rocks. Only a change to arm/ or art/ needs Debian's gcc-arm-none-eabi.
#
#   make                     assemble spacerocks.bin from the committed Thumb code
#   make thumb               rebuild the Thumb code, then spacerocks.bin
#   make art                 redraw the sprites and lettering, then as make thumb
#   make check               fail if a committed file differs from a fresh build
#   make DRIVER=DPCplus.arm  build harmony.bin, with your own copy of the driver

CROSS   ?= arm-none-eabi-
ASM     ?= go run ../../cmd/sixer asm
BUILD   := build
SOURCES := arm/start.s $(sort $(wildcard arm/*.c))
# libgcc is not linked, so the C has no jump tables and divides only by powers of two.
CFLAGS  := -mcpu=arm7tdmi -mthumb -std=gnu11 -Os -flto -fno-jump-tables -fno-strict-aliasing \
           -ffreestanding -nostdlib -Wall -Wextra -Werror

.PHONY: rom thumb art check fresh-thumb fresh-art

ifdef DRIVER
rom:
	@test -f '$(DRIVER)' && test "$$(wc -c < '$(DRIVER)')" -eq 3072 || { echo '$(DRIVER): a DPC+ driver is a file of 3072 bytes' >&2; exit 1; }
	mkdir -p $(BUILD)
	cp '$(DRIVER)' $(BUILD)/driver.bin
	$(ASM) spacerocks.asm -f3 -oharmony.bin -I$(BUILD) -DDRIVER_FILE=1
else
rom:
	$(ASM) spacerocks.asm -f3 -ospacerocks.bin
endif

thumb: fresh-thumb
	cp $(BUILD)/thumb.bin $(BUILD)/symbols.inc arm/
	$(MAKE) rom

art: fresh-art
	cp $(BUILD)/art/* arm/
	$(MAKE) thumb

check: fresh-art fresh-thumb
	for f in $(BUILD)/art/* $(BUILD)/thumb.bin $(BUILD)/symbols.inc; do cmp $$f arm/$${f##*/} || exit 1; done

fresh-art:
	rm -rf $(BUILD)/art
	mkdir -p $(BUILD)/art
	go run ./art $(BUILD)/art

fresh-thumb:
	mkdir -p $(BUILD)
	$(CROSS)gcc $(CFLAGS) -T arm/cartridge.ld -o $(BUILD)/thumb.elf $(SOURCES)
	$(CROSS)objcopy -O binary $(BUILD)/thumb.elf $(BUILD)/thumb.bin
	chmod -x $(BUILD)/thumb.bin
	LC_ALL=C $(CROSS)nm -n $(BUILD)/thumb.elf | awk -f arm/symbols.awk > $(BUILD)/symbols.inc
