# Powers on, and waits for the title. Positions are in 256ths of a pixel, and speeds in 4096ths of a pixel a frame.
rom ../spacerocks.asm
right quadtari-savekey
always lines == 262
run 14
let rock = TARGET_SLOT
let lastRock = TARGET_SLOT + 3
let saucerShot = SHIP_SHOTS
