#include "ui/footlock/footlock-panel.h"

#include <glib/gi18n.h>

#include "core/task/task.h"
#include "ui/common/section.h"
#include "ui/common/widgets.h"
#include "ui/controls/control.h"

G_DECLARE_FINAL_TYPE(PnFootlockPanel, pn_footlock_panel, PN, FOOTLOCK_PANEL, AdwBin)
struct _PnFootlockPanel {
    AdwBin parent;
    PnSection *section;
    GtkWidget *contents, *evenness;
    PnSlipMeter *meter;
    GtkLabel *summary, *warning;

    PnWorkspace *workspace;
    PnGait *gait;
    PnId action;   ///< the last that was sent to be measured
    PnId measured; ///< the one that `gait` is of
};

G_DEFINE_FINAL_TYPE(PnFootlockPanel, pn_footlock_panel, ADW_TYPE_BIN)

static char *summarise(const PnGait *gait)
{
    guint guessed = pn_gait_count(gait, PN_STEP_GUESSED);
    if (pn_gait_count(gait, PN_STEP_UNKNOWN) == gait->count)
        return g_strdup(gait->doubt);
    if (pn_gait_length(gait) == 0)
        return g_strdup(_("Slip of each step, in pixels. The feet stay where they are."));
    if (guessed == 0)
        return g_strdup_printf(_("Slip of each step, in pixels. The feet cover %g px."), pn_gait_length(gait));
    return g_strdup_printf(ngettext("Slip of each step, in pixels. The feet cover %g px, with %u step (?) guessed.",
                                    "Slip of each step, in pixels. The feet cover %g px, with %u steps (?) guessed.",
                                    guessed),
                           pn_gait_length(gait), guessed);
}

static char *warn(const PnGait *gait)
{
    if (pn_gait_count(gait, PN_STEP_UNKNOWN) == gait->count)
        return NULL;
    if (gait->doubt)
        return g_strdup_printf(_("Unsure. %s Pin the feet to be certain."), gait->doubt);
    if (gait->stretch != 1 && pn_gait_length(gait) != 0)
        return g_strdup(
            _("The speed settings stretch these steps. With the pace “Quicker steps”, the feet stay planted."));
    return NULL;
}

static void show_text(GtkLabel *label, const char *text)
{
    gtk_label_set_text(label, text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
}

typedef struct {
    PnCharacter *character;
    PnId action;
    PnGait *gait;
} Measuring;

static void show_gait(void *panel, void *job, const GError *error G_GNUC_UNUSED)
{
    PnFootlockPanel *self = panel;
    PnGait *gait = g_steal_pointer(&((Measuring *)job)->gait);
    g_free(self->gait);
    self->gait = gait;
    self->measured = ((Measuring *)job)->action;

    bool has_steps = gait && pn_gait_count(gait, PN_STEP_UNKNOWN) < gait->count;
    g_autofree char *summary = gait ? summarise(gait) : NULL;
    g_autofree char *warning = gait ? warn(gait) : NULL;
    g_autofree char *worst = has_steps ? g_strdup_printf(_("slips %.1f px"), pn_gait_worst_slip(gait)) : NULL;
    pn_section_set_subtitle(self->section, worst);
    pn_slip_meter_show(self->meter, gait, pn_workspace_shown_frame(self->workspace));
    gtk_widget_set_visible(GTK_WIDGET(self->meter), has_steps);
    gtk_widget_set_visible(self->evenness, has_steps && pn_gait_length(gait) != 0);
    show_text(self->summary, summary);
    show_text(self->warning, warning);
}

// A character's renderer serves one thread, so this compiles its own.
static void measure_gait(void *data, PnTask *task G_GNUC_UNUSED)
{
    Measuring *job = data;
    const PnDocument *document = job->character->document;
    int index = pn_list_find_id(&document->actions.any, job->action);
    g_autoptr(PnCharacter) character = index < 0 ? NULL : pn_character_new(document, job->character->art, NULL);
    job->gait = character ? pn_gait_measure(character, index) : NULL;
}

static void clear_measuring(void *data)
{
    Measuring *job = data;
    pn_character_unref(job->character);
    g_free(job->gait);
}

static const PnTaskKind measuring = {sizeof(Measuring),       measure_gait,  clear_measuring, show_gait,
                                     .order = PN_TASK_LATEST, .pause_ms = 60};

static void refresh(PnFootlockPanel *self, PnChange changes)
{
    const PnSelection *selection = pn_workspace_selection(self->workspace);
    pn_slip_meter_show(self->meter, self->gait, pn_workspace_shown_frame(self->workspace));
    if (changes & PN_CHANGE_PICTURE || selection->action != self->action)
        pn_task_start(&measuring, self,
                      &(Measuring){pn_character_ref(pn_workspace_character(self->workspace)), selection->action});
    self->action = selection->action;
}

/// Evens the steps that were last measured, so that the slider does not wait for the art to be read again.
static bool set_evenness(const PnProperty *property, PnDocument *draft, double value, GError **error)
{
    PnFootlockPanel *self = property->data;
    PnAction *action = pn_locate_action.edit(property, draft);
    if (!self->gait || self->measured != action->node.id || self->gait->count != action->frames.count)
        return pn_refuse(error, _("The steps are still being measured."));
    action->evenness = value;
    pn_gait_even_out(self->gait, action);
    pn_footlock_apply(action, self->gait);
    return true;
}

GtkWidget *pn_footlock_panel_new(PnWorkspace *workspace, PnCanvas *canvas)
{
    PnFootlockPanel *self = g_object_new(pn_footlock_panel_get_type(), NULL);
    self->workspace = workspace;
    pn_add_pin_tool(canvas, workspace);
    self->evenness = pn_slider_control_new(
        &(PnProperty){workspace, _("Evenness of the steps"),
                      _("Exact steps keep the foot still, but may lurch. Even ones keep the cycle’s length at a steady "
                        "speed."),
                      &pn_locate_action, pn_schema_field(&pn_action_schema, "evenness"), .data = self, .step = 0.05,
                      .set = set_evenness},
        _("Exact"), _("Even"));
    gtk_widget_set_visible(self->evenness, FALSE);
    gtk_box_insert_child_after(GTK_BOX(self->contents), self->evenness, GTK_WIDGET(self->meter));
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_PICTURE | PN_CHANGE_SELECTION | PN_CHANGE_PLAYHEAD, refresh);
    return GTK_WIDGET(self);
}

static void dispose(GObject *object)
{
    PnFootlockPanel *self = PN_FOOTLOCK_PANEL(object);
    G_OBJECT_CLASS(pn_footlock_panel_parent_class)->dispose(object);
    g_clear_pointer(&self->gait, g_free);
}

static void pn_footlock_panel_class_init(PnFootlockPanelClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_type_ensure(PN_TYPE_SLIP_METER);
    PN_TEMPLATE(class, PnFootlockPanel, "footlock/footlock-panel.ui", section, contents, meter, summary, warning);
}

static void pn_footlock_panel_init(PnFootlockPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    pn_section_add(self->section, NULL, self->contents);
}
