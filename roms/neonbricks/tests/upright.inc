# Sends the ball straight up from where it is, a line a frame near the wall and two below it.
poke state PLAY
poke timer 0
poke ballFraction 0, 0
poke ballStep 0, 64
poke ballBack 0, 0
