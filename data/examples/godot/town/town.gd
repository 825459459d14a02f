extends Node2D

@onready var hero: PantinActor = $Town/Hero/Actor
@onready var model: PantinActor = %Model


func _ready() -> void:
	for neighbour: PantinActor in get_tree().get_nodes_in_group("neighbours"):
		neighbour.randomise(neighbour.get_parent().get_index())
		neighbour.start_activity("patrol")
		neighbour.action_finished.connect(func(_action: String) -> void:
			if neighbour.get_activity() == "": neighbour.start_activity("patrol"))
	for layer: String in ["coat", "hat", "weapon"]:
		var choice: OptionButton = %Choices.get_node(layer)
		for part in hero.character.get_parts(layer):
			choice.add_item(part)
		choice.item_selected.connect(func(index: int) -> void: dress("set_part", layer, choice.get_item_text(index)))
	%Colour.color = hero.get_tint("coat")
	%Colour.color_changed.connect(func(colour: Color) -> void: dress("set_tint", "coat", colour))
	%Cape.toggled.connect(func(worn: bool) -> void: dress("set_item", "cape", worn))


func dress(method: String, what: String, value: Variant) -> void:
	hero.call(method, what, value)
	model.call(method, what, value)


func _physics_process(delta: float) -> void:
	hero.stick(Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down"))
	model.steer(model.get_wanted_heading() + 60 * delta)


func _input(event: InputEvent) -> void:
	hero.pass_input(event)
	if event.is_action_pressed("wardrobe"):
		%Wardrobe.visible = not %Wardrobe.visible
