# Plays the manual's first scene with the keyboard, and prints what became of the hero.
extends SceneTree


func _initialize() -> void:
	var main: Node = load("res://main.tscn").instantiate()
	root.add_child(main)
	for key: Key in [KEY_RIGHT, KEY_ENTER, KEY_ESCAPE]:
		for pressed: bool in [true, false]:
			var event := InputEventKey.new()
			event.keycode = key
			event.pressed = pressed
			Input.parse_input_event(event)
			for frame in 30:
				await process_frame
			print(main.hero.action, " in a ", main.hero.get_part("hat"))
	main.queue_free()
	await process_frame
	OS.delay_msec(200) # for the audio thread to let go of its sounds
	await process_frame
	quit()
