#include "ui/import/grid-controls.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/workspace/import/slicing.h"
#include "ui/import/doubt-mark.h"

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
/// The last choice of each list only says that the cut is none of the others.
enum { OTHER_ROWS = G_N_ELEMENTS(row_choices), OTHER_RUNS = PN_CLIP_PER_SHEET + 1 };

struct PnGridControls {
    GtkWidget *alone, *islands, *cell[2], *count[2], *gap[2], *margin, *corner[2], *size[2], *runs;
    GtkWidget *lines[2]; ///< what rows are, or what columns are
    GtkWidget *cell_mark, *gap_mark, *region_mark, *rows_mark;
};

PnGridControls *pn_grid_controls_new(PnControlRows rows)
{
    PnGridControls *self = g_new(PnGridControls, 1);
    const char *facings[OTHER_ROWS + 2] = {[OTHER_ROWS] = _("As in the list")};
    for (guint i = 0; i < OTHER_ROWS; i++)
        facings[i] = _(row_choices[i].title);
    self->alone = pn_add_check(rows, _("Cut only the sheet on show"));
    self->islands = pn_add_choice(rows, _("Cells are"), (const char *[]){_("A grid"), _("Separate drawings"), NULL});
    pn_add_pair(rows, _("Cell size"), _("Cell width"), _("Cell height"), 1, self->cell);
    pn_add_pair(rows, _("Cell count"), _("Columns"), _("Rows"), 1, self->count);
    self->cell_mark = pn_section_add(rows.section, NULL, pn_doubt_mark_new());
    pn_add_pair(rows, _("Gaps"), _("Gap across"), _("Gap down"), 0, self->gap);
    pn_add_pair(rows, _("Margin"), _("Margin"), NULL, 0, &self->margin);
    self->gap_mark = pn_section_add(rows.section, NULL, pn_doubt_mark_new());
    pn_add_pair(rows, _("Region at"), _("Region X"), _("Region Y"), 0, self->corner);
    pn_add_pair(rows, _("Region size"), _("Region width"), _("Region height"), 1, self->size);
    self->region_mark = pn_section_add(rows.section, NULL, pn_doubt_mark_new());
    self->runs = pn_add_choice(
        rows, _("Clips run"),
        (const char *[]){_("Along rows"), _("Down columns"), _("Through the sheet"), _("As marked"), NULL});
    self->lines[0] = pn_add_choice(rows, _("Rows are"), facings);
    self->lines[1] = pn_add_choice(rows, _("Columns are"), facings);
    self->rows_mark = pn_section_add(rows.section, NULL, pn_doubt_mark_new());
    return self;
}

static bool is_in(GtkWidget *control, GtkWidget *const pair[2])
{
    return control == pair[0] || control == pair[1];
}

static void take_runs(const PnGridControls *self, PnImportForm *form, GtkWidget *control)
{
    int runs = pn_choice_get(self->runs), rows = pn_choice_get(control == self->runs ? self->lines[0] : control);
    if (control == self->runs ? runs == OTHER_RUNS : rows == OTHER_ROWS) {
        pn_import_form_list_clips(form);
        return;
    }
    PnClipPer per = runs == OTHER_RUNS ? PN_CLIP_PER_ROW : (PnClipPer)runs;
    pn_slice_set_runs(form, per,
                      per == PN_CLIP_PER_SHEET ? NULL
                      : rows == OTHER_ROWS     ? form->cut->facings
                                               : row_choices[rows].facings);
}

void pn_grid_controls_take(const PnGridControls *self, PnImportForm *form, GtkWidget *control)
{
    if (!form->image)
        return;
    if (control == self->alone)
        form->alone = pn_check_get(control);
    else if (control == self->islands)
        pn_slice_set_islands(form, pn_choice_get(control) == 1);
    else if (is_in(control, self->cell))
        pn_slice_set_cell(form, pn_spin_get(self->cell[0]), pn_spin_get(self->cell[1]));
    else if (is_in(control, self->count))
        pn_slice_set_count(form, control == self->count[1], pn_spin_get(control));
    else if (is_in(control, self->gap) || control == self->margin)
        pn_slice_set_gaps(form, pn_spin_get(self->margin), pn_spin_get(self->gap[0]), pn_spin_get(self->gap[1]));
    else if (is_in(control, self->corner) || is_in(control, self->size))
        pn_slice_set_region(form, (PnRect){pn_spin_get(self->corner[0]), pn_spin_get(self->corner[1]),
                                           pn_spin_get(self->size[0]), pn_spin_get(self->size[1])});
    else if (control == self->runs || is_in(control, self->lines))
        take_runs(self, form, control);
}

static int find_row_choice(const PnCut *cut)
{
    g_autoptr(GArray) angles = cut->facings ? pn_parse_facings(cut->facings) : NULL;
    for (int i = 1; angles && i < OTHER_ROWS; i++) {
        g_autoptr(GArray) others = pn_parse_facings(row_choices[i].facings);
        if (others->len == angles->len && memcmp(others->data, angles->data, angles->len * sizeof(double)) == 0)
            return i;
    }
    return angles ? OTHER_ROWS : 0;
}

static void show_numbers(const PnGridControls *self, const PnImportForm *form)
{
    const PnCut *cut = form->cut;
    PnRect region = pn_cut_region(cut, form->image->area);
    int counts[2];
    pn_sheet_extent(form->cells, &counts[0], &counts[1]);
    for (int axis = 0; axis < 2; axis++) {
        pn_spin_set(self->cell[axis], cut->cell[axis]);
        pn_spin_set(self->count[axis], counts[axis]);
        pn_spin_set(self->gap[axis], cut->spacing[axis]);
        pn_spin_set(self->corner[axis], axis ? region.y : region.x);
        pn_spin_set(self->size[axis], axis ? region.height : region.width);
        pn_choice_set(self->lines[axis], cut->clips.count ? OTHER_ROWS : find_row_choice(cut));
    }
    pn_spin_set(self->margin, cut->margin);
    pn_choice_set(self->islands, cut->islands);
    pn_choice_set(self->runs, cut->clips.count                    ? OTHER_RUNS
                              : form->choices->options.all_frames ? PN_CLIP_PER_SHEET
                                                                  : (int)cut->clip_per);
    pn_check_set(self->alone, form->alone || g_hash_table_contains(form->choices->options.own_cuts, form->path));
}

guint pn_grid_controls_show(const PnGridControls *self, const PnImportForm *form)
{
    bool is_sheet = form->image != NULL, is_grid = is_sheet && !form->cut->islands;
    if (is_sheet)
        show_numbers(self, form);
    GtkWidget *const of_grid[] = {self->cell[0], self->count[0], self->gap[0], self->margin};
    for (guint i = 0; i < G_N_ELEMENTS(of_grid); i++)
        gtk_widget_set_visible(gtk_widget_get_parent(of_grid[i]), is_grid);
    gtk_widget_set_visible(gtk_widget_get_parent(self->corner[0]), is_sheet);
    gtk_widget_set_visible(gtk_widget_get_parent(self->size[0]), is_sheet);
    gtk_widget_set_visible(self->islands, is_sheet);
    gtk_widget_set_visible(self->runs, is_sheet);
    int runs = pn_choice_get(self->runs);
    gtk_widget_set_visible(self->lines[0], is_sheet && (runs == PN_CLIP_PER_ROW || runs == OTHER_RUNS));
    gtk_widget_set_visible(self->lines[1], is_sheet && runs == PN_CLIP_PER_COLUMN);
    gtk_widget_set_visible(self->alone, is_sheet && form->outcome && form->outcome->sheets->len > 1);

    const struct {
        GtkWidget *mark;
        PnSetting setting;
    } marks[] = {{self->cell_mark, PN_SETTING_CELL},
                 {self->gap_mark, PN_SETTING_SPACING},
                 {self->region_mark, PN_SETTING_REGION},
                 {self->rows_mark, PN_SETTING_ROWS}};
    guint marked = 0;
    for (guint i = 0; i < G_N_ELEMENTS(marks); i++) {
        pn_doubt_mark_show(marks[i].mark, form->outcome ? form->outcome->import : NULL,
                           PN_SETTING_BIT(marks[i].setting));
        marked |= PN_SETTING_BIT(marks[i].setting);
    }
    return marked;
}
