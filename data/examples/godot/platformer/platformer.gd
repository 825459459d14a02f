extends Node2D

@onready var hero: PantinActor = $Hero/Actor
@onready var rival: PantinActor = $Rival/Actor


func _ready() -> void:
	hero.hit_taken.connect(hurt.bind(%HeroHealth))
	rival.hit_taken.connect(hurt.bind(%RivalHealth))
	$Think.timeout.connect(think)


func _physics_process(_delta: float) -> void:
	hero.stick(Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down"))
	var gap := hero.global_position - rival.global_position
	rival.stick(Vector2(signf(gap.x), 0) if absf(gap.x) > 36 and gap.length() < 200 else Vector2.ZERO)


func _unhandled_input(event: InputEvent) -> void:
	hero.pass_input(event)


func think() -> void:
	var gap := hero.global_position - rival.global_position
	if gap.length() < 48:
		rival.steer(0 if gap.x > 0 else 180)
		rival.request("attack")
	elif gap.length() < 200 and (gap.y < -24 or $Rival.is_on_wall()):
		rival.request("jump")


func hurt(_attacker: PantinActor, hit: Dictionary, health: ProgressBar) -> void:
	health.value -= hit.damage
	if health.value <= 0:
		get_tree().reload_current_scene.call_deferred()
