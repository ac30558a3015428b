# A run in first gear on an empty road, with the cannon loaded. No new band comes for 63 frames.
# The bands' centres are at y = 21, 53, 85, 117, 149 and 181, and move down a line every two frames.
# The player is at (80, 149), level with band 4.
press fire
run 40
poke gear 1
poke velocity 4
poke scroll 0
poke scrollLine 0
poke bandKind 0 0 0 0 0 0
poke bandForm 0 0 0 0 0 0
poke bandX 80 80 80 80 80 80
poke bandMinX 38 38 38 38 38 38
poke bandMaxX 122 122 122 122 122 122
poke lane 120 120 120 120 120 120 120
poke playerY 149
poke fuel 255
poke score 0 0 0
poke owed 0 0
