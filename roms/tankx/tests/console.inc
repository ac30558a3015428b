# The cartridge with its own controllers, on the title screen.
rom ../tankx.asm
left boostergrip
right savekey
always lines == 262
run 30
