# Draws each case of res://pictures.json in a cell of the window, and saves res://screen.png.
extends SceneTree


func _initialize() -> void:
	var cases: Array = JSON.parse_string(FileAccess.get_file_as_string("res://pictures.json"))
	for cell in cases.size():
		var actor: PantinActor = load(cases[cell][0]).instantiate()
		actor.set_process(false)
		actor.position = Vector2(cell % 8 * 96 + 48, floori(cell / 8.0) * 64 + 40)
		root.add_child(actor)
		var script := GDScript.new()
		script.source_code = "static func run(a: PantinActor) -> void:\n\t" + cases[cell][1]
		script.reload()
		script.call("run", actor)
	for frame in 3:
		await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png("res://screen.png")
	var walker: PantinActor = load("res://hero/hero.tscn").instantiate()
	root.add_child(walker)
	walker.advance(0.1)
	for player: AudioStreamPlayer2D in walker.get_children(true):
		print("SOUND ", player.stream.resource_path, " ", player.playing)
	walker.free()
	quit()
