#include <glib/gi18n.h>

#include "core/edit/moves.h"
#include "ui/common/widgets.h"
#include "ui/moves/panels.h"

const char *const pn_step_words[] = {"play", "turn", "face", "event", "tween", "activity", NULL};

struct _PnActivityEditor {
    GtkBox parent;
    PnWorkspace *workspace;
    GtkBox *heading, *steps, *adders;
    GtkLabel *name;
    int lit;
};

PN_DEFINE_TEMPLATE_TYPE(PnActivityEditor, pn_activity_editor, GTK_TYPE_BOX, "moves/activity-editor.ui", heading, name,
                        steps, adders)

static int selected_index(PnWorkspace *workspace)
{
    return pn_list_find_id(&pn_workspace_document(workspace)->activities.any,
                           pn_workspace_selection(workspace)->activity);
}

void pn_activity_editor_set_lit(PnActivityEditor *self, int step)
{
    self->lit = step;
    GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->steps));
    for (int index = 0; row; row = gtk_widget_get_next_sibling(row))
        pn_set_style(row, "lit", index++ == step);
}

static void refresh(PnActivityEditor *self)
{
    int index = selected_index(self->workspace);
    if (index < 0)
        return;
    const PnActivity *activity = pn_workspace_document(self->workspace)->activities.at[index];
    gtk_label_set_text(self->name, activity->name);
    PnListModel *steps = pn_rows_model(GTK_WIDGET(self->steps));
    PN_EACH(PnStep, step, activity->steps)
        pn_list_model_add(steps, (guint64)step_index << 32 | pn_step_kind(step), step);
    pn_list_model_commit(steps);
    pn_activity_editor_set_lit(self, self->lit);
}

static bool set_loop(const PnProperty *property, PnDocument *draft, double value, GError **error)
{
    return pn_activity_set_loop(draft, selected_index(property->workspace), value != 0, error);
}

GtkWidget *pn_activity_editor_new(PnWorkspace *workspace)
{
    PnActivityEditor *self = g_object_new(pn_activity_editor_get_type(), NULL);
    self->lit = -1;
    const char *labels[] = {_("Add a play step"),   _("Add a turn step"),  _("Add a face step"),
                            _("Add an event step"), _("Add a tween step"), _("Add a nested activity")};
    for (guint kind = 0; pn_step_words[kind]; kind++) {
        GtkWidget *content = g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name", "list-add-symbolic", "label",
                                          pn_step_kind_name(kind), NULL);
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", content, "tooltip-text", labels[kind], NULL);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", pn_step_words[kind]);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.add-step");
        pn_set_label(button, labels[kind]);
        gtk_box_append(self->adders, button);
    }
    self->workspace = workspace;
    static const PnRowKind kind = {pn_step_row_new};
    pn_rows_bind(self->steps, &kind, workspace);
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_DOCUMENT | PN_CHANGE_SELECTION, refresh);
    PnProperty loop = {.workspace = workspace, .locator = &pn_locate_activity, .set = set_loop};
    loop.tooltip = _("Begin again after the last step");
    GtkWidget *check =
        pn_check_control_new(pn_property_for(&loop, _("Loop the activity"), &pn_activity_schema, "loop"), _("Loop"));
    gtk_widget_set_hexpand(check, false);
    gtk_box_append(self->heading, check);
    return GTK_WIDGET(self);
}
