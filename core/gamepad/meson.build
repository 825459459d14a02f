sources = files('gamepad.c')
