# Starts a game and empties it. One small rock rests in a corner, so that the wave goes on, and no saucer or hunter is
# due. The first rock's slot is free, at rest straight ahead of the first ship.
press reset
set objects[rock].kind=NOTHING objects[rock + 1].kind=NOTHING objects[rock + 2].kind=NOTHING
set objects[rock].x=objects[0].x objects[rock].y=40*256 objects[rock].vx=0 objects[rock].vy=0 objects[rock].variant=0
set objects[lastRock].kind=SMALL_ROCK objects[lastRock].x=20*256 objects[lastRock].y=10*256
set objects[lastRock].vx=0 objects[lastRock].vy=0
set saucerDelay=$FFFF hunterDelay=$FFFF
set players[0].graceFrames=0 players[1].graceFrames=0
run 30
