#include "core/edit/preset-edit.h"
#include "core/workspace/files/project.h"
#include "tests/support/support.h"

static void looking_at_the_defaults_changes_nothing(void)
{
    g_autoptr(PnDocument) document = pn_document_new("hero");
    g_assert_cmpint(pn_preset_current(document)->page_size, ==, 4096);
    g_assert_cmpuint(document->presets.count, ==, 0);

    pn_preset_edit_current(document)->page_size = 64;
    g_autoptr(PnDocument) other = pn_document_new("other");
    g_assert_cmpint(pn_preset_current(document)->page_size, ==, 64);
    g_assert_cmpint(pn_preset_current(other)->page_size, ==, 4096);
}

static void a_copy_has_a_name_of_its_own_and_does_not_export_on_saving(void)
{
    g_autoptr(PnDocument) document = pn_document_new("hero");
    pn_preset_edit_current(document)->on_save = true;
    pn_preset_duplicate_current(document);
    g_assert_false(pn_preset_current(document)->on_save);
    g_assert_false(pn_preset_rename_current(document, "default", NULL));
    g_assert_false(pn_preset_rename_current(document, "", NULL));
    g_assert_true(pn_preset_rename_current(document, "phone", NULL));

    pn_preset_make_current(document, "default");
    g_assert_true(pn_preset_current(document)->on_save);
    g_assert_cmpstr(document->presets.at[1]->name, ==, "phone");
}

static void note_result(void *owner, void *job, const GError *error)
{
    const PnOutput *output = ((PnWorkspaceExport *)job)->output;
    bool cancelled = g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_string_append(g_object_get_data(owner, "log"), output ? "done " : cancelled ? "cancelled " : "failed ");
}

static GMutex held;

static void export_when_released(void *job, PnTask *task)
{
    g_mutex_lock(&held);
    g_mutex_unlock(&held);
    pn_export_job_work(job, task);
}

static void background_exports_end_in_order_and_a_cancelled_one_writes_nothing(void)
{
    g_autoptr(PnDocument) document = pn_document_new("hero");
    pn_action_add_frame(pn_document_add_action(document, "idle"), 100);
    g_autoptr(PnWorkspace) workspace = pn_workspace_new();
    pn_workspace_open(workspace, document, NULL, NULL, false);
    g_autoptr(GString) log = g_string_new(NULL);
    g_autoptr(GObject) owner = g_object_new(G_TYPE_OBJECT, NULL);
    g_object_set_data(owner, "log", log);

    g_autofree char *kept = support_temp_path("kept"), *dropped = support_temp_path("dropped");
    static const PnTaskKind first = {sizeof(PnWorkspaceExport), export_when_released, pn_export_job_clear, note_result,
                                     .order = PN_TASK_EXPORTS};
    static const PnTaskKind second = {sizeof(PnWorkspaceExport), pn_export_job_work, pn_export_job_clear, note_result,
                                      .order = PN_TASK_EXPORTS};
    g_mutex_lock(&held);
    pn_export_job_start(&first, owner, workspace, pn_preset_current(document), kept, false);
    pn_export_job_start(&second, owner, workspace, pn_preset_current(document), dropped, false);
    pn_task_cancel(&second, owner);
    g_mutex_unlock(&held);
    while (pn_task_is_pending(&second, owner))
        g_main_context_iteration(NULL, true);

    g_autofree char *pchar = g_build_filename(kept, "hero.pchar", NULL);
    g_assert_cmpstr(log->str, ==, "done cancelled ");
    g_assert_true(g_file_test(pchar, G_FILE_TEST_EXISTS));
    g_assert_false(g_file_test(dropped, G_FILE_TEST_EXISTS));
}

static void a_failure_while_renaming_puts_the_earlier_files_back(void)
{
    g_autofree char *earlier = support_temp_file("out/page.png", "earlier", -1);
    g_autofree char *folder = support_temp_path("out"), *too_long = g_strnfill(300, 'x');
    g_autoptr(PnOutput) output = pn_output_new(PN_FORMAT_RUNTIME);
    pn_output_add(output, "page.png", g_bytes_new_static("later", 5));
    pn_output_add(output, "extra.png", g_bytes_new_static("later", 5));
    pn_output_add(output, too_long, g_bytes_new_static("later", 5));
    output->force = true;
    g_autoptr(GError) error = NULL;
    g_assert_false(pn_output_write(output, folder, NULL, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_FILENAME_TOO_LONG);

    g_autofree char *content = NULL;
    g_assert_true(g_file_get_contents(earlier, &content, NULL, NULL));
    g_assert_cmpstr(content, ==, "earlier");
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_assert_cmpstr(g_dir_read_name(listing), ==, "page.png");
    g_assert_null(g_dir_read_name(listing));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/presets/looking-at-the-defaults-changes-nothing", looking_at_the_defaults_changes_nothing);
    g_test_add_func("/presets/a-copy-has-a-name-of-its-own-and-does-not-export-on-saving",
                    a_copy_has_a_name_of_its_own_and_does_not_export_on_saving);
    g_test_add_func("/output/background-exports-end-in-order-and-a-cancelled-one-writes-nothing",
                    background_exports_end_in_order_and_a_cancelled_one_writes_nothing);
    g_test_add_func("/output/a-failure-while-renaming-puts-the-earlier-files-back",
                    a_failure_while_renaming_puts_the_earlier_files_back);
    return g_test_run();
}
