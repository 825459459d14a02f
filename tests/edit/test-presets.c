#include "core/edit/preset-edit.h"
#include "tests/support/support.h"

static void test_a_typed_folder_is_read_from_the_project(void)
{
    static const char *const cases[][3] = {
        // typed, kept, shown
        {NULL, NULL, "export"},
        {"out/hero", "/game/art/out/hero", "out/hero"},
        {".", "/game/art", "."},
        {"../assets", "/game/assets", "/game/assets"},
        {"/game/art/..dots", "/game/art/..dots", "..dots"},
    };
    g_autoptr(PnPreset) preset = pn_preset_new("default");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        pn_preset_set_folder_text(preset, "/game/art/hero.pantin", cases[i][0]);
        g_assert_cmpstr(preset->folder, ==, cases[i][1]);
        g_assert_cmpstr(pn_preset_folder_text(preset, "/game/art/hero.pantin"), ==, cases[i][2]);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/presets/a-typed-folder-is-read-from-the-project", test_a_typed_folder_is_read_from_the_project);
    return g_test_run();
}
