"""The add-on in the real Godot 4. One game holds every character, and a few launches play every case."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import dyed
import lopsided
import numpy as np
import pytest
from engine_art import OWN_KEYS
from PIL import Image

HERE = Path(__file__).resolve().parent
TOP = HERE.parent.parent
SOURCE = TOP / "data/godot/source"
BODY = TOP / "tests/fixtures/runtime/hero.pantin"
SCRIPTS = sorted((HERE.parent / "fixtures/conformance").glob("*.script"))
BODY_SCRIPT = "0 stick 1 0\n130 press jump\n250 lift jump\n300 print\n320 press jump\n500 print\n1200 press attack\n1300 print\n"
SETTINGS = """config_version=5
[display]
window/size/viewport_width=768
window/size/viewport_height=256
[physics]
common/physics_ticks_per_second=100
common/physics_jitter_fix=0
[rendering]
renderer/rendering_method="gl_compatibility"
environment/defaults/default_clear_color=Color(0, 0, 0, 1)
"""
# A scene, what is done to its actor `a`, and the options of the `render` that it must equal.
PICTURES = [("hero", f'a.seek("{action}", {frame}, {facing})', ["--action", action, "--frame", frame, "--facing", facing])
            for action in lopsided.ACTIONS for facing in (0, 1) for frame in range(len(lopsided.ACTIONS[action]))]
PICTURES += [("hero", 'a.seek("walk", 1); a.outfit = "crown"', ["--action", "walk", "--frame", 1, "--outfit", "crown"]),
             ("dyed", 'a.seek("walk", 3, 1)', ["--action", "walk", "--frame", 3, "--facing", 1]),
             ("dyed", 'a.seek("walk"); a.set_palette("body", "scarred"); a.set_part("hat", "crown")',
              ["--action", "walk", "--wear", "body=skin:scarred", "--wear", "hat=crown"])]
# The same, with what is done to the lopsided pose of walk's first frame, on black.
STILL = 'a.seek("walk"); '
EFFECTS = [(STILL + "a.modulate = Color(0.5, 1, 0)", lambda pose: lopsided.on_black(pose) * (0.5, 1, 0)),
           (STILL + 'a.set_doll("rotation", 180)', lambda pose: np.roll(lopsided.on_black(pose)[::-1, ::-1], 16, 0)),
           (STILL + 'a.set_doll("rotation", 90); a.rotation_degrees = -90', lopsided.on_black),
           (STILL + 'a.material = CanvasItemMaterial.new(); a.material.blend_mode = 2', lambda pose: 0 * pose[..., :3]),
           ('a.seek("flash")', lambda pose: np.minimum(pose[..., :3] + np.array([200, 0, 64]), 255) * (pose[..., 3:] / 255))]


def with_marks(project):
    project["version"] = 2
    walk = project["actions"][0]
    walk["frames"][1].update(
        events=[{"name": "footstep", "anchor": "hand", "text": "soft", "number": 2.5, "sound": "step.wav", **OWN_KEYS}],
        poses=[{"facing": 0, "anchors": [{"name": "hand", "at": [5, -9]}],
                "boxes": [{"name": "fist", "kind": "hit", "at": [1, -6], "size": [3, 4]}]}])
    project["actions"].append({**walk, "name": "flash", "frames": [{"duration": 100, "flash": "#c80040"}]})


def from_above(project):
    project.update(perspective="top-down", maxFacing=4, mirrored=[], onCollision={"wall": "flicker"})
    project["actions"].append({"name": "hop", "frames": [{"duration": 100, "offset": [1, 0, 7]}]})


def with_a_new_first_action(project):
    project["actions"].insert(0, {"name": "bow", "frames": [{"duration": 100}]})


class Game:
    def __init__(self, folder):
        self.folder = folder
        self.env = os.environ | {f"XDG_{kind}_HOME": str(folder / ".home") for kind in ("DATA", "CONFIG")}
        folder.mkdir(exist_ok=True)

    def run(self, *arguments, display=False, **env):
        """Gives the log."""
        start = [TOP / "tests/support/with-display", HERE / "godot4"] if display else [HERE / "godot4", "--headless"]
        result = subprocess.run([*map(str, start + ["--audio-driver", "Dummy", *arguments])], env=self.env | env, timeout=600,
                                cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")
        assert result.returncode == 0 and "SCRIPT ERROR" not in result.stdout, result.stdout[-3000:]
        return result.stdout

    def run_cleanly(self, *arguments, **options):
        log = self.run(*arguments, **options)
        assert re.findall("(?:ERROR|WARNING): (?!Could not set V-Sync|.*root).*\n.*", log) == []
        return log

    def read(self, name):
        return json.loads((self.folder / name).read_text())


@pytest.fixture(scope="module")
def art(tmp_path_factory):
    folder = tmp_path_factory.mktemp("art")
    projects = {"hero": lopsided.write(folder / "hero", change=with_marks), "dyed": dyed.write(folder / "dyed"),
                "above": lopsided.write(folder / "above", change=from_above), "live": lopsided.write(folder / "live"), "body": BODY}
    shutil.copy(TOP / "data/samples/guard/footstep.wav", folder / "hero/step.wav")
    shutil.copytree(TOP / "data/samples/fighter", folder / "fighter")
    return projects | {"fighter": (folder / "fighter/fighter.pantin").rename(folder / "fighter/hero.pantin")}


@pytest.fixture(scope="module")
def game(cli, art, tmp_path_factory):
    """Its first import must be clean."""
    game = Game(tmp_path_factory.mktemp("jeu d’été"))
    (game.folder / "project.godot").write_text(SETTINGS)
    shutil.copytree(HERE / "godot-addon", game.folder, dirs_exist_ok=True)
    for name, project in art.items():
        cli("export", project, "-o", game.folder / name, "--format", "godot-runtime", "--palettes", "tables", "--page-size", 256)
    for script in SCRIPTS:
        cli("export", script.with_suffix(".pantin"), "-o", game.folder / "traces" / script.stem, "--format", "godot-runtime")
        shutil.copy(script, game.folder / "traces" / script.stem)
    cli("export", BODY, "-o", game.folder / "traces/hero", "--format", "godot-runtime")
    (game.folder / "traces/hero/hero.script").write_text(BODY_SCRIPT)
    game.run_cleanly("--import")
    return game


@pytest.fixture(scope="module")
def traces(game):
    game.run_cleanly("-s", "traces.gd")
    return game.read("traces.json")


@pytest.fixture(scope="module")
def cases(game, art, build):
    """For each case of cases.gd, what it gave, and the errors that it logged."""
    lopsided.write(art["live"].parent, change=with_a_new_first_action)
    again = [build / "app/pantin-cli", "export", art["live"], "-o", game.folder / "live", "--format", "godot-runtime"]
    log = game.run("--fixed-fps", 100, "-s", "cases.gd", EXPORT_AGAIN=json.dumps([*map(str, again)]))
    errors = {part.split()[0]: re.findall("(?:ERROR|WARNING): (.*)", part) for part in log.split("CASE ")[1:]}
    return {name: (value, errors[name]) for name, value in game.read("report.json").items()}


@pytest.fixture
def case(cases):
    def case(name):
        value, errors = cases[name]
        assert errors == []
        return value

    return case


@pytest.mark.parametrize("name", [script.stem for script in SCRIPTS] + ["hero"])
def test_traces_equal_simulates(cli, game, traces, name):
    stem = game.folder / "traces" / name / name
    printed = cli("simulate", stem.with_suffix(".pchar"), "--script", stem.with_suffix(".script")).stdout
    expected = [line for line in map(json.loads, printed.splitlines()) if "event" in line or "x" in line]
    assert expected
    for line, wanted in zip(traces[name], expected, strict=True):
        keys = line.keys() & wanted.keys()
        assert keys >= {"t", "event"} or keys >= {"t", "action", "frame", "x", "y", "z"}
        assert {key: line[key] for key in keys} == pytest.approx({key: wanted[key] for key in keys}, abs=1e-3, rel=1e-6)


def test_with_a_display_pixels_equal_renders_and_sounds_play(cli, game, art, tmp_path):
    (width, height), cells = lopsided.VIEW, []
    for scene, code, options in PICTURES:
        cli("render", art[scene], *options, "--size", f"{width}x{height}", "--origin", "48,40", "-o", tmp_path / "pose.png")
        cells.append((scene, code, lopsided.on_black(np.array(Image.open(tmp_path / "pose.png").convert("RGBA")))))
    cells += [("hero", code, change(lopsided.pose("walk", 0, 0))) for code, change in EFFECTS]
    (game.folder / "pictures.json").write_text(json.dumps([[f"res://{scene}/hero.tscn", code] for scene, code, _ in cells]))
    assert "SOUND res://hero/step.wav true" in game.run_cleanly("-s", "pictures.gd", display=True)
    screen = np.array(Image.open(game.folder / "screen.png").convert("RGB"))
    for cell, (_, code, wanted) in enumerate(cells):
        x, y = cell % 8 * width, cell // 8 * height
        assert np.abs(screen[y : y + height, x : x + width] - wanted).max() <= 1.5, code


def test_root_motion_moves_the_node_by_its_scale(case):
    assert case("root_motion") == [[8, 0, 116, 50], [0, 0, 116, 50], [2, 0, 120, 50], [3, 0, 7, 7]]


def test_it_pauses_with_the_tree(case):
    assert case("pausing") == [0.1, 0, 0.1, 0.2]


def test_properties_choose_how_it_starts_and_are_saved_in_a_scene(case):
    assert case("starting") == [["action_started flicker"], [0, 0], "flicker", 1, "crown"]


def test_another_character_need_not_have_the_same_names(case):
    assert case("another_character") == ["idle", ""]


def test_seen_from_above_the_node_stays_on_the_ground(case):
    assert case("y_sorted_jump") == [[5 + 3 + 1, 50], [3 + 1, -7]]


def test_the_inspector_has_lists(case):
    assert case("lists") == {"outfit": "cap,crown", "action": "walk,flicker,flash", "facing": "0° right,180° left", "anchor": "hand"}


def test_an_event_is_a_signal(case):
    assert case("events") == [["footstep", "soft", 2.5, [113, 41], OWN_KEYS]]


def test_a_handler_may_command_the_actor_or_take_its_character(case):
    assert case("handlers") == [["action_interrupted walk", "action_started flicker"], None]


def test_children_follow_anchors_and_boxes(case):
    assert case("riders") == [[False, [103, 50], False], [True, [113, 41], True], [False, [108, 50], False]]


def test_tiles_come_back_as_collisions(case):
    near = lambda *values: pytest.approx(values, abs=0.2)
    stands, bumps, walks, jumps = case("tiles")
    assert stands[:3] == [[], "idle", near(-30, 0)]
    assert bumps[:3] == [["contact ceiling", "contact apex", "contact ground"], "idle", near(-30, 0)]
    assert [bumps[3]] == near(-64 + 44)
    assert walks[:3] == [["contact ledge", "contact ground", "contact wall"], "walk", near(182, 48)]
    assert jumps[:3] == [["contact apex", "contact ground"], "idle", near(182, 48)]
    assert [jumps[3]] == near(48 - 600**2 / (2 * 1800))


def test_a_wall_stops_a_character_seen_from_above(case):
    assert case("top_down_wall") == ["flicker", pytest.approx([0, 32], abs=0.2)]


def test_a_blow_lands_once_where_the_nodes_are(case):
    # The knockback of 120 px/s slides 6 px against a friction of 1200.
    assert case("fight") == [[[True, 7, False, "fist", {"sparks": 3}, [527.5, 170], "hurt"]], [541, 200]]


def test_a_projectile_strikes_for_its_owner_and_ends_at_a_wall(case):
    seen = [each for each in case("effects") if each != "burst"]
    assert seen == ["flame", True, 3, "flame", 3]


def test_an_actor_is_saved_and_restored(cases):
    value, [error] = cases["saving"]
    assert value == [True, "halberd", 4, "jump", True, False]
    assert "restore" in error


def test_a_mistake_is_named_and_changes_nothing(cases):
    value, errors = cases["mistakes"]
    assert value == ["walk", "cap", 0, 0, False, []]
    words = ['action "fly"', 'outfit "gown"', 'part "boater"', "facing", "steer", *["advance"] * 3, *["no character"] * 2]
    assert all(word in error for word, error in zip(words, errors, strict=True))


def test_a_damaged_file_is_an_error_in_the_log(cases):
    value, errors = cases["damaged"]
    assert value == [False] * 4
    assert [error.split(": ")[0] for error in errors] == ["user://bad.pchar"] * 4


def test_exporting_again_reloads_a_running_character(case):
    assert case("reloading") == [0, ["bow", "walk", "flicker"], "walk", 1, "crown", [8, 0]]


def test_an_exported_game_runs(game, run, tmp_path):
    (game.folder / "main.gd").write_text(
        'extends Node\nfunc _ready():\n\t$hero.advance(0.1)\n\t$hero.load_pages()\n'
        '\tprint("AT ", $hero.position, ResourceLoader.exists("res://hero/step.wav"))\n\tget_tree().quit()\n')
    (game.folder / "main.tscn").write_text(
        '[gd_scene format=3]\n[ext_resource type="Script" path="main.gd" id="1"]\n'
        '[ext_resource type="PackedScene" path="hero/hero.tscn" id="2"]\n[node name="Main" type="Node"]\n'
        'script = ExtResource("1")\n[node name="hero" parent="." instance=ExtResource("2")]\n')
    (game.folder / "project.godot").write_text(SETTINGS + '[application]\nrun/main_scene="res://main.tscn"\n')
    root = Path(run(HERE / "godot4", "--root").strip())
    template, libraries = root / "usr/bin/godot-template-release", root / "usr/lib/x86_64-linux-gnu"
    (game.folder / "export_presets.cfg").write_text(
        '[preset.0]\nname="Linux"\nplatform="Linux"\nrunnable=true\nexport_filter="scenes"\nexport_files=PackedStringArray("res://main.tscn")\n'
        f'include_filter=""\nexclude_filter=""\n[preset.0.options]\ncustom_template/release="{template}"\n'
        'binary_format/architecture="x86_64"\n')
    game.run_cleanly("--export-release", "Linux", tmp_path / "game")
    # It needs a later system's loader, and looks for its files beside that.
    program = (tmp_path / "game").rename(tmp_path / "program")
    loader = shutil.copy(libraries / "ld-linux-x86-64.so.2", tmp_path / "game")
    log = run("sh", "-c", 'exec "$@" 2>&1', "-", loader, "--library-path", f"{libraries}:{libraries}/pulseaudio", program,
              "--headless", env=game.env, cwd=tmp_path)
    assert "AT (8.0, 0.0)true" in log and "ERROR" not in log, log


@pytest.mark.parametrize("demo, sample, expected", [
    ("town", "adventurer", {"walked": True, "stopped": "idle", "struck": True, "hat": "wizard hat"}),
    ("platformer", "platformer", {"walked": True, "stopped": "idle", "struck": True, "hurt": True})])
def test_a_demo_plays(cli, tmp_path, demo, sample, expected):
    game = Game(shutil.copytree(TOP / "data/examples/godot" / demo, tmp_path / demo))
    assert [len(script.read_text().splitlines()) < 40 for script in game.folder.glob("*.gd")] == [True]
    cli("export", TOP / f"data/samples/{sample}/{sample}.pantin", "-o", game.folder / sample, "--format", "godot-runtime")
    game.run_cleanly("--import")
    game.run_cleanly("--fixed-fps", 60, "-s", shutil.copy(HERE / "godot-addon/demo.gd", game.folder))
    assert game.read("report.json") == expected


def test_the_manuals_first_scene_walks_stops_fights_and_changes_clothes(cli, tmp_path):
    game = Game(tmp_path)
    (tmp_path / "project.godot").write_text("config_version=5\n")
    cli("export", TOP / "data/samples/adventurer/adventurer.pantin", "-o", tmp_path / "adventurer", "--format", "godot-runtime")
    script = re.search("```gdscript\n(.*?)```", (TOP / "data/docs/godot.md").read_text(), re.S)[1]
    (tmp_path / "main.gd").write_text(re.sub("(?m)^   ", "", script))
    (tmp_path / "main.tscn").write_text(
        '[gd_scene format=3]\n[ext_resource type="Script" path="main.gd" id="1"]\n'
        '[ext_resource type="PackedScene" path="adventurer/adventurer.tscn" id="2"]\n'
        '[node name="Main" type="Node2D"]\nscript = ExtResource("1")\n'
        '[node name="Hero" parent="." instance=ExtResource("2")]\nposition = Vector2(100, 100)\n'
        '[node name="Foe" parent="." instance=ExtResource("2")]\nposition = Vector2(145, 100)\noutfit = "wizard"\nfacing = 2\n')
    log = game.run_cleanly("--fixed-fps", 60, "-s", shutil.copy(HERE / "godot-addon/manual.gd", tmp_path))
    assert re.search("walk in a feathered cap\nidle in a feathered cap\nFoe loses [1-9].*idle in a wizard hat", log, re.S), log


def test_the_add_on_builds_from_its_own_sources(game, run, tmp_path):
    addon = shutil.copytree(game.folder / "addons/pantin", tmp_path / "add on", ignore=shutil.ignore_patterns("*.so"))
    run("sh", addon / "source/build", "-O0", "-Wall", "-Werror", env=os.environ | {"CC": "clang"})
    assert "pantin_godot_init" in run("nm", "-Dj", "--defined-only", addon / "libpantin.linux.x86_64.so").split()


def test_the_windows_library_needs_only_windows(game, run):
    headers = run("x86_64-w64-mingw32-objdump", "-p", game.folder / "addons/pantin/libpantin.windows.x86_64.dll")
    assert sorted(re.findall("DLL Name: (.*)", headers)) == ["KERNEL32.dll", "msvcrt.dll"]
    assert re.findall(r"\[ +\d+\] (pantin\w+)", headers) == ["pantin_godot_init"]


def test_the_declarations_are_godots(run, tmp_path):
    Game(tmp_path).run("--dump-gdextension-interface")
    ours, theirs = (SOURCE / "godot-interface.h").read_text(), (tmp_path / "gdextension_interface.h").read_text()
    checks = ["sizeof(Var) == 24"]
    for name in set(re.findall(r"\bGD_([A-Z_0-9]+) = ", ours)):
        checks.append(f"(int)GD_{name} == (int)GDEXTENSION_{name if f'GDEXTENSION_{name} ' in theirs else 'VARIANT_TYPE_' + name}")
    for body, name in re.findall(r"typedef struct \{([^}]*)\} Gd(?!String)(\w+);", ours):
        checks.append(f"sizeof(Gd{name}) == sizeof(GDExtension{name})")
        fields = re.findall(r"(\w+)[,;]", re.sub(r"\(\*(\w+)\)\([^)]*\)", r"\1", body))
        checks += [f"offsetof(Gd{name}, {field}) == offsetof(GDExtension{name}, {field})" for field in fields]
    (tmp_path / "check.c").write_text('#include "gdextension_interface.h"\n#include "godot-interface.h"\n'
                                      + "".join(f'_Static_assert({check}, "{check}");\n' for check in checks))
    run("cc", "-fsyntax-only", "-I", SOURCE, tmp_path / "check.c")
    functions = re.findall(r"F\([^,]+, (\w+), \((.*)\)\)", ours)
    assert len(checks) > 80 and len(functions) > 30
    for name, parameters in functions:
        declared = re.search(rf"@name {name}\n.*?^typedef [^\n]*?\)\(([^\n]*)\);", theirs, re.S | re.M)
        assert declared[1].count(",") == parameters.count(","), name
