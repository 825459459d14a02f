"""The sample characters do what the manual says of them."""

import filecmp
import json
import shutil
import subprocess
import wave

import pytest
from PIL import Image

NAMES = ["fighter", "adventurer", "guard", "platformer"]
JOINTED = "robot"


@pytest.fixture
def sample(top):
    return lambda name: top / "data/samples" / name / f"{name}.pantin"


@pytest.fixture
def play(cli, sample, tmp_path):
    """Runs a script, and gives the lines of the trace that have a certain key."""

    def run(name, script, key="x"):
        (tmp_path / "script").write_text(script.replace("; ", "\n"))
        trace = cli("simulate", sample(name), "--script", tmp_path / "script").stdout
        return [line for line in map(json.loads, trace.splitlines()) if key in line]

    return run


@pytest.mark.parametrize("name", [*NAMES, JOINTED])
def test_check_has_nothing_to_say(cli, sample, name):
    result = cli("check", sample(name))
    assert "warning" not in result.stdout + result.stderr


@pytest.mark.parametrize("name", NAMES)
def test_hurt_boxes_end_at_the_floor(sample, name):
    bottoms = [box["at"][1] + box["size"][1]
               for action in json.loads(sample(name).read_text())["actions"] for frame in action["frames"]
               for pose in frame.get("poses", []) for box in pose.get("boxes", []) if box.get("kind", "hurt") == "hurt"]
    assert max(bottoms) == 0


def test_three_presses_make_the_combo(play):
    script = "0 request attack; 20 print; 150 request attack; 170 print; 330 request attack; 350 print; 1500 print"
    assert [line["action"] for line in play("fighter", script)] == ["jab", "cross", "high-kick", "idle"]


@pytest.mark.parametrize("pressed, then", [(20, "fall"), (260, "flying-kick"), (380, "fall")])
def test_the_flying_kick_opens_only_at_the_top_of_the_jump(play, pressed, then):
    assert play("fighter", f"0 request jump; {pressed} request attack; 500 print")[0]["action"] == then


def test_the_super_jump_goes_twice_as_high_and_both_land(play):
    jump = play("fighter", "0 request jump; 350 print; 600 collide ground; 600 print")
    super_jump = play("fighter", "0 request super-jump; 510 print")
    assert jump[0]["z"] > 40 and super_jump[0]["z"] == pytest.approx(2 * jump[0]["z"])
    assert jump[1]["action"] == "land"


@pytest.mark.parametrize("name", ["fighter", "adventurer", "guard"])
def test_a_throw_lets_go_of_one_projectile(play, name):
    assert [line["event"] for line in play(name, "0 request throw; 1000 print", "event")] == ["projectile"]


@pytest.mark.parametrize("name", ["adventurer", "guard"])
def test_the_patrol_comes_back_to_where_it_began(play, name):
    side = 3 * 8 * 90 + 600
    corner, home = play(name, f"0 start patrol; {2 * side - 1} print; {4 * side - 1} print")
    assert (corner["x"], corner["y"]) == pytest.approx((84, 84))
    assert (home["x"], home["y"]) == pytest.approx((0, 0), abs=0.01)


@pytest.mark.parametrize("name, facing, way", [("adventurer", 1, (0, 1)), ("guard", 2, (0, 0.5)), ("fighter", 1, (-1, 0))])
def test_the_planted_foot_stays_put_on_screen(cli, sample, tmp_path, name, facing, way):
    frames = json.loads(sample(name).read_text())["actions"][1]["frames"]
    x = y = 0
    soles = []
    for frame in (1, 2, 3) if way[0] else (0, 1):
        arguments = ["--action", "walk", "--facing", facing, "--frame", frame, "--size", "96x96", "--origin", "48,80"]
        cli("render", sample(name), *arguments, "-o", tmp_path / "pose.png")
        alpha = Image.open(tmp_path / "pose.png").getchannel("A")
        bottom = alpha.getbbox()[3]
        x += frames[frame]["offset"][0] * way[0]
        y += frames[frame]["offset"][0] * way[1]
        soles.append((x + alpha.crop((0, bottom - 1, 96, bottom)).getbbox()[0], y + bottom))
    for sole in soles[1:]:
        assert sole == pytest.approx(soles[0], abs=0.5)


@pytest.mark.parametrize("script, action", [
    ("0 stick 0 1; 50 stick 1 1; 100 stick 1 0; 150 press attack", "fireball"), ("0 stick 1 0; 150 press attack", "jab"),
    ("0 press heavy; 399 lift heavy", "cross"), ("0 press heavy; 400 lift heavy", "smash"),
    ("0 stick 0 1; 400 press heavy", "uppercut"), ("0 press block", "block"), ("0 press block; 400 lift block", "idle"),
    ("0 face 100; 0 stick -1 0", "retreat")])
def test_the_fighters_special_moves(play, script, action):
    assert play("fighter", script + "; 420 print")[0]["action"] == action


def test_a_fireball_crosses_the_stage_and_a_launcher_lifts(cli, sample, tmp_path):
    actors = [{"id": id, "character": str(sample("fighter")), "at": [x, 0], "team": x} for id, x in (("a", 1), ("b", 200), ("c", 170))]
    actors[2]["region"] = 1
    actors.append(actors[2] | {"id": "d", "at": [200, 0], "team": 2})
    (tmp_path / "a.pantin-scene").write_text(json.dumps({"format": "pantin-scene", "version": 1, "actors": actors}))
    (tmp_path / "script").write_text("0 @a request fireball\n0 @c play uppercut\n500 @d print\n1500 @b print\n")
    trace = cli("simulate", tmp_path / "a.pantin-scene", "--script", tmp_path / "script").stdout
    launched, burnt = (line for line in map(json.loads, trace.splitlines()) if "health" in line)
    assert (launched["action"], launched["z"]) == ("tumble", pytest.approx(400**2 / 2400, abs=2))
    assert burnt["health"] == 100 - 12


def test_the_platformer_jumps_as_high_as_the_button_is_held_and_once_more(play):
    def height(script):
        return play("platformer", script)[0]["z"]

    assert height("0 press jump; 350 print") == pytest.approx(420**2 / 2400)
    assert height("0 press jump; 0 lift jump; 157.5 print") == pytest.approx((0.45 * 420) ** 2 / 2400)
    twice = "0 press jump; 350 lift jump; 350 press jump; 650 lift jump; 650 press jump; "
    assert height(twice + "750 print") == pytest.approx(73.5 + 360**2 / 2400 - 6)
    [landed] = play("platformer", twice + "2000 print")
    assert (landed["action"], landed["z"], landed["variables"]) == ("idle", 0, {"air jumps": 1, "dashes": 1})


def test_the_platformer_dashes_level_and_once_in_the_air(play):
    dashed, falling = play("platformer", "0 press jump; 350 press dash; 540 print; 550 press dash; 640 print")
    assert (dashed["x"], dashed["z"]) == pytest.approx((60, 73.5))
    assert (falling["action"], falling["x"], falling["z"]) == ("fall", pytest.approx(60), pytest.approx(67.5))


def test_the_hero_lands_on_a_platform_of_the_scene(cli, top, tmp_path):
    (tmp_path / "script").write_text("0 @hero stick 1 0\n100 @hero press jump\n500 @hero stick 0 0\n1500 print\n")
    trace = cli("simulate", top / "data/samples/scenes/platforms.pantin-scene", "--script", tmp_path / "script").stdout
    heights = {line["id"]: line["z"] for line in map(json.loads, trace.splitlines()) if "health" in line}
    assert heights == {"hero": 60, "rival": 0, "lookout": 116}


def test_a_gamepad_jumps_with_a_and_has_a_button_for_each_key_whatever_the_names(cli, sample, tmp_path):
    project = shutil.copytree(sample("platformer").parent, tmp_path / "art") / "platformer.pantin"
    data = json.loads(project.read_text().replace('"jump"', '"Jump"'))
    project.write_text(json.dumps(data | {"commands": [{"name": "dash", "steps": ["forward", "forward"]}]}))
    cli("export", project, "-o", tmp_path, "--format", "web")
    page = json.loads((tmp_path / "platformer.html").read_text().split('application/json">')[1].split("</script>")[0])
    assert {key["input"]: key["button"] for key in page["keys"]} == {"Jump": 0, "attack": 2, "dash": 1}
    assert [name for name, _ in page["sounds"]] == ["footstep.wav"]


def test_the_footstep_is_a_short_audible_sound(sample):
    with wave.open(str(sample("guard").with_name("footstep.wav"))) as sound:
        assert 0.02 < sound.getnframes() / sound.getframerate() < 0.2
        assert max(memoryview(sound.readframes(sound.getnframes())).cast("h")) > 1000


@pytest.mark.parametrize("name", ["fighter", "platformer"])
def test_the_generator_draws_what_is_committed(build, sample, tmp_path, name):
    subprocess.run([build / "data/samples/draw-samples", tmp_path, name], check=True, timeout=300)
    assert filecmp.cmp(tmp_path / name / f"{name}.pantin", sample(name), shallow=False)
    for sheet in sample(name).parent.glob("*.png"):
        assert Image.open(tmp_path / name / sheet.name).tobytes() == Image.open(sheet).tobytes(), sheet.name


def test_the_robot_is_as_drawn_and_walks_as_far_as_its_held_feet(cli, build, sample, tmp_path):
    subprocess.run([build / "data/samples/draw-samples", tmp_path, JOINTED], check=True, timeout=300)
    assert filecmp.cmp(tmp_path / "robot/robot.pantin", sample(JOINTED), shallow=False)
    # Each foot goes from 14 px ahead to 14 px behind.
    steps = cli("footlock", tmp_path / "robot/robot.pantin", "--action", "walk").stdout
    assert (steps.count("pinned"), "slip before: 0.00" in steps) == (16, True)
    assert float(steps.split("cycle: ")[1].split()[0]) == pytest.approx(56, abs=0.1)
