# The boss of stage `number`, at rest in the middle of an empty road. The player is below it, at (80, 149).
poke stage (number - 1)
call StartBoss
poke bossRise 0
poke shellWait 255
