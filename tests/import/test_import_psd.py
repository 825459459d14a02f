"""Photoshop files that the tests write themselves. The expected colours come from the blending formulas."""

import pytest

from art_files import BLUE, CLEAR, GREEN, RED
from imported import project  # noqa: F401 (a fixture)
from psd_files import PREDICTED, RAW, RLE, ZIP, group, layer, psd, tagged

SKIN, GREY = (200, 100, 50, 255), (128, 128, 128, 255)


def load(project, data, name="é a.PSD"):
    project.make(project.write(name, data), "--origin", "0,0")


def assert_near(found, expected):
    assert all(abs(a - b) <= 1 for pair in zip(found, expected, strict=True) for a, b in zip(*pair)), found


@pytest.mark.parametrize("options", [
    {"compression": RAW}, {"compression": RLE}, {"compression": ZIP}, {"compression": PREDICTED},
    {"compression": PREDICTED, "bits": 16}, {"compression": RLE, "bits": 16, "large": True}], ids=str)
def test_layers_keep_their_names_places_and_pixels_however_they_are_packed(project, options):
    load(project, psd((4, 2), layer("corps", [[RED, SKIN, BLUE], [GREEN] * 3], at=(-1, 0))
                      + layer("épée 剣", [[RED]], at=(3, 0)) + layer("off", [[BLUE]], hidden=True), **options))
    assert project.layers == ["corps", "épée 剣", "off"]
    assert list(project.render("default", 0, (4, 2)).getdata()) == [SKIN, BLUE, CLEAR, RED, GREEN, GREEN, CLEAR, CLEAR]


def test_a_group_passes_blending_through_unless_it_has_a_mode_of_its_own(project):
    shade = [layer("shade", [[GREY]], at=(x, 0), mode=b"mul ") for x in range(3)]
    load(project, psd((4, 1), layer("skin", [[SKIN] * 3]) + group("through", shade[0]) + group("apart", shade[1], mode=b"norm")
                      + group("off", shade[2], hidden=True)))
    assert_near(project.row(0, 3), [(100, 50, 25, 255), GREY, SKIN])


def test_opacity_and_fill_multiply_and_a_group_fades_as_one(project):
    load(project, psd((3, 1), layer("a", [[RED]], opacity=128, more=tagged(b"iOpa", bytes([128, 0, 0, 0])))
                      + group("both", layer("b", [[RED]], at=(1, 0)) + layer("c", [[BLUE]], at=(1, 0)), opacity=128)))
    assert_near(project.row(0, 2), [(255, 0, 0, 64), (0, 0, 255, 128)])


def test_masks_of_a_layer_and_of_its_group_both_act_unless_switched_off(project):
    masked = layer("a", [[RED] * 4], mask=(1, 0, [[128, 0]], 255, 0))
    load(project, psd((5, 1), group("g", masked, mask=(0, 0, [[255, 128, 255]], 0, 0))
                      + layer("b", [[BLUE]], at=(4, 0), mask=(4, 0, [[0]], 0, 2))))
    assert_near(project.row(0, 5), [RED, (255, 0, 0, 64), CLEAR, CLEAR, BLUE])


def test_a_clipped_layer_stays_inside_its_base_and_is_hidden_with_it(project):
    load(project, psd((5, 1), layer("back", [[GREEN]], at=(2, 0)) + layer("arm", [[SKIN, (200, 100, 50, 128)]])
                      + layer("shade", [[GREY] * 4], mode=b"mul ", clipped=True)
                      + layer("off", [[RED]], at=(4, 0), hidden=True) + layer("paint", [[BLUE]], at=(4, 0), clipped=True)))
    assert project.layers[:2] == ["back", "arm"]
    assert_near(project.row(0, 5), [(100, 50, 25, 255), (100, 50, 25, 128), GREEN, CLEAR, CLEAR])


def test_the_modes_that_only_photoshop_has(project):
    expected = {b"lbrn": (9, 37, 5), b"lLit": (73, 229, 255), b"vLit": (145, 202, 255), b"pLit": (128, 129, 245),
                b"hMix": (255, 255, 255), b"dkCl": (200, 100, 10), b"lgCl": (64, 192, 250)}
    tops = [top for x, mode in enumerate(expected) for top in layer(mode.decode(), [[(64, 192, 250, 255)]], (x, 0), mode)]
    load(project, psd((8, 1), layer("ground", [[(200, 100, 10, 255)] * 7]) + tops))
    assert_near(project.row(0, 7), [(*colour, 255) for colour in expected.values()])


def test_what_cannot_be_drawn_is_named(project):
    load(project, psd((2, 1), layer("body", [[RED]], more=tagged(b"lfx2", bytes(8))) + layer("Curves 1", more=tagged(b"curv", b"")), RAW))
    assert project.layers == ["body"]
    assert "style of “body” was left out" in project.said and "“Curves 1” is an adjustment" in project.said


def test_a_file_with_no_layers_gives_its_picture(project):
    project.make(project.write("flat.psd", psd((2, 1), [], whole=bytes([0, 0, 200, 0, 100, 0, 50, 255]))), "--origin", "0,0")
    assert project.row(0, 2) == [SKIN, BLUE]


def test_a_repainted_and_an_added_layer_are_followed(project):
    load(project, psd((3, 1), layer("a", [[RED]])))
    project.write("é a.PSD", psd((3, 1), layer("a", [[GREEN]]) + layer("b", [[BLUE]], at=(1, 0))))
    assert project.row(0, 2) == [GREEN, BLUE]


def nested(depth):
    return group("g", nested(depth - 1)) if depth else layer("a", [[RED]])


WHOLE = psd((2, 1), layer("arm", [[RED, BLUE]]))


@pytest.mark.parametrize("data, cause", [
    (b"GIF89a", "not a Photoshop file"), (WHOLE[:-9], "cut short"), (psd((1, 1), [], colour_mode=4), "convert it to RGB"),
    (psd((40000, 1), []), "limit"), (psd((1, 1), nested(70)), "nested"), (psd((1, 1), nested(1)[:-1]), "damaged"),
    (psd((1, 1), [], whole=b"\0\0\1"), "pixels of “bad”"), (WHOLE.replace(b"\x80\x01\xff\x00", b"\x80\x7f\xff\x00"), "pixels of “arm”"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_a_bad_file_is_refused_by_name(project, data, cause):
    message = project.refuse(project.write("bad.psd", data))
    assert "bad.psd" in message and cause in message
