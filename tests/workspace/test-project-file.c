// Saving, other programs' changes, and drafts.
#include <glib/gstdio.h>
#include <sys/resource.h>

#include "core/document/file.h"
#include "core/workspace/autosave.h"
#include "core/workspace/disk-queue.h"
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

static void keep_result(GObject *source G_GNUC_UNUSED, GAsyncResult *result, void *slot)
{
    *(GAsyncResult **)slot = g_object_ref(result);
}

static PnProject *load(const char *path)
{
    g_autoptr(GAsyncResult) result = NULL;
    pn_project_load_async(path, NULL, keep_result, &result);
    AWAIT(result);
    PnProject *project = pn_project_load_finish(result, NULL);
    g_assert_nonnull(project);
    return project;
}

static GError *save(Fixture *fixture, const char *path)
{
    g_autoptr(GAsyncResult) result = NULL;
    pn_project_file_save_async(fixture->file, path, keep_result, &result);
    AWAIT(result);
    GError *error = NULL;
    pn_project_file_save_finish(result, &error);
    return error;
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
    fixture->file = pn_project_file_new(fixture->workspace);
    g_autoptr(PnProject) project = load(fixture->path);
    g_assert_true(pn_project_file_open(fixture->file, project));
}

static void drain(void)
{
    pn_disk_queue_finish();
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
    g_autoptr(GAsyncResult) first = NULL;
    edit(fixture, 70);
    pn_project_file_save_async(fixture->file, fixture->path, keep_result, &first);
    edit(fixture, 80);
    g_assert_null(save(fixture, fixture->path));
    g_assert_true(pn_project_file_save_finish(first, NULL));
    g_assert_cmpfloat(on_disk(fixture->path), ==, 80);
    g_assert_false(pn_workspace_is_modified(fixture->workspace));
}

TEST(an_edit_made_during_a_save_stays_unsaved)
{
    g_autoptr(GAsyncResult) result = NULL;
    edit(fixture, 70);
    pn_project_file_save_async(fixture->file, fixture->path, keep_result, &result);
    edit(fixture, 80);
    AWAIT(result);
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

TEST(a_full_disk_leaves_the_old_file_whole)
{
    edit(fixture, 70);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){40, usual.rlim_max});
    g_autoptr(GError) error = save(fixture, fixture->path);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_save_failed_harmlessly(fixture, error);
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
    g_autoptr(PnDraft) in_use = pn_draft_find(NULL);
    g_assert_null(in_use);
}

TEST(a_draft_comes_back_as_unsaved_changes_to_its_file)
{
    leave_draft(fixture, 70);
    g_autoptr(PnDraft) draft = pn_draft_find(NULL);
    g_assert_cmpstr(draft->title, ==, "hero.pantin");
    g_autofree char *file = pn_draft_file(draft);
    g_autoptr(PnProject) project = load(file);
    pn_draft_restore(draft, project);
    g_assert_cmpfloat(first_duration(project->document), ==, 70);
    g_assert_cmpstr(project->path, ==, fixture->path);
    g_assert_cmpstr(project->stamp, ==, pn_file_stamp(fixture->path));
    g_assert_true(project->modified);
    pn_draft_delete(draft);
}

TEST(saving_deletes_the_draft)
{
    leave_draft(fixture, 70);
    g_autoptr(PnDraft) draft = pn_draft_find(NULL);
    g_autoptr(PnAutosave) autosave = pn_autosave_new(fixture->workspace, fixture->file);
    pn_autosave_adopt(autosave, draft);
    g_assert_true(g_file_test(draft->folder, G_FILE_TEST_EXISTS));
    g_assert_null(save(fixture, fixture->path));
    drain();
    g_assert_false(g_file_test(draft->folder, G_FILE_TEST_EXISTS));
}

#define ADD(name) g_test_add("/project-file/" #name, Fixture, NULL, set_up, name, tear_down)

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD(saves_in_a_row_land_in_order);
    ADD(an_edit_made_during_a_save_stays_unsaved);
    ADD(save_as_leaves_the_old_file_and_follows_the_new);
    ADD(a_full_disk_leaves_the_old_file_whole);
    ADD(a_read_only_folder_leaves_the_old_file_whole);
    ADD(a_change_on_disk_is_taken_in_and_can_be_undone);
    ADD(a_change_on_disk_never_replaces_unsaved_work);
    ADD(a_save_overwrites_a_change_on_disk_only_when_told);
    ADD(a_deleted_file_makes_the_work_unsaved);
    ADD(a_file_that_is_broken_and_then_mended_is_taken_in);
    ADD(a_draft_comes_back_as_unsaved_changes_to_its_file);
    ADD(saving_deletes_the_draft);
    return g_test_run();
}
