# Puts the player at every place around a thing of some kind at (80, 149), out to one step beyond its reach.
# They must touch if and only if they are at most `high` lines and `wide` columns apart.
let down = -high - 1
repeat 2 * high + 3
  let across = -wide - 1
  repeat 2 * wide + 3
    poke bandKind + 4 kind
    poke playerX (80 + across)
    poke playerY (149 + down)
    poke state PLAYING
    poke flash 0
    poke double 0
    call CheckCollisions
    expect ([state] == CRASHED || [double] != 0) == (abs(down) <= high && abs(across) <= wide)
    let across = across + 1
  end
  let down = down + 1
end
