# Puts a small rock on the ship whose number is in "victim", and runs the frame in which it hits.
set objects[rock].kind=SMALL_ROCK objects[rock].x=objects[victim].x objects[rock].y=objects[victim].y
run 1
