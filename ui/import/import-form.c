#include "ui/import/import-form.h"

#include <glib/gi18n.h>

#include "ui/common/section.h"
#include "ui/common/widgets.h"

enum { MOST_LISTED_FILES = 32 };

static const struct {
    const char *title, *facings;
} row_choices[] = {
    {N_("Separate actions"), NULL},
    {N_("Down, left, right, up"), "down,left,right,up"},
    {N_("Up, left, down, right"), "up,left,down,right"},
    {N_("Down, up, left, right"), "down,up,left,right"},
    {N_("Down, right, up, left"), "down,right,up,left"},
    {N_("Up, right, down, left"), "up,right,down,left"},
    {N_("Down, right, up"), "down,right,up"},
    {N_("Eight, clockwise from down"), "s,sw,w,nw,n,ne,e,se"},
    {N_("Eight, anticlockwise from down"), "s,se,e,ne,n,nw,w,sw"},
    {N_("Eight, clockwise from up"), "n,ne,e,se,s,sw,w,nw"},
    {N_("Eight, clockwise from left"), "w,nw,n,ne,e,se,s,sw"},
};

struct _PnImportForm {
    GtkBox parent;
    PnImportOptions options; ///< owns its cut
    GPtrArray *paths;
    bool showing; ///< a guess is being put into the controls
    bool can_add, adds;

    PnSection *files;
    GtkWidget *destination, *join, *layer, *format, *cell_row, *cell[2], *gap_row, *gap[2], *rows, *origin_row,
        *origin[2];
    GtkWidget *perspective, *facings, *faces_left, *all_frames, *stride;
};

G_DEFINE_FINAL_TYPE(PnImportForm, pn_import_form, GTK_TYPE_BOX)

static guint changed_signal;

static int selected(GtkWidget *choice)
{
    return (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(choice));
}

static bool is_checked(GtkWidget *check)
{
    return gtk_check_button_get_active(GTK_CHECK_BUTTON(check));
}

static int number(GtkWidget *spin)
{
    return gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(spin));
}

/// An option that has a guess is taken from its control only once the artist has touched that.
static void take_guessed(PnImportForm *self, GtkWidget *control)
{
    PnImportOptions *options = &self->options;
    PnCut *cut = pn_node_edit((const void **)&options->cut);
    if (control == self->format) {
        options->importer = &pn_importers[selected(control)];
        options->has_origin = false;
    } else if (control == self->cell[0] || control == self->cell[1]) {
        cut->cell[0] = number(self->cell[0]);
        cut->cell[1] = number(self->cell[1]);
        options->given |= PN_SETTING_BIT(PN_SETTING_CELL);
        options->has_origin = false;
    } else if (control == self->gap[0] || control == self->gap[1]) {
        cut->margin = number(self->gap[0]);
        cut->spacing[0] = cut->spacing[1] = number(self->gap[1]);
        options->given |= PN_SETTING_BIT(PN_SETTING_SPACING);
    } else if (control == self->rows) {
        cut->facings = pn_name(row_choices[selected(control)].facings);
        options->given |= PN_SETTING_BIT(PN_SETTING_ROWS);
    } else if (control == self->origin[0] || control == self->origin[1]) {
        options->origin[0] = number(self->origin[0]);
        options->origin[1] = number(self->origin[1]);
        options->has_origin = true;
    } else if (control == self->join) {
        options->join = selected(control) + 1;
    } else if (control == self->perspective) {
        options->perspective = selected(control);
    } else if (control == self->facings) {
        options->facings = is_checked(control) ? PN_FACINGS_FROM_NAMES : PN_FACINGS_NONE;
    } else if (control == self->layer) {
        options->layer = pn_name(gtk_string_object_get_string(gtk_drop_down_get_selected_item(GTK_DROP_DOWN(control))));
    }
}

static void changed(GtkWidget *control)
{
    PnImportForm *self = PN_IMPORT_FORM(gtk_widget_get_ancestor(control, PN_TYPE_IMPORT_FORM));
    if (!self || self->showing)
        return;
    take_guessed(self, control);
    self->adds = self->can_add && selected(self->destination) == 1;
    self->options.faces_left = is_checked(self->faces_left);
    self->options.all_frames = is_checked(self->all_frames);
    self->options.stride = is_checked(self->stride);
    g_signal_emit(self, changed_signal, 0);
}

static void show_values(PnImportForm *self, const PnImport *import)
{
    self->showing = true;
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->format), import->importer - pn_importers);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->join), import->join - 1);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->perspective), import->document->perspective);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->facings),
                                import->found_facings || self->options.facings == PN_FACINGS_FROM_NAMES);
    for (int axis = 0; axis < 2; axis++) {
        if (number(self->cell[axis]) != import->cell[axis] && import->importer->read == pn_read_sheet)
            gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->cell[axis]), import->cell[axis]);
        if (number(self->origin[axis]) != import->origin[axis])
            gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->origin[axis]), import->origin[axis]);
    }
    self->showing = false;
}

void pn_import_form_show_guess(PnImportForm *self, const PnImport *import)
{
    if (import)
        show_values(self, import);
    const PnImporter *importer = import ? import->importer : self->options.importer;
    if (importer) {
        gtk_widget_set_visible(self->cell_row, importer->read == pn_read_sheet);
        gtk_widget_set_visible(self->gap_row, importer->read == pn_read_sheet);
    }
    if (!import || !importer)
        return;
    bool turns = importer->read == pn_read_lpc || importer->read == pn_read_flare;
    gtk_widget_set_visible(self->join, self->adds || import->file_count > 1);
    gtk_widget_set_visible(self->layer, self->adds && import->join != PN_JOIN_LAYERS);
    gtk_widget_set_visible(self->rows, import->has_rows);
    gtk_widget_set_visible(self->origin_row, !import->origin_is_fixed);
    gtk_widget_set_visible(self->perspective, !self->adds);
    gtk_widget_set_visible(self->facings, !turns && !import->has_rows && import->plans->len > 1);
    gtk_widget_set_visible(self->faces_left, import->document->facing_count <= 2 && !import->found_facings);
    gtk_widget_set_visible(self->all_frames,
                           self->options.all_frames || (!turns && import->plans->len > import->file_count));
    gtk_widget_set_visible(self->stride, !self->adds || import->join == PN_JOIN_ACTIONS);
    gtk_widget_set_visible(GTK_WIDGET(self->files), import->join == PN_JOIN_LAYERS && import->file_count > 1 &&
                                                        self->paths->len > 1 && self->paths->len <= MOST_LISTED_FILES);
}

// The order of the files

static void list_files(PnImportForm *self);

static void bring_forward(GtkWidget *button, void *index)
{
    PnImportForm *self = PN_IMPORT_FORM(gtk_widget_get_ancestor(button, PN_TYPE_IMPORT_FORM));
    guint from = GPOINTER_TO_UINT(index);
    g_ptr_array_insert(self->paths, (int)from + 1, g_ptr_array_steal_index(self->paths, from));
    list_files(self);
    g_signal_emit(self, changed_signal, 0);
}

static void list_files(PnImportForm *self)
{
    pn_section_clear(self->files);
    for (guint i = self->paths->len; i-- > 0 && self->paths->len <= MOST_LISTED_FILES;) {
        g_autofree char *name = g_filename_display_basename(self->paths->pdata[i]);
        g_autofree char *path = g_filename_display_name(self->paths->pdata[i]);
        g_autofree char *label = g_strdup_printf(_("Bring %s forward"), name);
        GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6),
                  *button = pn_icon_button_new("go-up-symbolic", label, NULL);
        gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "label", name, "tooltip-text", path, "xalign", 0.0,
                                                  "hexpand", true, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL));
        gtk_box_append(GTK_BOX(row), button);
        gtk_widget_set_sensitive(button, i + 1 < self->paths->len);
        g_signal_connect(button, "clicked", G_CALLBACK(bring_forward), GUINT_TO_POINTER(i));
        pn_section_add(self->files, NULL, row);
    }
}

void pn_import_form_start(PnImportForm *self, const char *const *paths, const PnDocument *project)
{
    for (; *paths; paths++)
        g_ptr_array_add(self->paths, (void *)pn_name(*paths));
    pn_import_sort(self->paths);
    list_files(self);
    self->showing = true;
    const PnImporter *likely = self->paths->len ? pn_importer_for_file(self->paths->pdata[0]) : NULL;
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->format),
                               (likely ? likely : pn_importer_find("sheet")) - pn_importers);
    self->adds = self->can_add = project != NULL;
    gtk_widget_set_visible(self->destination, self->can_add);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->destination), self->adds);
    for (guint i = 0; project && i < project->layers.count; i++)
        gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(self->layer))),
                               project->layers.at[i]->name);
    self->showing = false;
}

void pn_import_form_choose_layer(PnImportForm *self, const char *layer)
{
    GtkStringList *names = GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(self->layer)));
    self->options.join = PN_JOIN_PARTS;
    self->options.layer = pn_name(layer);
    for (guint i = 0; gtk_string_list_get_string(names, i); i++)
        if (g_strcmp0(gtk_string_list_get_string(names, i), layer) == 0)
            gtk_drop_down_set_selected(GTK_DROP_DOWN(self->layer), i);
    g_signal_emit(self, changed_signal, 0);
}

void pn_import_form_move_origin(PnImportForm *self, int dx, int dy)
{
    for (int axis = 0; axis < 2 && gtk_widget_get_visible(self->origin_row); axis++)
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->origin[axis]), number(self->origin[axis]) + (axis ? dy : dx));
}

const PnImportOptions *pn_import_form_options(PnImportForm *self)
{
    return &self->options;
}

GStrv pn_import_form_paths(PnImportForm *self)
{
    return g_strdupv((GStrv)self->paths->pdata);
}

bool pn_import_form_adds(PnImportForm *self)
{
    return self->adds;
}

// Controls. Each starts hidden, until a guess shows that it applies.

static GtkWidget *add_row(PnSection *section, const char *caption, GtkWidget *widget)
{
    gtk_widget_set_visible(pn_section_add(section, caption, widget), false);
    return widget;
}

static GtkWidget *add_choice(PnSection *section, const char *caption, const char *const *choices)
{
    GtkWidget *choice = gtk_drop_down_new_from_strings(choices);
    pn_set_label(choice, caption);
    g_signal_connect(choice, "notify::selected", G_CALLBACK(changed), NULL);
    return add_row(section, caption, choice);
}

static GtkWidget *add_check(PnSection *section, const char *label, bool active)
{
    GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", label, "active", active, NULL);
    g_signal_connect(check, "toggled", G_CALLBACK(changed), NULL);
    return add_row(section, NULL, check);
}

static GtkWidget *add_pair(PnSection *section, const char *caption, const char *const labels[2], int least,
                           GtkWidget *spins[2])
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 4, "homogeneous", true, NULL);
    for (int i = 0; i < 2; i++) {
        spins[i] = gtk_spin_button_new_with_range(least, PN_MAX_IMAGE_SIDE, 1);
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(spins[i]), least > 0 ? 32 : 0);
        gtk_editable_set_width_chars(GTK_EDITABLE(spins[i]), 4);
        gtk_editable_set_max_width_chars(GTK_EDITABLE(spins[i]), 4);
        pn_set_label(spins[i], labels[i]);
        gtk_widget_set_tooltip_text(spins[i], labels[i]);
        g_signal_connect(spins[i], "value-changed", G_CALLBACK(changed), NULL);
        gtk_box_append(GTK_BOX(row), spins[i]);
    }
    return add_row(section, caption, row);
}

static PnSection *add_section(PnImportForm *self, const char *title)
{
    GtkWidget *section = pn_section_new(title);
    gtk_box_append(GTK_BOX(self), section);
    return PN_SECTION(section);
}

static void add_art_section(PnImportForm *self)
{
    PnSection *section = add_section(self, _("Art"));
    const char *formats[16] = {NULL}, *rows[G_N_ELEMENTS(row_choices) + 1] = {NULL};
    for (guint i = 0; pn_importers[i].kind && i + 1 < G_N_ELEMENTS(formats); i++)
        formats[i] = _(pn_importers[i].title);
    for (guint i = 0; i < G_N_ELEMENTS(row_choices); i++)
        rows[i] = _(row_choices[i].title);
    self->format = add_choice(section, _("Read as"), formats);
    gtk_widget_set_visible(self->format, true);
    self->cell_row =
        add_pair(section, _("Cell size"), (const char *[]){_("Cell width"), _("Cell height")}, 1, self->cell);
    self->gap_row = add_pair(section, _("Margin, gap"), (const char *[]){_("Margin"), _("Spacing")}, 0, self->gap);
    self->rows = add_choice(section, _("Rows are"), rows);
    self->origin_row = add_pair(section, _("Stands at"), (const char *[]){_("Origin X"), _("Origin Y")},
                                -PN_MAX_IMAGE_SIDE, self->origin);
    self->facings = add_check(section, _("Names hold facings, as in walk_left"), false);
    self->faces_left = add_check(section, _("Drawn looking to the left"), false);
    self->all_frames = add_check(section, _("One action of every frame"), false);
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(PN_IMPORT_FORM(object)->paths);
    pn_node_unref(PN_IMPORT_FORM(object)->options.cut);
    G_OBJECT_CLASS(pn_import_form_parent_class)->finalize(object);
}

static void pn_import_form_class_init(PnImportFormClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal =
        g_signal_new("changed", PN_TYPE_IMPORT_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void pn_import_form_init(PnImportForm *self)
{
    self->options = pn_import_defaults;
    self->options.cut = pn_node_new(&pn_cut_schema);
    self->options.stride = true;
    self->paths = g_ptr_array_new_null_terminated(1, NULL, true);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    add_art_section(self);

    PnSection *section = add_section(self, _("Project"));
    self->destination =
        add_choice(section, _("Goes into"), (const char *[]){_("A new project"), _("This project"), NULL});
    self->join = add_choice(section, _("Files become"),
                            (const char *[]){_("Layers"), _("Parts to choose from"), _("Actions"), NULL});
    self->layer = add_choice(section, _("Of the layer"), (const char *[]){NULL});
    self->perspective = add_choice(section, _("Seen as"), pn_perspective_names());
    self->stride = add_check(section, _("Give walks and runs a first stride"), true);
    self->files = add_section(self, _("Draw Order"));
    pn_section_set_subtitle(self->files, _("front first"));
    gtk_widget_set_visible(GTK_WIDGET(self->files), false);
}
