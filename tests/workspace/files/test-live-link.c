#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "core/art/art-files.h"
#include "core/document/document-file.h"
#include "core/document/extends.h"
#include "core/import/import.h"
#include "core/workspace/files/project.h"
#include "core/workspace/workspace.h"
#include "tests/support/support.h"

enum { CELL = 8, PATIENCE_S = 60 };

/// A cell for each letter, with one pixel whose red is that letter.
static GBytes *strip(const char *letters)
{
    g_autoptr(PnImage) image = pn_image_new((PnRect){0, 0, CELL * (int)strlen(letters), CELL});
    for (int i = 0; letters[i]; i++)
        memcpy(pn_image_pixel(image, i * CELL + 2, 5), (guint8[]){letters[i], 0, 0, 255}, 4);
    return pn_png_encode(image);
}

/// Saves by putting a new file in the old one's place.
static void save(const char *name, const char *letters)
{
    g_autoptr(GBytes) png = strip(letters);
    g_free(support_temp_file(name, g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png)));
}

static PnWorkspace *open_import(const char *name, const char *kind)
{
    g_autofree char *path = support_temp_path(name);
    PnImportOptions options = pn_import_defaults;
    options.importer = pn_importer_find(kind);
    g_autoptr(PnCut) cut = pn_node_new(&pn_cut_schema);
    cut->cell[0] = cut->cell[1] = CELL;
    options.cut = cut;
    options.given = PN_CUT_SETTINGS;
    g_autoptr(PnArtStore) art = pn_art_store_new();
    g_autoptr(PnImport) import = pn_import(NULL, (const char *[]){path, NULL}, &options, art, NULL, NULL);
    PnWorkspace *workspace = pn_workspace_new();
    pn_workspace_open(workspace, import->document, art, NULL, false);
    return workspace;
}

/// The letters that the running character shows.
static const char *shown(PnWorkspace *workspace)
{
    g_autoptr(GString) letters = g_string_new(NULL);
    for (guint i = 0; i < pn_workspace_document(workspace)->actions.at[0]->frames.count; i++) {
        g_autoptr(PnImage) pose = pn_character_render(pn_workspace_character(workspace), 0, i, 0, NULL);
        g_string_append_c(letters, pose->area.width == 1 ? (char)pose->pixels[0] : '?');
    }
    return pn_name(letters->str);
}

static gboolean give_up(void *expected)
{
    g_error("never came: %s", (const char *)expected);
    return G_SOURCE_REMOVE;
}

static void wait_until_shown(PnWorkspace *workspace, const char *expected)
{
    guint timer = g_timeout_add_seconds(PATIENCE_S, give_up, (void *)expected);
    gint64 start = g_get_monotonic_time();
    while (!g_str_equal(shown(workspace), expected))
        g_main_context_iteration(NULL, true);
    g_test_message("%s after %d ms", expected, (int)((g_get_monotonic_time() - start) / 1000));
    g_source_remove(timer);
}

static void saved_art_shows_and_undo_takes_back_only_the_artists_edit(void)
{
    save("walk.png", "abc");
    g_autoptr(PnWorkspace) workspace = open_import("walk.png", "sheet");
    g_autoptr(PnLiveLink) link = pn_live_link_new(workspace);
    save("walk.png", "aBc");
    wait_until_shown(workspace, "aBc");
    g_assert_false(pn_workspace_is_modified(workspace));
    g_assert_null(pn_workspace_undo_label(workspace));

    PnDocument *draft = pn_workspace_draft(workspace);
    ((PnFrame *)PN_EDIT(((PnAction *)PN_EDIT(draft->actions, 0))->frames, 2))->offset[0] = 9;
    pn_workspace_commit(workspace, draft, "Offset", NULL, NULL);
    save("walk.png", "xaBc");
    wait_until_shown(workspace, "xaBc");
    g_assert_cmpfloat(pn_workspace_document(workspace)->actions.at[0]->frames.at[3]->offset[0], ==, 9);
    pn_workspace_undo(workspace);
    wait_until_shown(workspace, "xaBc");
    g_assert_cmpfloat(pn_workspace_document(workspace)->actions.at[0]->frames.at[3]->offset[0], ==, 0);
    pn_workspace_redo(workspace);
    g_assert_cmpfloat(pn_workspace_document(workspace)->actions.at[0]->frames.at[3]->offset[0], ==, 9);
}

static void note_message(char **kept, const char *text)
{
    g_free(*kept);
    *kept = g_strdup(text);
}

static void a_half_written_file_is_waited_for(void)
{
    save("walk.png", "ab");
    g_autoptr(PnWorkspace) workspace = open_import("walk.png", "sheet");
    g_autoptr(PnLiveLink) link = pn_live_link_new(workspace);
    g_autofree char *message = NULL, *path = support_temp_path("walk.png");
    g_signal_connect_swapped(workspace, "message", G_CALLBACK(note_message), &message);
    g_autoptr(GBytes) png = strip("cd");
    const char *bytes = g_bytes_get_data(png, NULL);
    g_assert_true(g_file_set_contents_full(path, bytes, 50, G_FILE_SET_CONTENTS_NONE, 0666, NULL));
    guint timer = g_timeout_add_seconds(PATIENCE_S, give_up, "a message");
    while (!message) {
        g_assert_cmpstr(shown(workspace), ==, "ab");
        g_main_context_iteration(NULL, true);
    }
    g_source_remove(timer);
    g_assert_nonnull(strstr(message, "walk.png"));
    g_assert_true(
        g_file_set_contents_full(path, bytes, (gssize)g_bytes_get_size(png), G_FILE_SET_CONTENTS_NONE, 0666, NULL));
    wait_until_shown(workspace, "cd");
}

static void a_folder_follows_pictures_that_come_and_go(void)
{
    save("hero/walk0.png", "a");
    save("hero/walk2.png", "c");
    g_autoptr(PnWorkspace) workspace = open_import("hero", "frames");
    g_autoptr(PnLiveLink) link = pn_live_link_new(workspace);
    save("hero/walk1.png", "b");
    wait_until_shown(workspace, "abc");
    g_autofree char *first = support_temp_path("hero/walk0.png");
    g_assert_cmpint(g_remove(first), ==, 0);
    wait_until_shown(workspace, "bc");
}

static void a_project_catches_up_with_art_that_changed_while_it_was_closed(void)
{
    save("walk.png", "ab");
    g_autoptr(PnWorkspace) workspace = open_import("walk.png", "sheet");
    g_autoptr(PnDocument) saved = pn_node_ref(pn_workspace_document(workspace));
    save("walk.png", "axb");
    g_autoptr(PnLiveLink) link = pn_live_link_new(workspace);
    pn_workspace_open(workspace, saved, NULL, NULL, false);
    wait_until_shown(workspace, "axb");
}

static void move(const char *from, const char *to)
{
    g_autofree char *old = support_temp_path(from), *new = support_temp_path(to);
    g_assert_no_errno(g_rename(old, new));
}

static void point_link(const char *name, const char *target)
{
    g_autofree char *path = support_temp_path(name);
    g_remove(path);
    g_assert_no_errno(symlink(target, path));
}

static void replaced_folders_and_links_are_followed(void)
{
    save("one/art/walk.png", "ab");
    point_link("latest", "one");
    g_autoptr(PnWorkspace) workspace = open_import("latest/art/walk.png", "sheet");
    g_autoptr(PnLiveLink) link = pn_live_link_new(workspace);
    move("one/art", "one/old");
    save("one/art/walk.png", "axb");
    wait_until_shown(workspace, "axb");
    move("one", "gone");
    save("one/art/walk.png", "aYb");
    wait_until_shown(workspace, "aYb");
    save("two/art/walk.png", "cd");
    point_link("latest", "two");
    wait_until_shown(workspace, "cd");
}

static void a_page_that_keeps_its_size_and_time_is_followed(void)
{
    save("pages/page.png", "a");
    g_free(support_temp_file("atlas.json",
                             "{\"frames\": [{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 8, \"h\": 8}}],"
                             "\"meta\": {\"image\": \"pages/page.png\"}}",
                             -1));
    g_autofree char *page = support_temp_path("pages/page.png");
    g_assert_no_errno(truncate(page, 999));
    GStatBuf status;
    g_assert_no_errno(g_stat(page, &status));
    g_autoptr(PnWorkspace) workspace = open_import("atlas.json", "atlas");
    g_autoptr(PnLiveLink) link = pn_live_link_new(workspace);
    g_autoptr(GBytes) png = strip("b");
    int file = g_open(page, O_WRONLY, 0);
    // The time of change moves in ticks of a few milliseconds.
    for (gsize state = pn_file_state(page); pn_file_state(page) == state;) {
        g_assert_cmpint(pwrite(file, g_bytes_get_data(png, NULL), g_bytes_get_size(png), 0), >, 0);
        g_assert_no_errno(futimens(file, (struct timespec[]){status.st_atim, status.st_mtim}));
    }
    close(file);
    wait_until_shown(workspace, "b");
}

static void a_strip_follows_its_cells_up_and_down_in_size(void)
{
    save("scaled.png", "abc");
    g_autoptr(PnWorkspace) workspace = open_import("scaled.png", "sheet");
    g_autoptr(PnLiveLink) link = pn_live_link_new(workspace);
    g_autoptr(PnImage) large = pn_image_new((PnRect){0, 0, 6 * CELL, 2 * CELL});
    for (int i = 0; i < 3; i++)
        memcpy(pn_image_pixel(large, 2 * i * CELL + 5, 11), (guint8[]){"xyz"[i], 0, 0, 255}, 4);
    g_autoptr(GBytes) png = pn_png_encode(large);
    g_free(support_temp_file("scaled.png", g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png)));
    wait_until_shown(workspace, "xyz");
    save("scaled.png", "def");
    wait_until_shown(workspace, "def");
}

static void an_export_holds_art_that_the_editor_has_not_seen(void)
{
    save("unseen.png", "ab");
    g_autoptr(PnWorkspace) workspace = open_import("unseen.png", "sheet");
    save("unseen.png", "xyz");
    static const PnTaskKind exporting = {sizeof(PnWorkspaceExport), pn_export_job_work, pn_export_job_clear};
    g_autofree char *folder = support_temp_path("game"), *file = support_temp_path("game/unseen.pchar");
    g_autoptr(PnPreset) preset = pn_preset_new("game");
    pn_export_job_start(&exporting, workspace, workspace, preset, folder, false);
    while (pn_task_is_pending(&exporting, workspace))
        g_main_context_iteration(NULL, true);
    g_autoptr(PnCharacter) exported = pn_character_open(file, NULL);
    g_autoptr(PnImage) last = pn_character_render(exported, 0, 2, 0, NULL);
    g_assert_cmpint(last->pixels[0], ==, 'z');
}

static void a_change_to_the_base_or_its_art_reaches_an_open_project(void)
{
    save("walk.png", "abc");
    g_autoptr(PnWorkspace) workspace = open_import("walk.png", "sheet");
    g_autofree char *base_path = support_temp_path("base.pantin"), *path = support_temp_path("smith.pantin");
    g_autoptr(PnDocument) base = pn_workspace_draft(workspace);
    pn_document_save(base, base_path, NULL);
    g_autoptr(PnDocument) smith = pn_document_extend(base_path, NULL);
    pn_workspace_open(workspace, smith, pn_workspace_art(workspace), path, false);
    g_autoptr(PnLiveLink) link = pn_live_link_new(workspace);
    PnDocument *draft = pn_workspace_draft(workspace);
    draft->speed = 33;
    pn_workspace_commit(workspace, draft, "Speed", NULL, NULL);

    save("walk.png", "abcd");
    wait_until_shown(workspace, "abcd");
    const PnDocument *now = pn_workspace_document(workspace);
    g_assert_cmpint(pn_document_inheritance(now, now->node.id, "actions"), ==, PN_INHERITED);
    g_assert_cmpint(pn_document_inheritance(now, now->node.id, "sources"), ==, PN_INHERITED);
    pn_list_remove(&((PnAction *)PN_EDIT(base->actions, 0))->frames.any, 0);
    pn_document_save(base, base_path, NULL);
    wait_until_shown(workspace, "bcd");
    g_assert_cmpfloat(pn_workspace_document(workspace)->speed, ==, 33);
    pn_workspace_undo(workspace);
    wait_until_shown(workspace, "bcd");
    g_assert_true(isnan(pn_workspace_document(workspace)->speed));
}

/// One part with 40 palettes, each a file named for its letter, from "A" on.
static PnWorkspace *open_library(void)
{
    g_autoptr(PnDocument) document = pn_document_new("library");
    pn_action_add_frame(pn_document_add_action(document, "idle"), 100);
    PnPart *part = pn_layer_add_part(pn_document_add_layer(document, "hair"), "bun");
    ((PnCel *)pn_list_add(&part->stills.any, &pn_cel_schema))->picture =
        (PnPicture){pn_name("A"), NULL, {0, 0}, {CELL, CELL}};
    for (char letter[] = "A"; letter[0] < 'A' + 40; letter[0]++) {
        g_autofree char *name = g_strdup_printf("%d.png", letter[0]), *path = support_temp_path(name);
        save(name, letter);
        ((PnSource *)pn_list_add_named(&document->sources.any, &pn_source_schema, letter))->path = pn_name(path);
        pn_palette_swap_file(pn_palettes_edit(&part->palettes, letter), "A", letter);
    }
    g_autoptr(PnArtStore) art = pn_art_store_new();
    pn_art_store_load(art, document, NULL);
    PnWorkspace *workspace = pn_workspace_new();
    pn_workspace_open(workspace, document, art, NULL, false);
    return workspace;
}

static char worn_letter(PnWorkspace *workspace)
{
    g_autoptr(PnImage) pose =
        pn_character_render(pn_workspace_character(workspace), 0, 0, 0, pn_workspace_look(workspace));
    return (char)pose->pixels[0];
}

static guint count_errors(PnWorkspace *workspace)
{
    g_autoptr(GPtrArray) problems = pn_problems_collect(pn_workspace_document(workspace), pn_workspace_art(workspace));
    guint count = 0;
    PN_EACH(PnProblem, problem, PN_ITEMS(problems))
        count += problem->severity == PN_ERROR;
    return count;
}

static void a_library_is_read_only_as_it_is_drawn_and_is_still_followed(void)
{
    g_autoptr(PnWorkspace) workspace = open_library();
    g_assert_cmpuint(count_errors(workspace), ==, 0);
    g_assert_cmpstr(shown(workspace), ==, "A");
    save("66.png", "x");
    pn_workspace_wear_palette(workspace, pn_workspace_document(workspace)->layers.at[0]->node.id, "B");
    g_assert_cmpint(worn_letter(workspace), ==, 'x');

    g_autoptr(PnLiveLink) link = pn_live_link_new(workspace);
    g_autofree char *unseen = support_temp_path("67.png");
    g_assert_no_errno(g_remove(unseen));
    save("66.png", "y");
    save("65.png", "z");
    wait_until_shown(workspace, "z");
    g_assert_cmpint(worn_letter(workspace), ==, 'y');
    g_assert_cmpuint(count_errors(workspace), ==, 1);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/live-link/saved-art-shows-and-undo-takes-back-only-the-artists-edit",
                    saved_art_shows_and_undo_takes_back_only_the_artists_edit);
    g_test_add_func("/live-link/a-half-written-file-is-waited-for", a_half_written_file_is_waited_for);
    g_test_add_func("/live-link/a-folder-follows-pictures-that-come-and-go",
                    a_folder_follows_pictures_that_come_and_go);
    g_test_add_func("/live-link/a-project-catches-up-with-art-that-changed-while-it-was-closed",
                    a_project_catches_up_with_art_that_changed_while_it_was_closed);
    g_test_add_func("/live-link/replaced-folders-and-links-are-followed", replaced_folders_and_links_are_followed);
    g_test_add_func("/live-link/a-page-that-keeps-its-size-and-time-is-followed",
                    a_page_that_keeps_its_size_and_time_is_followed);
    g_test_add_func("/live-link/a-strip-follows-its-cells-up-and-down-in-size",
                    a_strip_follows_its_cells_up_and_down_in_size);
    g_test_add_func("/live-link/an-export-holds-art-that-the-editor-has-not-seen",
                    an_export_holds_art_that_the_editor_has_not_seen);
    g_test_add_func("/live-link/base", a_change_to_the_base_or_its_art_reaches_an_open_project);
    g_test_add_func("/live-link/library", a_library_is_read_only_as_it_is_drawn_and_is_still_followed);
    return g_test_run();
}
