#include "ui/import/import-panel.h"

#include <glib/gi18n.h>

#include "core/pose/joint-edit.h"
#include "core/workspace/import/slicing.h"
#include "ui/common/dialogs.h"
#include "ui/common/rows.h"
#include "ui/common/section.h"
#include "ui/common/widgets.h"
#include "ui/import/doubt-mark.h"
#include "ui/import/grid-controls.h"
#include "ui/import/panel-controls.h"

enum { MOST_MARKS = 8 };

struct _PnImportPanel {
    GtkBox parent;
    PnImportForm *form;
    bool showing; ///< the form is being put into the controls
    bool adds;

    PnGridControls *grid;
    PnSection *order;
    PnListModel *layers;
    GtkWidget *destination, *join, *layer, *format, *key_row, *key, *no_key, *origin[2], *notes, *other_doubts;
    GtkWidget *project, *perspective, *facings, *faces_left, *all_frames, *full_names, *keep_backdrop, *joints, *stride;
    struct {
        GtkWidget *mark, *control;
        PnSetting setting;
    } marks[MOST_MARKS];
    guint mark_count;
};

G_DEFINE_FINAL_TYPE(PnImportPanel, pn_import_panel, GTK_TYPE_BOX)

static guint changed_signal, pick_key_signal;

static void take_choice(PnImportPanel *self, GtkWidget *control)
{
    PnImportOptions *options = &self->form->choices->options;
    if (control == self->format) {
        options->importer = &pn_importers[pn_choice_get(control)];
        options->has_origin = false;
    } else if (control == self->key || control == self->no_key) {
        pn_slice_set_key(self->form, control == self->key ? (double)pn_colour_button_get(control) : NAN);
    } else if (control == self->origin[0] || control == self->origin[1]) {
        options->origin[0] = pn_spin_get(self->origin[0]);
        options->origin[1] = pn_spin_get(self->origin[1]);
        options->has_origin = true;
    } else if (control == self->destination) {
        self->adds = pn_choice_get(control) == 1;
    } else if (control == self->join) {
        options->join = pn_choice_get(control) + 1;
    } else if (control == self->perspective) {
        options->perspective = pn_choice_get(control);
    } else if (control == self->layer) {
        options->layer = pn_name(gtk_string_object_get_string(gtk_drop_down_get_selected_item(GTK_DROP_DOWN(control))));
    } else if (control == self->facings) {
        options->facings = pn_check_get(control) ? PN_FACINGS_FROM_NAMES : PN_FACINGS_NONE;
    } else if (control == self->faces_left) {
        options->faces_left = pn_check_get(control);
        options->given |= PN_SETTING_BIT(PN_SETTING_FACES_LEFT);
    } else {
        pn_grid_controls_take(self->grid, self->form, control);
        options->full_names = pn_check_get(self->full_names);
        options->keep_backdrop = pn_check_get(self->keep_backdrop);
        options->no_joints = !pn_check_get(self->joints);
        options->stride = pn_check_get(self->stride);
        if (control == self->all_frames)
            options->all_frames = pn_check_get(control);
    }
}

static void changed(GtkWidget *control)
{
    PnImportPanel *self = PN_IMPORT_PANEL(gtk_widget_get_ancestor(control, PN_TYPE_IMPORT_PANEL));
    if (!self || self->showing || !self->form)
        return;
    pn_import_form_begin(self->form, GTK_IS_SPIN_BUTTON(control) ? control : NULL);
    take_choice(self, control);
    g_signal_emit(self, changed_signal, 0);
}

static void pick_key(PnImportPanel *self)
{
    g_signal_emit(self, pick_key_signal, 0);
}

// The draw order

static void move_layer(GtkWidget *control, void *steps)
{
    PnImportPanel *self = PN_IMPORT_PANEL(gtk_widget_get_ancestor(control, PN_TYPE_IMPORT_PANEL));
    int last = (int)self->form->outcome->import->document->layers.count - 1;
    int from = last - (int)pn_row_item(control)->position;
    pn_import_form_begin(self->form, NULL);
    pn_import_form_move_layer(self->form, from, CLAMP(from + GPOINTER_TO_INT(steps), 0, last));
    g_signal_emit(self, changed_signal, 0);
}

/// Marks the row whose place a dragged layer would take, and moves it there at the end.
static void drag_layer(GtkEventController *drag, double dx G_GNUC_UNUSED, double dy, void *is_end)
{
    GtkWidget *label = gtk_event_controller_get_widget(drag), *row = gtk_widget_get_parent(label);
    PnListModel *layers = pn_rows_model(gtk_widget_get_parent(row));
    int from = (int)pn_row_item(row)->position, count = (int)g_list_model_get_n_items(G_LIST_MODEL(layers));
    int to = from + (int)lround(dy / MAX(gtk_widget_get_allocated_height(row), 1));
    to = CLAMP(to, 0, count - 1);
    for (int i = 0; i < count; i++)
        pn_set_style(pn_list_model_item(layers, i)->row, "layer-target", i == to && !is_end);
    if (is_end && to != from)
        move_layer(row, GINT_TO_POINTER(from - to));
}

static GtkWidget *new_move_button(const char *icon, char *label, int step)
{
    GtkWidget *button = pn_icon_button_new(icon, label, NULL);
    g_signal_connect(button, "clicked", G_CALLBACK(move_layer), GINT_TO_POINTER(step));
    g_free(label);
    return button;
}

static GtkWidget *new_layer_row(void *owner G_GNUC_UNUSED, const PnItem *item)
{
    const char *name = pn_item_name(item);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand", true, "ellipsize",
                                    PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, NULL);
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect(drag, "drag-update", G_CALLBACK(drag_layer), NULL);
    g_signal_connect(drag, "drag-end", G_CALLBACK(drag_layer), GINT_TO_POINTER(true));
    gtk_widget_add_controller(label, GTK_EVENT_CONTROLLER(drag));
    gtk_widget_set_cursor_from_name(label, "grab");
    return pn_row_new(label, new_move_button("go-up-symbolic", g_strdup_printf(_("Bring %s forward"), name), 1),
                      new_move_button("go-down-symbolic", g_strdup_printf(_("Send %s back"), name), -1), NULL);
}

static void show_layer_row(void *owner, GtkWidget *row, const PnItem *item)
{
    GtkWidget *back = gtk_widget_get_last_child(row);
    gtk_widget_set_sensitive(gtk_widget_get_prev_sibling(back), item->position > 0);
    gtk_widget_set_sensitive(back, pn_list_model_item(PN_IMPORT_PANEL(owner)->layers, item->position + 1) != NULL);
}

static void show_order(PnImportPanel *self, const PnImport *import)
{
    const PnDocument *document = import->document;
    // Files that give an order for each facing are believed.
    bool shows = document->layers.count > 1 && !document->orders.count && !self->form->choices->reopened->len &&
                 (!self->adds || import->join == PN_JOIN_LAYERS);
    for (guint i = shows ? document->layers.count : 0; i-- > 0;)
        pn_list_model_add(self->layers, pn_named_key(0, document->layers.at[i]->name), NULL);
    pn_list_model_commit(self->layers);
    gtk_widget_set_visible(GTK_WIDGET(self->order), shows);
}

// Showing

static void show_values(PnImportPanel *self, const PnImport *import)
{
    const PnImportOptions *options = &self->form->choices->options;
    pn_choice_set(self->join, (int)import->join - 1);
    pn_choice_set(self->perspective,
                  options->perspective >= 0 ? options->perspective : (int)import->document->perspective);
    pn_check_set(self->facings, import->found_facings || options->facings == PN_FACINGS_FROM_NAMES);
    pn_check_set(self->faces_left, import->faces_left);
    pn_check_set(self->all_frames, options->all_frames);
    pn_check_set(self->full_names, options->full_names);
    pn_check_set(self->joints, !options->no_joints);
    pn_check_set(self->keep_backdrop, options->keep_backdrop);
    for (int axis = 0; axis < 2; axis++)
        pn_spin_set(self->origin[axis], options->has_origin ? options->origin[axis] : import->origin[axis]);
    const PnCut *cut = self->form->cut ? self->form->cut : import->source->cut;
    bool has_key = cut && !isnan(cut->key);
    if (has_key)
        pn_colour_button_set(self->key, (guint32)cut->key);
    gtk_widget_set_visible(self->key, has_key);
    gtk_widget_set_visible(self->no_key, has_key);

    g_autoptr(GString) notes = g_string_new(NULL);
    for (guint i = 0; i < import->notes->len; i++)
        g_string_append_printf(notes, "%s%s", i ? "\n\n" : "", (const char *)import->notes->pdata[i]);
    gtk_label_set_text(GTK_LABEL(self->notes), notes->str);
}

static void show_what_applies(PnImportPanel *self, const PnImport *import)
{
    const PnImportOptions *options = &self->form->choices->options;
    const PnImporter *importer = import->importer;
    bool turns = importer->read == pn_read_lpc || importer->read == pn_read_flare;
    bool is_new = !self->form->choices->reopened->len, is_sheet = self->form->image != NULL;
    bool has_names = !turns && is_new && (is_sheet ? import->join == PN_JOIN_ACTIONS : import->plans->len > 1);
    gtk_widget_set_visible(self->join, self->adds || import->file_count > 1);
    gtk_widget_set_visible(self->layer, self->adds && import->join != PN_JOIN_LAYERS);
    gtk_widget_set_visible(self->key_row, !turns && !importer->named_layers);
    gtk_widget_set_visible(gtk_widget_get_parent(self->origin[0]), !import->origin_is_fixed);
    gtk_widget_set_visible(self->perspective, !self->adds);
    gtk_widget_set_visible(self->facings, has_names);
    gtk_widget_set_visible(self->full_names, has_names && !importer->named_layers);
    gtk_widget_set_visible(self->keep_backdrop, importer->named_layers && import->document->layers.count > 1);
    gtk_widget_set_visible(self->joints,
                           !self->adds && (options->no_joints || pn_document_has_joints(import->document)));
    gtk_widget_set_visible(self->faces_left, is_new && import->document->facing_count <= 2 && !import->found_facings);
    gtk_widget_set_visible(self->all_frames,
                           !is_sheet && (options->all_frames || (!turns && import->plans->len > import->file_count)));
    gtk_widget_set_visible(self->stride, !self->adds || import->join == PN_JOIN_ACTIONS);
}

void pn_import_panel_show(PnImportPanel *self)
{
    const PnImport *import = self->form->outcome ? self->form->outcome->import : NULL;
    const PnImporter *importer = self->form->choices->options.importer;
    self->showing = true;
    if (importer || import)
        pn_choice_set(self->format, (int)((importer ? importer : import->importer) - pn_importers));
    if (import) {
        show_values(self, import);
        show_what_applies(self, import);
        show_order(self, import);
    }
    // The list of clips has its own mark.
    guint marked = pn_grid_controls_show(self->grid, self->form) | PN_SETTING_BIT(PN_SETTING_CLIPS);
    for (guint i = 0; i < self->mark_count; i++) {
        guint setting = PN_SETTING_BIT(self->marks[i].setting);
        pn_doubt_mark_show(self->marks[i].mark, import, setting);
        if (gtk_widget_get_visible(self->marks[i].mark))
            gtk_widget_set_visible(self->marks[i].control, true);
        marked |= setting;
    }
    pn_doubt_mark_show(self->other_doubts, import, ~marked);
    self->showing = false;
}

void pn_import_panel_start(PnImportPanel *self, PnImportForm *form, const PnDocument *project)
{
    const char *path = form->choices->paths[0];
    const PnImporter *likely = path ? pn_importer_for_file(path) : NULL;
    pn_choice_set(self->format, (int)((likely ? likely : pn_importer_find("sheet")) - pn_importers));
    self->adds = project != NULL;
    gtk_widget_set_visible(self->destination, self->adds);
    pn_choice_set(self->destination, self->adds);
    for (guint i = 0; project && i < project->layers.count; i++)
        gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(self->layer))),
                               project->layers.at[i]->name);
    pn_check_set(self->stride, form->choices->options.stride);
    gtk_widget_set_visible(self->format, !form->choices->reopened->len);
    gtk_widget_set_visible(self->project, !form->choices->reopened->len);
    self->form = form;
}

void pn_import_panel_choose_layer(PnImportPanel *self, const char *layer)
{
    GtkStringList *names = GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(self->layer)));
    self->form->choices->options.join = PN_JOIN_PARTS;
    self->form->choices->options.layer = pn_name(layer);
    self->showing = true;
    for (guint i = 0; gtk_string_list_get_string(names, i); i++)
        if (g_strcmp0(gtk_string_list_get_string(names, i), layer) == 0)
            pn_choice_set(self->layer, (int)i);
    self->showing = false;
    g_signal_emit(self, changed_signal, 0);
}

bool pn_import_panel_adds(PnImportPanel *self)
{
    return self->adds;
}

// Building. Each control starts hidden, until a guess shows that it applies.

static PnControlRows add_section(PnImportPanel *self, const char *title)
{
    GtkWidget *section = pn_section_new(title);
    gtk_box_append(GTK_BOX(self), section);
    return (PnControlRows){PN_SECTION(section), G_CALLBACK(changed)};
}

static GtkWidget *mark(PnImportPanel *self, PnControlRows rows, PnSetting setting, GtkWidget *control)
{
    g_assert(self->mark_count < MOST_MARKS);
    self->marks[self->mark_count].setting = setting;
    self->marks[self->mark_count].control = control;
    self->marks[self->mark_count++].mark = pn_section_add(rows.section, NULL, pn_doubt_mark_new());
    return control;
}

static GtkWidget *add_key(PnImportPanel *self, PnControlRows rows)
{
    GtkWidget *pick = gtk_button_new_with_label(_("Pick"));
    gtk_widget_set_tooltip_text(pick, _("Pick the colour that means clear from the picture (I)"));
    gtk_widget_set_hexpand(pick, true);
    self->key = pn_colour_button_new(_("Clear colour"));
    self->no_key = pn_icon_button_new("edit-clear-symbolic", _("No clear colour"), NULL);
    g_signal_connect_swapped(pick, "clicked", G_CALLBACK(pick_key), self);
    g_signal_connect(self->key, "color-set", G_CALLBACK(changed), NULL);
    g_signal_connect(self->no_key, "clicked", G_CALLBACK(changed), NULL);
    return pn_add_hidden(rows, _("Backdrop"), pn_row_new(pick, self->key, self->no_key, NULL));
}

static void add_art_section(PnImportPanel *self)
{
    PnControlRows rows = add_section(self, _("Art"));
    const char *formats[24] = {NULL};
    for (guint i = 0; pn_importers[i].kind && i + 1 < G_N_ELEMENTS(formats); i++)
        formats[i] = _(pn_importers[i].title);
    self->format = mark(self, rows, PN_SETTING_FORMAT, pn_add_choice(rows, _("Read as"), formats));
    self->grid = pn_grid_controls_new(rows);
    self->key_row = mark(self, rows, PN_SETTING_KEY, add_key(self, rows));
    mark(self, rows, PN_SETTING_ORIGIN,
         pn_add_pair(rows, _("Stands at"), _("Origin X"), _("Origin Y"), -PN_MAX_IMAGE_SIDE, self->origin));
    self->facings = mark(self, rows, PN_SETTING_FACINGS, pn_add_check(rows, _("Names hold facings, as in walk_left")));
    self->faces_left = mark(self, rows, PN_SETTING_FACES_LEFT, pn_add_check(rows, _("Drawn looking to the left")));
    self->full_names = pn_add_check(rows, _("Keep names whole"));
    self->all_frames = pn_add_check(rows, _("One action of every frame"));
    self->joints = pn_add_check(rows, _("Joint the body’s parts"));
    self->keep_backdrop = pn_add_check(rows, _("Show an opaque bottom layer"));
}

static void add_project_section(PnImportPanel *self)
{
    PnControlRows rows = add_section(self, _("Project"));
    self->project = GTK_WIDGET(rows.section);
    self->destination =
        pn_add_choice(rows, _("Goes into"), (const char *[]){_("A new project"), _("This project"), NULL});
    self->join = mark(self, rows, PN_SETTING_JOIN,
                      pn_add_choice(rows, _("Files become"),
                                    (const char *[]){_("Layers"), _("Parts to choose from"), _("Actions"), NULL}));
    self->layer = pn_add_choice(rows, _("Of the layer"), (const char *[]){NULL});
    self->perspective =
        mark(self, rows, PN_SETTING_PERSPECTIVE, pn_add_choice(rows, _("Seen as"), pn_perspective_names()));
    self->stride = pn_add_check(rows, _("Give walks and runs a first stride"));
}

static void finalize(GObject *object)
{
    g_free(PN_IMPORT_PANEL(object)->grid);
    G_OBJECT_CLASS(pn_import_panel_parent_class)->finalize(object);
}

static void pn_import_panel_class_init(PnImportPanelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal =
        g_signal_new("changed", PN_TYPE_IMPORT_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    pick_key_signal =
        g_signal_new("pick-key", PN_TYPE_IMPORT_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void pn_import_panel_init(PnImportPanel *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    self->other_doubts = pn_doubt_mark_new();
    gtk_box_append(GTK_BOX(self), self->other_doubts);
    add_art_section(self);

    static const PnRowKind layer_rows = {new_layer_row, show_layer_row};
    self->order = add_section(self, _("Draw Order")).section;
    pn_section_set_subtitle(self->order, _("front first; drag to move"));
    gtk_widget_set_visible(GTK_WIDGET(self->order), false);
    self->layers =
        pn_rows_bind(pn_section_add(self->order, NULL, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)), &layer_rows, self);
    add_project_section(self);
    self->notes = g_object_new(GTK_TYPE_LABEL, "wrap", true, "wrap-mode", PANGO_WRAP_WORD_CHAR, "attributes",
                               pn_no_hyphens(), "max-width-chars", 1, "xalign", 0.0, "margin-top", 10, NULL);
    gtk_widget_add_css_class(self->notes, "import-notes");
    gtk_box_append(GTK_BOX(self), self->notes);
}
