"""The files by which a desktop knows Pantin."""

import json
import re
import shutil
import subprocess
import xml.etree.ElementTree as ElementTree

import pytest

ID = "io.github.pantin.Pantin"


@pytest.fixture(scope="module")
def files(top):
    return top / "data/desktop"


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert (result.returncode, result.stderr) == (0, ""), result.stdout
    return result.stdout


def test_the_desktop_entry_is_valid_and_has_its_icon(files, tmp_path):
    entry = shutil.copy(files / f"{ID}.desktop.in", tmp_path / f"{ID}.desktop")
    assert run("desktop-file-validate", entry) == ""
    icon = re.search(r"^Icon=(.*)", entry.read_text(), re.MULTILINE)[1]
    for suffix in (".svg", "-symbolic.svg"):
        assert ElementTree.parse(files / "icons" / (icon + suffix)).getroot().tag.endswith("svg")


def test_the_appstream_data_is_valid_and_all_versions_agree(files, top, cli, tmp_path):
    data = shutil.copy(files / f"{ID}.metainfo.xml.in", tmp_path / f"{ID}.metainfo.xml")
    run("appstreamcli", "validate", "--no-net", data)
    version = cli("--version").stdout.split()[1]
    assert ElementTree.parse(data).find("releases/release").get("version") == version
    assert json.loads((top / "data/web/package.json").read_text())["version"] == version
    assert ElementTree.parse(top / "data/csharp/Pantin.csproj").findtext("*/Version") == version


def test_the_mime_types_cover_what_the_editor_opens(files, tmp_path):
    (tmp_path / "mime/packages").mkdir(parents=True)
    shutil.copy(files / f"{ID}.xml", tmp_path / "mime/packages")
    run("update-mime-database", tmp_path / "mime", env={"XDG_DATA_HOME": str(tmp_path), "PATH": "/usr/bin"})
    types = {glob: kind for kind, glob in re.findall(r"^(\S+):(\*\S+)$", (tmp_path / "mime/globs").read_text(), re.MULTILINE)}
    assert set(types) == {"*.pantin", "*.pantin-scene", "*.pchar"}
    assert f"MimeType={types['*.pantin']};{types['*.pantin-scene']};" in (files / f"{ID}.desktop.in").read_text()


def test_the_man_page_has_every_command_and_option(files, cli):
    run("man", "--warnings", "-l", files / "man/pantin.1")
    run("man", "--warnings", "-l", files / "man/pantin-cli.1")
    page = (files / "man/pantin-cli.1").read_text().replace("\\-", "-")
    sections = {section.split()[0]: section for section in page.split("\n.SS ")[1:]}
    assert set(sections) == set(re.findall(r"^  ([a-z][a-z-]+) ", cli("--help").stdout, re.MULTILINE))
    for command, section in sections.items():
        options = set(re.findall(r"^  (?:-., )?(--[a-z-]+)", cli(command, "--help").stdout, re.MULTILINE)) - {"--help"}
        assert [option for option in options if option not in section] == [], command


@pytest.mark.parametrize("line, offers", [
    ("e", ["export"]), ("export hero.pantin --p", ["--preset", "--padding", "--page-size", "--power-of-two", "--premultiplied",
                                                    "--palettes", "--pages-by-part", "--prefix"]),
    ("export --format g", ["godot-runtime", "godot", "godot3", "gif"]), ("export he", [])])
def test_bash_completes_commands_options_and_formats(files, build, line, offers):
    script = """source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                _pantin_cli "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}" """
    completion = files / "completion/pantin-cli.bash"
    assert run("bash", "-c", script, "bash", completion, build / "app/pantin-cli", *line.split()).split() == offers
