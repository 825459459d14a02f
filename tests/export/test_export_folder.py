"""What an export may replace in its folder, and what the exports there share."""

import fcntl
import json
import os
import re
import shutil
import signal
import subprocess
import time

import pytest
from PIL import Image

import lopsided

FORMATS = ["runtime", "json", "web", "godot", "godot3", "aseprite-json", "sheet", "gif", "apng"]
RECORD = ".pantin-exports"


def credited(project):
    project["sources"][0].update(author="Ann", licence="CC-BY")


def retimed(project):
    credited(project)
    project["actions"][0]["frames"][0].update(duration=170, events=["stomp"])
    project["actions"][0]["art"][0]["origin"] = [7, 17]


@pytest.fixture
def project(tmp_path):
    return lopsided.write(tmp_path / "repo/art", change=credited)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "repo/game"


def contents(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def export(cli, project, out):
    return lambda format="runtime", *options, project=project, out=out, status=0: cli(
        "export", project, "-o", out, "--format", format, "--header", *options, status=status)


@pytest.fixture
def refused(export, out):
    def run(*arguments, **options):
        before = contents(out)
        message = export(*arguments, **options, status=1).stderr
        assert contents(out) == before
        return message

    return run


def check_out(repo, place, record):
    """A copy as Git makes it on Windows."""
    shutil.copytree(repo, place)
    for path in (place / "game").iterdir():
        if path.suffix not in (".png", ".gif", ".pchar"):
            path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    if not record:
        (place / "game" / RECORD).unlink()
    return place / "game"


@pytest.mark.parametrize("format", FORMATS)
def test_exporting_again_after_an_edit_needs_no_option(export, top, out, tmp_path, format):
    export(format)
    first = contents(out)
    folders = [check_out(out.parent, tmp_path / f"checkout {record}", record) for record in (True, False)]
    # The page of version 1 is cut down to its head.
    folders.append(shutil.copytree(top / "tests/fixtures/version-1/exports" / format, tmp_path / "old/game"))
    for folder in [out, *folders]:
        export(format, project=lopsided.write(folder.parent / "art", change=retimed), out=folder)
        assert contents(folder) == contents(out) != first


@pytest.mark.parametrize("recorded", [True, False])
@pytest.mark.parametrize("format, name", [("godot", "hero.sprite.gd"), ("godot3", "hero.sprite.gd"), ("runtime", "hero.names.h")])
def test_edited_code_is_replaced_only_by_force(export, refused, out, format, name, recorded):
    export(format)
    fresh = contents(out)
    (out / name).write_bytes(fresh[name] + b"#define MINE 1\n")
    if not recorded:
        (out / RECORD).unlink()
    assert re.search(f"{name}.*edited(.|\n)*--force", refused(format))
    export(format, "--force")
    assert contents(out) == fresh


@pytest.mark.parametrize("recorded", [True, False])
@pytest.mark.parametrize("first, second", [("json", "aseprite-json"), ("aseprite-json", "json"), ("godot3", "godot")])
def test_another_formats_file_is_refused(export, refused, out, first, second, recorded):
    export(first)
    if not recorded:
        (out / RECORD).unlink()
    assert "format" in refused(second)


def test_formats_share_a_folder_and_its_header(export, project, out):
    for change in (credited, retimed):
        lopsided.write(project.parent, change=change)
        export("json" if change is credited else "runtime")
    assert "STOMP" in (out / "hero.names.h").read_text()


def test_a_namesake_is_refused_but_a_moved_or_linked_project_is_not(export, refused, project, out, tmp_path):
    export("runtime", "--page-size", 32)
    other = lopsided.write(tmp_path / "other", change=retimed)
    assert "hero.pchar: this file was exported from another project" in refused(project=other)
    (tmp_path / "link").symlink_to(project.parent)
    export("runtime", "--page-size", 32, project=tmp_path / "link/hero.pantin")
    moved = project.parent.rename(tmp_path / "moved") / project.name
    export("runtime", "--page-size", 32, project=moved)

    export("runtime", "--force", project=other)
    assert (out / "hero.atlas-1.png").exists()
    refused(project=moved)


@pytest.mark.parametrize("format", FORMATS)
def test_a_users_own_file_is_refused_under_every_name(export, refused, out, format):
    export(format)
    (out / RECORD).unlink()
    frames = [Image.fromarray(lopsided.body(column)) for column in range(2)]
    for path in out.iterdir():
        if path.suffix in (".png", ".gif"):
            frames[0].save(path, save_all=format in ("gif", "apng"), append_images=frames[1:], duration=100)
        else:
            path.write_text('{"mine": "made with Pantin"}\n')
    message = refused(format)
    assert [path.name for path in out.iterdir() if path.name not in message] == []


def test_only_its_own_unedited_pages_are_removed(export, out):
    export("runtime", "--page-size", 32)
    shutil.copy(out / "hero.atlas-1.png", out / "hero.atlas-9.png")
    (out / "hero.atlas-2.png").write_bytes((out / "hero.atlas-2.png").read_bytes() + b"retouched")
    export()
    assert {path.name for path in out.glob("*.png")} == {"hero.atlas-0.png", "hero.atlas-2.png", "hero.atlas-9.png"}


def test_a_damaged_record_stops_nothing(export, project, out):
    export()
    (out / RECORD).write_bytes(b"\xef\xbb\xbf<<<<<<< ours\n\t\t\t%zz\nhero.pchar\t\xff\n" + (out / RECORD).read_bytes())
    export(project=lopsided.write(project.parent, change=retimed))
    assert b"<<<" not in (out / RECORD).read_bytes()


def test_modes_are_kept_and_a_read_only_file_is_refused(export, refused, out):
    export()
    (out / "hero.pchar").chmod(0o600)
    export()
    assert (out / "hero.pchar").stat().st_mode & 0o777 == 0o600
    (out / "hero.pchar").chmod(0o444)
    assert "read-only" in refused("runtime", "--force")


def test_credits_are_merged_and_corrected(export, project, out):
    path = out / "hero.credits.txt"
    export("gif")
    assert "crown" not in path.read_text()
    export()
    whole = path.read_text()
    export("gif")
    assert path.read_text() == whole and "crown-walk" in whole

    lopsided.write(project.parent, change=lambda project: project["sources"][0].update(author="Anne", licence="CC-BY"))
    export("gif")
    assert path.read_text() == whole.replace("Ann", "Anne")


def test_credits_keep_what_people_and_other_projects_wrote(export, out, tmp_path):
    path = out / "hero.credits.txt"
    export()
    export("gif", project=lopsided.write(tmp_path / "other", change=lambda project: project["sources"][0].update(author="Bo")))
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n") + b"\r\nMusic by Zo\xe9\r\n")
    for _ in range(2):
        export()
    assert [path.read_bytes().count(text) for text in (b"Author: Ann", b"Author: Bo", b"Zo\xe9", b"Art credits")] == [1, 1, 1, 1]


def with_sounds(folder, stem, sounds):
    def change(project):
        project["actions"][0]["frames"][0]["events"] = [{"name": f"e{n}", "sound": name} for n, name in enumerate(sounds)]

    for name, data in sounds.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if data:
            (folder / name).write_bytes(data)
    return lopsided.write(folder, stem, change)


def heard(path):
    names = dict.fromkeys(json.loads(name) for name in re.findall(r'"sound": ("[^"]*")', path.read_text()))
    return {name: (path.parent / name).read_bytes() for name in names}


@pytest.mark.parametrize("format, name", [("json", "hero.json"), ("godot", "hero.tres"), ("godot3", "hero.tres"),
                                          ("aseprite-json", "hero.json"), ("sheet", "hero.sheet.json")])
def test_sounds_are_exported_under_distinct_safe_names(export, project, out, format, name):
    with_sounds(project.parent, "hero", {"a/step.wav": b"A", "b/Step.wav": b"B", "-x #?.ogg": b"C", "nul.wav": b"D"})
    export(format)
    assert heard(out / name) == {"step.wav": b"A", "Step_2.wav": b"B", "_x __.ogg": b"C", "nul_2.wav": b"D"}


def test_a_pchar_names_its_sounds_and_a_missing_one_is_noted(export, project, out):
    with_sounds(project.parent, "hero", {"a/step.wav": b"A", "b/step.wav": b"B", "gone.wav": None})
    export("gif")
    assert not list(out.glob("*.wav"))
    assert "gone.wav" in export().stderr
    assert (out / "step_2.wav").read_bytes() == b"B"
    assert all(name in (out / "hero.pchar").read_bytes() for name in (b"step.wav\0", b"step_2.wav\0", b"gone.wav\0"))


def test_characters_share_equal_sounds_and_never_replace_each_others(export, out, tmp_path):
    def sounds_of(stem, data):
        export("json", project=with_sounds(tmp_path / stem, stem, {"step.wav": data}))
        return heard(out / f"{stem}.json")

    assert sounds_of("hero", b"first") == {"step.wav": b"first"}
    assert sounds_of("hero", b"boots") == {"step.wav": b"boots"}
    assert sounds_of("cat", b"paws") == {"step_2.wav": b"paws"}
    assert sounds_of("guard", b"boots") == {"step.wav": b"boots"}
    assert sounds_of("hero", b"clogs") == {"step_3.wav": b"clogs"}
    assert heard(out / "guard.json") == {"step.wav": b"boots"} and heard(out / "cat.json") == {"step_2.wav": b"paws"}


def test_an_export_beside_the_project_leaves_its_sounds_alone(export, project):
    with_sounds(project.parent, "hero", {"a/step.wav": b"A", "step.wav": b"B", "hit.wav": b"C"})
    export("json", out=project.parent)
    assert list(heard(project.with_suffix(".json")).values()) == [b"A", b"B", b"C"]
    assert (project.parent / "step.wav").read_bytes() == b"B"


@pytest.fixture(scope="module")
def stopper(tmp_path_factory):
    """A library to preload, which stops the very thread that first makes the export's hidden folder."""
    library = tmp_path_factory.mktemp("stopper") / "stopper.so"
    source = """#include <signal.h>
                #include <stdlib.h>
                char *g_mkdtemp(char *name) { static int calls; if (!calls++) raise(SIGSTOP); return mkdtemp(name); }"""
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, "-xc", "-"], input=source, text=True, check=True)
    return {"LD_PRELOAD": str(library), "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"}


@pytest.fixture
def halfway(build, project, out, stopper):
    """An export that has begun to write its files, and is stopped."""
    out.mkdir(parents=True)
    folder = os.open(out, os.O_RDONLY)
    process = subprocess.Popen([build / "app/pantin-cli", "export", project, "-o", out, "--format", "gif"],
                               stdout=subprocess.DEVNULL, env=os.environ | stopper,
                               preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    assert os.WIFSTOPPED(os.waitpid(process.pid, os.WUNTRACED)[1])
    fcntl.flock(folder, fcntl.LOCK_EX)  # so that it cannot finish
    process.send_signal(signal.SIGCONT)
    while not list(out.glob(".pantin-export-*/new-1")):
        assert process.poll() is None
        time.sleep(0.01)
    process.send_signal(signal.SIGSTOP)
    os.waitpid(process.pid, os.WUNTRACED)
    process.release = lambda: fcntl.flock(folder, fcntl.LOCK_UN)
    yield process
    process.kill()
    process.wait()
    os.close(folder)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_export_leaves_nothing(halfway, out, number):
    halfway.send_signal(number)
    halfway.send_signal(signal.SIGCONT)
    assert halfway.wait() == -number and contents(out) == {}


def test_what_a_killed_export_left_is_removed_by_the_next(halfway, export, out):
    halfway.kill()
    halfway.wait()
    halfway.release()
    assert list(out.glob(".pantin-export-*"))
    export()
    assert not list(out.glob(".pantin-export-*"))


def test_a_running_export_is_not_harmed_by_another(halfway, export, out):
    halfway.release()
    export()
    halfway.send_signal(signal.SIGCONT)
    assert halfway.wait() == 0 and len(list(out.glob("*.gif"))) == len(lopsided.CLIPS)
    assert "hero.pchar" in (out / RECORD).read_text() and "hero_walk_e.gif" in (out / RECORD).read_text()
