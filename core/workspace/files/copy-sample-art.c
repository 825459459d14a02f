#include "core/workspace/files/copy-sample-art.h"

#include <gio/gio.h>

#include "core/node/file.h"
#include "core/workspace/files/project.h"

typedef struct {
    GFile *lender, *folder;
    int count;
    GError *error;
} Copying;

static bool is_borrowed(const Copying *copying, const char *path)
{
    g_autoptr(GFile) file = path ? g_file_new_for_path(path) : NULL;
    return file && g_file_has_prefix(file, copying->lender) && g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

// Two samples may each have a file of the same name, so a copy keeps the folders that it had under the lender.
static const char *copy_of(Copying *copying, const char *path)
{
    g_autofree char *way = pn_path_relative(g_file_peek_path(copying->lender), path);
    g_autofree char *copy = g_build_filename(g_file_peek_path(copying->folder), way, NULL);
    if (!copying->error && !g_file_test(copy, G_FILE_TEST_EXISTS)) {
        g_autofree char *folder = g_path_get_dirname(copy);
        g_mkdir_with_parents(folder, 0777); // if that failed, the write says why
        g_autoptr(GBytes) bytes = pn_file_read(path, PN_MAX_BINARY_BYTES, &copying->error);
        if (bytes)
            pn_file_write(copy, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &copying->error);
    }
    copying->count++;
    return pn_name(copy);
}

static void copy_event(Copying *copying, PnDocument *draft, guint action, guint frame, guint index)
{
    PnAction *edited_action = PN_EDIT(draft->actions, action);
    PnFrame *edited_frame = PN_EDIT(edited_action->frames, frame);
    PnEvent *event = PN_EDIT(edited_frame->events, index);
    event->sound = copy_of(copying, event->sound);
}

static void copy_sounds(Copying *copying, PnDocument *draft)
{
    for (guint action = 0; action < draft->actions.count; action++) {
        for (guint frame = 0; frame < draft->actions.at[action]->frames.count; frame++) {
            for (guint i = 0; i < draft->actions.at[action]->frames.at[frame]->events.count; i++) {
                if (is_borrowed(copying, draft->actions.at[action]->frames.at[frame]->events.at[i]->sound))
                    copy_event(copying, draft, action, frame, i);
            }
        }
    }
}

int pn_copy_sample_art(PnDocument *draft, const char *lender, const char *project, GError **error)
{
    bool suffixed = pn_file_kind(project) == PN_FILE_PROJECT;
    g_autofree char *stem = g_strndup(project, strlen(project) - (suffixed ? strlen(PN_PROJECT_SUFFIX) : 0));
    g_autofree char *folder_path = g_strconcat(stem, "-art", NULL);
    g_autoptr(GFile) from = g_file_new_for_path(lender);
    g_autoptr(GFile) folder = g_file_new_for_path(folder_path);
    if (g_file_has_prefix(folder, from))
        return 0;
    Copying copying = {from, folder};
    for (guint i = 0; i < draft->sources.count; i++) {
        if (is_borrowed(&copying, draft->sources.at[i]->path)) {
            PnSource *source = PN_EDIT(draft->sources, i);
            source->path = copy_of(&copying, source->path);
        }
    }
    copy_sounds(&copying, draft);
    if (!copying.error)
        return copying.count;
    g_propagate_error(error, copying.error);
    return -1;
}
