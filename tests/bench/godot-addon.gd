# For bench-godot: 1,000 walking characters of eight layers, out of step, as PantinActors or as AnimatedSprite2Ds.
extends SceneTree

var steps_left := int(OS.get_environment("STEPS"))


func _initialize() -> void:
	var scene: PackedScene = load("res://hero/hero.tscn")
	var layers: Array[SpriteFrames] = []
	for layer in 8:
		layers.append(make_frames(layer))
	for i in int(OS.get_environment("ACTORS")):
		var node := Node2D.new() if OS.get_environment("KIND") == "sprites" else scene.instantiate()
		node.position = Vector2(i % 40 * 16, floori(i / 40.0) * 16)
		root.add_child(node)
		if node is PantinActor:
			node.advance(i % 48 / 60.0)
			continue
		for frames in layers:
			var sprite := AnimatedSprite2D.new()
			sprite.sprite_frames = frames
			node.add_child(sprite)
			sprite.play()
			sprite.set_frame_and_progress(floori(i % 48 / 6.0), i % 6 / 6.0)


func make_frames(layer: int) -> SpriteFrames:
	var frames := SpriteFrames.new()
	var sheet := ImageTexture.create_from_image(Image.load_from_file(OS.get_environment("SHEET")))
	frames.set_animation_speed("default", 10)
	for i in 8:
		var cel := AtlasTexture.new()
		cel.atlas = sheet
		cel.region = Rect2(16 * i, 16 * layer, 16, 16)
		frames.add_frame("default", cel)
	return frames


func _process(_delta: float) -> bool:
	steps_left -= 1
	return steps_left <= 0
