# Runs every case_ function, at 100 frames a second, and writes what each gives to res://report.json.
extends SceneTree

var stage: Node2D


func _initialize() -> void:
	var report := {}
	for method: Dictionary in get_script().get_script_method_list():
		if method.name.begins_with("case_"):
			stage = Node2D.new()
			root.add_child(stage)
			await process_frame
			printerr("CASE ", method.name.trim_prefix("case_"))
			report[method.name.trim_prefix("case_")] = await call(method.name)
			stage.queue_free()
	await process_frame
	FileAccess.open("res://report.json", FileAccess.WRITE).store_string(JSON.stringify(report))
	quit()


func add(scene: String, at := Vector2.ZERO, parent: Node = stage) -> PantinActor:
	var actor: PantinActor = load("res://%s/hero.tscn" % scene).instantiate()
	actor.position = at
	parent.add_child(actor)
	return actor


func frames(count: int) -> void:
	for i in count:
		await process_frame


func pair(point: Vector2) -> Array:
	return [snappedf(point.x, 0.001), snappedf(point.y, 0.001)]


func listen(actor: PantinActor, signals: Array) -> Array:
	var heard := []
	for each: String in signals:
		actor.connect(each, func(what: String) -> void: heard.append(each + " " + what))
	return heard


func case_root_motion() -> Array:
	var actor := add("hero", Vector2(100, 50))
	actor.scale = Vector2(2, 2)
	actor.set_process(false)
	var seen := []
	for seconds: float in [0.1, 0.1, 0.2]:
		actor.advance(seconds)
		seen.append(pair(actor.root_motion) + pair(actor.position))
		await frames(2)
	actor.position = Vector2(7, 7)
	actor.apply_root_motion = false
	actor.advance(0.1)
	return seen + [pair(actor.root_motion) + pair(actor.position)]


func case_pausing() -> Array:
	var actor := add("hero")
	var times := []
	for change: Callable in [func() -> void: pass, func() -> void: paused = true, func() -> void: paused = false,
			func() -> void: actor.speed_scale = 2]:
		change.call()
		var before := actor.get_time()
		await frames(10)
		times.append(snappedf(actor.get_time() - before, 0.001))
	return times


func case_starting() -> Array:
	var actor: PantinActor = load("res://hero/hero.tscn").instantiate()
	actor.facing = 1
	actor.action = "flicker"
	actor.outfit = "crown"
	var heard := listen(actor, ["action_started", "action_interrupted"])
	var scene := PackedScene.new()
	scene.pack(actor)
	stage.add_child(actor)
	actor.advance(0)
	var copy: PantinActor = scene.instantiate()
	stage.add_child(copy)
	return [heard.duplicate(), pair(actor.position), copy.action, copy.facing, copy.get_part("hat")]


func case_another_character() -> Array:
	var actor: PantinActor = load("res://hero/hero.tscn").instantiate()
	actor.action = "flicker"
	actor.character = load("res://body/hero.pchar")
	stage.add_child(actor)
	return [actor.action, actor.outfit]


func case_y_sorted_jump() -> Array:
	var actor := add("above", Vector2(5, 50))
	actor.set_process(false)
	actor.play("hop")
	actor.advance(0)
	return [pair(actor.position), pair(actor.root_motion)]


func case_lists() -> Dictionary:
	var actor := add("hero")
	var anchor := PantinAnchor.new()
	actor.add_child(anchor)
	var lists := {}
	for property in actor.get_property_list() + anchor.get_property_list():
		if property.name in ["outfit", "action", "facing", "anchor"] and property.hint == PROPERTY_HINT_ENUM:
			lists[property.name] = property.hint_string
	return lists


func case_events() -> Array:
	var actor := add("hero", Vector2(100, 50))
	var heard := []
	actor.event.connect(func(event: String, payload: Dictionary) -> void:
		heard.append([event, payload.text, payload.number, pair(payload.position), payload.keys]))
	actor.advance(0.1)
	return heard.duplicate()


func case_handlers() -> Array:
	var actor := add("hero")
	actor.advance(0)
	var heard := listen(actor, ["action_started", "action_interrupted"])
	actor.event.connect(func(_event: String, _payload: Dictionary) -> void: actor.play("flicker"))
	actor.advance(0.1)
	var swapped := add("hero")
	swapped.event.connect(func(_event: String, _payload: Dictionary) -> void: swapped.character = null)
	swapped.advance(5)
	return [heard.duplicate(), swapped.character]


func case_riders() -> Array:
	var actor := add("hero", Vector2(100, 50))
	actor.set_process(false)
	var anchor := PantinAnchor.new()
	anchor.anchor = "hand"
	actor.add_child(anchor)
	var area := PantinArea.new()
	area.kind = 1
	actor.add_child(area)
	var crate := StaticBody2D.new()
	stage.add_child(crate)
	add_shape(crate, Rect2(111, 45, 2, 2))
	var seen := []
	for seconds: float in [0.0, 0.1, 0.05]:
		actor.advance(seconds)
		await frames(4)
		seen.append([anchor.visible, pair(anchor.global_position), area.overlaps_body(crate)])
	return seen


func add_shape(body: Node, rect: Rect2) -> void:
	var shape := CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.size = rect.size
	shape.position = rect.get_center()
	body.add_child(shape)


## Solid tiles of 16 pixels.
func add_tiles(rects: Array[Rect2i]) -> void:
	var source := TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(Image.create_empty(16, 16, false, Image.FORMAT_RGBA8))
	var layer := TileMapLayer.new()
	layer.tile_set = TileSet.new()
	layer.tile_set.add_physics_layer()
	layer.tile_set.add_source(source)
	source.create_tile(Vector2i.ZERO)
	var tile := source.get_tile_data(Vector2i.ZERO, 0)
	tile.add_collision_polygon(0)
	tile.set_collision_polygon_points(0, 0, [Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)])
	for rect in rects:
		for x in rect.size.x:
			for y in rect.size.y:
				layer.set_cell(rect.position + Vector2i(x, y), 0, Vector2i.ZERO)
	stage.add_child(layer)


func add_in_body(scene: String, at: Vector2) -> PantinActor:
	var body := CharacterBody2D.new()
	body.position = at
	add_shape(body, Rect2(-10, -44, 20, 44))
	stage.add_child(body)
	return add(scene, Vector2.ZERO, body)


## A floor at y = 0 up to x = 64, a lower one at y = 48, a wall at x = 192, and a ceiling at y = -64 left of x = 0.
func case_tiles() -> Array:
	add_tiles([Rect2i(-4, 0, 8, 1), Rect2i(4, 3, 8, 1), Rect2i(12, -8, 1, 12), Rect2i(-4, -5, 4, 1)])
	var actor := add_in_body("body", Vector2(-30, 0))
	var heard := listen(actor, ["contact"])
	var seen := []
	var highest := 0.0
	for order: Callable in [actor.stick.bind(Vector2.ZERO), actor.press.bind("jump"), actor.stick.bind(Vector2.RIGHT),
			func() -> void: actor.stick(Vector2.ZERO); actor.press("jump")]:
		order.call()
		for frame in 220:
			await process_frame
			highest = minf(highest, actor.global_position.y)
		seen.append([heard.duplicate(), actor.action, pair(actor.global_position), highest])
		heard.clear()
		highest = 100
	return seen


func case_top_down_wall() -> Array:
	add_tiles([Rect2i(-4, 2, 8, 1)])
	var actor := add_in_body("above", Vector2.ZERO)
	actor.facing = 1
	await frames(200)
	return [actor.action, pair(actor.global_position)]


func case_fight() -> Array:
	var hits := []
	var foe := add("body", Vector2(535, 200))
	foe.add_to_group("foes")
	var actor := add("body", Vector2(500, 200))
	actor.target_group = "foes"
	actor.hit_dealt.connect(func(victim: PantinActor, hit: Dictionary) -> void:
		hits.append([victim == foe, hit.damage, hit.blocked, hit.box, hit.keys, pair(hit.position), victim.action]))
	actor.press("attack")
	await frames(100)
	var pushed := pair(foe.position)
	foe.position.y -= 100
	actor.press("attack")
	await frames(100)
	return [hits, pushed]


func case_effects() -> Array:
	add_tiles([Rect2i(-4, 0, 30, 1), Rect2i(-5, -8, 1, 8)])
	var foe := add_in_body("fighter", Vector2(200, 0))
	foe.add_to_group("foes")
	var actor := add_in_body("fighter", Vector2(30, 0))
	actor.target_group = "foes"
	var seen := []
	foe.hit_taken.connect(func(attacker: PantinActor, _hit: Dictionary) -> void: seen.append(attacker == actor))
	actor.spawned.connect(func(effect: PantinActor) -> void: seen.append(effect.action))
	for facing in 2:
		actor.facing = facing
		actor.play("fireball")
		await frames(250)
		seen.append(stage.get_child_count())
	return seen


func case_saving() -> Array:
	var actor := add("body")
	actor.set_part("hand", "halberd")
	actor.set_variable("jumps", 4)
	actor.press("jump")
	actor.advance(0.2)
	var copy := add("body", actor.position)
	var restored := copy.restore(actor.save())
	actor.advance(0.1)
	copy.advance(0.1)
	return [restored, copy.get_part("hand"), copy.get_variable("jumps"), copy.action, copy.position.is_equal_approx(actor.position),
			copy.restore(PackedByteArray([1, 2, 3]))]


func case_mistakes() -> Array:
	var actor := add("hero")
	actor.play("fly")
	actor.outfit = "gown"
	actor.set_part("hat", "boater")
	actor.facing = 9
	actor.steer(NAN)
	for seconds: float in [NAN, -1.0, INF]:
		actor.advance(seconds)
	var empty := PantinActor.new()
	stage.add_child(empty)
	return [actor.action, actor.get_part("hat"), actor.facing, actor.get_time(), empty.request("walk"), empty.get_boxes()]


func case_damaged() -> Array:
	var whole := FileAccess.get_file_as_bytes("res://hero/hero.pchar")
	var loaded := []
	for bytes: PackedByteArray in [PackedByteArray(), "text".to_utf8_buffer(), whole.slice(0, 200),
			whole.slice(0, 200) + PackedByteArray([~whole[200] & 255]) + whole.slice(201)]:
		FileAccess.open("user://bad.pchar", FileAccess.WRITE).store_buffer(bytes)
		var actor := PantinActor.new()
		actor.character = ResourceLoader.load("user://bad.pchar", "", ResourceLoader.CACHE_MODE_IGNORE)
		stage.add_child(actor)
		actor.request("walk")
		await frames(2)
		loaded.append(actor.character.is_loaded())
	return loaded


func case_reloading() -> Array:
	var actor := add("live")
	actor.set_part("hat", "crown")
	actor.set_process(false)
	actor.advance(0.12)
	var command: Array = JSON.parse_string(OS.get_environment("EXPORT_AGAIN"))
	var status := OS.execute(command[0], command.slice(1))
	await frames(20)
	return [status, actor.character.get_actions(), actor.action, actor.get_frame(), actor.get_part("hat"), pair(actor.position)]
