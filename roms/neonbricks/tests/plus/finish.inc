# Plays a game of one ball that scores 123, up to GAME OVER.
include serve.inc
poke lives 1
poke score 0, $01, $23
include ../miss.inc
until [state] == OVER within 100
