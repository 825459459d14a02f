"""Bodies, levels and hits, through pantin-cli: in scripts, in scenes, in `check` and in the JSON export."""

import json

import pytest


@pytest.fixture
def hero(top):
    """It jumps at 600 px/s after 50 ms, under gravity 1800, and walks at 120 px/s. Its body is 20 by 44."""
    return json.loads((top / "tests/fixtures/runtime/hero.pantin").read_text())


@pytest.fixture
def write(tmp_path):
    def save(name, content):
        (tmp_path / name).write_text(content if isinstance(content, str) else json.dumps(content))
        return tmp_path / name

    return save


@pytest.fixture
def simulate(cli, write, hero):
    def run(script, *options, actors=None, **keys):
        path = write("hero.pantin", hero)
        if actors:
            actors = [{"character": "hero.pantin", **actor} for actor in actors]
            path = write("a.pantin-scene", {"format": "pantin-scene", "version": 2, "actors": actors, **keys})
        printed = cli("simulate", path, "--script", write("script", script.replace("; ", "\n")), *options).stdout
        return [json.loads(line) for line in printed.splitlines()]

    return run


def states(trace, *keys):
    return [tuple(line[key] for key in keys) for line in trace if "x" in line]


def action(project, name):
    return next(entry for entry in project["actions"] if entry["name"] == name)


def test_a_script_jumps_onto_a_platform_and_walks_off_it_at_any_step(simulate):
    script = ("0 floor 0; 0 platform -5 20 75; 0 press jump; 150 print; 200 variable jumps 0; 200 request jump; 700 print; "
              "700 stick 1 0; 951 stick 0 0; 2000 print")
    trace = simulate(script)
    assert states(trace, "z", "grounded", "velocity", "variables") == [
        (51, False, [0, 0, 420], {"jumps": 1}), (75, True, [0, 0, 0], {"jumps": 1}), (0, True, [0, 0, 0], {"jumps": 1})]
    assert {"t": 200, "refused": "jump", "condition": "grounded"} in trace
    contacts = [(line["contact"], line["t"]) for line in trace if "contact" in line]
    assert contacts == [("apex", pytest.approx(383.333)), ("ground", 550), ("ledge", pytest.approx(950, abs=0.02)),
                        ("ground", pytest.approx(950 + 1000 * (75 / 900) ** 0.5, abs=0.03))]
    assert simulate(script, "--step", "7.3") == trace


def test_a_body_has_a_floor_until_a_script_says_otherwise(simulate):
    assert states(simulate("0 press jump; 900 print; 900 floor null; 1000 print"), "z") == [(0,), (-9,)]


def test_a_scene_and_a_script_land_a_smooth_drawn_fall_at_the_same_tick(simulate, hero):
    hero.clear()
    hero.update(format="pantin", version=1, actions=[
        {"name": "idle", "frames": [{"duration": 100, "events": ["down"]}]},
        {"name": "hop", "next": "fall", "frames": [{"duration": 100, "offset": [0, 0, 13]}]},
        {"name": "fall", "motion": "smooth", "onCollision": {"ground": "idle"}, "frames": [{"duration": 100, "offset": [10, 0, -40]}]}])
    for trace in (simulate("0 floor 0; 0 play hop; 500 print"), simulate("0 play hop; 500 print", actors=[{"id": "a"}])):
        assert [line["t"] for line in trace if "event" in line] == [0, 132.5] and states(trace, "x") == [(3.25,)]


def test_scenes_have_solids_and_a_jump_over_an_actor_does_not_shove_it(simulate):
    actors = [{"id": "a", "at": [-24, 0]}, {"id": "b", "at": [30, 0], "faces": "a"}, {"id": "c", "at": [-200, 0], "z": 90}]
    solids = [{"at": [150, 300], "size": [20, 300]}, {"at": [-210, 30], "size": [20, 0], "oneWay": True}]
    trace = simulate("0 @b print; 0 @a stick 1 0; 50 @a press jump; 3000 print", actors=actors, solids=solids)
    assert states(trace, "id", "x", "z", "facing") == [("b", 30, 0, 1), ("a", 140, 0, 0), ("b", 30, 0, 0), ("c", -200, 30, 0)]
    assert not [line for line in trace if line.get("report") == "contact"]


@pytest.mark.parametrize(("direction", "guards", "reports", "x"), [
    (0, True, [("damage", 7)], 35 + 6), (180, False, [("damage", 7)], 35 + 6), (180, True, [("blocked", None), ("damage", 1)], 35 + 1.5)])
def test_scenes_use_the_hit_data(simulate, direction, guards, reports, x):
    actors = [{"id": "a"}, {"id": "b", "at": [35, 0], "direction": direction}]
    trace = simulate("0 @b press block; " * guards + "0 @a press attack; 60 print; 1000 @b print", actors=actors)
    assert [(line["report"], line.get("value")) for line in trace if "report" in line] == reports
    assert [line["hitStop"] for line in trace if "hitStop" in line] == [40, 40]
    assert states(trace, "x", "health")[-1] == (x, 100 - reports[-1][1])


def test_a_projectile_needs_no_entry_in_the_scene_and_stops_at_what_it_meets(simulate):
    actors = [{"id": "a"}, {"id": "b", "at": [100, 0]}, {"id": "c", "at": [200, 0]}]
    trace = simulate("0 @a play throw; 1000 @a solid 50 60 0 99; 1000 @a play throw; 3000 print", actors=actors)
    assert [(line["id"], line["report"], line.get("other")) for line in trace if "report" in line] == [
        ("a", "spawned", None), ("b", "damage", "a"), ("a", "spawned", None)]
    assert states(trace, "health") == [(100,), (95,), (100,)]


def test_the_json_export_holds_the_new_keys(cli, write, hero, tmp_path):
    cli("export", write("hero.pantin", hero), "--format", "json", "-o", tmp_path / "out")
    dump = json.loads((tmp_path / "out/hero.json").read_text())
    assert all(dump[key] == hero[key] for key in ("body", "variables", "commands"))
    jump, flip = action(dump, "jump"), action(dump, "flip")["frames"][0]
    assert (jump["releaseCut"], jump["gravityScale"], action(dump, "dart")["gravityScale"]) == (0.5, 1, 0)
    assert (flip["launch"], flip["changes"]) == ([0, 0, 360], [{"variable": "jumps", "add": -1}])
    assert jump["branches"][1]["when"] == action(hero, "jump")["branches"][1]["when"]
    assert action(hero, "charge")["branches"][0].items() <= action(dump, "charge")["branches"][0].items()
    fist = action(hero, "jab")["frames"][1]["poses"][0]["boxes"][1]
    assert {**fist, "custom": {"sparks": 3}} == {**action(dump, "jab")["frames"][1]["poses"][0]["boxes"][1], "sparks": 3}


def when(*conditions):
    return lambda project: action(project, "fall")["branches"][0].update(when=list(conditions))


@pytest.mark.parametrize(("change", "status", "message"), [
    (lambda p: p["body"].pop("gravity"), 1, "body.gravity: this is missing"),
    (lambda p: p["body"].update(max_fall=3), 1, "must be spelt “maxFall”"),
    (lambda p: action(p, "jump").update(releaseCut=2), 1, "actions[5].releaseCut"),
    (when("flying"), 1, "when[0]: expected one of: grounded, airborne"),
    (when({"variable": "jumps"}), 1, "needs atLeast or atMost"),
    (when({"variable": "wings", "atMost": 1}), 1, "there is no variable called “wings”"),
    (lambda p: action(p, "flip")["frames"][0]["changes"][0].update(to=1), 1, "exactly one of add and to"),
    (lambda p: action(p, "charge")["branches"][0].update(on="a"), 1, "on or lifted, not both"),
    (lambda p: action(p, "charge")["branches"][0].pop("lifted"), 1, "heldFor needs lifted"),
    (lambda p: p["commands"][0].update(steps=[]), 1, "commands[0].steps"),
    (lambda p: p["layers"][0]["parts"].pop(), 1, "no item or part called “halberd”"),
    (lambda p: p["body"].update(bounce=1), 0, "the key “bounce” means nothing"),
    (lambda p: action(p, "fall").pop("onCollision"), 0, "“fall” is a fall with no landing"),
    (lambda p: action(p, "fall")["frames"][0].update(offset=[0, 0, -4]), 0, "“fall” is a looping fall without fixedSpeed"),
    (when("airborne", "grounded"), 0, "can never hold together"),
    (when({"down": "up"}, {"down": "down-back"}), 0, "can never hold together"),
    (when({"variable": "jumps", "atLeast": 1, "atMost": 0}), 0, "can never hold together"),
    (when({"variable": "jumps", "atLeast": 2}), 0, "no change takes “jumps” above 1"),
])
def test_check_names_the_fault(cli, write, hero, change, status, message):
    change(hero)
    result = cli("check", write("hero.pantin", hero), status=status)
    assert (result.stdout + result.stderr).count(message) == 1


def test_a_sound_hero_has_no_warnings(cli, write, hero):
    result = cli("check", write("hero.pantin", hero))
    assert "actions[" not in result.stdout + result.stderr


def test_version_1_keys_of_the_same_names_do_nothing(simulate, hero):
    hero.update(version=1)
    action(hero, "block")["frames"][0].pop("poses")
    [line] = [line for line in simulate("0 play jump; 100 print") if "x" in line]
    assert line["z"] == 0 and "velocity" not in line
