#include "ui/wardrobe/lineup.h"

#include <glib/gi18n.h>

#include <math.h>

#include "core/workspace/wardrobe/dressing.h"
#include "ui/common/paint.h"
#include "ui/common/thumbnail.h"

struct _PnLineup {
    GtkWidget parent;
    GPtrArray *figures;
};

G_DEFINE_FINAL_TYPE(PnLineup, pn_lineup, GTK_TYPE_WIDGET)

void pn_lineup_set_count(PnLineup *self, guint count)
{
    while (self->figures->len < count)
        g_ptr_array_add(self->figures, pn_thumbnail_new_for(GTK_WIDGET(self)));
    g_ptr_array_set_size(self->figures, (int)count);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

PnThumbnail *pn_lineup_figure(PnLineup *self, guint index)
{
    return self->figures->pdata[index];
}

void pn_lineup_show_worn(PnLineup *self, PnWorkspace *workspace)
{
    enum { MOST_FACINGS = 4 };
    const PnCharacter *character = pn_workspace_character(workspace);
    const PnDocument *document = character->document;
    const PnSelection *selection = pn_workspace_selection(workspace);
    int action = pn_list_find_id(&document->actions.any, selection->action);
    int count = pn_selection_frame(selection, document) ? MIN(document->facing_count, MOST_FACINGS) : 0;
    pn_lineup_set_count(self, count);
    for (int i = 0; i < count; i++) {
        int facing = (pn_dressing_front_facing(document) + i * document->facing_count / count) % document->facing_count;
        pn_thumbnail_set_pose(pn_lineup_figure(self, i), character, action, selection->frame, facing,
                              pn_workspace_look(workspace));
    }
}

static void draw_figure(cairo_t *cairo, PnThumbnail *figure, double x, double y, double scale, double shadow)
{
    pn_ellipse(cairo, round(x), round(y), scale * shadow, 0.3);
    pn_set_ink(cairo, PN_INK_TEXT, 0.1);
    cairo_fill(cairo);
    PnRect area = pn_thumbnail_area(figure);
    pn_thumbnail_paint(figure, cairo, round(x) + scale * area.x, round(y) + scale * area.y, scale * area.width,
                       scale * area.height, 1);
}

/// The number of full rows in which the figures come out largest, and at what scale.
static guint choose_rows(PnLineup *self, double figure_width, double figure_height, double *scale)
{
    guint count = self->figures->len, best = 1;
    *scale = 0;
    for (guint rows = 1; rows <= count; rows++) {
        double fits = MIN((double)gtk_widget_get_width(GTK_WIDGET(self)) * rows / count / figure_width,
                          (double)gtk_widget_get_height(GTK_WIDGET(self)) / rows / figure_height);
        fits = fits > 1 ? floor(fits) : fits;
        if (count % rows == 0 && fits > *scale) {
            *scale = fits;
            best = rows;
        }
    }
    return best;
}

/// @param all holds every figure
static void draw_figures(PnLineup *self, cairo_t *cairo, PnRect all, int widest)
{
    double scale;
    guint rows = choose_rows(self, widest, all.height * 1.05, &scale), columns = self->figures->len / rows;
    double across = (double)gtk_widget_get_width(GTK_WIDGET(self)) / columns;
    double down = (double)gtk_widget_get_height(GTK_WIDGET(self)) / rows;
    for (guint i = 0; i < self->figures->len && scale > 0; i++) {
        PnRect area = pn_thumbnail_area(self->figures->pdata[i]);
        guint row = i / columns;
        double x = (i % columns + 0.5) * across - scale * (area.x + area.width / 2.0);
        double y = (row + 0.5) * down - scale * (all.y + all.height / 2.0);
        draw_figure(cairo, self->figures->pdata[i], x, y, scale, MIN(all.height / 5.0, widest / 2.0));
    }
}

static void snapshot(GtkWidget *widget, GtkSnapshot *drawing)
{
    PnLineup *self = PN_LINEUP(widget);
    PnRect all = {0};
    bool pending = false;
    int widest = 0, width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    for (guint i = 0; i < self->figures->len; i++) {
        all = pn_rect_union(all, pn_thumbnail_area(self->figures->pdata[i]));
        widest = MAX(widest, pn_thumbnail_area(self->figures->pdata[i]).width);
        pending |= pn_thumbnail_is_pending(self->figures->pdata[i]);
    }
    cairo_t *cairo = gtk_snapshot_append_cairo(drawing, &GRAPHENE_RECT_INIT(0, 0, width, height));
    if (widest > 0) {
        draw_figures(self, cairo, all, widest);
    } else if (!pending) {
        g_autoptr(PangoLayout) text = pn_text_new(widget, _("Nothing shows in this pose."), 1, false, width);
        pn_set_ink(cairo, PN_INK_TEXT, 0.55);
        pn_text_paint(text, cairo, width / 2., height / 2., 0.5, 0.5);
    }
    cairo_destroy(cairo);
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(PN_LINEUP(object)->figures);
    G_OBJECT_CLASS(pn_lineup_parent_class)->finalize(object);
}

static void pn_lineup_class_init(PnLineupClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void pn_lineup_init(PnLineup *self)
{
    self->figures = g_ptr_array_new_with_free_func(g_object_unref);
}
