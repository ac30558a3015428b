# Clears the third wave of a quiet game of Duel, and waits for the arena.
set wave.number=3 objects[lastRock].kind=NOTHING
run 1
until wave.delay == 0 within 160
run 1
