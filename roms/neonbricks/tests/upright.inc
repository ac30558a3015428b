# Sends the ball straight up from where it is, a line a frame.
poke state PLAY
poke ballFraction 0, 0
poke ballStep 0, 64
poke ballBack 0, 0
