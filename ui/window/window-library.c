// Bringing in a library, and making a project that extends the open one.
#include <glib/gi18n.h>

#include "core/art/names.h"
#include "core/document/extends.h"
#include "core/workspace/wardrobe/library-plan.h"
#include "ui/common/dialogs.h"
#include "ui/library/library-dialog.h"
#include "ui/window/window-private.h"

static void library_imported(PnWindow *self, const PnCharacter *character)
{
    if (!pn_window_is_gone(self))
        pn_window_show_character(self, character, true, "wardrobe");
}

static void library_declined(PnWindow *self, const char *folder)
{
    pn_window_import(self, (const char *[]){folder, NULL});
}

static void import_library(PnWindow *self, const char *folder, bool adds)
{
    adds = adds || pn_document_library(pn_workspace_document(self->workspace)) == pn_name(folder);
    PnLibraryDialog *dialog =
        pn_library_dialog_present(GTK_WINDOW(self), self->workspace, folder, self->has_project, adds);
    g_signal_connect_object(dialog, "created", G_CALLBACK(library_imported), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(dialog, "declined", G_CALLBACK(library_declined), self, G_CONNECT_SWAPPED);
}

typedef struct {
    const char *path;
    bool is_library;
} Folder;

static void look_in_folder(void *folder, PnTask *task G_GNUC_UNUSED)
{
    ((Folder *)folder)->is_library = pn_is_library(((Folder *)folder)->path);
}

static void import_folder(void *window, void *data, const GError *error G_GNUC_UNUSED)
{
    const Folder *folder = data;
    if (pn_window_is_gone(window))
        return;
    if (folder->is_library)
        import_library(window, folder->path, false);
    else
        library_declined(window, folder->path);
}

void pn_window_import_folder(PnWindow *self, const char *folder)
{
    static const PnTaskKind looking = {sizeof(Folder), look_in_folder, .done = import_folder};
    pn_task_start(&looking, self, &(Folder){pn_name(folder)});
}

static void library_chosen(GtkWidget *window, const char *const *paths, void *data G_GNUC_UNUSED)
{
    if (paths)
        import_library(PN_WINDOW(window), paths[0], pn_workspace_document(PN_WINDOW(window)->workspace)->layers.count);
}

PN_WINDOW_ACTION(choose_library)
{
    g_autofree char *folder = pn_file_bar_folder(PN_WINDOW(window)->file_bar);
    pn_choose_file(window, &(PnFileRequest){PN_CHOOSE_FOLDER, _("Import a Library"), .folder = folder}, library_chosen,
                   NULL);
}

PN_WINDOW_ACTION(take_in_files)
{
    PnWindow *self = window;
    const char *folder = pn_document_library(pn_workspace_document(self->workspace));
    if (folder)
        import_library(self, folder, true);
    else
        pn_workspace_notify(self->workspace, false, "%s", _("This project was not made from a library."));
}

typedef struct {
    const char *base;
    PnCharacter *character;
} Member;

static void extend(void *data, PnTask *task)
{
    Member *member = data;
    g_autoptr(PnDocument) document = pn_document_extend(member->base, &task->error);
    if (!document)
        return;
    // It must not be offered its base's file name.
    g_autofree char *name = g_strdup_printf(_("%s member"), pn_file_stem(member->base));
    document->name = pn_name(name);
    member->character = pn_character_new(document, NULL, &task->error);
}

static void clear_member(void *member)
{
    g_clear_pointer(&((Member *)member)->character, pn_character_unref);
}

static void show_member(void *window, void *member, const GError *error)
{
    if (pn_window_is_gone(window))
        return;
    if (error)
        pn_show_error(window, _("Could Not Make a Cast Member"), error->message);
    else
        pn_window_show_character(window, ((Member *)member)->character, true, "wardrobe");
}

PN_WINDOW_ACTION(new_member)
{
    static const PnTaskKind extending = {sizeof(Member), extend, clear_member, show_member};
    PnWorkspace *workspace = PN_WINDOW(window)->workspace;
    if (pn_workspace_path(workspace) && !pn_workspace_is_modified(workspace))
        pn_task_start(&extending, window, &(Member){pn_workspace_path(workspace)});
    else
        pn_window_toast(window, _("Save this project first: a cast member extends its file."), _("Save"), "win.save");
}

void pn_window_init_library(PnWindow *self)
{
    static const GActionEntry actions[] = {
        {"import-library", choose_library}, {"take-in-files", take_in_files}, {"new-member", new_member}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
