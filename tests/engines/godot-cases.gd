# Plays each case of cases.json on its own sprite, 10 ms a tick, and writes report.json and screen.png.
# It is for Godot 4; test_godot_script.py renames a few words for Godot 3.
extends SceneTree

const COLUMNS = 8
const CELL = Vector2(96, 64)
const CELL_ORIGIN = Vector2(48, 40)
const END = 1200

var cases: Dictionary
var sprites := {}
var holders := {}
var report := {}
var now := 0


func _initialize() -> void:
	cases = JSON.parse_string(FileAccess.get_file_as_string("res://cases.json"))
	for name in cases:
		sprites[name] = load("res://hero/hero.sprite.tscn").instantiate()
		holders[name] = Node2D.new()
		holders[name].visible = cases[name].has("cell")
		if holders[name].visible:
			var cell := int(cases[name]["cell"])
			holders[name].position = Vector2(cell % COLUMNS, floor(cell / float(COLUMNS))) * CELL + CELL_ORIGIN
		if not cases[name].has("pausable"):
			holders[name].process_mode = Node.PROCESS_MODE_ALWAYS
		report[name] = {"track": [], "signals": []}
		root.add_child(holders[name])


func listen(name: String) -> void:
	for kind in ["animation_finished", "animation_looped", "action_finished", "event"]:
		if sprites[name].has_signal(kind):
			sprites[name].connect(kind, Callable(self, "on_" + kind).bind(name))


func on_animation_finished(name: String) -> void:
	report[name]["signals"].append([now, "animation_finished", sprites[name].animation])


func on_animation_looped(name: String) -> void:
	report[name]["signals"].append([now, "animation_looped", sprites[name].animation])


func on_action_finished(action: String, name: String) -> void:
	report[name]["signals"].append([now, "action_finished", action])


func on_event(event_name: String, _payload: Dictionary, name: String) -> void:
	report[name]["signals"].append([now, "event", event_name])


# A case's lines for one moment are the body of a function of the sprite, `s`.
func run(name: String, moment: String) -> void:
	if cases[name].has(moment):
		var script := GDScript.new()
		script.source_code = "func run(s: AnimatedSprite2D):\n\t" + cases[name][moment]
		script.reload()
		script.new().run(sprites[name])


func _process(_delta: float) -> bool:
	for name in cases:
		var sprite = sprites[name]
		if now == 0:
			run(name, "before")
			listen(name)
			holders[name].add_child(sprite)
		run(name, str(now))
		run(name, "always")
		var at: Vector2 = sprite.global_position
		report[name]["track"].append({"animation": sprite.animation, "frame": sprite.clip.get("steps", []).find(sprite.step),
			"shown": sprite.frame, "shows": sprite.step.get("shows"), "x": at.x, "y": at.y, "playing": sprite.is_playing(),
			"offset": [sprite.offset.x, sprite.offset.y]})
	now += 10
	if now > END:
		save_report()
		quit()
	return false


func save_report() -> void:
	FileAccess.open("res://report.json", FileAccess.WRITE).store_string(JSON.stringify(report))
	root.get_texture().get_image().save_png("res://screen.png")
