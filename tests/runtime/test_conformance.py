"""The runtime against the conformance cases, and against a second reading of the rules on random characters."""

import json
import os
import random
from pathlib import Path

import pytest
import rules
from traces import assert_same_trace, read_trace

CASES = sorted((Path(__file__).parent.parent / "fixtures/conformance").glob("*.pantin"))
NAMES = ["idle", "walk", "jump", "chop", "hurt"]
KINDS = ["hit", "ground", "wall"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_a_case_gives_its_trace_from_the_project_and_the_export_at_any_step(cli, case, tmp_path):
    script, expected = case.with_suffix(".script"), read_trace(case.with_suffix(".trace").read_text())
    cli("export", case, "-o", tmp_path)
    whole = cli("simulate", case, "--script", script).stdout
    assert_same_trace(read_trace(whole), expected)
    assert cli("simulate", case, "--script", script, "--step", 7).stdout == whole
    assert cli("simulate", tmp_path / f"{case.stem}.pchar", "--script", script, "--step", 16.667).stdout == whole
    assert_same_trace(rules.simulate(json.loads(case.read_text()), script.read_text()), expected)


def some(chance, share, **choices):
    """Each key with that probability, with one of its choices."""
    return {key: chance.choice(values) for key, values in choices.items() if chance.random() < share}


def random_branches(chance):
    named = [{"on": "attack", "to": name, "frame": chance.randrange(2)} for name in NAMES]
    return chance.sample(NAMES + ["*", "*", "@moves"] + named, chance.randint(1, 3))


def random_action(chance, name, facings):
    frames = [
        {"duration": chance.choice([1, 20, 33.333, 50, 100, 125]), "events": [f"{name}-{index}"]}
        | some(chance, 0.7, offset=[[chance.randint(-3, 9), chance.choice([0, 1.5, -2]), chance.choice([0, 0, 4])]])
        | some(chance, 0.25, facingOffsets=[{str(chance.randrange(facings)): [5, -1, 0]}], branches=[random_branches(chance)], ignoresCollision=[True, ["hit"]])
        for index in range(chance.randint(2, 4))
    ]
    ending = chance.choice([{}, {"loop": True}, {"loop": True, "loopFrom": 1}, {"next": chance.choice(NAMES)}])
    reactions = {chance.choice(KINDS + ["*"]): chance.choice(NAMES + [None])}
    options = some(chance, 0.3, fixedSpeed=[True], lockFacing=[True], motion=["smooth", "stepped"], onCollision=[reactions])
    return {"name": name, "frames": frames} | ending | options | some(chance, 0.6, branches=[random_branches(chance)], groups=[["moves"]])


def random_activity(chance, name):
    steps = [
        {"play": chance.choice(NAMES), "times": 2},
        {"play": chance.choice(NAMES), "for": chance.choice([50, 100, 333])},
        {"turn": chance.choice([90, -45, 180, 33.3])},
        {"face": chance.randrange(0, 360, 15)},
        {"event": "cue"},
        {"tween": "alpha", "to": chance.random(), "duration": 300, "curve": chance.choice(list(rules.CURVES))},
        {"play": chance.choice(NAMES)},
    ]
    steps = chance.sample(steps, chance.randint(1, 5))
    return {"name": name, "steps": steps, "loop": chance.random() < 0.5 and any("play" in step for step in steps)}


def random_project(chance):
    facings = chance.choice([1, 2, 3, 4, 5, 7, 8, 32, 64])
    actions = [random_action(chance, name, facings) for name in NAMES]
    actions[1]["groups"] = ["moves"]
    facing_options = [{"firstFacing": chance.choice([0, 90, -22.5])}]
    if facings % 2 == 0:
        facing_options.append({"mirrored": [k for k in range(facings) if 90 < k * 360 / facings < 270]})
    return (
        {"format": "pantin", "version": 1, "maxFacing": facings}
        | chance.choice(facing_options)
        | some(chance, 0.5, pace=["cadence"], motion=["smooth"], movesOrtho=[False], inputBuffer=[50, 100], varySpeed=[0.61, -0.25])
        | some(chance, 0.5, directionRateOfChange=[50, 100], directionQuantityOfChange=[0.1, 30, 45, 360 / 7, 180])
        | some(chance, 0.3, speed=[0, 73], minSpeed=[20], maxSpeed=[60], onCollision=[{"hit": "hurt", "*": "idle"}])
        | {"actions": actions}
        | {"activities": [random_activity(chance, name) for name in ("one", "two")]}
    )


def random_script(chance):
    calls = (
        [f"{verb} {name}" for verb in ("request", "request", "hold", "play") for name in NAMES]
        + ["request attack", "hold attack", "request nothing", "release", "start one", "start two"] * 3
        + [f"collide {kind}" for kind in KINDS]
        + [f"steer {chance.randrange(-360, 720, 15) + chance.choice([0, 0, 7.5])}" for _ in range(12)]
        + [f"set varySpeed {value}" for value in (0, 0.6, -0.9, 10)]
        + ["set speed 73", "set speed null", "set minSpeed 35", "set maxSpeed 41.5", "set maxSpeed null"]
        + ["set movesOrtho true", "set movesOrtho false", "tween scale 2 450 sine", "tween rotation 720 90 accelerate"]
    )
    time, lines = 0, []
    for _ in range(200):
        time += chance.choice([0, 0, 10, 50, 50, 100, 100, 170, 400])
        lines += [f"{time} {chance.choice(calls)}", f"{time} print"]
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(int(os.environ.get("PANTIN_RANDOM_CASES", 40))))
def test_a_random_character_follows_the_rules(cli, seed, tmp_path):
    chance = random.Random(seed)
    project, script = random_project(chance), random_script(chance)
    (tmp_path / "random.pantin").write_text(json.dumps(project))
    (tmp_path / "random.script").write_text(script)
    trace = cli("simulate", tmp_path / "random.pantin", "--script", tmp_path / "random.script").stdout
    assert_same_trace(read_trace(trace), rules.simulate(project, script))
