# Drops the ball beside the paddle.
poke state PLAY
poke paddleX 100
poke ballX 20, 30
poke ballStep 0, 128
poke ballBack 0, $FF
until [state] == LOST within 20
