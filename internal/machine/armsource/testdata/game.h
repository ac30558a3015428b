typedef enum { TITLE, PLAYING, OVER } Mode;
enum { ROCKS = 3 };

typedef struct Ship {
    unsigned char lives;
    signed char vx;
    short x;
    unsigned shield : 3;
    int tilt : 6;
    struct Ship *next;
} Ship;

extern Ship ship, rocks[ROCKS];

void move(Ship *s, int steps);
