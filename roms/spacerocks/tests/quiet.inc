# Starts a game and empties it. One small rock rests in a corner, so that the wave goes on,
# and no saucer or hunter is due. The first rock slot is free, at rest at column 84 of line 40.
press reset
poke cart[rock] 0 84 0 40 0 0 0 0 NOTHING
poke cart[rock + OBJECT + KIND] NOTHING
poke cart[rock + 2 * OBJECT + KIND] NOTHING
poke cart[rock + 3 * OBJECT] 0 20 0 10 0 0 0 0 SMALL_ROCK
let lastRock = rock + 3 * OBJECT
poke cart[saucerDelay] $FF $FF
poke cart[hunterDelay] $FF $FF
run 30
