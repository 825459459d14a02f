# Plays SpriteFrames that Pantin exported, with their exact timing, root motion and events.
# Exports keep this file up to date: extend it rather than edit it.
#
# The sprite's own methods and properties say what plays. This script follows them, and stands in for the sprite's clock.
extends AnimatedSprite

signal event(event_name, payload)
signal moved(motion)
signal action_finished(action)

const TICKS_PER_SECOND = 90000.0
const _LONGEST_ADVANCE = 86400.0  # seconds
const _MOST_FRAMES_PER_ADVANCE = 10000

# The node that root motion moves. Clear it to apply `moved` yourself, say with move_and_collide.
export var body := NodePath(".")

var clip: Dictionary setget , _get_clip  # action, facing, angle, steps...
var step: Dictionary setget , _get_step  # of the frame showing: motion, events, anchors, boxes...

var _loaded_frames: SpriteFrames
var _clips: Dictionary
var _name: String  # empty while the sprite shows an animation that Pantin did not export
var _index := 0
var _ticks_shown := 0.0
var _tick_fraction := 0.0
var _entry_due := false  # the frame's events and step are still to come
var _clip_ended := false
var _clip_backwards := false
var _before_play: Array  # the state that the last play() replaced, until time passes
var _own_change := false
var _placed_flip_v := false


func _ready() -> void:
	_follow_sprite()
	_place_origin()


func _process(delta: float) -> void:
	advance(delta * speed_scale)


func _draw() -> void:
	if flip_v != _placed_flip_v or frames != _loaded_frames:
		call_deferred("_follow_sprite")


func _set(property: String, value) -> bool:
	if property != "playing" and (property != "frames" or not is_inside_tree()):
		return false
	_follow_sprite()
	if property == "frames":
		frames = value
	else:
		playing = value
	_follow_sprite()
	return true


func play(anim: String = "", backwards: bool = false) -> void:
	_follow_sprite()
	var wanted := anim if anim else animation
	_clip_backwards = backwards
	if not _clips.has(wanted):
		.play(anim, backwards)
	else:
		playing = true
		if wanted != _name or _clip_ended:
			_before_play = [] if _clip_ended else [_name, _index, _ticks_shown, _entry_due]
			_start_clip(wanted)
	_follow_sprite()


func stop() -> void:
	_follow_sprite()
	.stop()


# Plays an action in the present facing. One that is under way carries on.
func play_action(action: String) -> void:
	_follow_sprite()
	var found := _nearest(action, clip.get("angle", 0.0))
	if not found:
		push_warning("There is no action \"%s\"." % action)
		return
	play(found)
	if is_inside_tree():
		_enter_frame()


# Turns to the nearest facing, mid-stride. 0 is right and 90 is down.
func steer(degrees: float) -> void:
	_follow_sprite()
	var found := _nearest(clip["action"], degrees) if _name else ""
	if not found or found == _name:
		return
	# play("walk_e") and steer(90) on every tick come back to where they were.
	if _entry_due and _before_play and _before_play[0] == found:
		_entry_due = _before_play[3]
		_show(found, _before_play[1], _before_play[2])
	else:
		_show(found, _index, _ticks_shown)


# Lets time pass, in the direction of play.
func advance(seconds: float) -> void:
	if is_nan(seconds) or seconds < 0.0 or seconds > _LONGEST_ADVANCE:
		push_warning("A time step that is negative, not a number or longer than a day is ignored.")
		return
	_tick_fraction += seconds * TICKS_PER_SECOND
	var ticks := round(_tick_fraction)
	_tick_fraction -= ticks
	for _count in range(_MOST_FRAMES_PER_ADVANCE):
		_follow_sprite()
		_before_play.clear()
		if not _name or not playing or _clip_ended:
			return
		var left: float = _ticks_shown if _clip_backwards else step["ticks"] - _ticks_shown
		# Each branch may send a signal whose listener changes anything, so the loop looks again after it.
		if _entry_due:
			_enter_frame()
		elif left <= 0.0:
			_leave_frame(_clip_backwards)
		elif ticks > 0.0:
			var spent := min(ticks, left) * (-1.0 if _clip_backwards else 1.0)
			ticks -= abs(spent)
			_ticks_shown += spent
			if clip["smooth"]:
				_move(step, spent / step["ticks"])
		else:
			return


func _get_clip() -> Dictionary:
	_follow_sprite()
	return clip


func _get_step() -> Dictionary:
	_follow_sprite()
	return step


func _start_clip(clip_name: String) -> void:
	_entry_due = true
	_clip_ended = false
	_show(clip_name, _clips[clip_name]["steps"].size() - 1 if _clip_backwards else 0, INF if _clip_backwards else 0.0)


func _enter_frame() -> void:
	if not _entry_due:
		return
	_entry_due = false
	var entered := step
	if not clip["smooth"] and not _clip_backwards:
		_move(entered, 1.0)
	for payload in entered.get("events", []):
		emit_signal("event", payload["name"], payload)


func _leave_frame(backwards: bool) -> void:
	var left_clip := clip
	var left_step := step
	var last: int = clip["steps"].size() - 1
	var loop_from: int = clip.get("loopFrom", 0)
	var wraps: bool = (_index == 0 or _index == loop_from) if backwards else _index == last
	var ends := wraps and not clip.has("loopFrom")
	if ends:
		_clip_ended = true
	else:
		var index: int = (last if wraps else _index - 1) if backwards else (loop_from if wraps else _index + 1)
		_entry_due = true
		_show(_name, index, INF if backwards else 0.0)
	if backwards and not left_clip["smooth"]:
		_move(left_step, -1.0)
	if wraps:
		emit_signal("animation_finished")
	if ends:
		_follow_sprite()
		if _clip_ended and not backwards and clip.has("next"):
			_start_clip(clip["next"])
		emit_signal("action_finished", left_clip["action"])


func _move(of_step: Dictionary, share: float) -> void:
	var mirror := Vector2(-1.0 if flip_h else 1.0, -1.0 if flip_v else 1.0)
	var local := Vector2(of_step["motion"][0], of_step["motion"][1]) * mirror * share
	var motion: Vector2 = (global_transform if is_inside_tree() else transform).basis_xform(local)
	var target = null if body.is_empty() else get_node_or_null(body)
	if target == self:
		position += transform.basis_xform(local)
	elif target:
		target.global_position += motion
	emit_signal("moved", motion)


func _nearest(action: String, degrees: float) -> String:
	var best := ""
	var least := INF
	for clip_name in _clips:
		var other: Dictionary = _clips[clip_name]
		if other["action"] != action:
			continue
		var turn := abs(wrapf(other["angle"] - degrees, -180.0, 180.0))
		if other["facing"] == clip.get("facing"):
			turn -= 0.001  # a tie keeps the facing
		if turn < least:
			best = clip_name
			least = turn
	return best


func _show(clip_name: String, index: int, ticks: float) -> void:
	_name = clip_name
	clip = _clips[clip_name]
	_index = int(min(index, clip["steps"].size() - 1))
	step = clip["steps"][_index]
	_ticks_shown = clamp(ticks, 0.0, step["ticks"])
	_own_change = true
	animation = clip_name
	_own_change = false
	frame = step["shows"]


# Takes up whatever the game has done to `frames`, `flip_v`, `animation` and `frame`.
func _follow_sprite() -> void:
	if _own_change:
		return
	if frames != _loaded_frames:
		_load_frames()
	if flip_v != _placed_flip_v:
		_place_origin()
	set_process_internal(playing and not _clips.has(animation))
	if not _clips.has(animation):
		_name = ""
		_entry_due = false
	elif animation != _name and frame == 0:
		_start_clip(animation)
	elif animation != _name or frame != step["shows"]:
		var index := 0
		for later in _clips[animation]["steps"]:
			index += int(later["shows"] <= frame)
		_entry_due = frame == 0
		_clip_ended = false
		_show(animation, index - 1, INF if _clip_backwards else 0.0)


# Another outfit carries on from where the last one was.
func _load_frames() -> void:
	var data: Dictionary = frames.get_meta("pantin") if frames and frames.has_meta("pantin") else {}
	_loaded_frames = frames
	_clips = data.get("clips", {})
	if not _clips:
		return
	if not clip:
		playing = true
	var found := _nearest(clip["action"], clip["angle"]) if _name and animation == _name else ""
	if found:
		_show(found, _index, _ticks_shown)
	elif not _clips.has(animation):
		_start_clip(data["first"])
	_place_origin()


# Keeps the feet at the node's position, and whatever the game has added to `offset`.
func _place_origin() -> void:
	_placed_flip_v = flip_v
	if not _clips or not is_inside_tree():
		return
	var data: Dictionary = frames.get_meta("pantin")
	var placed := -Vector2(data["origin"][0], data["origin"][1])
	if flip_v:
		placed.y = -placed.y - frames.get_frame(data["first"], 0).get_height()
	centered = false
	if offset != placed:
		offset += placed - (get_meta("_pantin_offset") if has_meta("_pantin_offset") else offset)
	set_meta("_pantin_offset", placed)
