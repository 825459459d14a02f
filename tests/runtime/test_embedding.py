"""libpantin as a game's programmer meets it: installed, as a subproject, as bare sources, and as release 1 had it."""

import ctypes
import json
import os
import platform
import re
import shutil
import subprocess

import pytest
from traces import assert_same_trace, read_trace

STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]


def run(*command, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", timeout=600, **options)
    assert result.returncode == 0, result.stdout[-4000:] + result.stderr[-4000:]
    return result.stdout


@pytest.fixture(scope="module")
def frozen(top):
    return top / "tests/fixtures/version-1/runtime"


@pytest.fixture(scope="module")
def prefix(top, tmp_path_factory):
    """The library alone, built and installed where no package but its own can be found."""
    folder = tmp_path_factory.mktemp("prefix")
    options = [f"--prefix={folder}", "--libdir=lib", "--buildtype=debug", "-Dauto_features=disabled"]
    run("meson", "setup", folder / "build", top, *options, env=os.environ | {"PKG_CONFIG_LIBDIR": str(folder)})
    run("meson", "install", "-C", folder / "build")
    return folder


@pytest.fixture(scope="module")
def installed(prefix):
    return os.environ | {"PKG_CONFIG_PATH": str(prefix / "lib/pkgconfig"), "LD_LIBRARY_PATH": str(prefix / "lib")}


@pytest.fixture(scope="module")
def flags(installed):
    return run("pkg-config", "--cflags", "--libs", "pantin", env=installed).split()


@pytest.fixture(scope="module")
def fighter(cli, top, tmp_path_factory):
    folder = tmp_path_factory.mktemp("fighter")
    cli("export", top / "data/samples/fighter/fighter.pantin", "-o", folder)
    return folder / "fighter.pchar"


def test_every_sample_fits_a_world_with_the_defaults(cli, top, prefix, tmp_path):
    library = ctypes.CDLL(prefix / "lib/libpantin.so")
    library.pantin_character_load.restype = ctypes.c_void_p
    defaults = (ctypes.c_uint32 * 64)()
    library.pantin_world_defaults(defaults, ctypes.c_size_t(ctypes.sizeof(defaults)))
    _, _, room, *_ = defaults
    sizes = []
    for project in top.glob("data/samples/*/*.pantin"):
        cli("export", project, "-o", tmp_path)
        data = (tmp_path / f"{project.stem}.pchar").read_bytes()
        sizes.append(library.pantin_actor_size(ctypes.c_void_p(library.pantin_character_load(data, ctypes.c_size_t(len(data)), None))))
    assert 0 < min(sizes) <= max(sizes) <= room


def test_it_exports_just_what_its_headers_declare(prefix):
    symbols = run("nm", "-D", "--defined-only", "--format=just-symbols", prefix / "lib/libpantin.so").split()
    headers = "".join(path.read_text() for path in (prefix / "include/pantin").iterdir())
    declared = set(re.findall(r"^PANTIN_API [^(;]*?\b(pantin_\w+)\(", headers, re.M))
    assert len(declared) > 80
    assert set(symbols) - {"PANTIN_1"} == {f"{name}@@PANTIN_1" for name in declared}


def test_it_needs_only_libc_and_libm_and_has_no_globals(prefix):
    needed = re.findall(r"NEEDED\s+(\w+)", run("objdump", "-p", prefix / "lib/libpantin.so"))
    assert set(needed) == {"libc", "libm"}
    archive = run("objdump", "-t", prefix / "lib/libpantin.a")
    assert re.findall(r" O \.(?:data|bss|data\.rel|data\.rel\.local)\s.*", archive) == []
    for member in re.split(r"^(?=\S+:\s+file format)", archive, flags=re.M)[1:]:
        assert member.startswith("base.c") or not re.search(r"\*UND\*.* (?:[mc]alloc|realloc|free)$", member, re.M)
    assert re.findall(r"\*UND\*.* (?:abort|exit|f?printf|f?puts|__assert_fail|sin|cos|atan2|rand)$", archive, re.M) == []


@pytest.mark.parametrize("compiler", ["gcc -xc -std=c99", "clang -xc -std=c99", "g++ -xc++ -std=c++11"])
def test_the_header_is_c99_and_cpp(compiler, flags, installed, tmp_path):
    (tmp_path / "main").write_text("#include <pantin/pantin.h>\nint main(void) { return pantin_version() != PANTIN_VERSION; }\n")
    run(*compiler.split(), *STRICT, tmp_path / "main", "-o", tmp_path / "program", *flags)
    run(tmp_path / "program", env=installed)


def test_playing_allocates_nothing(top, prefix, frozen, tmp_path):
    wraps = "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc"
    source = top / "tests/runtime/programs/allocations.c"
    run("cc", f"-I{prefix}/include", source, prefix / "lib/libpantin.a", "-lm", wraps, "-o", tmp_path / "program")
    assert run(tmp_path / "program", frozen / "scenario.pchar").split() == ["1", "0"]


def test_bare_sources_give_one_hash_under_every_compiler(top, frozen, tmp_path):
    sources = [*top.glob("core/runtime/*.c"), top / "tests/runtime/scenario/scenario.c"]
    hashes = set()
    for compiler in "gcc -O0", "gcc -O2", "clang -O0", "clang -O2 -march=native":
        options = ["-ffp-contract=off", "-DPANTIN_NO_WORLD", f"-I{top}/core/runtime/include"]
        run(*compiler.split(), *options, *sources, "-lm", "-o", tmp_path / "scenario")
        hashes.add(run(tmp_path / "scenario", frozen / "scenario.pchar"))
    assert len(hashes) == 1


def test_the_manuals_first_game_builds_as_a_subproject_without_gtk(top, fighter, tmp_path):
    manual = (top / "data/docs/runtime.md").read_text()
    (tmp_path / "game.c").write_text(re.search(r"```c\n(.*?)```", manual, re.S)[1])
    (tmp_path / "meson.build").write_text(re.search(r"```meson\n(.*?)```", manual, re.S)[1])
    (tmp_path / "subprojects").mkdir()
    (tmp_path / "subprojects/pantin").symlink_to(top)
    run("meson", "setup", "build", "-Dwerror=true", cwd=tmp_path, env=os.environ | {"PKG_CONFIG_LIBDIR": str(tmp_path)})
    run("ninja", "-C", "build", cwd=tmp_path)
    lines = run(tmp_path / "build/game", fighter).splitlines()
    places = [float(match[1]) for line in lines if (match := re.match(r"layer 0 at (-?\d+)", line))]
    assert "footstep" in lines
    assert places[-1] < places[0] - 20


def test_the_reference_names_every_function(top):
    headers = "".join(path.read_text() for path in top.glob("core/runtime/include/pantin/*.h"))
    declared = set(re.findall(r"^PANTIN_API [^(;]*?\b(pantin_\w+)\(", headers, re.M))
    assert declared - set(re.findall(r"\w+", (top / "data/docs/api.md").read_text())) == set()


@pytest.fixture(scope="module")
def examples(top, installed, tmp_path_factory):
    folder = shutil.copytree(top / "data/examples/sdl2", tmp_path_factory.mktemp("examples") / "sdl2")
    run("make", "CFLAGS=" + " ".join(STRICT), cwd=folder, env=installed)
    return folder


def play(top, installed, game, character, steps):
    """Runs an example on a display of its own. A step is xdotool's arguments, then the line that they must cause."""
    player = [top / "tests/support/with-display", "/usr/bin/python3", top / "tests/runtime/play_example.py"]
    return run(*player, json.dumps(steps), game, character, env=installed | {"SDL_RENDER_DRIVER": "software"})


def test_the_walker_walks_an_export_with_the_keyboard(top, installed, examples, fighter):
    steps = [("keydown Left", "walk at"), ("sleep 0.3 keyup Left", "idle at -")]
    assert "idle at -" in play(top, installed, examples / "walker", fighter, steps)


def test_the_town_dresses_fifty_villagers_at_a_time(top, installed, examples, fighter):
    assert "seeds 51 to 100" in play(top, installed, examples / "town", fighter, [("key space", "seeds 51")])


def test_the_playground_jumps_lands_and_throws_with_no_code_for_them(top, installed, examples, fighter):
    steps = [("keydown Down keydown Right keyup Down key x keyup Right", "player fireball"), ("sleep 0", "effect flame")]
    steps += [("sleep 0", "dummy hurt"), ("sleep 0", "dummy idle"), ("key space", "player jump"), ("sleep 0", "player fall")]
    steps += [("sleep 0", r"player land at \d+, 40$"), ("sleep 0", "player idle"), ("key x", "player jab")]
    assert "dummy hurt" in play(top, installed, examples / "playground", fighter, steps)


def test_the_playground_has_platforms_and_no_physics(cli, top, installed, examples, tmp_path):
    cli("export", top / "data/samples/platformer/platformer.pantin", "-o", tmp_path)
    steps = [("key c", "player dash"), ("sleep 0", "player idle at 160, 0$"), ("keydown space", "player land at 160, 40$")]
    steps += [("keyup space keydown Left", r"player land at \d+, 0$")]
    assert "player land" in play(top, installed, examples / "playground", tmp_path / "platformer.pchar", steps)


# The promises of release 1. Nothing under tests/fixtures/version-1 is ever made again.


@pytest.mark.parametrize("name", ["scenario.pantin", "scenario.pchar", "meeting.pantin-scene"])
def test_a_file_of_release_1_gives_its_trace(cli, frozen, name):
    path = frozen / name
    trace = cli("simulate", path, "--script", path.with_suffix(".script")).stdout
    assert_same_trace(read_trace(trace), read_trace(path.with_suffix(".trace").read_text()))


def test_a_game_of_release_1_runs_on_this_library_and_resumes_its_saved_game(frozen, prefix, installed, tmp_path):
    run("cc", "-std=c99", f"-I{frozen}/include", frozen / "game.c", f"-L{prefix}/lib", "-lpantin", "-o", tmp_path / "game")
    output = run(tmp_path / "game", frozen / "scenario.pchar", frozen / "actor.psave", env=installed)
    assert output == (frozen / "game.txt").read_text()


def test_a_game_of_release_1_compiles_against_this_header(frozen, flags, tmp_path):
    run("cc", "-std=c99", *STRICT, frozen / "game.c", "-o", tmp_path / "game", *flags)


@pytest.mark.skipif(platform.machine() != "x86_64", reason="the baseline describes x86-64")
def test_no_function_or_struct_of_release_1_has_changed(top, frozen, prefix, tmp_path):
    run(top / "tests/runtime/abi-baseline", tmp_path / "now.abi", prefix)
    rules = top / "tests/runtime/abi.suppressions"
    run("abidiff", "--no-added-syms", "--suppressions", rules, frozen / "libpantin.abi", tmp_path / "now.abi")
