"""What an import makes of the pixels of a sheet with no options, and when it says that it is unsure."""

import pytest
from art_files import BLUE
from imported import Project, difference
from people import ANGLES, actions_now, faces_rightly, grid, person, unsure, walk
from PIL import Image

THREE = ["down", "right", "up"]


@pytest.fixture
def project(cli, tmp_path):
    return Project(cli, tmp_path)


def cut_of(project):
    return [(clip.get("angle"), clip["cells"]) for clip in project.json["sources"][0]["cut"]["clips"]]


def make_surely(project, name, rows):
    path = project.write(name, grid(rows))
    assert not unsure(project, path)
    project.make(path)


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


def test_an_odd_row_may_lie_between_groups_of_three_facings(project):
    lying = [person("right").rotate(90)] * 2
    make_surely(project, "hero.png", [*map(walk, THREE), lying, *(walk(facing, 4) for facing in THREE)])
    assert cut_of(project) == [(90, "0-2"), (0, "4-6"), (270, "8-10"), (None, "12-13"), (90, "16-19"), (0, "20-23"), (270, "24-27")]


def test_facings_in_reading_order_are_not_taken_for_columns(project):
    cells = [cell for facing in ("up", "right", "down", "left") for cell in walk(facing)]
    make_surely(project, "hero.png", [cells[:4], cells[4:8], cells[8:]])
    assert project.lengths == {"hero": 3} and faces_rightly(project, "hero")


def test_six_rows_are_the_front_the_back_and_the_diagonals(project):
    def turned(end, side, step):
        image = person(end, step)
        image.paste(person(side, step).crop((0, 0, 24, 12 if end == "down" else 0)), (0, 0))
        image.paste(BLUE, (17, 12, 22, 18) if side == "right" else (2, 12, 7, 18))
        return image
    rows = [[turned(*view, step) for step in range(3)] for view in (("down", "left"), ("up", "left"), ("up", "right"), ("down", "right"))]
    project.make(project.write("walk.png", grid([walk("down"), *rows[:2], walk("up"), *rows[2:]])))
    assert project.json["sources"][0]["cut"]["facings"] == "down,sw,nw,up,ne,se"


@pytest.mark.parametrize("first, second", [("left", "right"), ("right", "left")])
def test_halves_that_mirror_each_other_are_left_and_right(project, first, second):
    project.make(project.write("hero.png", grid([[*walk(first), person("down"), *walk(second)]])))
    assert cut_of(project) == [(ANGLES[first], "0-2"), (ANGLES[second], "4-6"), (None, "3")]
    project.make(project.write("hero.png", grid([walk(side, frames) for side in (first, second) for frames in (4, 2, 3)])))
    assert list(project.lengths.values()) == [4, 2, 3] and cut_of(project)[:2] == [(ANGLES[first], "0-3"), (ANGLES[second], "12-15")]


def test_the_layout_of_ninja_adventure_is_known(project):
    make_surely(project, "hero.png", [[person(facing, row % 4) for facing in ("down", "up", "left", "right")] for row in range(7)])
    assert list(project.lengths.items())[:4] == [("idle", 1), ("walk", 4), ("attack", 1), ("jump", 1)]
    assert faces_rightly(project, "walk")


def test_the_layout_of_mana_seed_is_known(project):
    make_surely(project, "char_a_p1_0bas_own.png", [walk(facing, 8) for facing in ("down", "up", "right", "left") * 2])
    assert project.lengths == {"stand": 1, "push": 2, "pull": 2, "jump": 4, "walk": 6, "run": 6} and faces_rightly(project, "walk")
    assert difference(project.render("run", 2, (24, 24), (12, 22), 2), person("left", 6)) == 0


def test_copies_of_one_character_in_rpg_makers_blocks_are_a_cast(project):
    path = project.write("cast.png", grid([walk(facing) * 4 for facing in ("down", "left", "right", "up") * 2]))
    assert "--region" in unsure(project, path)
    project.make(path)
    assert project.lengths == {"cast": 3} and faces_rightly(project, "cast")


def test_sheets_run_on_if_one_of_them_plainly_does(project):
    project.write("art/run.png", grid([walk("right"), walk("right", 2)]))
    project.write("art/idle.png", grid([walk("right")] * 3))
    assert not unsure(project, project.folder / "art")
    assert {name: action["frames"] for name, action in actions_now(project).items()} == {"idle": 9, "run": 5}


def test_an_action_that_stops_in_mid_motion_runs_on_into_the_next_row(project):
    falling = [person("right").rotate(angle) for angle in (0, 30, 60, 90, 90, 90)]
    project.make(project.write("hero.png", grid([walk("right"), falling[:4], falling[4:]])))
    assert list(project.lengths.values()) == [3, 6]


def test_letters_that_touch_are_left_out_and_rows_run_on_under_their_heading(project):
    image = grid([walk("right", 2), [], walk("right", 4), walk("right", 4), walk("right", 2)])
    for x, y, width in [*((52 + 6 * i, y, 4) for i in range(4) for y in (8, 104)), (3, 32, 9), (14, 32, 4)]:
        image.paste((0, 0, 0, 255), (x, y, x + width, y + 7))
    project.make(project.write("hero.png", image))
    assert cut_of(project) == [(None, "0-1"), (None, "8-15"), (None, "16-17")]


@pytest.mark.parametrize("rows, option", [
    ([walk("right", 4), walk("right", 2), walk("right", 3)], None),
    ([walk("right", 4), walk("right", 1)], "--rows"),
    ([[person("right").rotate(60 * turn) for turn in range(6)]], "--clip")])
def test_actions_are_doubted_only_where_the_sheet_could_be_read_otherwise(project, rows, option):
    said = unsure(project, project.write("hero.png", grid(rows)))
    assert option in said if option else not said


@pytest.mark.parametrize("side, facing", [("left", 1), ("right", 0)])
def test_a_side_view_looks_the_way_that_its_face_and_its_blow_do(project, side, facing):
    blow = person(side)
    blow.paste(BLUE, (0, 13, 10, 15) if side == "left" else (14, 13, 24, 15))
    project.write("art/idle.png", grid([walk(side)]))
    project.write("art/attack.png", grid([[person(side), blow, person(side)]]))
    assert not unsure(project, project.folder / "art")
    assert actions_now(project)["idle"]["drawnFacings"] == [facing]
    for given, drawn in ("left", 1), ("right", 0):
        assert not unsure(project, project.folder / "art", "--faces-" + given)
        assert actions_now(project)["idle"]["drawnFacings"] == [drawn]


def test_feet_alone_do_not_turn_a_figure_round(project):
    frames = [Image.new("RGBA", (24, 24)) for _ in range(4)]
    for x, frame in enumerate(frames):
        frame.paste("tan", (11, 2, 17, 7))
        frame.paste(BLUE, (11, 7, 17, 19))
        frame.paste(BLUE, (15 + x, 19, 20 + x, 22))
    project.make(project.write("walk_strip4.png", grid([frames])))
    assert actions_now(project)["walk"]["drawnFacings"] == [0]


@pytest.mark.parametrize("places, facing", [((15, 12, 9, 6), 0), ((6, 9, 12, 15), 1)])
def test_a_figure_with_no_face_walks_away_from_where_its_foot_slides(project, places, facing):
    frames = [Image.new("RGBA", (24, 24)) for _ in range(6)]
    for frame, x in zip(frames, places):
        frame.paste(BLUE, (x, 20, x + 3, 22))
    for frame in frames:
        frame.paste(BLUE, (6, 2, 18, 20))
    assert ("--faces-left" in unsure(project, project.write("walk_strip6.png", grid([frames])))) == bool(facing)
