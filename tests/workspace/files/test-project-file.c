// Saving, other programs' changes, and drafts.
#include <glib/gstdio.h>
#include <sys/resource.h>

#include "core/document/document-file.h"
#include "core/task/task.h"
#include "core/workspace/files/autosave.h"
#include "core/workspace/scene/scene-autosave.h"
#include "tests/support/support.h"

#define PROJECT(duration)                                                                                              \
    "{\"format\": \"pantin\", \"version\": 1, \"name\": \"hero\", \"actions\": ["                                      \
    "{\"name\": \"idle\", \"frames\": [{\"duration\": " #duration "}]},"                                               \
    "{\"name\": \"walk\", \"frames\": [{\"duration\": 50}]}]}"

#define AWAIT(condition)                                                                                               \
    for (gint64 deadline = g_get_monotonic_time() + 60 * G_USEC_PER_SEC; !(condition); turn_loop(deadline))

typedef struct {
    char *path;
    PnWorkspace *workspace;
    PnProjectFile *file;
} Fixture;

static void turn_loop(gint64 deadline)
{
    g_assert_cmpint(g_get_monotonic_time(), <, deadline);
    if (!g_main_context_iteration(NULL, FALSE))
        g_usleep(2000);
}

typedef struct {
    bool ended;
    GError *error;
} Result;

static void keep_result(void *result, const GError *error)
{
    *(Result *)result = (Result){true, error ? g_error_copy(error) : NULL};
}

static PnProject *load(const char *path)
{
    PnProject *project = pn_project_load(path, NULL, NULL);
    g_assert_nonnull(project);
    return project;
}

static GError *save(Fixture *fixture, const char *path)
{
    Result result = {0};
    pn_project_file_save(fixture->file, path, keep_result, &result);
    AWAIT(result.ended);
    return result.error;
}

static double first_duration(const PnDocument *document)
{
    return document->actions.at[0]->frames.at[0]->duration;
}

static double shown(Fixture *fixture)
{
    return first_duration(pn_workspace_document(fixture->workspace));
}

static double on_disk(const char *path)
{
    g_autoptr(PnDocument) document = pn_document_load(path, NULL);
    return document ? first_duration(document) : NAN;
}

static void edit(Fixture *fixture, double duration)
{
    PnDocument *draft = pn_workspace_draft(fixture->workspace);
    PnAction *action = PN_EDIT(draft->actions, 0);
    ((PnFrame *)PN_EDIT(action->frames, 0))->duration = duration;
    pn_workspace_commit(fixture->workspace, draft, "Edit", NULL, NULL);
}

static void write_elsewhere(Fixture *fixture, const char *text)
{
    g_assert_true(g_file_set_contents(fixture->path, text, -1, NULL));
}

static void set_up(Fixture *fixture, const void *data G_GNUC_UNUSED)
{
    fixture->path = support_temp_file("héro folder/hero.pantin", PROJECT(100), -1);
    fixture->workspace = pn_workspace_new();
    g_autofree char *samples = support_temp_path("samples");
    fixture->file = pn_project_file_new(fixture->workspace, samples);
    g_autoptr(PnProject) project = load(fixture->path);
    pn_project_file_open(fixture->file, project);
}

static void drain(void)
{
    pn_task_flush();
    while (g_main_context_iteration(NULL, FALSE)) {
    }
}

static void tear_down(Fixture *fixture, const void *data G_GNUC_UNUSED)
{
    g_object_unref(fixture->file);
    g_object_unref(fixture->workspace);
    drain();
    g_free(fixture->path);
}

#define TEST(name) static void name(Fixture *fixture, const void *data G_GNUC_UNUSED)

TEST(saves_in_a_row_land_in_order)
{
    Result first = {0};
    edit(fixture, 70);
    pn_project_file_save(fixture->file, fixture->path, keep_result, &first);
    edit(fixture, 80);
    g_assert_null(save(fixture, fixture->path));
    g_assert_true(first.ended && !first.error);
    g_assert_cmpfloat(on_disk(fixture->path), ==, 80);
    g_assert_false(pn_workspace_is_modified(fixture->workspace));
}

TEST(an_edit_made_during_a_save_stays_unsaved)
{
    Result result = {0};
    edit(fixture, 70);
    pn_project_file_save(fixture->file, fixture->path, keep_result, &result);
    edit(fixture, 80);
    AWAIT(result.ended);
    g_assert_cmpfloat(on_disk(fixture->path), ==, 70);
    g_assert_true(pn_workspace_is_modified(fixture->workspace));
}

TEST(save_as_leaves_the_old_file_and_follows_the_new)
{
    g_autofree char *other = support_temp_path("other.pantin");
    edit(fixture, 70);
    g_assert_null(save(fixture, other));
    g_assert_cmpstr(pn_workspace_path(fixture->workspace), ==, other);
    g_assert_cmpfloat(on_disk(fixture->path), ==, 100);
    g_assert_true(g_file_set_contents(other, PROJECT(33), -1, NULL));
    AWAIT(shown(fixture) == 33);
}

static void assert_save_failed_harmlessly(Fixture *fixture, const GError *error)
{
    g_assert_nonnull(error);
    g_assert_nonnull(strstr(error->message, "hero.pantin"));
    g_assert_cmpfloat(on_disk(fixture->path), ==, 100);
    g_assert_true(pn_workspace_is_modified(fixture->workspace));
    g_autofree char *path = g_path_get_dirname(fixture->path);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    g_assert_cmpstr(g_dir_read_name(folder), ==, "hero.pantin");
    g_assert_null(g_dir_read_name(folder));
}

/// No file can then grow past that many bytes.
static void leave_room(rlim_t bytes)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = MIN(bytes, limit.rlim_max);
    signal(SIGXFSZ, SIG_IGN);
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &limit), ==, 0);
}

static GError *save_with_room(Fixture *fixture, rlim_t bytes)
{
    leave_room(bytes);
    GError *error = save(fixture, fixture->path);
    leave_room(RLIM_INFINITY);
    return error;
}

TEST(a_disk_that_fills_at_any_byte_leaves_the_old_file_whole)
{
    edit(fixture, 70);
    g_autoptr(GBytes) text = pn_node_serialize(pn_workspace_document(fixture->workspace), NULL, PN_PROJECT_FORMAT);
    gsize size = g_bytes_get_size(text);
    for (gsize room = 0; room < size; room++) {
        g_autoptr(GError) error = save_with_room(fixture, room);
        assert_save_failed_harmlessly(fixture, error);
    }
    g_assert_null(save_with_room(fixture, size));
    g_assert_cmpfloat(on_disk(fixture->path), ==, 70);
}

static const char *borrow_art(Fixture *fixture)
{
    g_autofree char *art = g_strnfill(4000, 'x');
    g_autofree char *path = support_temp_file("samples/fox/body.png", art, -1);
    PnDocument *draft = pn_workspace_draft(fixture->workspace);
    PnSource *source = pn_list_add(&draft->sources.any, &pn_source_schema);
    source->name = pn_name("body");
    source->path = pn_name(path);
    pn_workspace_commit(fixture->workspace, draft, "Edit", NULL, NULL);
    return pn_name(path);
}

static const char *art_path(Fixture *fixture)
{
    return pn_workspace_document(fixture->workspace)->sources.at[0]->path;
}

TEST(a_disk_too_full_for_borrowed_art_leaves_the_old_file_whole)
{
    const char *borrowed = borrow_art(fixture);
    edit(fixture, 70);
    g_autoptr(GError) error = save_with_room(fixture, 2000);
    g_assert_nonnull(strstr(error->message, "body.png"));
    g_assert_cmpfloat(on_disk(fixture->path), ==, 100);
    g_assert_cmpstr(art_path(fixture), ==, borrowed);

    g_assert_null(save(fixture, fixture->path));
    g_assert_true(g_str_has_suffix(art_path(fixture), "/hero-art/fox/body.png"));
    g_assert_cmpstr(pn_file_checksum(art_path(fixture)), ==, pn_file_checksum(borrowed));
    g_assert_false(pn_workspace_is_modified(fixture->workspace));
}

TEST(an_edit_made_while_borrowed_art_is_copied_is_kept)
{
    borrow_art(fixture);
    Result result = {0};
    pn_project_file_save(fixture->file, fixture->path, keep_result, &result);
    edit(fixture, 80);
    AWAIT(result.ended);
    g_assert_cmpfloat(shown(fixture), ==, 80);
    g_assert_nonnull(strstr(art_path(fixture), "hero-art"));
    g_assert_true(pn_workspace_is_modified(fixture->workspace));
}

TEST(a_read_only_folder_leaves_the_old_file_whole)
{
    enum { NOBODY = 65534 };
    edit(fixture, 70);
    g_autofree char *folder = g_path_get_dirname(fixture->path);
    g_chmod(folder, 0555);
    uid_t user = geteuid();
    g_assert_cmpint(seteuid(user == 0 ? NOBODY : user), ==, 0); // root may write anywhere
    g_autoptr(GError) error = save(fixture, fixture->path);
    g_assert_cmpint(seteuid(user), ==, 0);
    g_chmod(folder, 0755);
    g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_ACCES);
    assert_save_failed_harmlessly(fixture, error);
}

TEST(a_change_on_disk_is_taken_in_and_can_be_undone)
{
    PnSelection selection = {.action = pn_workspace_document(fixture->workspace)->actions.at[1]->node.id};
    pn_workspace_select(fixture->workspace, &selection);
    write_elsewhere(fixture, PROJECT(250));
    AWAIT(shown(fixture) == 250);
    g_assert_false(pn_workspace_is_modified(fixture->workspace));
    const PnDocument *document = pn_workspace_document(fixture->workspace);
    g_assert_cmpstr(pn_selection_action(pn_workspace_selection(fixture->workspace), document)->name, ==, "walk");
    pn_workspace_undo(fixture->workspace);
    g_assert_cmpfloat(shown(fixture), ==, 100);
    g_assert_true(pn_workspace_is_modified(fixture->workspace));
}

TEST(a_change_on_disk_never_replaces_unsaved_work)
{
    edit(fixture, 70);
    write_elsewhere(fixture, PROJECT(250));
    AWAIT(pn_project_file_state(fixture->file) == PN_DISK_CHANGED);
    g_assert_cmpfloat(shown(fixture), ==, 70);
    pn_project_file_reload(fixture->file);
    AWAIT(shown(fixture) == 250);
    g_assert_cmpint(pn_project_file_state(fixture->file), ==, PN_DISK_IN_STEP);
}

TEST(a_save_overwrites_a_change_on_disk_only_when_told)
{
    edit(fixture, 70);
    write_elsewhere(fixture, PROJECT(250));
    g_autoptr(GError) error = save(fixture, fixture->path);
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
    g_assert_cmpfloat(on_disk(fixture->path), ==, 250);
    pn_project_file_keep(fixture->file);
    g_assert_null(save(fixture, fixture->path));
    g_assert_cmpfloat(on_disk(fixture->path), ==, 70);
}

TEST(a_deleted_file_makes_the_work_unsaved)
{
    g_remove(fixture->path);
    AWAIT(pn_project_file_state(fixture->file) == PN_DISK_UNREADABLE);
    g_assert_true(pn_workspace_is_modified(fixture->workspace));
    g_assert_null(save(fixture, fixture->path));
    g_assert_cmpfloat(on_disk(fixture->path), ==, 100);
}

TEST(a_file_that_is_broken_and_then_mended_is_taken_in)
{
    write_elsewhere(fixture, "<<<<<<< ours");
    AWAIT(pn_project_file_state(fixture->file) == PN_DISK_UNREADABLE);
    g_assert_nonnull(strstr(pn_project_file_reason(fixture->file), "hero.pantin:1"));
    write_elsewhere(fixture, PROJECT(250));
    AWAIT(shown(fixture) == 250);
    g_assert_false(pn_workspace_is_modified(fixture->workspace));
}

static void leave_draft(Fixture *fixture, double duration)
{
    g_autoptr(PnAutosave) autosave = pn_autosave_new(fixture->workspace, fixture->file);
    edit(fixture, duration);
    pn_autosave_flush(autosave);
    drain();
    g_autoptr(PnRecovery) in_use = pn_recovery_find(NULL);
    g_assert_null(in_use);
}

TEST(a_draft_comes_back_as_unsaved_changes_to_its_file)
{
    leave_draft(fixture, 70);
    g_autoptr(PnRecovery) draft = pn_recovery_find(NULL);
    g_assert_cmpstr(draft->title, ==, "hero.pantin");
    g_autofree char *file = pn_recovery_file(draft);
    g_autoptr(PnProject) project = load(file);
    pn_recovery_restore(draft, project);
    g_assert_cmpfloat(first_duration(project->character->document), ==, 70);
    g_assert_cmpstr(project->path, ==, fixture->path);
    g_assert_cmpstr(project->stamp, ==, pn_file_checksum(fixture->path));
    g_assert_true(project->modified);
    pn_recovery_delete(draft);
}

TEST(saving_deletes_the_draft)
{
    leave_draft(fixture, 70);
    g_autoptr(PnRecovery) draft = pn_recovery_find(NULL);
    g_autoptr(PnAutosave) autosave = pn_autosave_new(fixture->workspace, fixture->file);
    pn_autosave_adopt(autosave, draft);
    g_assert_true(g_file_test(draft->folder, G_FILE_TEST_EXISTS));
    g_assert_null(save(fixture, fixture->path));
    drain();
    g_assert_false(g_file_test(draft->folder, G_FILE_TEST_EXISTS));
}

static void count_message(guint *count)
{
    ++*count;
}

TEST(a_full_disk_keeps_the_last_draft_and_is_reported_once)
{
    g_autoptr(PnAutosave) autosave = pn_autosave_new(fixture->workspace, fixture->file);
    guint messages = 0;
    g_signal_connect_swapped(fixture->workspace, "message", G_CALLBACK(count_message), &messages);
    for (int duration = 70; duration <= 90; duration += 10) {
        edit(fixture, duration);
        pn_autosave_flush(autosave);
        drain();
        leave_room(40);
    }
    leave_room(RLIM_INFINITY);
    g_assert_cmpuint(messages, ==, 1);
    g_clear_object(&autosave);
    g_autoptr(PnRecovery) draft = pn_recovery_find(NULL);
    g_autofree char *file = pn_recovery_file(draft);
    g_assert_cmpfloat(on_disk(file), ==, 70);
    pn_recovery_delete(draft);
}

static void add_wall(PnSceneEditor *editor)
{
    PnScene *draft = pn_scene_editor_draft(editor);
    PnSceneBox *wall = pn_list_add(&draft->walls.any, &pn_scene_wall_schema);
    wall->size[0] = wall->size[1] = 10;
    pn_scene_editor_commit(editor, draft, "Edit", NULL, 0);
}

TEST(a_full_disk_leaves_the_old_scene_whole)
{
    g_autoptr(PnSceneEditor) editor = pn_scene_editor_new(fixture->workspace);
    g_autofree char *path = support_temp_path("town.pantin-scene");
    add_wall(editor);
    g_assert_true(pn_scene_editor_save(editor, path, NULL));
    const char *before = pn_file_checksum(path);
    add_wall(editor);
    leave_room(40);
    bool saved = pn_scene_editor_save(editor, path, NULL);
    leave_room(RLIM_INFINITY);
    g_assert_false(saved);
    g_assert_cmpstr(pn_file_checksum(path), ==, before);
    g_assert_true(pn_scene_editor_is_modified(editor));
}

TEST(an_unsaved_scene_comes_back_in_the_next_run_until_it_is_saved)
{
    g_autoptr(PnSceneEditor) editor = pn_scene_editor_new(fixture->workspace);
    PnSceneAutosave *autosave = pn_scene_autosave_new(editor);
    add_wall(editor);
    pn_scene_autosave_free(autosave);
    drain();
    pn_scene_editor_open(editor, NULL, NULL, false);
    autosave = pn_scene_autosave_new(editor);
    g_assert_false(pn_scene_autosave_restore(autosave));

    // Another run would have given it another name.
    g_autofree char *path = g_build_filename(g_get_user_state_dir(), "pantin", "scenes", NULL);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    g_autofree char *written = g_build_filename(path, g_dir_read_name(folder), NULL);
    g_autofree char *earlier = g_build_filename(path, "earlier" PN_SCENE_SUFFIX, NULL);
    g_assert_cmpint(g_rename(written, earlier), ==, 0);
    g_assert_true(pn_scene_autosave_restore(autosave));
    g_assert_cmpuint(pn_scene_editor_scene(editor)->walls.count, ==, 1);
    g_assert_true(pn_scene_editor_is_modified(editor));

    g_autofree char *own = support_temp_path("town.pantin-scene");
    g_assert_true(pn_scene_editor_save(editor, own, NULL));
    pn_scene_autosave_free(autosave);
    drain();
    g_dir_rewind(folder);
    g_assert_null(g_dir_read_name(folder));
}

TEST(problems_are_found_after_the_last_edit_without_being_waited_for)
{
    g_assert_null(pn_workspace_problems(fixture->workspace));
    AWAIT(pn_workspace_problems(fixture->workspace));
    guint before = pn_workspace_problems(fixture->workspace)->len;
    edit(fixture, 70);
    borrow_art(fixture); // which is no picture
    g_assert_cmpuint(pn_workspace_problems(fixture->workspace)->len, ==, before);
    AWAIT(pn_workspace_problems(fixture->workspace)->len > before);
    const PnProblem *first = pn_workspace_problems(fixture->workspace)->pdata[0];
    g_assert_nonnull(strstr(first->message, "body.png"));
}

#define ADD(name) g_test_add("/project-file/" #name, Fixture, NULL, set_up, name, tear_down)

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD(saves_in_a_row_land_in_order);
    ADD(an_edit_made_during_a_save_stays_unsaved);
    ADD(save_as_leaves_the_old_file_and_follows_the_new);
    ADD(a_disk_that_fills_at_any_byte_leaves_the_old_file_whole);
    ADD(a_disk_too_full_for_borrowed_art_leaves_the_old_file_whole);
    ADD(an_edit_made_while_borrowed_art_is_copied_is_kept);
    ADD(a_read_only_folder_leaves_the_old_file_whole);
    ADD(a_change_on_disk_is_taken_in_and_can_be_undone);
    ADD(a_change_on_disk_never_replaces_unsaved_work);
    ADD(a_save_overwrites_a_change_on_disk_only_when_told);
    ADD(a_deleted_file_makes_the_work_unsaved);
    ADD(a_file_that_is_broken_and_then_mended_is_taken_in);
    ADD(a_draft_comes_back_as_unsaved_changes_to_its_file);
    ADD(saving_deletes_the_draft);
    ADD(a_full_disk_keeps_the_last_draft_and_is_reported_once);
    ADD(a_full_disk_leaves_the_old_scene_whole);
    ADD(an_unsaved_scene_comes_back_in_the_next_run_until_it_is_saved);
    ADD(problems_are_found_after_the_last_edit_without_being_waited_for);
    return g_test_run();
}
