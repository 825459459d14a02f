#include "ui/wardrobe/coverage-page.h"

#include <glib/gi18n.h>

#include "core/task/task.h"
#include "ui/common/widgets.h"

struct _PnCoveragePage {
    AdwBin parent;
    GtkLabel *summary, *status;
    GtkWidget *next_gap;
    GtkScrolledWindow *scroller;
    PnCoverageGrid *grid;

    PnWorkspace *workspace;
    PnCharacter *asked;                    ///< the last that was sent to be measured
    PnCoverage *coverage;                  ///< a moment behind the project; NULL at first
    void (*waiting)(PnCoveragePage *self); ///< for it to catch up
};

PN_DEFINE_WIDGET_TYPE(PnCoveragePage, pn_coverage_page, ADW_TYPE_BIN)

static void describe_cursor(PnCoveragePage *self)
{
    int cell = pn_coverage_grid_cursor(self->grid);
    g_autofree char *text = cell < 0 ? NULL : pn_coverage_describe(self->coverage, cell);
    gtk_label_set_text(self->status, text ? text : "");
}

typedef struct {
    PnCharacter *character;
    PnCoverage *coverage;
} Measuring;

static void measure(void *data, PnTask *task G_GNUC_UNUSED)
{
    Measuring *job = data;
    job->coverage = pn_coverage_new(job->character->document, job->character->art);
}

static void clear_measuring(void *data)
{
    Measuring *job = data;
    pn_character_unref(job->character);
    g_clear_pointer(&job->coverage, pn_coverage_free);
}

static void show_coverage(void *page, void *job, const GError *error);

static const PnTaskKind measuring = {sizeof(Measuring),       measure,       clear_measuring, show_coverage,
                                     .order = PN_TASK_LATEST, .pause_ms = 60};

static void refresh(PnCoveragePage *self)
{
    const PnCharacter *character = pn_workspace_character(self->workspace);
    if (character == self->asked)
        return;
    pn_character_unref(self->asked);
    self->asked = pn_character_ref(character);
    pn_task_start(&measuring, self, &(Measuring){pn_character_ref(character)});
}

/// Runs a command once the grid is that of the project as it stands.
static void when_current(PnCoveragePage *self, void (*command)(PnCoveragePage *self))
{
    refresh(self);
    if (pn_task_is_pending(&measuring, self))
        self->waiting = command;
    else
        command(self);
}

static void show_coverage(void *page, void *job, const GError *error G_GNUC_UNUSED)
{
    PnCoveragePage *self = page;
    g_clear_pointer(&self->coverage, pn_coverage_free);
    self->coverage = g_steal_pointer(&((Measuring *)job)->coverage);
    pn_coverage_grid_show(self->grid, self->coverage);
    describe_cursor(self);

    guint gaps = self->coverage->gap_count;
    gtk_widget_set_visible(self->next_gap, gaps > 0);
    g_autofree char *summary =
        g_strdup_printf(ngettext("There is %u gap in the art.", "There are %u gaps in the art.", gaps), gaps);
    gtk_label_set_text(self->summary, gaps > 0                        ? summary
                                      : self->coverage->row_count > 0 ? _("No art is missing.")
                                                                      : _("There are no parts yet."));
    void (*waiting)(PnCoveragePage * self) = self->waiting;
    self->waiting = NULL;
    if (waiting)
        when_current(self, waiting);
}

static void visit_cursor(PnCoveragePage *self)
{
    if (pn_coverage_grid_cursor(self->grid) < 0)
        return;
    pn_coverage_visit(self->coverage, pn_coverage_grid_cursor(self->grid), self->workspace);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.view", "s", "pose");
}

static void cell_activated(PnCoveragePage *self)
{
    when_current(self, visit_cursor);
}

GtkWidget *pn_coverage_page_new(PnWorkspace *workspace)
{
    PnCoveragePage *self = g_object_new(pn_coverage_page_get_type(), NULL);
    self->workspace = workspace;
    self->grid = pn_coverage_grid_new(self->scroller);
    g_signal_connect_swapped(self->grid, "cursor-moved", G_CALLBACK(describe_cursor), self);
    g_signal_connect_swapped(self->grid, "cell-activated", G_CALLBACK(cell_activated), self);
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_PICTURE, refresh);
    return GTK_WIDGET(self);
}

static void visit_next_gap(PnCoveragePage *self)
{
    int gap = pn_coverage_next_gap(self->coverage, pn_coverage_grid_cursor(self->grid));
    if (gap < 0) {
        pn_workspace_notify(self->workspace, false, "%s", _("No art is missing."));
        return;
    }
    pn_coverage_grid_set_cursor(self->grid, gap);
    visit_cursor(self);
    pn_workspace_notify(self->workspace, false, "%s", gtk_label_get_text(self->status));
}

void pn_coverage_page_next_gap(PnCoveragePage *self)
{
    when_current(self, visit_next_gap);
}

static void dispose(GObject *object)
{
    PnCoveragePage *self = PN_COVERAGE_PAGE(object);
    g_clear_pointer(&self->asked, pn_character_unref);
    g_clear_pointer(&self->coverage, pn_coverage_free);
    G_OBJECT_CLASS(pn_coverage_page_parent_class)->dispose(object);
}

static void pn_coverage_page_class_init(PnCoveragePageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    PN_TEMPLATE(class, PnCoveragePage, "wardrobe/coverage-page.ui", summary, status, next_gap, scroller);
}
