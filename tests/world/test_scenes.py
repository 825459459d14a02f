"""Scenes, through pantin-cli."""

import json
import math

import pytest

WALKER = {"format": "pantin", "version": 1, "maxFacing": 4, "actions": [
    {"name": "stand", "loop": True, "frames": [{"duration": 200}]},
    {"name": "walk", "loop": True, "frames": [{"duration": 95, "offset": [6, 0, 0], "events": ["step"]}]}]}


@pytest.fixture
def scene(tmp_path):
    def write(actors, character=WALKER, **more):
        (tmp_path / "walker.pantin").write_text(json.dumps(character))
        path = tmp_path / "a.pantin-scene"
        actors = [{"character": "walker.pantin", **actor} for actor in actors]
        path.write_text(json.dumps({"format": "pantin-scene", "version": 1, "actors": actors, **more}))
        return path

    return write


@pytest.fixture
def simulate(cli, tmp_path):
    def run(path, script, *options, status=0):
        (tmp_path / "script").write_text(script)
        result = cli("simulate", path, "--script", tmp_path / "script", *options, status=status)
        return result if status else [json.loads(line) for line in result.stdout.splitlines()]

    return run


def ring(count, radius):
    points = [(radius * math.cos(2 * math.pi * i / count), radius * math.sin(2 * math.pi * i / count)) for i in range(count)]
    return [{"id": f"a{i}", "at": [x, y], "radius": 8, "goto": [-x, -y]} for i, (x, y) in enumerate(points)]


def test_a_ring_crosses_and_rests(scene, simulate):
    actors = ring(32, 150)
    last = [line for line in simulate(scene(actors), "25000 print\n") if "x" in line]
    assert [line["id"] for line in last] == [actor["id"] for actor in actors]
    for line, actor in zip(last, actors):
        assert line["action"] == "stand" and math.dist((line["x"], line["y"]), actor["goto"]) <= 8


def test_threads_steps_prints_and_exports_change_nothing(scene, simulate, cli, tmp_path):
    path = scene(ring(150, 500))
    trace = simulate(path, "1503 print\n")
    assert [line["t"] for line in trace] == sorted(line["t"] for line in trace)
    assert {"t": 95, "id": "a75", "event": "step"} in trace
    assert simulate(path, "1503 print\n", "--threads", 4, "--step", 16.667) == trace
    assert simulate(path, "7 print\n333 print\n1503 print\n")[-150:] == trace[-150:]
    cli("export", tmp_path / "walker.pantin", "-o", tmp_path)
    path.write_text(path.read_text().replace("walker.pantin", "walker.pchar"))
    assert simulate(path, "1503 print\n") == trace


def test_a_command_reaches_the_actor_that_it_names(scene, simulate):
    path = scene([{"id": "a"}, {"id": "b", "at": [0, 100]}])
    a, b = simulate(path, "0 @b goto 68 100\n0 tween alpha 0.5 10\n0 @a damage 30\n3000 print\n")[-2:]
    assert (a["x"], a["health"], a["alpha"]) == (0, 70, 0.5)
    assert (b["x"], b["health"], b["alpha"]) == (66, 100, 0.5)
    assert "script:1: the scene has no actor “c”" in simulate(path, "0 @c print\n", status=1).stderr


@pytest.mark.parametrize("actors, place, cause", [
    ([{"id": "a"}, {"id": "a"}], "actors[1].id", "Two actors"),
    ([{"id": "a", "radius": -1}], "actors[0].radius", ""),
    ([{"id": "a", "goto": [1]}], "actors[0].goto", ""),
    ([{"id": "a", "target": "nobody"}], "actors[0].target", "nobody"),
    ([{"id": "a", "character": "lost.pantin"}], "actors[0].character", "lost.pantin"),
    ([{"id": "a", "outfit": "ball gown"}], "actors[0].outfit", "ball gown"),
    ([{"id": "a", "carries": "b"}, {"id": "b"}], "actors[0].carries", "portable"),
])
def test_a_bad_scene_is_refused_with_its_place(scene, simulate, cli, actors, place, cause):
    path = scene(actors)
    for result in simulate(path, "0 print\n", status=1), cli("check", path, status=1):
        message = result.stderr + result.stdout
        assert path.name in message and place in message and cause in message and '"t"' not in message


@pytest.mark.parametrize("change, place", [
    ({"actions": WALKER["actions"][:1]}, "actors[0].goto"),
    ({"brain": {"states": [{"name": "a", "transitions": [{"to": "b", "when": "timer"}]}]}}, "brain.states[0].transitions[0]"),
    ({"brain": {"states": [{"name": "a", "transitions": [{"to": "a", "when": "signal"}]}]}}, "brain.states[0].transitions[0]"),
    ({"brain": {"states": [{"name": "a", "does": "activity"}]}}, "brain.states[0]"),
    ({"brain": {"states": [{"name": "a", "does": "dance"}]}}, "brain.states[0].does"),
])
def test_a_character_that_cannot_serve_is_refused(scene, simulate, change, place):
    path = scene([{"id": "a", "goto": [90, 0]}], {**WALKER, **change})
    assert place in simulate(path, "0 print\n", status=1).stderr


def spread(count):
    return [{"id": f"a{number}", "at": [number * 500, 0]} for number in range(count)]


def test_too_many_steps_are_refused_before_any_character_is_opened(scene, simulate):
    path = scene(spread(1000), "not a project")
    assert "walker.pantin" in simulate(path, "0 print\n9000000 print\n", status=1).stderr
    result = simulate(path, "0 print\n9000000 print\n11000000 print\n", status=1)
    assert "script:3:" in result.stderr and "1000 million" in result.stderr and not result.stdout


def test_radii_that_flicker_are_a_warning(scene, cli, tmp_path):
    scene([], {**WALKER, "brain": {"states": [
        {"name": "a", "transitions": [{"to": "b", "when": "nearer", "value": 50}]},
        {"name": "b", "transitions": [{"to": "a", "when": "farther", "value": 50}]}]}})
    result = cli("check", tmp_path / "walker.pantin")
    assert "flicker" in result.stdout + result.stderr


def reports(trace, who, kind):
    return [line for line in trace if line.get("id") == who and line.get("report") == kind]


def test_the_sample_guard_patrols_chases_strikes_and_flees(top, simulate):
    trace = simulate(top / "data/samples/scenes/guard.pantin-scene", "0 @hero goto 90 50\n9000 @guard damage 60\n10000 print\n")
    states = [line["name"] for line in reports(trace, "guard", "state")]
    assert states[:3] == ["patrol", "chase", "strike"] and "flee" in states
    assert reports(trace, "hero", "damage")[0]["other"] == "guard"


def test_the_sample_guard_chases_a_ghost_but_cannot_hurt_it(top, simulate):
    trace = simulate(top / "data/samples/scenes/realms.pantin-scene", "0 @ghost goto 90 50\n9000 print\n")
    assert "strike" in [line["name"] for line in reports(trace, "guard", "state")]
    assert not reports(trace, "ghost", "damage")


def test_the_sample_crowd_gets_across(top, simulate):
    trace = simulate(top / "data/samples/scenes/square.pantin-scene", "".join(f"{t} print\n" for t in range(0, 30000, 500)))
    places = {}
    for line in trace:
        if "x" in line:
            places.setdefault(line["id"], []).append((line["x"], line["y"]))
    assert len(places) == 28
    for way in places.values():
        assert min(math.dist(point, (-way[0][0], -way[0][1])) for point in way) < 40


def test_the_sample_pot_can_be_thrown_at_the_dummy(top, simulate):
    trace = simulate(top / "data/samples/scenes/carry.pantin-scene", "0 @hero pickup pot\n100 @hero throw 220\n2000 print\n")
    assert reports(trace, "dummy", "damage")[0]["other"] == "pot"
    assert trace[-1]["carrier"] == "porter"


def grid(count, gap):
    return [{"id": str(i), "at": [i % 50 * gap, i // 50 * gap]} for i in range(count)]




@pytest.mark.parametrize("walls, script", [(0, "0 print\n6000000 print\n"), (4000, "0 print\n2000000 print\n")], ids=["long", "walled"])
def test_a_scene_that_would_run_for_hours_is_refused_before_it_starts(scene, simulate, walls, script):
    path = scene(grid(2000, 100), WALKER, walls=[{"at": [-2000, 0], "size": [999, 999]}] * walls)
    result = simulate(path, script, status=1)
    assert "script:2:" in result.stderr and "limit" in result.stderr and not result.stdout


def test_one_actors_settings_are_checked_apart_from_the_others(scene, simulate):
    path = scene(grid(2, 100))
    assert simulate(path, "0 @0 set maxSpeed 5\n0 @1 set minSpeed 9\n") == []
    assert "script:2:" in simulate(path, "0 set maxSpeed 5\n0 @1 set minSpeed 9\n", status=1).stderr


def test_a_scene_finds_its_characters_and_actors_as_another_system_spells_them(scene, simulate):
    path = scene([{"id": "Zo\u00e9", "at": [3, 4], "character": ".\\Walker.PANTIN"}])
    assert [(line["id"], line["x"]) for line in simulate(path, "0 @Zoe\u0301 print\n")] == [("Zo\u00e9", 3)]
