# A shot reaches the boss `offset` columns from its centre, with no time passing. `hurt` says whether that cost armour.
let before = [armour]
poke burst 0
poke shotX ([bossX] + offset)
poke shotY BOSS_BOTTOM
call CheckCollisions
let hurt = [armour] < before
poke armour before
