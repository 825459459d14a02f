"""Art that changes size while its project is closed."""

import json

import pytest
from art_files import BLUE, GREEN, aseprite, cel, figure, layer, ora, picture, sheet, slice_
from imported import Project, difference
from PIL import Image

VIEW, FEET = (160, 160), (80, 120)


@pytest.fixture
def project(cli, tmp_path):
    return Project(cli, tmp_path)


def poses(project, count, action="default"):
    return [project.render(action, frame, VIEW, FEET) for frame in range(count)]


def same(first, second):
    return len(first) == len(second) and all(a.getbbox() and difference(a, b) == 0 for a, b in zip(first, second))


def problems(project):
    result = project.cli("check", project.path)
    return [line for line in (result.stdout + result.stderr).splitlines() if "warning" in line]


def exported(project):
    """The frames of the first action, and what the export said."""
    said = project.cli("export", project.path, "--format", "json", "-o", project.folder / "game").stderr
    return json.loads((project.folder / "game/p.json").read_text())["actions"][0]["frames"], said


def rows(number):
    return [[(number, 9, 9, 255), GREEN, GREEN], [BLUE, BLUE, (0, 0, 0, 0)]] * 3


def sprite(size, left, top, numbers=(1, 2, 3)):
    frames = [[cel(0, rows(number), at=(left + 12, top + 20)), cel(1, [[BLUE]], at=(left + 9 + number, top + 18))] for number in numbers]
    frames[0] = [layer("body"), layer("hat"), *frames[0], slice_("hurt", (0, left + 11, top + 19, 4, 5))]
    return aseprite(size, frames)


@pytest.mark.parametrize("size, left, top", [((64, 64), 16, 16), ((47, 32), 0, 0), ((32, 50), 0, 0), ((41, 39), 9, 7),
                                             ((12, 12), -8, -16), ((50, 32), -6, 0), ((300, 200), 250, 3)])
def test_a_canvas_that_is_grown_or_cropped_leaves_all_where_it_stood(project, size, left, top):
    project.make(project.write("a.ase", sprite((32, 32), 0, 0)))
    before, (frames, _) = poses(project, 3), exported(project)
    project.write("a.ase", sprite(size, left, top))
    assert same(poses(project, 3), before) and exported(project)[0] == frames and not problems(project)


def test_work_follows_its_frames_when_the_canvas_grows_and_gains_one(project):
    project.make(project.write("a.ase", sprite((32, 32), 0, 0)))
    project.json["actions"][0]["frames"][2]["offset"] = [7, 0, 0]
    project.path.write_text(json.dumps(project.json))
    before = poses(project, 3)
    project.write("a.ase", sprite((64, 64), 16, 16, numbers=(4, 1, 2, 3)))
    assert same(poses(project, 4)[1:], before) and exported(project)[0][3]["poses"][0]["offset"] == [7, 0, 0]


def test_an_openraster_canvas_and_a_folder_of_frames_are_followed_too(project):
    def write(size, at):
        frame = Image.new("RGBA", size)
        frame.paste(picture(rows(1)), at)
        for number in range(2):
            project.write(f"art/walk{number}.png", frame)
        project.write("a.ora", ora(size, '<layer src="a.png" x="{}" y="{}"/>'.format(*at), {"a.png": picture(rows(1))}))

    for source, action in ("a.ora", "default"), ("art", "walk"):
        write((32, 32), (12, 20))
        project.path.unlink(missing_ok=True)
        project.make(project.folder / source)
        before = poses(project, 1, action)
        write((51, 60), (15, 31))
        assert same(poses(project, 1, action), before) and not problems(project)


def test_a_canvas_that_is_grown_and_wholly_repainted_is_a_problem(project):
    project.make(project.write("a.ase", aseprite((32, 32), [[layer("body"), cel(0, rows(1), at=(12, 20))]])))
    project.write("a.ase", aseprite((64, 64), [[layer("body"), cel(0, rows(2), at=(28, 36))]]))
    assert poses(project, 1)[0].getbbox()[3] == FEET[1]
    assert "changed size" in problems(project)[0] and "changed size" in exported(project)[1]


def scaled(image, scale):
    return image.resize((int(image.width * scale), int(image.height * scale)), Image.NEAREST)


@pytest.mark.parametrize("before, after, scale", [
    ([[1, 2, 3]], [[1, 2, 3]], 2), ([[1, 2, 3]], [[4, 5, 6, 7]], 2), ([[1, 2, 3]], [[1, 2, 3]], 3),
    ([[1, 2, 3], [4, 5]], [[1, 2, 3], [4, 5]], 2), ([[1, 2, 3]], [[1, 2, 3]], 0.5), ([[1, 2], [3, 4]], [[1, 2], [3, 4]], 0.5),
    ([[1, 2, 3]], [[1, 2, 3, 4, 5, 6]], 1), ([[1, 2, 3]], [[4, 5, 6, 7, 8, 9]], 1), ([[1, 2, 3, 4]], [[5, 6]], 1),
    ([[1, 2], [3, 4]], [[1, 2, 5, 6], [3, 4, 7, 8], [9] * 4, [10] * 4], 1), ([[1, 2], [3, 4]], [[11] * 4] * 4, 1)])
def test_a_sheet_is_cut_anew_only_if_it_is_redrawn_at_another_scale(project, before, after, scale):
    project.make(project.write("walk.png", scaled(sheet(before), 2)), "--cell", "32x32", "--rows", "actions")
    project.write("walk.png", scaled(sheet(after), 2 * scale))
    expected = []
    for number in after[0]:
        expected.append(Image.new("RGBA", VIEW))
        expected[-1].paste(scaled(figure(number), 2 * scale), (FEET[0] - int(16 * scale), FEET[1] - int(26 * scale)))
    assert same(poses(project, len(expected), next(iter(project.actions))), expected)
    assert len(exported(project)[0]) == len(expected) and not problems(project)


def test_anchors_are_scaled_with_a_redrawn_strip(project):
    project.make(project.write("walk.png", sheet([[1, 2]], margin=1, spacing=2)), "--cell", "16x16", "--margin", 1, "--spacing", 2)
    project.json["actions"][0]["frames"][0]["poses"] = [{"facing": 0, "anchors": [{"name": "hand", "at": [3, -8]}]}]
    project.path.write_text(json.dumps(project.json))
    project.write("walk.png", scaled(sheet([[1, 2]], margin=1, spacing=2), 2))
    assert "[6, -16]" in json.dumps(exported(project)[0][0]) and not problems(project)


def test_cells_that_only_gain_room_keep_the_figure_as_it_was(project):
    project.make(project.write("walk.png", sheet([[1, 2, 3]])), "--cell", "16x16")
    before, roomy = poses(project, 3, "walk"), Image.new("RGBA", (96, 32))
    for index in range(3):
        roomy.paste(figure(index + 1), (32 * index + 8, 8))
    project.write("walk.png", roomy)
    assert same(poses(project, 3, "walk"), before) and not problems(project)


def test_work_that_may_be_on_the_wrong_frame_is_a_problem(project):
    project.make(project.write("walk.png", sheet([[1, 2, 3]])), "--cell", "16x16")
    project.write("walk.png", sheet([[1, 4, 5, 3]]))
    assert not problems(project)
    project.json["actions"][0]["frames"][1]["events"] = [{"name": "step"}]
    project.path.write_text(json.dumps(project.json))
    assert "“walk”" in problems(project)[0]


def test_a_blank_action_is_not_exported_in_silence(project):
    project.make(project.write("walk.png", sheet([[1, 2, 3]])), "--cell", "16x16")
    project.write("walk.png", Image.new("RGBA", (48, 16)))
    assert "“walk” is blank" in problems(project)[0] and "“walk” is blank" in exported(project)[1]


def test_an_enlarged_lpc_sheet_is_a_problem(project):
    art = scaled(sheet([[1] * 13] * 21), 4)
    project.make(project.write("body.png", art))
    assert not problems(project)
    project.write("body.png", scaled(art, 2))
    assert any("64-pixel cells" in line for line in problems(project))


@pytest.mark.parametrize("options, numbers", [(["--clip", "walk=4,1"], [5, 2]), (["--region", "16,16,32,16"], [5, 6])])
def test_a_region_and_listed_clips_follow_a_sheet_that_is_redrawn_larger(project, options, numbers):
    art = sheet([[1, 2, 3], [4, 5, 6]])
    project.make(project.write("walk.png", art), "--cell", "16x16", *options)
    project.write("walk.png", scaled(art, 2))
    expected = [Image.new("RGBA", VIEW) for _ in numbers]
    for pose, number in zip(expected, numbers):
        pose.paste(scaled(figure(number), 2), (FEET[0] - 16, FEET[1] - 26))
    assert same(poses(project, 2, "walk"), expected) and not problems(project)
