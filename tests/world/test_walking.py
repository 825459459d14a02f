"""The floor and the stick are the same in a scene as for a character alone."""

import json

import pytest

IDLE = {"name": "idle", "loop": True, "branches": ["*"], "frames": [{"duration": 200}]}
WALK = {"name": "walk", "loop": True, "branches": ["*"], "frames": [{"duration": 100, "offset": [6, 0, 0]}]}
HOP = {"name": "hop", "onCollision": {"ground": "land"},
       "frames": [{"duration": 100, "offset": [0, 0, 10]}, {"duration": 100, "offset": [0, 0, -10]}]}
LAND = {"name": "land", "frames": [{"duration": 50, "events": ["thud"]}]}


@pytest.fixture
def simulate(cli, tmp_path):
    def run(script, actors=None, options=(), **keys):
        path = tmp_path / "a.pantin"
        path.write_text(json.dumps({"format": "pantin", "version": 1, "maxFacing": 4, "actions": [IDLE, WALK, HOP, LAND], **keys}))
        if actors:
            path = tmp_path / "a.pantin-scene"
            actors = [{"character": "a.pantin", **actor} for actor in actors]
            path.write_text(json.dumps({"format": "pantin-scene", "version": 1, "actors": actors}))
        (tmp_path / "script").write_text(script if actors else "0 floor 0\n" + script)
        return [json.loads(line) for line in cli("simulate", path, "--script", tmp_path / "script", *options).stdout.splitlines()]

    return run


PLACES = [{}, {"options": ["--step", 7]}, {"actors": [{"id": "a"}]}]


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("motion, landing", [("stepped", 100), ("smooth", 200)])
def test_a_hop_that_comes_back_to_the_floor_lands(simulate, place, motion, landing):
    trace = simulate("0 play hop\n1000 print\n", motion=motion, **place)
    assert [line["t"] for line in trace if "event" in line] == [landing]
    assert (trace[-1]["action"], trace[-1]["z"]) == ("land", 0)


@pytest.mark.parametrize("place", PLACES)
def test_the_stick_walks_and_stops(simulate, place):
    trace = simulate("0 stick 0 -0.5\n250 print\n250 stick 0 0\n900 print\n", **place)
    assert [(line["action"], line["x"], line["y"]) for line in trace if "x" in line] == [("walk", 0, -18), ("idle", 0, -18)]


@pytest.mark.parametrize("team, state", [(0, "alert"), (2, "calm")])
def test_a_guard_notices_a_player_who_is_not_of_its_team(simulate, team, state):
    brain = {"states": [{"name": "calm", "transitions": [{"when": "nearer", "value": 80, "to": "alert"}]}, {"name": "alert"}]}
    actors = [{"id": "hero", "player": True, "team": team}, {"id": "guard", "at": [50, 0], "team": team}]
    assert simulate("500 @guard print\n", actors, brain=brain)[-1]["state"] == state
