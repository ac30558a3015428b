# Starts level 1 with a joystick, and waits until the ball is ready to serve.
# Its lowest row, and the whole of its first column, are bricks. The screen shows y on line 232 - y.
rom ../neonbricks.asm
left joystick
always lines == 262
run 3
press fire
until [state] == SERVE within 60
