# Starts a quiet game, with a large saucer at rest straight ahead of the ship that holds its fire.
include quiet.inc
set objects[SAUCER_SLOT].kind=LARGE_SAUCER objects[SAUCER_SLOT].x=objects[rock].x objects[SAUCER_SLOT].y=objects[rock].y
set saucerReload=255
