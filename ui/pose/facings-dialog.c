#include <glib/gi18n.h>

#include "ui/common/widgets.h"
#include "ui/pose/dialogs.h"
#include "ui/pose/panels.h"

G_DECLARE_FINAL_TYPE(PnFacingsDialog, pn_facings_dialog, PN, FACINGS_DIALOG, AdwWindow)
struct _PnFacingsDialog {
    AdwWindow parent;
    PnDial *dial;
    AdwComboRow *preset;
    GtkSpinButton *count, *first;
    GtkSwitch *mirror, *by_angle;
    GtkWidget *loss;
    PnWorkspace *workspace;
    PnFacings wanted;
    bool listening; ///< false while the widgets are being set from `wanted`
};

G_DEFINE_FINAL_TYPE(PnFacingsDialog, pn_facings_dialog, ADW_TYPE_WINDOW)

static PnFacings with_preset(PnFacings facings, const PnFacingPreset *preset)
{
    // Presets start from a point of the compass that they include, so that left and right are among their facings.
    bool fits = preset->count == 1 || fmod(facings.first, 360. / preset->count) == 0;
    PnFacings result = {preset->count, fits ? facings.first : 0, 0};
    if (preset->mirror_left)
        result.mirrored = pn_facings_looking_left(result);
    return result;
}

/// The row of the preset that the facings match; "Custom" comes after the presets.
static guint matching_preset(PnFacings facings)
{
    guint index = 0;
    for (; pn_facing_presets[index].name; index++) {
        PnFacings preset = with_preset(facings, &pn_facing_presets[index]);
        if (preset.count == facings.count && preset.first == facings.first && preset.mirrored == facings.mirrored)
            break;
    }
    return index;
}

static PnFacingMatch chosen_match(PnFacingsDialog *self)
{
    return gtk_switch_get_active(self->by_angle) ? PN_KEEP_ANGLES : PN_KEEP_NUMBERS;
}

static void refresh(PnFacingsDialog *self)
{
    if (!self->workspace)
        return;
    self->listening = false;
    guint64 left = pn_facings_looking_left(self->wanted);
    adw_combo_row_set_selected(self->preset, matching_preset(self->wanted));
    gtk_spin_button_set_value(self->count, self->wanted.count);
    gtk_spin_button_set_value(self->first, self->wanted.first);
    gtk_switch_set_active(self->mirror, left && self->wanted.mirrored == left);
    gtk_widget_set_sensitive(GTK_WIDGET(self->mirror), left != 0);
    pn_dial_show(self->dial, self->wanted, G_MAXUINT64, -1);
    self->listening = true;

    g_autoptr(PnDocument) trial = pn_workspace_draft(self->workspace);
    PnFacings before = pn_document_facings(trial);
    PnFacingLoss loss = pn_document_set_facings(trial, self->wanted, chosen_match(self));
    pn_label_take_text(self->loss, pn_facing_loss_describe(loss, before));
    gtk_widget_set_css_classes(self->loss, (const char *[]){loss.facings ? "warning" : "dim-label", NULL});
}

static void want(PnFacingsDialog *self, PnFacings facings)
{
    if (!self->listening)
        return;
    self->wanted = facings;
    refresh(self);
}

static void on_preset(PnFacingsDialog *self)
{
    if (!self->listening)
        return;
    const PnFacingPreset *preset = &pn_facing_presets[adw_combo_row_get_selected(self->preset)];
    if (preset->name)
        want(self, with_preset(self->wanted, preset));
}

static void on_resized(PnFacingsDialog *self)
{
    if (self->listening)
        want(self, pn_facings_resize(self->wanted, gtk_spin_button_get_value_as_int(self->count),
                                     gtk_spin_button_get_value(self->first)));
}

static void on_mirror(PnFacingsDialog *self)
{
    PnFacings facings = self->wanted;
    facings.mirrored = gtk_switch_get_active(self->mirror) ? pn_facings_looking_left(facings) : 0;
    want(self, facings);
}

static void on_picked(PnFacingsDialog *self, int facing)
{
    PnFacings facings = self->wanted;
    pn_facings_toggle_mirror(&facings, facing);
    want(self, facings);
}

static void on_apply(PnFacingsDialog *self)
{
    gtk_spin_button_update(self->count);
    gtk_spin_button_update(self->first);
    PnDocument *draft = pn_workspace_draft(self->workspace);
    PnSelection selection = *pn_workspace_selection(self->workspace);
    if (chosen_match(self) == PN_KEEP_ANGLES)
        selection.facing =
            pn_facings_nearest(self->wanted, pn_facings_angle(pn_document_facings(draft), selection.facing));
    selection.facing = MIN(selection.facing, self->wanted.count - 1);
    PnFacingLoss loss = pn_document_set_facings(draft, self->wanted, chosen_match(self));
    pn_workspace_commit(self->workspace, draft, _("Change Facings"), NULL, &selection);
    if (loss.pictures)
        pn_workspace_notify(self->workspace, true,
                            ngettext("%u picture was dropped.", "%u pictures were dropped.", loss.pictures),
                            loss.pictures);
    gtk_window_close(GTK_WINDOW(self));
}

void pn_facings_dialog_present(GtkWidget *owner, PnWorkspace *workspace)
{
    PnFacingsDialog *self =
        g_object_new(pn_facings_dialog_get_type(), "transient-for", gtk_widget_get_root(owner), NULL);
    self->workspace = g_object_ref(workspace);
    self->wanted = pn_document_facings(pn_workspace_document(workspace));
    refresh(self);
    gtk_window_present(GTK_WINDOW(self));
}

static void pn_facings_dialog_dispose(GObject *object)
{
    PnFacingsDialog *self = PN_FACINGS_DIALOG(object);
    self->listening = false;
    g_clear_object(&self->workspace);
    G_OBJECT_CLASS(pn_facings_dialog_parent_class)->dispose(object);
}

static void pn_facings_dialog_class_init(PnFacingsDialogClass *class)
{
    G_OBJECT_CLASS(class)->dispose = pn_facings_dialog_dispose;
    g_type_ensure(PN_TYPE_DIAL);
    PN_TEMPLATE(class, PnFacingsDialog, "pose/facings-dialog.ui", dial, preset, count, first, mirror, by_angle, loss);
    PN_TEMPLATE_CALLBACKS(class, refresh, on_preset, on_resized, on_mirror, on_picked, on_apply);
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, "window.close", NULL);
}

static void pn_facings_dialog_init(PnFacingsDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    for (const PnFacingPreset *preset = pn_facing_presets; preset->name; preset++)
        gtk_string_list_append(names, _(preset->name));
    gtk_string_list_append(names, _("Custom"));
    // The row's own list would cut every longer name short.
    g_autoptr(GtkListItemFactory) factory = pn_text_factory_new(60);
    adw_combo_row_set_list_factory(self->preset, factory);
    adw_combo_row_set_model(self->preset, G_LIST_MODEL(names));
}
