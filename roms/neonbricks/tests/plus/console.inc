# Powers Neon Bricks Plus on with a joystick and a blank SaveKey, and waits for its title.
rom ../../neonbricks-plus.asm
left joystick
right savekey
always lines == 262
run 10
