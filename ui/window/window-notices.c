// The bars under the header: a recovery left by a crash, and art that is missing. Neither stops the artist from
// working.
#include <glib/gi18n.h>

#include "core/node/file.h"
#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"
#include "ui/window/window-private.h"

// Recoveries

static void show_offer(PnWindow *self, PnRecovery *recovery)
{
    g_clear_pointer(&self->offered, pn_recovery_unref);
    self->offered = recovery;
    gtk_widget_set_visible(self->recovery_notice, recovery != NULL);
    pn_enable_action(G_ACTION_MAP(self), "restore-draft", recovery);
    pn_enable_action(G_ACTION_MAP(self), "discard-draft", recovery);
    if (!recovery)
        return;
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(recovery->time);
    // Translators: a date and time, for g_date_time_format
    g_autofree char *when = time ? g_date_time_format(time, _("%-e %B, %H:%M")) : g_strdup("");
    pn_label_take_text(self->recovery_text,
                       g_strdup_printf(_("Pantin closed before “%s” was saved. There is a draft from %s."),
                                       recovery->title && *recovery->title ? recovery->title : _("untitled"), when));
}

void pn_window_offer_recovery(PnWindow *self)
{
    // The recovery on offer is locked, and must be let go to be found again.
    g_clear_pointer(&self->offered, pn_recovery_unref);
    show_offer(self, pn_recovery_find(&pn_project_file_type, pn_workspace_path(self->workspace)));
}

PN_WINDOW_ACTION(restore_recovery)
{
    pn_window_restore(window, PN_WINDOW(window)->offered);
    show_offer(window, NULL);
}

void pn_window_delete_discarded(PnWindow *self)
{
    g_autoptr(PnRecovery) recovery = g_steal_pointer(&self->discarded);
    if (recovery)
        pn_recovery_delete(recovery);
}

PN_WINDOW_ACTION(discard_recovery)
{
    PnWindow *self = window;
    pn_window_toast(self, _("The draft was discarded."), _("Undo"), "win.keep-draft");
    g_signal_connect_object(self->toast, "dismissed", G_CALLBACK(pn_window_delete_discarded), self, G_CONNECT_SWAPPED);
    self->discarded = g_steal_pointer(&self->offered);
    pn_window_offer_recovery(self);
}

PN_WINDOW_ACTION(keep_recovery)
{
    PnWindow *self = window;
    if (self->discarded)
        show_offer(self, g_steal_pointer(&self->discarded));
}

PN_WINDOW_ACTION(postpone_recovery)
{
    show_offer(window, NULL);
}

// Missing art

static const PnSource *first_missing(PnWindow *self, guint *count)
{
    g_autoptr(GPtrArray) missing = pn_missing_sources(pn_workspace_document(self->workspace));
    if (count)
        *count = missing->len;
    return missing->len ? missing->pdata[0] : NULL;
}

static void workspace_changed(PnWindow *self, PnChange changes)
{
    if (changes & PN_CHANGE_OPENED)
        self->missing_dismissed = false;
    if (!(changes & PN_CHANGE_PROBLEMS))
        return;
    guint count;
    const PnSource *source = first_missing(self, &count);
    gtk_widget_set_visible(self->missing_notice, source && !self->missing_dismissed);
    if (!source)
        return;
    g_autofree char *path = g_filename_display_name(source->path);
    pn_label_take_text(self->missing_text,
                       count == 1 ? g_strdup_printf(_("This art file is missing: %s"), path)
                                  : g_strdup_printf(ngettext("%u art file is missing, starting with %s",
                                                             "%u art files are missing, starting with %s", count),
                                                    count, path));
}

static void located(GtkWidget *window, const char *const *paths, void *data G_GNUC_UNUSED)
{
    PnWindow *self = PN_WINDOW(window);
    const PnSource *source = first_missing(self, NULL);
    if (!paths || !source)
        return;
    g_autofree char *path = pn_path_absolute(paths[0], NULL);
    PnDocument *draft = pn_workspace_draft(self->workspace);
    guint count = pn_relink(draft, source->name, path);
    pn_workspace_commit(self->workspace, draft, _("Relink Art"), NULL, NULL);
    pn_workspace_notify(self->workspace, true, ngettext("Relinked %u art file", "Relinked %u art files", count), count);
}

PN_WINDOW_ACTION(relink)
{
    const PnSource *source = first_missing(window, NULL);
    if (!source)
        return;
    g_autofree char *name = g_filename_display_basename(source->path);
    g_autofree char *title = g_strdup_printf(_("Locate “%s” for “%s”"), name, source->name);
    g_autofree char *folder = pn_file_bar_folder(PN_WINDOW(window)->file_bar);
    bool is_folder = g_strcmp0(source->kind, "frames") == 0 && !strchr(name, '.');
    pn_choose_file(window, &(PnFileRequest){is_folder ? PN_CHOOSE_FOLDER : PN_CHOOSE_OPEN, title, .folder = folder},
                   located, NULL);
}

PN_WINDOW_ACTION(relink_to)
{
    located(window, (const char *[]){g_variant_get_string(parameter, NULL), NULL}, NULL);
}

PN_WINDOW_ACTION(dismiss_missing)
{
    PN_WINDOW(window)->missing_dismissed = true;
    gtk_widget_set_visible(PN_WINDOW(window)->missing_notice, FALSE);
}

void pn_window_init_notices(PnWindow *self)
{
    static const GActionEntry actions[] = {
        {"restore-draft", restore_recovery},
        {"discard-draft", discard_recovery},
        {"keep-draft", keep_recovery},
        {"postpone-draft", postpone_recovery},
        {"relink", relink},
        {"relink-to", relink_to, "s"},
        {"dismiss-missing", dismiss_missing},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    GtkLabel *texts[] = {self->recovery_text, self->missing_text};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
        g_object_set(texts[i], "hexpand", TRUE, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
    g_signal_connect_swapped(self->workspace, "changed", G_CALLBACK(workspace_changed), self);
}
