# Plays a demo with the keyboard, and writes res://report.json. With a display, it leaves pictures too.
extends SceneTree

var report := {}


func _initialize() -> void:
	var main: Node = load(ProjectSettings.get_setting("application/run/main_scene")).instantiate()
	root.add_child(main)
	await frames(2)
	var hero: PantinActor = main.hero
	var start := hero.global_position
	hero.hit_dealt.connect(func(_victim: PantinActor, _hit: Dictionary) -> void: report.struck = true)
	await tap(KEY_RIGHT, 30)
	await frames(30)
	report.walked = hero.global_position.x > start.x + 10
	report.stopped = hero.action
	if main.has_node("Town"):
		await town(main, hero)
	else:
		await platformer(main)
	FileAccess.open("res://report.json", FileAccess.WRITE).store_string(JSON.stringify(report))
	main.queue_free()
	await frames(2)
	OS.delay_msec(200) # for the audio thread to let go of its sounds
	await frames(2)
	quit()


func town(main: Node, hero: PantinActor) -> void:
	main.get_node("Town/Neighbour1").position = hero.global_position + Vector2(24, 0)
	main.get_node("Town/Neighbour1/Actor").seek("idle")
	await tap(KEY_X, 40)
	await tap(KEY_D, 2)
	var choice: OptionButton = main.get_node("%Choices/hat")
	choice.select(2)
	choice.item_selected.emit(2)
	report.hat = hero.get_part("hat")
	await shoot()


func platformer(main: Node) -> void:
	await tap(KEY_RIGHT, 70)
	for blow in 16:
		await tap(KEY_X if blow > 8 else KEY_A, 8)
		if report.get("struck") and not FileAccess.file_exists("res://screen.png"):
			await shoot()
		await frames(8)
	report.hurt = main.get_node("%HeroHealth").value < 100


func frames(count: int) -> void:
	for i in count:
		await process_frame


func tap(key: Key, length: int) -> void:
	for pressed: bool in [true, false]:
		var event := InputEventKey.new()
		event.keycode = key
		event.physical_keycode = key
		event.pressed = pressed
		Input.parse_input_event(event)
		await frames(length if pressed else 1)


func shoot() -> void:
	if DisplayServer.get_name() != "headless":
		await RenderingServer.frame_post_draw
		root.get_texture().get_image().save_png("res://screen.png")
