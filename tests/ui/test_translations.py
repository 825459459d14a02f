"""The editor in other languages, and under a locale that writes 1,5 for 1.5."""

import gettext
import os
import re
import subprocess

import pytest

LANGUAGES = ["es", "fr", "ja"]


@pytest.fixture(scope="session")
def comma_locale(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales")
    subprocess.run(["localedef", "-i", "fr_FR", "-f", "UTF-8", folder / "fr_FR.UTF-8"], check=True)
    return {"LOCPATH": str(folder), "LC_ALL": "fr_FR.UTF-8"}


def test_every_source_with_text_is_listed(top):
    marked = re.compile(r'\b(_|N_|C_|NC_|ngettext)\(|translatable="yes"')
    sources = {str(path.relative_to(top)) for folder in ("app", "core", "ui") for path in (top / folder).rglob("*")
               if path.suffix in (".c", ".h", ".ui") and marked.search(path.read_text())}
    assert sources - set((top / "po/POTFILES").read_text().split()) == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_covers_the_template(top, language):
    catalogue = top / f"po/{language}.po"
    subprocess.run(["msgfmt", "--check", "-o", os.devnull, catalogue], check=True)
    subprocess.run(["msgcmp", catalogue, top / "po/pantin.pot"], check=True)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_saved_file_is_the_same_in_any_language(open_editor, sample, build, comma_locale, language):
    project = sample("fighter")
    translate = gettext.translation("pantin", build / "po", [language]).gettext
    assert translate("Frame duration") != "Frame duration"

    def edit(name, label, typed, environment):
        editor = open_editor(project, environment=environment)
        editor.enter(label, typed)
        editor.wait(lambda: editor.enabled("undo"))
        assert editor.saved(project.with_name(name))["actions"][0]["frames"][0]["duration"] == 62.5
        editor.close()
        return project.with_name(name).read_bytes()

    assert (edit("translated.pantin", translate("Frame duration"), "62,5", {**comma_locale, "LANGUAGE": language})
            == edit("english.pantin", "Frame duration", "62.5", {}))
