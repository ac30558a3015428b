# The cartridge, and where its objects are.
rom ../spacerocks.asm
always lines == 262
let theShip = objects + SHIP_SLOT * OBJECT
let theSaucer = objects + SAUCER_SLOT * OBJECT
let theHunter = objects + HUNTER_SLOT * OBJECT
let rock = objects + ROCK_SLOT * OBJECT
let theShield = objects + SHIELD_SLOT * OBJECT
let theFlame = objects + FLAME_SLOT * OBJECT
let saucerShot = shots + 4 * OBJECT
run 2
