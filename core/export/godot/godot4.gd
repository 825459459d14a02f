# Plays SpriteFrames that Pantin exported, with their exact timing, root motion and events.
# The next export will replace this file: extend it rather than edit it.
extends AnimatedSprite2D

signal event(event_name: String, payload: Dictionary)
signal moved(motion: Vector2)
signal action_finished(action: String)

const TICKS_PER_SECOND = 90000.0

# The node that root motion moves. Clear it to apply `moved` yourself, say with move_and_collide.
@export var body := NodePath(".")

var clip: Dictionary  # action, facing, angle, steps...
var step: Dictionary  # of the frame showing: motion, events, anchors, boxes...
var _clips: Dictionary
var _name: String
var _index := 0
var _ticks_left := 0.0


func _ready() -> void:
	var data: Dictionary = sprite_frames.get_meta("pantin")
	_clips = data["clips"]
	centered = false
	offset = -Vector2(data["origin"][0], data["origin"][1])
	_enter(String(animation) if _clips.has(String(animation)) else data["first"], 0)


func _process(delta: float) -> void:
	# This script keeps the time, so it takes over whatever play() starts.
	if is_playing():
		pause()
	if String(animation) != _name and _clips.has(String(animation)):
		_enter(String(animation), 0)
	advance(delta * speed_scale)


# Starts an action in the present facing.
func play_action(action: String) -> void:
	var found := _nearest(action, clip["angle"])
	if not found.is_empty():
		_enter(found, 0)


# Turns to the nearest facing, mid-stride. 0 is right and 90 is down.
func steer(degrees: float) -> void:
	_show(_nearest(clip["action"], degrees), _index)


func advance(seconds: float) -> void:
	var ticks := seconds * TICKS_PER_SECOND
	while ticks > 0.0 and _ticks_left > 0.0:
		var spent := minf(ticks, _ticks_left)
		ticks -= spent
		_ticks_left -= spent
		if clip["smooth"]:
			_move(spent / step["ticks"])
		if _ticks_left <= 0.0:
			_end_frame()
	frame = step["shows"]


func _end_frame() -> void:
	if _index + 1 < clip["steps"].size():
		_enter(_name, _index + 1)
	elif clip.has("loopFrom"):
		_enter(_name, clip["loopFrom"])
	else:
		var action: String = clip["action"]
		if clip.has("next"):
			_enter(clip["next"], 0)
		action_finished.emit(action)


func _enter(clip_name: String, index: int) -> void:
	_show(clip_name, index)
	_ticks_left = step["ticks"]
	var events: Array = step.get("events", [])
	if not clip["smooth"]:
		_move(1.0)
	for payload in events:
		event.emit(payload["name"], payload)


func _show(clip_name: String, index: int) -> void:
	_name = clip_name
	_index = index
	clip = _clips[clip_name]
	step = clip["steps"][index]
	animation = clip_name
	frame = step["shows"]


func _move(share: float) -> void:
	var motion := transform.basis_xform(Vector2(step["motion"][0], step["motion"][1]) * share)
	if not body.is_empty():
		get_node(body).position += motion
	moved.emit(motion)


func _nearest(action: String, degrees: float) -> String:
	var best := ""
	var least := INF
	for clip_name in _clips:
		var turn := absf(wrapf(_clips[clip_name]["angle"] - degrees, -180.0, 180.0))
		if _clips[clip_name]["facing"] == clip["facing"]:
			turn -= 0.001  # a tie keeps the facing
		if _clips[clip_name]["action"] == action and turn < least:
			best = clip_name
			least = turn
	return best
