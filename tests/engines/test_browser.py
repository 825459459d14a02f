"""Phaser, PixiJS and the web page, in headless Chromium."""

import base64
import functools
import http.server
import io
import json
import shutil
import threading
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import dyed
import lopsided

HERE = Path(__file__).resolve().parent


@pytest.fixture
def site(tmp_path):
    """Serves the test's folder, with this one's pages and engines in it."""
    for name in ("phaser.html", "pixi.html", "node_modules"):
        (tmp_path / name).symlink_to(HERE / name)
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def pixels(data_url):
    return np.array(Image.open(io.BytesIO(base64.b64decode(data_url.split(",")[1]))).convert("RGBA"))


@pytest.mark.parametrize("page, options", [
    ("phaser.html#phaser", []), ("phaser.html#phaser4", []), ("pixi.html", []), ("pixi.html", ["--page-size", 54])])
def test_an_engine_shows_each_frame_in_its_place_for_its_time(export, run, site, page, options):
    export("aseprite-json", *options)
    played = json.loads(run("node", HERE / "browser.js", f"{site}/{page}"))
    assert list(played) == [name for name, _, _ in lopsided.CLIPS]
    for name, action, facing in lopsided.CLIPS:
        ends = np.cumsum([frame["duration"] for frame in played[name]])
        assert np.abs(ends - np.cumsum(lopsided.durations(action))).max() <= 1.5  # whole ms, in steps of 1 ms
        for number, (frame, (_, _, step)) in enumerate(zip(played[name], lopsided.ACTIONS[action], strict=True)):
            expected = lopsided.on_black(lopsided.pose(action, number, facing))
            assert np.abs(pixels(frame["picture"])[..., :3] - expected).max() <= 2, (name, number)
            assert frame["motion"] == [-step if facing else step, 0]


def shows(screen, pose):
    """Whether the pose's solid pixels are somewhere on the screen."""
    rows, columns = np.nonzero(pose[..., 3] == 255)
    starts = np.argwhere((screen == pose[rows[0], columns[0]]).all(2)) - (rows[0], columns[0])
    return any(np.array_equal(screen[rows + y, columns + x], pose[rows, columns]) for y, x in starts)


def test_the_web_page_plays_from_a_file(export, run):
    [page] = export("web").glob("[!.]*")
    seen = json.loads(run("node", HERE / "browser.js", page.as_uri(), HERE / "play-page.js"))
    assert set(seen["requests"]) <= {"file", "data"}
    clicked, walked = seen["clicked"], seen["walked"]
    assert (clicked["action"], clicked["frame"]) == ("flicker", 2)
    assert shows(pixels(clicked["picture"]), lopsided.pose("flicker", 2, 0, "crown"))
    assert (walked["action"], walked["frame"], walked["facing"]) == ("walk", 1, 1)
    assert walked["position"][0] - clicked["position"][0] == -3 - 5 and "footstep" in walked["status"]
    assert shows(pixels(walked["picture"]), lopsided.pose("walk", 1, 1, "crown"))


def test_the_web_page_draws_palettes_from_tables(cli, run, tmp_path):
    project = dyed.write(tmp_path / "art", lambda project: project["outfits"].reverse())
    cli("export", project, "-o", tmp_path, "--format", "web", "--palettes", "tables")
    seen = json.loads(run("node", HERE / "browser.js", (tmp_path / "hero.html").as_uri(), HERE / "play-page.js"))
    assert shows(pixels(seen["clicked"]["picture"]), dyed.pose("flicker", 2, 0))


def test_names_stay_text_on_the_web_page(export, run):
    [page] = export("web", change=lopsided.with_hostile_names).glob("[!.]*")
    seen = json.loads(run("node", HERE / "browser.js", page.as_uri(), HERE / "play-page.js"))
    assert (seen["title"], seen["actions"]) == (lopsided.HOSTILE[8], lopsided.HOSTILE)


@pytest.fixture
def play_sample(cli, run, top, tmp_path):
    def play(name):
        project = shutil.copytree(top / "data/samples" / name, tmp_path / name) / f"{name}.pantin"
        project.write_text(project.read_text().replace('"key": "c"', '"key": "Shift_L"'))
        cli("export", project, "-o", tmp_path / "out", "--format", "web")
        assert not list(tmp_path.glob("out/*.wav"))
        return json.loads(run("node", HERE / "browser.js", (tmp_path / f"out/{name}.html").as_uri(), HERE / "play-samples.js"))

    return play


def test_the_web_page_plays_a_body_on_its_level_with_keys_and_a_gamepad(play_sample):
    seen = play_sample("platformer")
    assert seen["dashKey"] == "Shift"
    assert seen["hop"]["position"][2] == pytest.approx((0.45 * 420) ** 2 / 2400) and seen["hop"]["effects"] == ["dust"]
    assert seen["dashed"]["position"] == pytest.approx([60, 0, 0])
    assert seen["top"]["position"][2] == pytest.approx(73.5)
    assert (seen["landed"]["position"][2], seen["landed"]["effects"], seen["landed"]["played"]) == (60, [], [])
    assert seen["ran"]["position"] == pytest.approx([-112 + 8, 0, 0])  # half its width from the step
    assert seen["ran"]["played"] and all(0.02 < seconds < 0.2 for seconds in seen["ran"]["played"])
    assert (seen["binding"]["action"], seen["rebound"], seen["reboundJump"]["action"]) == ("idle", ["X", "Space", "RB"], "jump")


def test_the_web_page_takes_commands_and_shows_projectiles_flashes_and_boxes(play_sample):
    seen = play_sample("fighter")
    assert (seen["cast"]["action"], seen["cast"]["effects"]) == ("fireball", ["flame"])
    assert (seen["hit"]["dummy"], seen["hit"]["effects"], seen["after"]["effects"]) == ("hurt", ["burst"], [])
    assert seen["hit"]["white"] > seen["before"]["white"] + 600  # the dummy has more pixels than that at any zoom
    assert (seen["boxed"], seen["charged"]["action"]) == (2, "smash")
