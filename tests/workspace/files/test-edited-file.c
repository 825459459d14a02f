// Saving, other programs' changes, and recoveries, of projects and of scenes.
#include <glib/gstdio.h>
#include <sys/resource.h>
#include <unistd.h>

#include "core/document/document-file.h"
#include "core/task/task.h"
#include "core/workspace/files/recovery.h"
#include "core/workspace/scene/scene-editor.h"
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
    PnEditedFile *file;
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

static GError *save_file(PnEditedFile *file, const char *path)
{
    Result result = {0};
    pn_edited_file_save(file, path, keep_result, &result);
    AWAIT(result.ended);
    return result.error;
}

static GError *save(Fixture *fixture, const char *path)
{
    return save_file(fixture->file, path);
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
    fixture->file = pn_edited_file_new(PN_EDITOR(fixture->workspace), &pn_project_file_type, samples);
    g_autoptr(PnProject) project = load(fixture->path);
    pn_workspace_open_compiled(fixture->workspace, project->character, project->path, false);
    pn_edited_file_opened(fixture->file, project->checksum);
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
    pn_edited_file_save(fixture->file, fixture->path, keep_result, &first);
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
    pn_edited_file_save(fixture->file, fixture->path, keep_result, &result);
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
    pn_edited_file_save(fixture->file, fixture->path, keep_result, &result);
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
    AWAIT(pn_edited_file_state(fixture->file) == PN_DISK_CHANGED);
    g_assert_cmpfloat(shown(fixture), ==, 70);
    pn_edited_file_reload(fixture->file);
    AWAIT(shown(fixture) == 250);
    g_assert_cmpint(pn_edited_file_state(fixture->file), ==, PN_DISK_IN_STEP);
}

TEST(a_save_overwrites_a_change_on_disk_only_when_told)
{
    edit(fixture, 70);
    write_elsewhere(fixture, PROJECT(250));
    g_autoptr(GError) error = save(fixture, fixture->path);
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
    g_assert_cmpfloat(on_disk(fixture->path), ==, 250);
    pn_edited_file_keep(fixture->file);
    g_assert_null(save(fixture, fixture->path));
    g_assert_cmpfloat(on_disk(fixture->path), ==, 70);
}

/// Writes by a name in another folder, so that, as on a network disk, no notice comes.
static void write_unnoticed(const char *path, const char *text)
{
    g_autofree char *other = support_temp_file("unwatched/link", "", 0);
    g_remove(other);
    g_assert_cmpint(link(path, other), ==, 0);
    FILE *file = fopen(other, "w");
    fputs(text, file);
    fclose(file);
}

static void assert_save_is_refused(PnEditedFile *file, const char *path)
{
    const char *theirs = pn_file_checksum(path);
    g_autoptr(GError) error = save_file(file, path);
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
    g_assert_cmpstr(pn_file_checksum(path), ==, theirs);
}

TEST(a_change_that_sent_no_notice_is_found_by_the_save_under_any_name)
{
    g_autofree char *alias = support_temp_path("alias.pantin");
    g_assert_cmpint(symlink(fixture->path, alias), ==, 0);
    edit(fixture, 70);
    write_unnoticed(fixture->path, PROJECT(250));
    assert_save_is_refused(fixture->file, alias);
    assert_save_is_refused(fixture->file, fixture->path);
    AWAIT(pn_edited_file_state(fixture->file) == PN_DISK_CHANGED);
}

TEST(keeping_the_work_of_a_deleted_file_does_not_overwrite_a_new_one)
{
    g_remove(fixture->path);
    AWAIT(pn_edited_file_state(fixture->file) == PN_DISK_UNREADABLE);
    pn_edited_file_keep(fixture->file);
    write_elsewhere(fixture, PROJECT(250));
    assert_save_is_refused(fixture->file, fixture->path);
}

TEST(a_deleted_file_makes_the_work_unsaved)
{
    g_remove(fixture->path);
    AWAIT(pn_edited_file_state(fixture->file) == PN_DISK_UNREADABLE);
    g_assert_true(pn_workspace_is_modified(fixture->workspace));
    g_assert_null(save(fixture, fixture->path));
    g_assert_cmpfloat(on_disk(fixture->path), ==, 100);
}

TEST(a_file_that_is_broken_and_then_mended_is_taken_in)
{
    write_elsewhere(fixture, "<<<<<<< ours");
    AWAIT(pn_edited_file_state(fixture->file) == PN_DISK_UNREADABLE);
    g_assert_nonnull(strstr(pn_edited_file_reason(fixture->file), "hero.pantin:1"));
    write_elsewhere(fixture, PROJECT(250));
    AWAIT(shown(fixture) == 250);
    g_assert_false(pn_workspace_is_modified(fixture->workspace));
}

static void leave_recovery(Fixture *fixture, double duration)
{
    g_autoptr(PnAutosave) autosave = pn_autosave_new(fixture->file);
    edit(fixture, duration);
    pn_autosave_flush(autosave);
    drain();
    g_autoptr(PnRecovery) in_use = pn_recovery_find(&pn_project_file_type, NULL);
    g_assert_null(in_use);
}

TEST(a_recovery_remembers_its_file)
{
    leave_recovery(fixture, 70);
    g_autoptr(PnRecovery) recovery = pn_recovery_find(&pn_project_file_type, NULL);
    g_assert_cmpstr(recovery->title, ==, "hero.pantin");
    g_autoptr(PnProject) project = load(recovery->file);
    g_assert_cmpfloat(first_duration(project->character->document), ==, 70);
    g_assert_cmpstr(recovery->path, ==, fixture->path);
    g_assert_cmpstr(recovery->checksum, ==, pn_file_checksum(fixture->path));
    pn_recovery_delete(recovery);
}

TEST(saving_deletes_the_recovery)
{
    leave_recovery(fixture, 70);
    g_autoptr(PnRecovery) recovery = pn_recovery_find(&pn_project_file_type, NULL);
    g_autoptr(PnAutosave) autosave = pn_autosave_new(fixture->file);
    pn_autosave_adopt(autosave, recovery);
    g_assert_true(g_file_test(recovery->folder, G_FILE_TEST_EXISTS));
    g_assert_null(save(fixture, fixture->path));
    drain();
    g_assert_false(g_file_test(recovery->folder, G_FILE_TEST_EXISTS));
}

static void count_message(guint *count)
{
    ++*count;
}

TEST(a_full_disk_keeps_the_last_recovery_and_is_reported_once)
{
    g_autoptr(PnAutosave) autosave = pn_autosave_new(fixture->file);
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
    g_autoptr(PnRecovery) recovery = pn_recovery_find(&pn_project_file_type, NULL);
    g_assert_cmpfloat(on_disk(recovery->file), ==, 70);
    pn_recovery_delete(recovery);
}

// These are as release 1.0 wrote them.
static void leave_old_file(const char *name, const char *text)
{
    g_autofree char *path = g_build_filename(g_get_user_state_dir(), "pantin", name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

#define OLD_ID "0b6c7e52-3f1d-4a8e-9c55-7d2e41f0a9b3"

TEST(a_project_that_the_first_release_left_is_recovered)
{
    leave_old_file("drafts/" OLD_ID "/draft.pantin", PROJECT(70));
    leave_old_file("drafts/" OLD_ID "/origin.ini", "[draft]\ntitle=héro.pantin\nuri=file:///my%20art/h%C3%A9ro.pantin\n"
                                                   "stamp=9e107d9d372bb6826bd81d3542a419d6\n");
    g_autoptr(PnRecovery) recovery = pn_recovery_find(&pn_project_file_type, pn_workspace_path(fixture->workspace));
    g_assert_cmpstr(recovery->title, ==, "héro.pantin");
    g_assert_cmpstr(recovery->path, ==, "/my art/héro.pantin");
    g_assert_cmpstr(recovery->checksum, ==, "9e107d9d372bb6826bd81d3542a419d6");
    g_assert_cmpfloat(on_disk(recovery->file), ==, 70);
    pn_recovery_delete(recovery);
}

// Scenes

#define SCENE(actor) "{\"format\": \"pantin-scene\", \"version\": 1, \"actors\": [{\"id\": " actor "}]}"

/// One run of the program.
typedef struct {
    PnSceneEditor *editor;
    PnEditedFile *file;
    PnAutosave *autosave;
} Stage;

static Stage stage_open(Fixture *fixture, const char *path)
{
    Stage stage = {pn_scene_editor_new(fixture->workspace)};
    stage.file = pn_edited_file_new(PN_EDITOR(stage.editor), &pn_scene_file_type, NULL);
    stage.autosave = pn_autosave_new(stage.file);
    g_assert_true(pn_scene_file_open(stage.file, path, false, NULL));
    return stage;
}

static void stage_end(Stage *stage)
{
    pn_autosave_flush(stage->autosave);
    g_object_unref(stage->autosave);
    g_object_unref(stage->file);
    g_object_unref(stage->editor);
    drain();
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Stage, stage_end)

static void add_wall(Stage *stage)
{
    PnScene *draft = pn_scene_editor_draft(stage->editor);
    PnSceneBox *wall = pn_list_add(&draft->walls.any, &pn_scene_wall_schema);
    wall->size[0] = wall->size[1] = 10;
    pn_scene_editor_commit(stage->editor, draft, "Edit", NULL, 0);
}

static void crash_with_a_wall(Fixture *fixture, const char *path)
{
    g_auto(Stage) stage = stage_open(fixture, path);
    add_wall(&stage);
}

static const PnSceneActor *first_actor(Stage *stage)
{
    return pn_scene_editor_scene(stage->editor)->actors.at[0];
}

static void assert_saving_leaves_no_recovery(Stage *stage, const char *path)
{
    g_assert_true(pn_editor_is_modified(PN_EDITOR(stage->editor)));
    g_assert_null(save_file(stage->file, path));
    drain();
    g_autofree char *scenes = g_build_filename(g_get_user_state_dir(), "pantin", "scenes", NULL);
    g_autoptr(GDir) folder = g_dir_open(scenes, 0, NULL);
    g_assert_null(folder ? g_dir_read_name(folder) : NULL);
}

TEST(a_full_disk_leaves_the_old_scene_whole)
{
    g_autofree char *path = support_temp_file("town.pantin-scene", SCENE("\"ann\""), -1);
    g_auto(Stage) stage = stage_open(fixture, path);
    const char *before = pn_file_checksum(path);
    add_wall(&stage);
    leave_room(40);
    g_autoptr(GError) error = save_file(stage.file, path);
    leave_room(RLIM_INFINITY);
    g_assert_nonnull(error);
    g_assert_cmpstr(pn_file_checksum(path), ==, before);
    assert_saving_leaves_no_recovery(&stage, path);
}

TEST(a_change_to_a_scene_on_disk_is_taken_in_and_can_be_undone)
{
    g_autofree char *path = support_temp_file("town.pantin-scene", SCENE("\"ann\""), -1);
    g_auto(Stage) stage = stage_open(fixture, path);
    g_assert_true(g_file_set_contents(path, SCENE("\"bob\""), -1, NULL));
    AWAIT(first_actor(&stage)->id == pn_name("bob"));
    g_assert_false(pn_editor_is_modified(PN_EDITOR(stage.editor)));
    pn_editor_undo(PN_EDITOR(stage.editor));
    g_assert_cmpstr(first_actor(&stage)->id, ==, "ann");
    assert_saving_leaves_no_recovery(&stage, path);
}

TEST(saving_a_scene_overwrites_a_change_that_sent_no_notice_only_when_told)
{
    g_autofree char *path = support_temp_file("town.pantin-scene", SCENE("\"ann\""), -1);
    g_auto(Stage) stage = stage_open(fixture, path);
    add_wall(&stage);
    write_unnoticed(path, SCENE("\"bob\""));
    assert_save_is_refused(stage.file, path);
    pn_edited_file_keep(stage.file);
    assert_saving_leaves_no_recovery(&stage, path);
    g_autoptr(PnScene) saved = pn_scene_load(path, NULL);
    g_assert_cmpstr(saved->actors.at[0]->id, ==, "ann");
}

TEST(a_recovered_scene_has_its_path_and_its_characters)
{
    g_autofree char *path =
        support_temp_file("héro folder/town.pantin-scene", SCENE("\"ann\", \"character\": \"hero.pantin\""), -1);
    crash_with_a_wall(fixture, path);
    g_auto(Stage) stage = stage_open(fixture, NULL);
    g_assert_true(pn_scene_file_recover(stage.file, stage.autosave));
    g_assert_cmpstr(pn_editor_path(PN_EDITOR(stage.editor)), ==, path);
    g_assert_cmpstr(first_actor(&stage)->character, ==, fixture->path);
    g_assert_cmpuint(pn_scene_editor_scene(stage.editor)->walls.count, ==, 1);

    g_auto(Stage) other_window = stage_open(fixture, NULL);
    g_assert_false(pn_scene_file_recover(other_window.file, other_window.autosave));
    assert_saving_leaves_no_recovery(&stage, path);
}

TEST(a_recovered_scene_does_not_overwrite_what_changed_since_the_crash)
{
    g_autofree char *path = support_temp_file("town.pantin-scene", SCENE("\"ann\""), -1);
    g_autofree char *another = support_temp_file("farm.pantin-scene", SCENE("\"cow\""), -1);
    crash_with_a_wall(fixture, path);
    g_assert_true(g_file_set_contents(path, SCENE("\"bob\""), -1, NULL));
    g_auto(Stage) stage = stage_open(fixture, another);
    g_assert_false(pn_scene_file_recover(stage.file, stage.autosave));
    g_assert_true(pn_scene_file_open(stage.file, path, false, NULL));
    g_assert_true(pn_scene_file_recover(stage.file, stage.autosave));
    assert_save_is_refused(stage.file, path);
    assert_saving_leaves_no_recovery(&stage, another);
}

TEST(a_recovered_scene_still_has_actors_of_a_character_with_no_file)
{
    pn_editor_set_saved(PN_EDITOR(fixture->workspace), NULL, NULL);
    pn_edited_file_opened(fixture->file, NULL);
    Stage crashed = stage_open(fixture, NULL);
    PnScene *draft = pn_scene_editor_draft(crashed.editor);
    pn_list_append(&draft->actors.any, pn_scene_editor_model(crashed.editor));
    pn_scene_editor_commit(crashed.editor, draft, "Edit", NULL, 0);
    stage_end(&crashed);
    g_auto(Stage) stage = stage_open(fixture, NULL);
    g_assert_true(pn_scene_file_recover(stage.file, stage.autosave));
    g_assert_cmpstr(first_actor(&stage)->character, ==, pn_scene_editor_open_character(stage.editor));
    g_assert_null(save(fixture, fixture->path));
    g_autofree char *path = support_temp_path("town.pantin-scene");
    assert_saving_leaves_no_recovery(&stage, path);
}

TEST(a_scene_that_the_first_release_left_is_recovered)
{
    leave_old_file("scenes/" OLD_ID "-1.pantin-scene", SCENE("\"ann\", \"character\": \"/my art/hero.pantin\""));
    g_auto(Stage) stage = stage_open(fixture, NULL);
    g_assert_true(pn_scene_file_recover(stage.file, stage.autosave));
    g_assert_null(pn_editor_path(PN_EDITOR(stage.editor)));
    g_assert_cmpstr(first_actor(&stage)->character, ==, "/my art/hero.pantin");
    g_autofree char *path = support_temp_path("town.pantin-scene");
    assert_saving_leaves_no_recovery(&stage, path);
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

#define ADD(name) g_test_add("/edited-file/" #name, Fixture, NULL, set_up, name, tear_down)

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
    ADD(a_change_that_sent_no_notice_is_found_by_the_save_under_any_name);
    ADD(keeping_the_work_of_a_deleted_file_does_not_overwrite_a_new_one);
    ADD(a_deleted_file_makes_the_work_unsaved);
    ADD(a_file_that_is_broken_and_then_mended_is_taken_in);
    ADD(a_recovery_remembers_its_file);
    ADD(saving_deletes_the_recovery);
    ADD(a_full_disk_keeps_the_last_recovery_and_is_reported_once);
    ADD(a_project_that_the_first_release_left_is_recovered);
    ADD(a_full_disk_leaves_the_old_scene_whole);
    ADD(a_change_to_a_scene_on_disk_is_taken_in_and_can_be_undone);
    ADD(saving_a_scene_overwrites_a_change_that_sent_no_notice_only_when_told);
    ADD(a_recovered_scene_has_its_path_and_its_characters);
    ADD(a_recovered_scene_does_not_overwrite_what_changed_since_the_crash);
    ADD(a_recovered_scene_still_has_actors_of_a_character_with_no_file);
    ADD(a_scene_that_the_first_release_left_is_recovered);
    ADD(problems_are_found_after_the_last_edit_without_being_waited_for);
    return g_test_run();
}
