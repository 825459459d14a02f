# Runs each NAME/NAME.script of res://traces on its character, and writes the traces to res://traces.json.
extends SceneTree

const SETTINGS := {"varySpeed": "vary_speed", "minSpeed": "min_speed", "maxSpeed": "max_speed", "movesOrtho": "moves_ortho"}


func _initialize() -> void:
	var traces := {}
	for case in DirAccess.get_directories_at("res://traces"):
		traces[case] = trace("res://traces/%s/%s" % [case, case])
	FileAccess.open("res://traces.json", FileAccess.WRITE).store_string(JSON.stringify(traces))
	quit()


func trace(stem: String) -> Array:
	var lines := []
	var actor: PantinActor = load(stem + ".tscn").instantiate()
	actor.has_floor = actor.character.get_body_size() != Vector2.ZERO
	actor.event.connect(func(event: String, payload: Dictionary) -> void: lines.append({"t": payload.time * 1000, "event": event}))
	for line in FileAccess.get_file_as_string(stem + ".script").split("\n"):
		var words := line.get_slice("#", 0).split(" ", false)
		if words.is_empty():
			continue
		actor.advance(maxf(float(words[0]) / 1000 - actor.get_time(), 0))
		match words[1]:
			"print":
				lines.append(state(actor))
			"steer":
				actor.steer(float(words[2]))
			"stick":
				actor.stick(Vector2(float(words[2]), float(words[3])))
			"start":
				actor.start_activity(words[2])
			"set":
				var value: Variant = JSON.parse_string(words[3])
				actor.set_setting(SETTINGS.get(words[2], words[2]), -1.0 if value == null else float(value))
			"tween":
				actor.tween_doll(words[2], float(words[3]), float(words[4]) / 1000, words[5] if words.size() > 5 else "slide")
			_:
				actor.callv(words[1], words.slice(2))
	actor.free()
	return lines


func state(actor: PantinActor) -> Dictionary:
	var at := actor.get_travel()
	var line := {"t": actor.get_time() * 1000, "action": actor.action, "frame": actor.get_frame(), "facing": actor.facing,
			"direction": actor.get_direction(), "x": at.x, "y": at.y, "z": at.z, "grounded": actor.is_grounded()}
	for property: String in ["alpha", "scale", "rotation", "red", "green", "blue"]:
		line[property] = actor.get_doll(property)
	return line
