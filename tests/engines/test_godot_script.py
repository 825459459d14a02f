"""The exported script in Godot 4, which draws, and in Godot 3's headless build. One launch of each plays every case."""

import json
import os
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import lopsided

HERE = Path(__file__).parent
TICK, END, COLUMNS = 10, 1200, 8
SUBCLASS = 'extends "res://hero/hero.sprite.gd"\nfunc _init():\n\tpass\nfunc _ready():\n\t%s\nfunc _process(delta):\n\t%s\n'
SWAP = 's.sprite_frames = load("res://tall/hero.tres")'
# For each case, GDScript to run on the sprite `s`: at a time in ms, "before" add_child, or "always".
CASES = {
    "untouched": {},
    # The runtime's actor takes the first step of its first action as it is made.
    "turns": {0: "s.advance(0.0)", 520: "s.steer(180)"},
    "glides": {0: 's.advance(0.0); s.play_action("glide")', 330: "s.steer(90)"},
    "chains": {0: 's.advance(0.0); s.play_action("flicker")'},
    "subclass": {"before": 's.set_script(load("res://own.gd"))'},
    "subclass with super": {"before": 's.set_script(load("res://super.gd"))'},
    "play_action always": {"always": 's.play_action("walk")'},
    "play always": {"always": 's.play("walk_e")'},
    "play and steer always": {"always": 's.play("walk_e"); s.steer(90)'},
    "play then steer": {0: 's.play("die_e")', 50: 's.play("walk_e"); s.steer(90)'},
    "stop": {120: "s.stop()", 500: "s.play()"},
    "stop early": {"before": "s.stop()"},
    "pause": {120: "s.pause()", 200: "s.steer(0)", 500: "s.play()"},
    "tree paused": {"pausable": True, 120: "s.get_tree().paused = true", 500: "s.get_tree().paused = false"},
    "flip_h": {"before": "s.flip_h = true"},
    "flip_v": {"before": "s.flip_v = true; s.steer(90)"},
    "mirrored body": {0: 's.get_parent().scale.x = -2; s.body = NodePath("..")'},
    "dies twice": {0: 's.play("die_e")', 600: 's.play("die_e")'},
    "one frame twice": {0: 's.play("blink_e")', 600: 's.play("blink_e")'},
    "swap": {120: SWAP},
    "swap paused": {120: "s.pause(); " + SWAP},
    "swap early": {"before": SWAP},
    "offset": {"before": "s.offset += Vector2(2, -5)", 120: SWAP},
    "early action": {"before": 's.play_action("glide"); s.steer(180)'},
    "absurd steps": {120: "s.advance(INF); s.advance(1e300); s.advance(NAN); s.advance(-1.0)"},
    "long steps": {120: "s.advance(60.0)", 500: "s.advance(80000.0)"},
    "double speed": {0: "s.speed_scale = 2.0"},
    "no speed": {120: "s.speed_scale = 0.0", 500: "s.speed_scale = 1.0"},
    "custom speed": {0: 's.play("walk_e", 2.0)', 120: SWAP},
    "backwards": {0: 's.play_backwards("die_e")'},
    "rewinds": {450: "s.speed_scale = -1.0"},
    "set animation": {0: 's.play("die_e")', 600: 's.animation = "walk_e"'},
    "set frame": {20: 's.frame = s.clip["steps"][2]["shows"]'},
    "restart": {450: "s.frame = 0"},
    "autoplay": {"before": 's.autoplay = "glide_w"'},
    "own animation": {0: 's.sprite_frames = s.sprite_frames.duplicate(); s.sprite_frames.add_animation("own")\n'
                         '\tfor i in 9: s.sprite_frames.add_frame("own", null)\n\ts.play("own")'},
}
ONLY_4 = {"subclass with super", "custom speed", "rewinds", "autoplay"}
# What is drawn in the end, and the `render` that it must equal: outfit, action, facing, frame, and the axis of a flip.
STILL = 's.body = NodePath(); s.play_action("%s"); s.steer(%d); s.advance(%f); s.pause()'
PICTURES = [({0: STILL % (action, 90 * facing, (sum(lopsided.durations(action)[:frame]) + 1) / 1000)},
             ("cap", action, facing, frame, None))
            for action in lopsided.ACTIONS for facing in (0, 2) for frame in range(len(lopsided.ACTIONS[action]))]
PICTURES += [({0: STILL % ("walk", 0, 0.11), 500: change}, (outfit, "walk", 0, 1, axis))
             for change, outfit, axis in [("s.flip_h = true", "cap", 1), ("s.flip_v = true", "cap", 0), (SWAP, "tall", None)]]
GODOT_3_WORDS = {
    'JSON.parse_string(FileAccess.get_file_as_string("res://cases.json"))': "parse_json(OS.get_environment('CASES'))",
    'FileAccess.open("res://report.json", FileAccess.WRITE).store_string(JSON.stringify(report))':
        'var file = File.new(); file.open("res://report.json", File.WRITE); file.store_string(to_json(report)); file.close()',
    'root.get_texture().get_image().save_png("res://screen.png")': "",
    'Callable(self, "on_" + kind).bind(name)': 'self, "on_" + kind, [name]',
    "process_mode = Node.PROCESS_MODE_ALWAYS": "pause_mode = Node.PAUSE_MODE_PROCESS",
    "instantiate": "instance", "func _process": "func _idle", "AnimatedSprite2D": "AnimatedSprite",
    "sprite_frames": "frames", "s.pause()": "s.stop()", 'play_backwards(\\"die_e\\")': 'play(\\"die_e\\", true)',
}


def add_cases_to(project):
    """Four facings; an action of each kind; and an outfit with another origin."""
    walk, flicker = project["actions"]
    project.update(perspective="top-down", maxFacing=4, mirrored=[2])
    project["layers"][1]["parts"].append("tall")
    project["outfits"].append({"name": "tall", "wears": [{"layer": "hat", "part": "tall"}]})
    for action in walk, flicker:
        action["art"].append({**action["art"][2], "part": "tall", "origin": [1, 27]})
        for art in action["art"]:
            art["grid"] = [[0, 0]] * 4
    flicker["next"] = "walk"
    project["actions"] += [{**walk, "name": "glide", "motion": "smooth", "loopFrom": 1}, {**walk, "name": "die", "loop": False},
                           {**walk, "name": "blink", "loop": False, "frames": [{"duration": 100, "events": ["shut"]}]}]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return lopsided.write(tmp_path_factory.mktemp("art"), change=add_cases_to)


class Game:
    def __init__(self, version, folder):
        self.version, self.folder = version, folder
        self.report = json.loads((folder / "report.json").read_text())

    def track(self, case, *keys):
        return [tuple(state[key] for key in keys or ("animation", "frame", "x", "y")) for state in self.report[case]["track"]]

    def at(self, case, time, *keys):
        return self.track(case, *keys)[time // TICK]

    def signals(self, case, kind):
        return [(time, name) for time, sent, name in self.report[case]["signals"] if sent == kind]


def export_game(cli, project, folder, format):
    cli("export", project, "-o", folder / "hero", "--format", format, "--outfit", "cap", "--page-size", 64)
    cli("export", project, "-o", folder / "tall", "--format", format, "--outfit", "tall")
    (folder / "own.gd").write_text(SUBCLASS % ('play_action("glide")', "rotation += 0 * delta"))
    return os.environ | {f"XDG_{kind}_HOME": str(folder / ".home") for kind in ("DATA", "CONFIG")}


@pytest.fixture(scope="module")
def godot4(cli, run, top, project, tmp_path_factory):
    folder = tmp_path_factory.mktemp("godot4")
    env = export_game(cli, project, folder, "godot")
    (folder / "super.gd").write_text(SUBCLASS % ("super()", "super(delta)"))
    (folder / "project.godot").write_text(
        "config_version=5\n[display]\nwindow/size/viewport_width=768\nwindow/size/viewport_height=192\n"
        "[physics]\ncommon/physics_ticks_per_second=100\ncommon/physics_jitter_fix=0\n"
        '[rendering]\nrenderer/rendering_method="gl_compatibility"\nenvironment/defaults/default_clear_color=Color(0, 0, 0, 1)\n')
    pictures = {f"picture {cell}": {"cell": cell, **case} for cell, (case, _) in enumerate(PICTURES)}
    (folder / "cases.json").write_text(json.dumps(CASES | pictures))
    (folder / "cases.gd").write_text((HERE / "godot-cases.gd").read_text())
    run(HERE / "godot4", "--headless", "--path", folder, "--import", env=env)
    log = folder / "log"
    run(top / "tests/support/with-display", HERE / "godot4", "--path", folder, "--audio-driver", "Dummy", "--log-file", log,
        "--fixed-fps", 1000 // TICK, "-s", "cases.gd", env=env, timeout=120)
    assert "ERROR" not in log.read_text(), log.read_text()[:3000]
    return Game(4, folder)


@pytest.fixture(scope="module")
def godot3(cli, run, project, tmp_path_factory):
    def renamed(text):
        for word, older in GODOT_3_WORDS.items():
            text = text.replace(word, older)
        return text

    folder = tmp_path_factory.mktemp("godot3")
    env = export_game(cli, project, folder, "godot3")
    env["CASES"] = renamed(json.dumps({name: case for name, case in CASES.items() if name not in ONLY_4}))
    (folder / "project.godot").write_text("config_version=4\n[physics]\ncommon/physics_fps=100\ncommon/physics_jitter_fix=0\n")
    (folder / "cases.gd").write_text(renamed((HERE / "godot-cases.gd").read_text()))
    log = run("sh", "-c", 'exec "$@" 2>&1', "-", "godot3-server", "--path", folder, "--fixed-fps", 1000 // TICK, "-s", "cases.gd",
              env=env, timeout=60)
    assert "SCRIPT ERROR" not in log, log[:3000]
    return Game(3, folder)


@pytest.fixture(params=["godot4", "godot3"])
def game(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="module")
def simulate(cli, project):
    """The runtime's track and events for these commands, as Game gives them."""

    def simulate(*commands):
        lines = sorted([*commands, *((time, "print") for time in range(0, END + 1, TICK))], key=lambda line: line[0])
        script = project.with_suffix(".script")
        script.write_text("".join(f"{time} {command}\n" for time, command in lines))
        trace = [json.loads(line) for line in cli("simulate", project, "--script", script).stdout.splitlines()]
        track = [(f"{line['action']}_{'eswn'[line['facing']]}", line["frame"], pytest.approx(line["x"], abs=2e-3),
                  pytest.approx(line["y"], abs=2e-3)) for line in trace if "x" in line]
        return track, [(-(-line["t"] // TICK) * TICK, line["event"]) for line in trace if "event" in line]

    return simulate


def test_godot_4_draws_what_render_draws(godot4, cli, project, tmp_path):
    screen, (width, height) = np.array(Image.open(godot4.folder / "screen.png").convert("RGB")), lopsided.VIEW
    for cell, (case, (outfit, action, facing, frame, axis)) in enumerate(PICTURES):
        # Flipped upside down, the row of the feet is as far from the bottom as it was from the top.
        origin = "48,24" if axis == 0 else "48,40"
        cli("render", project, "--outfit", outfit, "--action", action, "--facing", facing, "--frame", frame,
            "--size", f"{width}x{height}", "--origin", origin, "-o", tmp_path / "pose.png")
        wanted = lopsided.on_black(np.array(Image.open(tmp_path / "pose.png").convert("RGBA")))
        x, y = cell % COLUMNS * width, cell // COLUMNS * height
        assert np.abs(screen[y : y + height, x : x + width] - (wanted if axis is None else np.flip(wanted, axis))).max() <= 1, case


@pytest.mark.parametrize("case, commands", [
    ("turns", [(520, "steer 180")]),
    ("glides", [(0, "play glide"), (330, "steer 90")]),
    ("chains", [(0, "play flicker")]),
])
def test_times_motion_and_events_are_the_runtimes(game, simulate, case, commands):
    track, events = simulate(*commands)
    assert game.track(case) == track
    assert game.signals(case, "event") == events
    assert game.track(case, "shown") == game.track(case, "shows")


def test_it_plays_its_first_animation_unasked(game):
    assert [game.at("untouched", time) for time in (90, 100, 400, 500)] == [
        ("walk_e", 0, 3, 0), ("walk_e", 1, 8, 0), ("walk_e", 3, 10, 0), ("walk_e", 0, 13, 0)]
    assert game.at("untouched", 100, "playing") == (True,)


def test_a_subclass_may_have_its_own_ready_and_process(game):
    assert game.at("subclass", 120) == ("glide_e", 1, pytest.approx(5), 0)


@pytest.mark.parametrize("case", ["play_action always", "play always", "swap", "swap early", "absurd steps"])
def test_it_keeps_its_stride(game, case):
    assert game.track(case)[1:] == game.track("untouched")[1:]
    assert game.signals(case, "event") == [(100, "footstep"), (600, "footstep"), (1100, "footstep")]


def test_steer_turns_what_play_has_just_started(game):
    assert game.at("play then steer", 160) == ("walk_s", 1, 3, 8)
    assert game.at("play and steer always", 500) == ("walk_s", 0, 0, 13)


def test_stop_stops(game):
    # Godot 4's stop() rewinds, and Godot 3's does not.
    assert game.at("stop", 490) == ("walk_e", {4: 0, 3: 1}[game.version], 8, 0)
    assert game.at("stop", 610) == {4: ("walk_e", 1, 16, 0), 3: ("walk_e", 2, 8, 0)}[game.version]
    assert game.at("stop early", 490) == ("walk_e", 0, 0, 0)


@pytest.mark.parametrize("case", ["pause", "tree paused", "no speed"])
def test_a_pause_holds_the_moment(game, case):
    plain = game.track("untouched")
    assert game.track(case) == plain[:12] + [plain[12]] * 38 + plain[12:-38]


def test_flips_mirror_the_motion(game):
    assert game.at("flip_h", 500) == ("walk_e", 0, -13, 0)
    assert game.at("flip_v", 500) == ("walk_s", 0, 0, -13)
    assert game.at("mirrored body", 500) == ("walk_e", 0, -26, 0)


def test_a_finished_action_plays_again(game):
    assert [game.at("dies twice", time)[1:3] for time in (590, 610, 1200)] == [(3, 10), (0, 13), (3, 20)]
    assert game.signals("dies twice", "action_finished") == [(500, "die"), (1100, "die")]
    assert game.signals("one frame twice", "event") == [(10, "shut"), (610, "shut")]


def test_another_outfit_brings_its_origin_and_keeps_the_games_offset(game):
    # The tall hat is 8 px further right than the crown, and 10 px higher.
    assert game.at("untouched", 200, "offset") == ([-15, -17],)
    assert game.at("swap", 200, "offset") == game.at("swap early", 200, "offset") == ([-18, -27],)
    assert [game.at("offset", time, "offset") for time in (100, 200)] == [([-13, -22],), ([-16, -32],)]
    assert game.at("swap paused", 500) == ("walk_e", 1, 8, 0)


def test_an_action_may_be_chosen_before_add_child(game):
    assert game.at("early action", 120) == ("glide_w", 1, pytest.approx(-5), 0)


def test_a_long_step_is_played_up_to_a_limit(game):
    assert game.at("long steps", 120) == ("walk_e", 1, 120 * 10 + 8, 0)
    assert game.at("long steps", 500, "x")[0] < 30000


def test_speed_scale_applies(game):
    assert game.track("double speed")[:61] == game.track("untouched")[::2]


def test_it_plays_backwards(game):
    assert [game.at("backwards", time)[1:3] for time in (90, 100, 350, 400, 600)] == [(3, 0), (2, -2), (1, -2), (0, -7), (0, -10)]
    assert game.signals("backwards", "animation_finished") == [(500, "die_e")]


def test_animation_and_frame_can_be_set(game):
    assert game.at("set animation", 700) == ("walk_e", 1, 18, 0)
    assert [game.at("set frame", time)[1:3] for time in (20, 260, 270)] == [(2, 3), (2, 3), (3, 5)]
    assert [game.at("restart", time)[1:3] for time in (540, 550)] == [(0, 13), (1, 18)]


def test_the_sprites_own_signals_are_sent(game):
    assert game.signals("dies twice", "animation_finished") == [(500, "die_e"), (1100, "die_e")]
    looped = {4: "animation_looped", 3: "animation_finished"}[game.version]
    assert game.signals("untouched", looped) == [(500, "walk_e"), (1000, "walk_e")]


def test_an_animation_that_the_game_added_plays_on_godots_clock(game):
    assert game.at("own animation", 700, "animation", "shown", "x") == ("own", 3, 0)


def test_what_only_godot_4_has(godot4):
    assert godot4.track("subclass with super") == godot4.track("untouched")
    assert godot4.track("custom speed") == godot4.track("double speed")
    assert godot4.at("autoplay", 120) == ("glide_w", 1, pytest.approx(-5), 0)
    assert godot4.at("rewinds", 880) == godot4.at("untouched", 20)
    assert godot4.at("dies twice", 590, "playing") == (False,)
