"""What an import makes of the names of files and layers, and when it says that it is unsure."""

import pytest
from art_files import BLUE, GREEN, aseprite, cel, figure, layer, sheet, tags
from imported import Project, difference
from people import actions_now, faces_rightly, grid, person, unsure, walk
from PIL import Image


@pytest.fixture
def project(cli, tmp_path):
    return Project(cli, tmp_path)


def folder(project, names, picture=figure):
    for number, name in enumerate(names):
        project.write(f"art/{name}.png", picture(number))
    return project.folder / "art"


def strip(number):
    return sheet([[number, number + 1, number + 2]])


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
    (["orcidle0", "orcidle1", "orcwalk0", "orcwalk1", "orcdeath0"], {"idle": 2, "walk": 2, "death": 1}),
    (["dead/imp_death_all_dir_1", "idle/imp_idle_1", "idle/imp_idle_2", "moving/imp_walk_1"], {"idle": 2, "death": 1, "walk": 1}),
    (["left_idle/imp_idle_left_1", "right_idle/imp_idle_right_1", "up_idle/imp_idle_up_1"], {"idle": 1}),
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
    (["impwalkleft", "impwalkup", "impwalkdown"], ["walk"], 4),
    (["Hero-Idle", "Hero-Run", "Heor-Land", "Hero-Jump"], ["Idle", "Heor-Land", "Jump", "Run"], 2),
    (["walk abajo", "walk arriba", "walk right (1)"], ["walk"], 4),
    (["ATTACK 1/attack1", "ATTACK 2/attack2", "IDLE/idle"], ["idle", "attack1", "attack2"], 2),
    (["attack", "death", "fly"], ["fly", "attack", "death"], 2),
    (["attack", "climb", "run", "walk"], ["walk", "attack", "climb", "run"], 2),
    (["_Idle", "_Run"], ["Idle", "Run"], 2),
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


def test_a_motion_that_is_run_together_with_a_name_does_not_loop(project):
    project.make(folder(project, ["orcidle0", "orcidle1", "orcattack0", "orcattack1"]))
    assert {name: action["loop"] for name, action in actions_now(project).items()} == {"idle": True, "attack": False}


def test_the_sheet_of_a_motion_beside_its_facings_is_left_out(project):
    facings = ["down", "left", "right", "up"]
    project.write("art/walk.png", grid([walk(facing) for facing in facings]))
    project.write("art/dig.png", grid([walk(facing, 2) for facing in facings]))
    for facing in facings:
        project.write(f"art/walk_{facing}.png", grid([walk(facing)]))
    project.make(project.folder / "art")
    assert project.lengths == {"dig": 2, "walk": 3} and "walk.png" in project.said
    assert faces_rightly(project, "walk") and faces_rightly(project, "dig")


def test_working_files_of_one_frame_give_way_to_the_strips_beside_them(project):
    project.write("art/cover.ase", aseprite((1, 1), [[layer("a"), cel(0, [[GREEN]])]]))
    project.make(folder(project, ["idle", "run"], strip))
    assert project.lengths == {"idle": 3, "run": 3}


def test_the_sheet_beside_strips_is_kept_if_they_are_only_extras(project):
    project.write("art/hero.png", sheet([[1, 2, 3]] * 3))
    project.make(folder(project, ["attack", "jump", "hurt"], strip))
    assert any(name.startswith("hero") for name in project.actions)


def test_a_strip_among_frames_is_left_out_if_it_repeats_them_and_else_doubted(project):
    project.write("art/walk_sheet.png", strip(0))
    art = folder(project, [f"{name}{number}" for name in ("idle", "walk") for number in range(3)])
    project.make(art)
    assert project.lengths == {"idle": 3, "walk": 3}
    project.write("art/climb.png", strip(0))
    assert "--from" in unsure(project, art)


def test_a_strip_in_one_frame_of_a_working_file_is_doubted(project):
    path = project.write("art/walk.ase", aseprite((20, 2), [[layer("a"), cel(0, [[GREEN] * 20]), tags(("walk", 0, 0, 0, 0))]]))
    assert "--from" in unsure(project, path)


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
