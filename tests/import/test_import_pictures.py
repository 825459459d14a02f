"""Animated GIF, PNG and WebP, BMP and JPEG, and XML atlases. Pillow writes the files."""

import io
import struct

import pytest
from PIL import Image

from art_files import BLUE, CLEAR, GREEN, RED, figure, picture
from imported import difference, project  # noqa: F401 (a fixture)

ANIMATED = {"gif": {"format": "GIF", "disposal": 2}, "png": {"format": "PNG"}, "webp": {"format": "WEBP", "lossless": True}}


def saved(frames, **options):
    data = io.BytesIO()
    frames[0].save(data, **({"save_all": True, "append_images": frames[1:]} if frames[1:] else {}), **options)
    return data.getvalue()


def moved(number):
    image = Image.new("RGBA", (16, 16))
    image.paste(figure(number), (number, 0))
    return image


@pytest.mark.parametrize("kind", ANIMATED)
def test_each_animation_is_an_action_with_its_own_timing_and_is_followed(project, kind):
    frames = [moved(n) for n in range(3)]
    walk = project.write(f"walk é.{kind.upper()}", saved(frames, duration=[50, 120, 80], **ANIMATED[kind]))
    project.make(walk, project.write(f"die.{kind}", saved(frames[:2], duration=70, **ANIMATED[kind])), "--origin", "0,0")
    assert [frame["duration"] for frame in project.actions["walk é"]["frames"]] == [50, 120, 80]
    assert project.actions["walk é"]["loop"] and not project.actions["die"].get("loop")
    assert [difference(project.render("walk é", n, (16, 16)), frames[n]) for n in range(3)] == [0, 0, 0]
    project.write(walk.name, saved([*frames, moved(3)], duration=[50, 120, 80, 90], **ANIMATED[kind]))
    assert difference(project.render("walk é", 3, (16, 16)), moved(3)) == 0


def test_a_lone_animation_is_named_for_its_file_and_no_delay_means_the_usual_one(project):
    project.make(project.write("run.gif", saved([moved(0), moved(1)], duration=0, **ANIMATED["gif"])))
    assert [frame["duration"] for frame in project.actions["run"]["frames"]] == [100, 100]


def gif_patch(x, index, disposal):
    """One pixel of colour `index`."""
    codes = 4 | index << 3 | 5 << 6
    return (struct.pack("<3sBHBB", b"!\xf9\4", disposal << 2, 5, 0, 0)
            + struct.pack("<c4HBBBHB", b",", x, 0, 1, 1, 0, 2, 2, codes, 0))


def test_a_gif_keeps_clears_or_restores_each_patch(project):
    palette = b"".join(bytes(colour[:3]) for colour in (RED, GREEN, BLUE, RED))
    patches = [gif_patch(0, 0, 1), gif_patch(0, 1, 3), gif_patch(1, 2, 2), gif_patch(2, 1, 1)]
    project.make(project.write("a.gif", struct.pack("<6sHHBH", b"GIF89a", 3, 1, 0x81, 0) + palette + b"".join(patches) + b";"),
                 "--origin", "0,0")
    assert [project.row(n, 3, "a") for n in range(4)] == [
        [RED, CLEAR, CLEAR], [GREEN, CLEAR, CLEAR], [RED, BLUE, CLEAR], [RED, CLEAR, GREEN]]


def test_an_apng_leaves_out_its_cover_picture_and_blends_where_told(project):
    frames = [picture([[BLUE, BLUE]]), picture([[RED, CLEAR]]), picture([[CLEAR, GREEN]])]
    project.make(project.write("a.png", saved(frames, format="PNG", default_image=True, blend=1, duration=40)), "--origin", "0,0")
    assert [project.row(n, 2, "a") for n in range(project.lengths["a"])] == [[RED, CLEAR], [RED, GREEN]]


@pytest.mark.parametrize("kind, options, error", [
    ("bmp", {}, 0), ("gif", {"interlace": True}, 0), ("webp", {"lossless": True}, 0), ("jpeg", {"quality": 100, "subsampling": 0}, 4)])
def test_stills_serve_as_sheets_and_as_numbered_frames(project, kind, options, error):
    cells = [Image.new("RGB", (16, 16), (30, 60 * n, 200 - 80 * n)) for n in range(3)]
    sheet = Image.new("RGB", (48, 16))
    for n, cell in enumerate(cells):
        cell.paste((250, 250, 0), (0, 0, 8, 8))
        sheet.paste(cell, (16 * n, 0))
        project.write(f"frames/walk{n}.{kind}", saved([cell], format=kind, **options))
    for art in ([project.write(f"walk.{kind}", saved([sheet], format=kind, **options)), "--cell", "16x16"], [project.folder / "frames"]):
        project.path.unlink(missing_ok=True)
        project.make(*art, "--origin", "0,0")
        assert project.lengths == {"walk": 3}
        assert difference(project.render("walk", 2, (16, 16)), cells[2]) <= error


def test_a_preview_beside_numbered_frames_is_left_out(project):
    for n in range(3):
        project.write(f"hero/walk{n}.png", figure(n))
    project.write("hero/preview.gif", saved([moved(0), moved(1)], **ANIMATED["gif"]))
    project.make(project.folder / "hero")
    assert project.lengths == {"walk": 3}


@pytest.mark.parametrize("kind", [*ANIMATED, "bmp", "jpeg"])
def test_a_picture_that_is_cut_short_is_refused(project, kind):
    noise = [Image.frombytes("RGB", (32, 32), bytes((n + i * i) % 251 for i in range(3072))) for n in range(3)]
    data = saved(noise, **ANIMATED[kind]) if kind in ANIMATED else saved(noise[:1], format=kind)
    message = project.refuse(project.write(f"short.{kind}", data[:-40]))
    assert f"short.{kind}" in message and "cut short" in message


def test_an_animation_past_the_limits_is_refused(project):
    def gif(side, frames):
        return struct.pack("<6sHHBH", b"GIF89a", side, side, 0x81, 0) + bytes(12) + gif_patch(0, 0, 1) * frames + b";"

    assert "limit" in project.refuse(project.write("wide.gif", gif(40000, 2)))
    assert "limit of 4096 frames" in project.refuse(project.write("long.gif", gif(1, 4097)))


def atlas(project, textures, image="sheet.png"):
    project.write("hero.png", picture([[RED, GREEN, BLUE], [CLEAR, RED, GREEN]]))
    return project.write("hero.XML", f'\ufeff<?xml version="1.0"?>\r\n<!-- x -->\r\n<TextureAtlas imagePath="{image}">\r\n{textures}</TextureAtlas>')


def test_an_xml_atlas_restores_trimmed_and_turned_frames_about_their_pivot(project):
    frame = 'frameWidth="4" frameHeight="2"'
    project.make(atlas(project, f'<SubTexture name="a &amp; b0010" x="2" y="0" width="1" height="2" rotated="true" frameX="-2" {frame}/>'
                                f'<SubTexture name="a &amp; b0009" x="0" y="0" width="2" height="1" frameX="-1" frameY="-1" {frame}'
                                ' pivotX="1" pivotY="0.0"/>'))
    assert project.lengths == {"a & b": 2}
    poses = [list(project.render("a & b", n, (4, 2), origin=(1, 0)).getdata()) for n in (0, 1)]
    assert poses == [[CLEAR] * 5 + [RED, GREEN, CLEAR], [CLEAR, CLEAR, BLUE, GREEN] + [CLEAR] * 4]


@pytest.mark.parametrize("textures, cause", [
    ('<SubTexture name="far" x="3" y="0" width="1" height="1"/>', "far: 1×1 pixels at 3, 0 lie outside"),
    ('<SubTexture name="a" width="1,5" height="1"/>', "line 4"), ("", "not an atlas"), ("<a>" * 99, "limit")])
def test_a_bad_xml_atlas_is_refused_with_its_place(project, textures, cause):
    message = project.refuse(atlas(project, textures))
    assert "hero.XML" in message and cause in message
