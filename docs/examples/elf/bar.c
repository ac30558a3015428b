// An ELF cartridge: a bar that the joystick moves up and down over a rainbow. Build it with
//
//   arm-none-eabi-gcc -r -g -Og -march=armv6-m -mlong-calls -ffile-prefix-map=$PWD=. bar.c -o bar.bin -lgcc

typedef unsigned char byte;

// The cartridge's library.
void vcsWrite5(byte address, byte value);
void vcsSta3(byte address);
void vcsJmp3(void);
byte vcsRead4(unsigned short address);
void vcsCopyOverblankToRiotRam(void);
void vcsStartOverblank(void);
void vcsEndOverblank(void);
extern const byte ColorLookup[256];

enum { VBLANK = 0x01, WSYNC = 0x02, COLUBK = 0x09, SWCHA = 0x280 };
enum { UP = 0x10, DOWN = 0x20 };
enum { LINES = 198, WHITE = 0x0E };

struct {
	int top, height;
} bar = {90, 12};

int frames;

static byte colourOf(int line) {
	if (line >= bar.top && line < bar.top + bar.height)
		return WHITE;
	return ColorLookup[(line + frames) & 0xF6];
}

static void drawLine(int line) {
	byte colour = colourOf(line);
	vcsSta3(WSYNC);
	vcsWrite5(COLUBK, colour);
	vcsWrite5(VBLANK, 0);
	vcsJmp3(); // back to $1000, so that the 6507 never runs off the end of the cartridge
}

static void drawPicture(void) {
	for (int line = 0; line < LINES; line++)
		drawLine(line);
	vcsSta3(WSYNC);
	vcsWrite5(VBLANK, 2);
}

static void moveBar(byte stick) {
	if (!(stick & UP) && bar.top > 0)
		bar.top--;
	if (!(stick & DOWN) && bar.top + bar.height < LINES)
		bar.top++;
}

int elf_main(void) {
	for (int address = 0x04; address < 0x2D; address++)
		vcsWrite5(address, 0);
	vcsCopyOverblankToRiotRam();
	for (;;) {
		vcsWrite5(VBLANK, 2);
		byte stick = vcsRead4(SWCHA);
		vcsStartOverblank();
		moveBar(stick);
		frames++;
		vcsEndOverblank();
		drawPicture();
	}
}
