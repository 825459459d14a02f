"""The inspector's fields, the preferences behind them, and the names that outside scripts rely on."""

FIXED_LABELS = ["Layer offset X", "Layer offset Y", "Frame offset X", "Frame offset Y", "Frame offset Z",
                "Frame duration", "Vary speed"]


def test_the_fixed_labels_show_once_each_without_scrolling(open_editor, sample):
    editor = open_editor(sample("guard"))
    editor.find("Vary speed")
    widgets = editor.widgets()
    assert editor.toplevels()[0].extents[2:] <= (1280, 720)
    for label in FIXED_LABELS:
        found = [widget for widget in widgets if widget.name == label]
        assert [widget.role for widget in found] == ["spin button"], label
        assert 0 < found[0].extents[1] + found[0].extents[3] <= 720, label
    assert {"save", "undo", "redo", "play", "export-to"} <= set(editor.actions())


def test_vary_speed_follows_the_preference_and_saves_as_a_fraction(open_editor, sample):
    path = sample("fighter")
    editor = open_editor(path)
    vary = editor.find("Vary speed")
    vary.value = 12.3
    assert editor.saved(path)["varySpeed"] == 0.123
    editor.activate("app.vary-speed-unit", "decimal")
    editor.wait(lambda: vary.text == "0.123")
    editor.enter(vary, "-0,25")
    editor.wait(lambda: vary.value == -0.25)
    assert editor.saved(path)["varySpeed"] == -0.25


def test_durations_can_be_typed_in_frames(open_editor, sample):
    path = sample("fighter")
    editor = open_editor(path, settings={"duration-unit": "frames", "frame-rate": 25.0})
    editor.enter("Frame duration", "3")
    editor.wait(lambda: editor.enabled("undo"))
    assert editor.saved(path)["actions"][0]["frames"][0]["duration"] == 120


def test_a_bad_value_is_refused_with_its_reason(open_editor, sample):
    editor = open_editor(sample("fighter"))
    vary = editor.find("Vary speed")
    for typed, reason in [("5000", "at most 1000 %"), ("-100", "at least -99 %"), ("fast", "must be a number")]:
        editor.enter(vary, typed)
        editor.find_text(reason)
        assert vary.text == "0"
    editor.activate("inspect", "character")
    editor.click("Movement")
    editor.set_value("Top speed", 50)
    editor.activate("undo")
    assert not editor.enabled("undo")
    editor.activate("redo")
    editor.set_value("Lowest speed", 60)
    editor.find_text("cannot be above the top speed")
    assert editor.find("Lowest speed").value == 0


def test_each_gesture_is_one_undo_step(open_editor, sample):
    editor = open_editor(sample("fighter"))
    vary = editor.find("Vary speed")
    editor.enter(vary, "10")
    editor.wait(lambda: vary.value == 10)
    editor.xdotool("keydown", "Up")
    try:
        editor.wait(lambda: vary.value >= 13)
    finally:
        editor.xdotool("keyup", "Up")
    editor.key("ctrl+z")
    editor.wait(lambda: vary.value == 10)
    editor.key("ctrl+z")
    editor.wait(lambda: vary.value == 0)
    assert not editor.enabled("undo")
    editor.key("ctrl+y")
    editor.wait(lambda: vary.value == 10)


def test_a_field_keeps_its_keys_and_saving_takes_what_was_typed(open_editor, sample):
    path = sample("fighter")
    editor = open_editor(path)
    editor.activate("inspect", "character")
    before = editor.actions()
    name = editor.find("Character name")
    editor.click(name, x=4)
    editor.key("ctrl+a")
    editor.type("a b[1]g r")
    editor.wait(lambda: name.text == "a b[1]g r")
    assert editor.actions() == before
    assert editor.saved(path)["name"] == "a b[1]g r"


def test_the_wheel_passes_over_a_field_that_has_no_focus(open_editor, sample):
    editor = open_editor(sample("fighter"))
    editor.click("Vary speed", button=4)
    editor.key("F7")
    editor.wait(lambda: editor.state("view") == "stage")
    assert not editor.enabled("undo")
    editor.key("F7")
    editor.wait(lambda: editor.state("view") == "pose")


def test_a_bad_state_for_an_action_is_ignored(open_editor, sample):
    editor = open_editor(sample("fighter"))
    for name, good, bad in [("onion-range", 2, 0), ("onion-range", 2, 1000), ("stage-page", "scene", "nowhere"),
                            ("view", "moves", "nowhere"), ("tool", "path", "nothing")]:
        editor.activate(name, good)
        editor.activate(name, bad)
        assert editor.state(name) == good


def test_the_keys_that_steer_keep_their_places_on_a_french_keyboard(open_editor, sample, desktop, request):
    request.addfinalizer(lambda: desktop.run("setxkbmap", "us"))
    desktop.run("setxkbmap", "fr")
    editor = open_editor(sample("adventurer"))
    editor.click("Live preview")
    editor.find("Arrow keys steer · Esc leaves")
    for key, facing in [("s", "Down"), ("q", "Left"), ("d", "Right")]:
        editor.key(key)
        editor.find(f"idle · {facing}")


def test_the_windows_of_the_main_menu_open_fit_and_close(open_editor):
    editor = open_editor()
    for name, text in [("preferences", "Colour scheme"), ("shortcuts", "Jump arc"), ("about", "Legal"), ("help", "Contents")]:
        editor.activate(name)
        editor.find(text)
        window = editor.toplevels()[-1]
        editor.wait(lambda: editor.desktop.run("xdotool", "getactivewindow", check=False).strip() == editor.x_window(window.name))
        assert window.extents[2] <= 1280 and window.extents[3] <= 720, name
        editor.key("Escape")
        editor.wait(lambda: len(editor.toplevels()) == 1, f"{name} to close")


def test_the_arrow_beside_open_has_a_name(open_editor):
    editor = open_editor()
    editor.press("Recent Projects")
    editor.find("No Recent Projects")
    editor.key("Escape")
    editor.wait(lambda: not editor.find_all("No Recent Projects"))
