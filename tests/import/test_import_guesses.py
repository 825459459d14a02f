"""What an import makes of art with no options, and when it says that it is unsure."""

import json

import pytest
from art_files import BLUE, GREEN, aseprite, cel, figure, layer, sheet, tags
from imported import Project, difference
from PIL import Image

ANGLES = {"right": 0, "down": 90, "left": 180, "up": 270}


@pytest.fixture
def project(cli, tmp_path):
    return Project(cli, tmp_path)


def person(facing, step=0):
    """Hair and a coat, with a face in front. The step moves a foot."""
    if facing == "left":
        return person("right", step).transpose(Image.FLIP_LEFT_RIGHT)
    image = Image.new("RGBA", (24, 24))
    image.paste((90, 50, 20, 255), (7, 3, 17, 12))
    image.paste((40, 60, 160, 255), (9, 12, 14, 19) if facing == "right" else (7, 12, 17, 19))
    image.paste((20, 20, 20, 255), (9 + step, 19, 12 + step, 22))
    if facing != "up":
        image.paste((240, 190, 150, 255), (13, 6, 19, 12) if facing == "right" else (8, 6, 16, 12))
        for x in [16] if facing == "right" else [10, 13]:
            image.paste((0, 90, 0, 255), (x, 7, x + 1, 10))
    return image


def grid(rows):
    image = Image.new("RGBA", (24 * max(map(len, rows)), 24 * len(rows)))
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            image.paste(cell, (24 * x, 24 * y))
    return image


def walk(facing, frames=3):
    return [person(facing, step) for step in range(frames)]


def faces_rightly(project, action):
    return all(difference(project.render(action, 1, (24, 24), (12, 22), angle // 90), person(facing, 1)) == 0
               for facing, angle in ANGLES.items())


def folder(project, names, picture=figure):
    for number, name in enumerate(names):
        project.write(f"art/{name}.png", picture(number))
    return project.folder / "art"


def strip(number):
    return sheet([[number, number + 1, number + 2]])


def unsure(project, *arguments):
    return project.cli("import", *arguments, "-o", project.path, "--force").stderr


def actions_now(project):
    return {action["name"]: action for action in json.loads(project.cli("info", project.path, "--json").stdout)["actions"]}


@pytest.mark.parametrize("order", ["down left right up", "up down left right", "right up left down", "down up right left"])
def test_the_facings_of_rows_are_told_from_the_face(project, order):
    assert not unsure(project, project.write("walk.png", grid([walk(facing) for facing in order.split()])))
    assert faces_rightly(project, "walk")


def test_a_block_of_rows_for_each_facing_is_several_actions(project):
    project.make(project.write("hero.png", grid([walk(facing, frames) for facing in ANGLES for frames in (4, 2)])))
    assert list(project.lengths.values()) == [4, 2] and all(faces_rightly(project, name) for name in project.actions)


def test_a_strip_is_parted_where_the_figure_turns(project):
    project.make(project.write("hero.png", grid([[cell for frames in (3, 2) for facing in ANGLES for cell in walk(facing, frames)]])))
    assert list(project.lengths.values()) == [3, 2] and all(faces_rightly(project, name) for name in project.actions)


@pytest.mark.parametrize("numbers", [(0, 1, 2, 3), (0, 90, 180, 270)])
def test_numbered_facings_are_put_in_the_order_that_the_pictures_show(project, numbers):
    for number, facing in zip(numbers, ["down", "left", "up", "right"]):
        for step in range(3):
            project.write(f"art/hero_{number}_walk{step}.png", person(facing, step))
    project.make(project.folder / "art")
    assert project.lengths == {"walk": 3} and faces_rightly(project, "walk")


@pytest.mark.parametrize("names, lengths", [
    (["p1_walk01", "p1_walk02", "p1_jump", "p1_take_hit"], {"walk": 2, "jump": 1, "take_hit": 1}),
    (["Idle/0_Golem_Idle_0", "Idle/0_Golem_Idle_1", "Dying/0_Golem_Dying_0"], {"Idle": 2, "Dying": 1}),
    (["run/tile000", "run/tile001", "dig/tile000", "preview"], {"run": 2, "dig": 1}),
    (["ann-left", "ann-right", "ann-left-walk.0", "ann-left-walk.1", "ann-right-walk.0"], {"idle": 1, "walk": 2}),
    (["air_attack_0", "air_attack_1", "air_kick_0", "idle_0"], {"idle": 1, "air_attack": 2, "air_kick": 1})])
def test_frames_make_actions_with_plain_names(project, names, lengths):
    project.make(folder(project, names))
    assert project.lengths == lengths


@pytest.mark.parametrize("names, actions, facings", [
    (["1-idle", "2-walk", "3-jump"], ["idle", "walk", "jump"], 2),
    (["Hero-Idle-Sheet", "Hero-Run-Sheet"], ["Idle", "Run"], 2),
    (["playerDown", "playerLeft", "playerUp"], ["player"], 4),
    (["down/walk", "side/walk", "up/walk", "down/dig", "side/dig", "up/dig"], ["dig", "walk"], 4),
    (["idle", "idle_left", "run", "run_left"], ["idle", "run"], 2),
    (["jump_up", "jump_down", "idle"], ["idle", "jump_down", "jump_up"], 2)])
def test_strips_make_actions_with_plain_names(project, names, actions, facings):
    project.make(folder(project, names, strip))
    assert (list(project.actions), project.json["maxFacing"], len(project.layers)) == (actions, facings, 1)


def test_the_names_can_be_kept_whole(project):
    project.make(folder(project, ["ann_idle_strip3", "ann_run_strip3"], strip), "--full-names")
    assert list(project.actions) == ["ann_idle_strip3", "ann_run_strip3"]


def test_frames_that_are_added_later_are_named_alike(project):
    project.make(folder(project, ["ann_idle0", "ann_idle1", "ann_walk0"]))
    project.write("art/ann_shot0.png", figure(7))
    assert {name: action["loop"] for name, action in actions_now(project).items()} == {"idle": True, "walk": True, "shot": False}


def test_the_sheet_of_everything_beside_strips_is_left_out(project):
    project.write("art/hero.png", sheet([[1, 2, 3]] * 3))
    project.make(folder(project, ["idle", "run", "jump"], strip))
    assert set(project.actions) == {"idle", "run", "jump"} and "hero.png" in project.said


@pytest.mark.parametrize("pattern, picture", [("{}", strip), ("dig/{}_dig", strip), ("{}/walk_0 {}/walk_1", figure)])
def test_layers_are_ordered_by_what_they_are(project, pattern, picture):
    names = [name for part in ("boots", "hair", "hat", "shadow", "skin") for name in pattern.replace("{}", part).split()]
    project.make(folder(project, names, picture))
    assert [name.removesuffix("_dig") for name in project.layers] == ["shadow", "skin", "boots", "hair", "hat"]


def test_a_group_for_each_direction_is_a_facing_even_while_it_is_hidden(project):
    layers = [chunk for name, flags in (("Down", 1), ("Side", 0), ("Up", 0))
              for chunk in (layer(name, flags, kind=1), layer("body", level=1), layer("hat", level=1))]
    cels = [chunk for group in range(3)
            for chunk in (cel(3 * group + 1, [[(group, 9, 9, 255)]], at=(0, 1)), cel(3 * group + 2, [[BLUE]]))]
    path = project.write("a.ase", aseprite((1, 2), [[*layers, *cels, tags(("walk", 0, 0, 0, 0))]]))
    project.make(path, "--origin", "0,0")
    assert project.layers == ["body", "hat"]
    for facing, group in (1, 0), (0, 1), (3, 2):
        assert list(project.render("walk", 0, (1, 2), facing=facing).getdata()) == [BLUE, (group, 9, 9, 255)]
    project.make(path, "--no-facings")
    assert len(project.layers) == 6


def test_limbs_that_are_named_for_their_sides_are_no_facings(project):
    names = ["arm left", "arm right", "hair back", "hair front"]
    project.make(project.write("a.ase", aseprite((2, 2), [[*map(layer, names), *(cel(i, [[GREEN]]) for i in range(4))]])))
    assert project.layers == names


def test_collisions_are_wired_and_a_fall_ends_only_on_the_ground(project):
    project.make(folder(project, ["idle", "run", "fall", "land", "hit", "hurt", "death"], strip))
    assert project.json["onCollision"] == {"hit": "hurt", "death": "death"}
    fall = project.actions["fall"]
    assert (fall["fixedSpeed"], fall["onCollision"], fall.get("branches", [])) == (True, {"ground": "land"}, [])
    assert "warning" not in project.cli("check", project.path).stderr


def test_art_that_looks_and_strikes_to_the_left_is_turned_round(project):
    blow = person("left")
    blow.paste(BLUE, (0, 13, 10, 15))
    project.write("art/idle.png", grid([walk("left")]))
    project.write("art/attack.png", grid([[person("left"), blow, person("left")]]))
    assert "--faces-left" in unsure(project, project.folder / "art")
    assert actions_now(project)["idle"]["drawnFacings"] == [1]
    for side, facing in ("left", 1), ("right", 0):
        assert not unsure(project, project.folder / "art", "--faces-" + side)
        assert actions_now(project)["idle"]["drawnFacings"] == [facing]


def test_a_side_view_is_doubted_only_if_it_looks_left(project):
    assert "--faces-left" in unsure(project, project.write("walk.png", grid([walk("left")])))
    assert not unsure(project, project.write("walk.png", grid([walk("right")])))


def test_frames_on_a_flat_colour_are_cut_out(project):
    project.make(folder(project, ["walk0", "walk1"], lambda n: Image.alpha_composite(Image.new("RGBA", (16, 16), "magenta"), figure(n))))
    assert difference(project.render("walk", 1, (16, 16), (8, 13)), figure(1)) == 0


def test_whole_figures_that_are_stacked_are_doubted(project):
    assert "--as" in unsure(project, folder(project, ["ann", "bob"], strip))


def test_an_exported_gif_does_not_outrank_the_art(project):
    (project.folder / "art").mkdir()
    for number in range(2):
        figure(number).save(project.folder / f"art/walk{number}.bmp")
    project.make(project.folder / "art")
    project.cli("export", project.path, "--format", "gif", "-o", project.folder / "art")
    assert list((project.folder / "art").glob("*.gif"))
    project.make(project.folder / "art")
    assert project.lengths == {"walk": 2}
