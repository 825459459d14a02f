# Plays SpriteFrames that Pantin exported, with their exact timing, root motion and events.
# Exports keep this file up to date: extend it rather than edit it.
#
# The sprite's own methods and properties say what plays. This script follows them, and stands in for the sprite's clock.
extends AnimatedSprite2D

signal event(event_name: String, payload: Dictionary)
signal moved(motion: Vector2)
signal action_finished(action: String)

const TICKS_PER_SECOND = 90000.0
const _LONGEST_ADVANCE = 86400.0  # seconds
const _MOST_FRAMES_PER_ADVANCE = 10000

# The node that root motion moves. Clear it to apply `moved` yourself, say with move_and_collide.
@export var body := NodePath(".")

var clip: Dictionary:  # action, facing, angle, steps...
	get:
		_follow_sprite()
		return _shown_clip
var step: Dictionary:  # of the frame showing: motion, events, anchors, boxes...
	get:
		_follow_sprite()
		return _shown_step

var _loaded_frames: SpriteFrames
var _clips: Dictionary
var _shown_clip: Dictionary
var _shown_step: Dictionary
var _name: String  # empty while the sprite shows an animation that Pantin did not export
var _index := 0
var _ticks_shown := 0.0
var _tick_fraction := 0.0
var _entry_due := false  # the frame's events and step are still to come
var _clip_ended := false
var _clip_playing := true
var _clip_speed := 1.0  # as given to play()
var _before_command: Array  # the state that the last play() or stop() replaced, until time passes
var _own_change := false
var _placed_flip_v := false
@warning_ignore("unused_private_class_variable")
var _watching_sprite := _watch_sprite()  # an initializer runs even when a subclass has its own _init


# Godot calls this at every level of a script, but only the last _ready and _process.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			_place_origin()
		NOTIFICATION_PROCESS:
			advance(get_process_delta_time() * absf(get_playing_speed()))
		NOTIFICATION_DRAW:
			if flip_v != _placed_flip_v:
				_place_origin.call_deferred()


# A subclass may call these two with super, or not. Having a _process switches processing on.
func _ready() -> void:
	pass


func _process(_delta: float) -> void:
	pass


# Plays an action in the present facing. One that is under way carries on.
func play_action(action: String) -> void:
	_follow_sprite()
	var found := _nearest(action, _shown_clip.get("angle", 0.0))
	if found.is_empty():
		push_warning("There is no action \"%s\"." % action)
		return
	play(found, 1.0, speed_scale < 0.0)
	if is_inside_tree():
		_enter_frame()


# Turns to the nearest facing, mid-stride. 0 is right and 90 is down.
func steer(degrees: float) -> void:
	_follow_sprite()
	var found := "" if _name.is_empty() else _nearest(_shown_clip["action"], degrees)
	if found.is_empty() or found == _name:
		return
	# play("walk_e") and steer(90) on every tick come back to where they were.
	if _entry_due and not _before_command.is_empty() and _before_command[0] == found and _before_command[4]:
		_entry_due = _before_command[3]
		_show(found, _before_command[1], _before_command[2])
	else:
		_show(found, _index, _ticks_shown)


# Lets time pass, in the direction of play.
func advance(seconds: float) -> void:
	if not (seconds >= 0.0 and seconds <= _LONGEST_ADVANCE):
		push_warning("A time step that is negative, not a number or longer than a day is ignored.")
		return
	_tick_fraction += seconds * TICKS_PER_SECOND
	var ticks := roundf(_tick_fraction)
	_tick_fraction -= ticks
	for _count in _MOST_FRAMES_PER_ADVANCE:
		_follow_sprite()
		_before_command.clear()
		if _name.is_empty() or not is_playing():
			return
		var backwards := get_playing_speed() < 0.0
		var left: float = _ticks_shown if backwards else _shown_step["ticks"] - _ticks_shown
		# Each branch may send a signal whose listener changes anything, so the loop looks again after it.
		if _entry_due:
			_enter_frame()
		elif left <= 0.0 and get_playing_speed() != 0.0:
			_leave_frame(backwards)
		elif ticks > 0.0:
			var spent := minf(ticks, left) * (-1.0 if backwards else 1.0)
			ticks -= absf(spent)
			_show(_name, _index, _ticks_shown + spent)
			if _shown_clip["smooth"]:
				_move(_shown_step, spent / _shown_step["ticks"])
		else:
			return


func _enter_frame() -> void:
	if not _entry_due:
		return
	_entry_due = false
	var entered := _shown_step
	if not _shown_clip["smooth"] and get_playing_speed() >= 0.0:
		_move(entered, 1.0)
	for payload in entered.get("events", []):
		event.emit(payload["name"], payload)


func _leave_frame(backwards: bool) -> void:
	var left_clip := _shown_clip
	var left_step := _shown_step
	var last: int = _shown_clip["steps"].size() - 1
	var loop_from: int = _shown_clip.get("loopFrom", 0)
	var wraps := _index in [0, loop_from] if backwards else _index == last
	var ends := wraps and not _shown_clip.has("loopFrom")
	if ends:
		pause()
		_clip_ended = true
	else:
		var index := (last if wraps else _index - 1) if backwards else (loop_from if wraps else _index + 1)
		_entry_due = true
		_show(_name, index, INF if backwards else 0.0)
	if backwards and not left_clip["smooth"]:
		_move(left_step, -1.0)
	if ends:
		animation_finished.emit()
		if _clip_ended and not backwards and _shown_clip.has("next"):
			play(_shown_clip["next"], _clip_speed)
		action_finished.emit(left_clip["action"])
	elif wraps:
		animation_looped.emit()


func _move(of_step: Dictionary, share: float) -> void:
	var mirror := Vector2(-1.0 if flip_h else 1.0, -1.0 if flip_v else 1.0)
	var local := Vector2(of_step["motion"][0], of_step["motion"][1]) * mirror * share
	var motion := (global_transform if is_inside_tree() else transform).basis_xform(local)
	var target := get_node_or_null(body)
	if target == self:
		position += transform.basis_xform(local)
	elif target:
		target.set("global_position", target.get("global_position") + motion)
	moved.emit(motion)


func _nearest(action: String, degrees: float) -> String:
	var best := ""
	var least := INF
	for clip_name in _clips:
		var other: Dictionary = _clips[clip_name]
		if other["action"] != action:
			continue
		var turn := absf(wrapf(other["angle"] - degrees, -180.0, 180.0))
		if other["facing"] == _shown_clip.get("facing"):
			turn -= 0.001  # a tie keeps the facing
		if turn < least:
			best = clip_name
			least = turn
	return best


func _select_step(clip_name: String, index: int, ticks: float) -> void:
	_name = clip_name
	_shown_clip = _clips[clip_name]
	_index = mini(index, _shown_clip["steps"].size() - 1)
	_shown_step = _shown_clip["steps"][_index]
	_ticks_shown = clampf(ticks, 0.0, _shown_step["ticks"])


func _show(clip_name: String, index: int, ticks: float) -> void:
	_select_step(clip_name, index, ticks)
	_own_change = true
	animation = clip_name
	_own_change = false
	if animation == clip_name:  # unless a listener has played another
		set_frame_and_progress(_index, _ticks_shown / _shown_step["ticks"])


# Takes up whatever the game has done to `animation`, `frame` and `frame_progress`.
func _follow_sprite() -> void:
	if _own_change or sprite_frames != _loaded_frames:
		return
	var wanted := String(animation)
	if not _clips.has(wanted):
		_name = ""
		_entry_due = false
		return
	var jumped := wanted != _name or frame != _index
	if not jumped and absf(frame_progress - _ticks_shown / _shown_step["ticks"]) < 1e-6:
		return
	var resumes := _clip_ended and wanted != _name and not is_playing()
	_select_step(wanted, frame, 0.0)
	_ticks_shown = roundf(clampf(frame_progress, 0.0, 1.0) * _shown_step["ticks"])
	var at_start := frame == 0 and frame_progress <= 0.0
	if get_playing_speed() < 0.0:
		at_start = _index == _shown_clip["steps"].size() - 1 and frame_progress >= 1.0
	_entry_due = at_start and (jumped or _clip_ended or not is_playing())
	_clip_ended = false
	if resumes:
		play()


func _watch_sprite() -> bool:
	if not sprite_frames_changed.is_connected(_load_frames):
		sprite_frames_changed.connect(_load_frames)
		# The one signal that play(), pause() and stop() all send.
		property_list_changed.connect(_on_sprite_command)
	_load_frames()
	return true


func _on_sprite_command() -> void:
	if not _own_change and sprite_frames == _loaded_frames:
		_before_command = [_name, _index, _ticks_shown, _entry_due, _clip_playing, _clip_speed, _clip_ended]
		_follow_sprite()
		_clip_playing = is_playing()
		if _clip_playing and speed_scale != 0.0:
			_clip_speed = get_playing_speed() / speed_scale
		if _clip_playing and _clip_ended:
			_clip_ended = false
			_entry_due = true
	set_process_internal(is_playing() and not _clips.has(String(animation)))


# Godot stops a sprite whose frames are replaced. Another outfit carries on from where the last one was.
func _load_frames() -> void:
	var data: Dictionary = sprite_frames.get_meta("pantin", {}) if sprite_frames else {}
	var state := _before_command.duplicate()
	_clips = data.get("clips", {})
	var found := "" if _name.is_empty() else _nearest(_shown_clip["action"], _shown_clip["angle"])
	_loaded_frames = sprite_frames
	_name = ""
	_clip_ended = false
	if _clips.is_empty():
		return
	if found.is_empty() or state.is_empty():
		found = String(animation) if _clips.has(String(animation)) and _shown_clip.is_empty() else data["first"]
		state = [found, frame, 0.0, frame == 0, true, 1.0, false]
	_own_change = true
	if state[4]:
		play(found, state[5])
	_entry_due = state[3]
	_clip_playing = state[4]
	_clip_speed = state[5]
	_clip_ended = state[6]
	_show(found, state[1], state[2])
	if is_inside_tree():
		_place_origin()


# Keeps the feet at the node's position, and whatever the game has added to `offset`.
func _place_origin() -> void:
	_placed_flip_v = flip_v
	if _clips.is_empty():
		return
	var data: Dictionary = sprite_frames.get_meta("pantin")
	var placed := -Vector2(data["origin"][0], data["origin"][1])
	if flip_v:
		placed.y = -placed.y - sprite_frames.get_frame_texture(data["first"], 0).get_height()
	centered = false
	if offset != placed:
		offset += placed - get_meta("_pantin_offset", offset)
	set_meta("_pantin_offset", placed)
