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
from engine_art import listing

HERE = Path(__file__).resolve().parent


@pytest.fixture
def site(tmp_path):
    """Serves the test's folder, with this one's pages and engines in it."""
    for name in ("phaser.html", "pixi.html", "views.html", "node_modules"):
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


@pytest.mark.parametrize("engine", ["phaser", "phaser4", "pixi"])
def test_an_engine_s_object_follows_and_draws_its_actor(cli, export, run, site, package, tmp_path, engine):
    def flashing(project):
        project["version"] = 2
        project["actions"][1]["frames"][0]["flash"] = "#402000"

    export("runtime", "--page-size", 32, change=flashing)
    cli("export", dyed.write(tmp_path / "dyed-art"), "-o", tmp_path / "dyed", "--palettes", "tables")
    (tmp_path / "pantin").symlink_to(package)
    seen = json.loads(run("node", HERE / "browser.js", f"{site}/views.html?{engine}"))
    assert (seen.pop("moved"), seen.pop("freed")) == ([48 + 5, 40], True)
    got = {name: pixels(picture)[..., :3].astype(int) for name, picture in seen.items()}

    flashed = lopsided.pose("flicker", 0, 1, "crown").astype(int)
    flashed[..., :3] = np.minimum(flashed[..., :3] + (0x40, 0x20, 0), 255)
    walking = lopsided.on_black(lopsided.pose("walk", 0, 0))
    for name, expected in {
            "walking": walking, "stepped": np.roll(lopsided.on_black(lopsided.pose("walk", 1, 0)), 5, axis=1),
            "faded": walking * (0.5, 1, 1), "mirrored": lopsided.on_black(lopsided.pose("walk", 0, 1, "crown")),
            "dyed": lopsided.on_black(dyed.pose("walk", 0, 0)),
            "sheared": np.array([np.roll(row, 2 * (y - 40) + 1, axis=0) for y, row in enumerate(walking)])}.items():
        assert np.abs(got[name] - expected).max() <= 2, name
    solid = flashed[..., 3] == 255
    assert np.abs(got["flashed"] - flashed[..., :3])[solid].max() <= 2


@pytest.mark.parametrize("page", ["web.md", "phaser.md", "pixijs.md"])
def test_the_manual_s_game_walks_stops_fights_and_changes_clothes(top, cli, run, site, package, tmp_path, page):
    game = tmp_path / "game"
    cli("export", top / "data/samples/adventurer/adventurer.pantin", "-o", game / "assets")
    (game / "node_modules").mkdir()
    for folder in (package, HERE / "node_modules/phaser", HERE / "node_modules/pixi.js"):
        (game / "node_modules" / folder.name).symlink_to(folder)
    before, after = listing(page, "html").rsplit("</script>", 1)
    (game / "index.html").write_text(f"{before}window.actors = () => [hero, foe].map((each) => each?.actor ?? each);</script>{after}")
    seen = json.loads(run("node", HERE / "browser.js", f"{site}/game/", HERE / "play-manual.js"))
    screen = pixels(seen.pop("picture"))
    Image.fromarray(screen).save(tmp_path / "screen.png")
    assert seen == {"walking": "walk", "wentRight": True, "stopped": "idle", "foe": "hurt", "hat": "wizard hat"}
    hat = np.array(Image.open(top / "data/samples/adventurer/hat-wizard-hat.png").convert("RGBA"))
    assert len({*map(tuple, hat[hat[..., 3] == 255])} & {*map(tuple, screen.reshape(-1, 4))}) >= 3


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
