# Reports what Godot makes of out/hero.tres and its scene. Run it at a fixed 1000 frames a second.
extends SceneTree

var frames = load("res://out/hero.tres")
var plain = {}
var scripted = load("res://out/hero.sprite.tscn").instance()
var report = {"animations": {}, "track": [], "events": []}
var now = 0


func _initialize():
	for name in frames.get_animation_names():
		plain[name] = AnimatedSprite.new()
		plain[name].frames = frames
		root.add_child(plain[name])
		plain[name].play(name)
		report["animations"][name] = {"loop": frames.get_animation_loop(name), "shown": []}
	scripted.connect("event", self, "on_event")
	root.add_child(scripted)


func on_event(name, _payload):
	report["events"].append([now, name])


func describe(texture):
	return {"start": now, "id": texture.get_instance_id(), "page": texture.atlas.resource_path.get_file(),
		"region": [texture.region.position.x, texture.region.position.y, texture.region.end.x, texture.region.end.y],
		"margin": [texture.margin.position.x, texture.margin.position.y], "size": [texture.get_width(), texture.get_height()]}


func _idle(_delta):
	for name in plain:
		var shown = report["animations"][name]["shown"]
		var texture = frames.get_frame(name, plain[name].frame)
		if shown.empty() or shown.back()["id"] != texture.get_instance_id():
			shown.append(describe(texture))
	report["track"].append([scripted.animation, scripted.frame, scripted.position.x])
	if now == 520:
		scripted.steer(180)
	if now == 700:
		scripted.play("flicker_e" if frames.has_animation("flicker_e") else scripted.animation)
	now += 1
	if now == 1000:
		finish()


func finish():
	report["offset"] = [scripted.offset.x, scripted.offset.y]
	var file = File.new()
	file.open("res://report.json", File.WRITE)
	file.store_string(to_json(report))
	file.close()
	quit()
