# The peer for bench-runtime: characters of eight AnimatedSprite layers, with staggered phases, for STEPS frames.
extends SceneTree

var steps_left := int(OS.get_environment("STEPS"))

func _init() -> void:
	var frames := SpriteFrames.new()
	frames.set_animation_speed("default", 10)
	for i in range(8):
		var cel := AtlasTexture.new()
		cel.region = Rect2(16 * i, 0, 16, 16)
		frames.add_frame("default", cel)
	for i in range(int(OS.get_environment("ACTORS"))):
		var actor := Node2D.new()
		for _layer in range(8):
			var sprite := AnimatedSprite.new()
			sprite.frames = frames
			sprite.frame = i % 8
			sprite.playing = true
			actor.add_child(sprite)
		root.add_child(actor)

func _idle(_delta: float) -> bool:
	steps_left -= 1
	if steps_left <= 0:
		quit()
	return false
