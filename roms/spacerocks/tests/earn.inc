# Shoots small saucers in the corner of the field, and expects a ship for each "thousands" of them.
include quiet.inc
repeat 2
let had = players[0].lives
repeat thousands
expect players[0].lives == had
set objects[SAUCER_SLOT].kind=SMALL_SAUCER shots[0].kind=SHOT shots[0].age=0
run 1
end
expect players[0].lives == had + 1
end
run 2
expect sound && (tia[AUDC0] == TONE || tia[AUDC1] == TONE)
