"""pantin-cli simulate: scripts as people type them, and the lines of a trace."""

import json
import os
import unicodedata

import pytest


@pytest.fixture
def brawler(top):
    return top / "tests/fixtures/moves/brawler.pantin"


@pytest.fixture
def run(cli, brawler, tmp_path):
    def simulate(script, *options, character=brawler, **expected):
        path = tmp_path / "my run.script"
        path.write_bytes(script if isinstance(script, bytes) else script.encode())
        return cli("simulate", character, "--script", path, *options, **expected)

    return simulate


def lines(result, key):
    return [line for line in map(json.loads, result.stdout.splitlines()) if key in line]


@pytest.mark.parametrize("level, lands", [("platform -5 5 60", True), ("solid 900 910 0 50", True), ("platform -5 5 0", False)])
def test_a_body_keeps_its_floor_unless_the_script_gives_ground_that_low(run, top, level, lands):
    script = f"0 {level}\n0 request jump\n1000 stick 1 0\n2000 print\n"
    [end] = lines(run(script, character=top / "tests/fixtures/runtime/hero.pantin"), "x")
    assert (end["grounded"], end["z"] == 0) == (lands, lands)


def test_print_and_events_have_the_contracts_keys_and_no_other_line_has_them(run):
    result = run("0 play walk\n200 tween alpha 0 100\n250 print\n")
    assert lines(result, "event") == [{"t": 0, "event": "step"}, {"t": 200, "event": "step"}]
    assert lines(result, "x") == [{"t": 250, "action": "walk", "frame": 0, "facing": 0, "direction": 0, "x": 13, "y": 0,
                                   "z": 0, "alpha": 0.5, "scale": 1, "rotation": 0}]
    assert lines(result, "started") == [{"t": 0, "started": "idle"}, {"t": 0, "started": "walk"}]


def test_a_refusal_says_how_early_it_was_only_while_the_window_is_ahead(run):
    result = run("0 request attack\n60 request attack\n70 request nonsense\n250 request attack\n")
    assert lines(result, "refused") == [{"t": 60, "refused": "attack", "opensIn": 40}, {"t": 70, "refused": "nonsense"},
                                        {"t": 250, "refused": "attack"}]


def test_a_buffered_request_is_refused_first_and_taken_later(run, brawler, tmp_path):
    buffered = tmp_path / "buffered.pantin"
    buffered.write_text(json.dumps({**json.loads(brawler.read_text()), "inputBuffer": 50}))
    result = run("0 play jab\n60 request attack\n120 print\n", character=buffered)
    assert lines(result, "refused") == [{"t": 60, "refused": "attack", "opensIn": 40}]
    assert lines(result, "buffered") == [{"t": 60, "buffered": "attack"}]
    assert lines(result, "taken") == [{"t": 100, "taken": "attack"}]


def test_connect_opens_a_branch_that_needs_a_hit(run):
    result = run("0 play jab\n110 request jump\n120 connect\n130 request jump\n130 print\n")
    assert [line["t"] for line in lines(result, "refused")] == [110]
    assert lines(result, "x")[0]["action"] == "jump"


def test_the_floor_ends_a_fall_and_the_wall_stops_a_run_whatever_the_step(run):
    script = "0 floor 0\n0 wall 50\n0 request jump\n400 print\n400 request run\n600 print\n"
    result = run(script)
    # 20 px at 8 px each 100 ms take 250 ms; 50 px at 23 px each 70 ms take 152.2, and are passed in the 153rd.
    assert [(line["t"], line["started"]) for line in lines(result, "started")][2:] == [
        (100, "fall"), (350, "idle"), (400, "run"), (553, "hurt")]
    assert [(line["x"], line["z"]) for line in lines(result, "x")] == [(0, 0), (50, 0)]
    for step in ("0.001", "1", "6.944", "16.667", "1000"):
        assert run(script, "--step", step).stdout == result.stdout


CLEAN = "0 play walk\n100.5 steer 180\n300 play coup de pied é\n300 request hurt\n400 print\n"


@pytest.mark.parametrize("typed", [
    "\ufeff" + CLEAN,
    CLEAN.replace("\n", "\r\n"),
    CLEAN.replace("\n", "\r"),
    CLEAN.rstrip(),
    "# a note\n\n" + CLEAN.replace("\n", "  \t# why\n \n"),
    CLEAN.replace("0 ", "0\t").replace(" ", "\u00a0"),
    CLEAN.replace("play", "PLAY").replace("100.5", "+1.005e2"),
    CLEAN.replace("coup de pied é", '"coup de pied \\u00e9"').replace("hurt", '"hurt"#x'),
    CLEAN.replace("coup de pied é", "“coup de pied é”").replace("hurt", "'hurt'"),
    unicodedata.normalize("NFD", CLEAN),
], ids=["bom", "crlf", "cr", "unended", "comments", "blanks", "spelling", "json-quotes", "other-quotes", "decomposed"])
def test_a_script_as_people_save_it_runs_like_a_clean_one(run, typed):
    assert '"action":"coup de pied é"' in run(CLEAN).stdout
    assert run(typed).stdout == run(CLEAN).stdout


@pytest.mark.parametrize("line, cause", [
    ("5 print", "goes back, from 10 to 5"),
    ("soon print", "not a number"),
    ("nan print", "not a number"),
    ("0x20 print", "not a number"),
    ("10,5 print", "decimal point"),
    ("1e99 print", "86400000"),
    ("20", "command is missing"),
    ("20 dance", "“dance”"),
    ("20 play", "action is missing"),
    ("20 play fly", "no action “fly”"),
    ("20 start fly", "no activity “fly”"),
    ('20 play "walk', "not closed"),
    ("20 request attack twice", "“attack twice”"),
    ("20 print all", "“all”"),
    ("20 steer left", "not a number"),
    ("20 set colour 1", "varySpeed"),
    ("20 set varySpeed -1", "varySpeed"),
    ("20 set varySpeed null", "cannot be null"),
    ("20 set movesOrtho 1", "false, true"),
    ("20 set minSpeed 31", "above maxSpeed"),
    ("20 tween alpha 0 0", "duration"),
    ("20 tween alpha 0 5 bounce", "slide"),
    ("20 @a print", "only a scene"),
    ("20 goto 1 2", "only in a scene"),
    ("20 play " + "a" * 2000, "at most 1024"),
], ids=lambda text: text[:24])
def test_a_bad_line_is_named_with_its_cause_before_any_output(run, line, cause):
    result = run(f"0 set maxSpeed 30\r\n10 print\r\n\r\n{line}\r\n", status=1)
    assert "my run.script:4: " in result.stderr and cause in result.stderr
    assert result.stdout == ""


@pytest.mark.parametrize("options", [("--step", "0"), ("--step", "-1"), ("--step", "16,667"), ("--threads", "0")])
def test_a_bad_option_is_bad_usage(run, options):
    assert options[0] in run("0 print", *options, status=2).stderr


def test_numbers_have_no_negative_zero_and_follow_no_locale(run):
    script = "0 steer 180\n0 play walk\n0.011 tween rotation -0.0000001 1\n50.5 print\n"
    result = run(script, env={**os.environ, "LC_ALL": "de_DE.UTF-8"})
    assert result.stdout.splitlines()[-1] == (
        '{"t":50.5,"action":"walk","frame":0,"facing":1,"direction":180,"x":-3,"y":0,"z":0,"alpha":1,"scale":1,"rotation":0}')
    assert result.stdout == run(script, env={**os.environ, "LC_ALL": "C"}).stdout


def test_a_script_that_would_never_end_is_refused_at_the_line_that_asks_too_much(run):
    result = run("0 print\n86400000 print\n", "--step", "0.001", status=1)
    assert "script:2:" in result.stderr and "1000 million updates" in result.stderr and not result.stdout


def test_commands_are_counted_before_any_is_read(run):
    assert "script:2000003: a script can have at most" in run("# one\n\n" + "?\n" * 2_000_001, status=1).stderr


@pytest.mark.parametrize("name", [r'"a\u0000b"', r'"C:\walk"'])
def test_a_bad_escape_in_a_quoted_name_is_not_dropped(run, name):
    assert "backslash" in run(f"0 request {name}\n", status=1).stderr
