"""Turned pixel art is crisp and turned smooth art is blended, in a rendered pose and in an export alike."""

import json

import pytest
from PIL import Image, ImageChops, ImageDraw

COLOURS = {(0, 0, 0, 0), (250, 40, 10, 255), (10, 40, 250, 255)}


def project(folder, smooth, rotation=30, **more):
    art = Image.new("RGBA", (32, 32))
    ImageDraw.Draw(art).ellipse((4, 8, 27, 20), (250, 40, 10, 255), (10, 40, 250, 255))
    (art.resize((50, 50), Image.BICUBIC).crop((0, 8, 32, 40)) if smooth else art).save(folder / "art.png")
    still = {"source": "s", "size": [32, 32], "origin": [15, 30]}
    layer = {"name": "l", "rotation": rotation, "parts": [{"name": "default", "stills": [still]}]}
    text = {"format": "pantin", "version": 2, "name": "p", "sources": [{"name": "s", "path": "art.png"}], "layers": [layer]}
    (folder / "p.pantin").write_text(json.dumps(text | more | {"actions": [{"name": "a", "frames": [{"duration": 100}]}]}))
    return folder / "p.pantin"


def render(cli, path):
    cli("render", path, "-o", path.with_name("out.png"))
    picture = Image.open(path.with_name("out.png")).convert("RGBA")
    return picture.crop(picture.getbbox())


@pytest.mark.parametrize(
    ("smooth", "settings", "blended"),
    [(False, {}, False), (True, {}, True), (False, {"filter": "smooth"}, True), (True, {"filter": "crisp"}, False), (True, {"rotation": 90}, False)],
)
def test_only_smooth_art_gains_colours_when_turned(cli, tmp_path, smooth, settings, blended):
    turned = render(cli, project(tmp_path, smooth, **settings))
    drawn = set(Image.open(tmp_path / "art.png").getdata()) | COLOURS
    assert (not set(turned.getdata()) <= drawn) == blended
    assert min(max(pixel[:3]) for pixel in turned.getdata() if pixel[3] > 60) > 100, "clear pixels darken no edge"


@pytest.mark.parametrize("smooth", [False, True])
def test_exports_draw_it_the_same(cli, tmp_path, smooth):
    path = project(tmp_path, smooth)
    own = render(cli, path)
    cli("export", path, "--format", "runtime", "-o", tmp_path / "game")
    cli("export", path, "--format", "apng", "-o", tmp_path / "movie")
    movie = Image.open(next((tmp_path / "movie").glob("*.png"))).convert("RGBA")
    assert movie.crop(movie.getbbox()).tobytes() == own.tobytes()
    packed = render(cli, tmp_path / "game/p.pchar")
    assert packed.size == own.size
    assert max(high for _, high in ImageChops.difference(packed, own).getextrema()) <= 1
