#include "ui/wardrobe/lineup.h"

#include <math.h>

#include "core/render/render.h"
#include "ui/common/paint.h"

struct _PnLineup {
    GtkWidget parent;
    GPtrArray *figures;
    guint rows;
};

G_DEFINE_FINAL_TYPE(PnLineup, pn_lineup, GTK_TYPE_WIDGET)

void pn_lineup_clear(PnLineup *self, guint rows)
{
    g_ptr_array_set_size(self->figures, 0);
    self->rows = rows;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void pn_lineup_add(PnLineup *self, PnImage *figure)
{
    g_ptr_array_add(self->figures, figure);
}

static void draw_figure(cairo_t *cairo, const PnImage *figure, double x, double y, double scale, double shadow)
{
    cairo_save(cairo);
    cairo_translate(cairo, round(x), round(y));
    cairo_scale(cairo, scale, scale);
    cairo_save(cairo);
    cairo_scale(cairo, 1, 0.3);
    cairo_arc(cairo, 0, 0, shadow, 0, 2 * G_PI);
    cairo_restore(cairo);
    pn_set_ink(cairo, PN_INK_TEXT, 0.1);
    cairo_fill(cairo);
    pn_image_paint(figure, cairo, 1);
    cairo_restore(cairo);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *drawing)
{
    PnLineup *self = PN_LINEUP(widget);
    PnRect all = {0};
    int widest = 0;
    for (guint i = 0; i < self->figures->len; i++) {
        all = pn_rect_union(all, ((PnImage *)self->figures->pdata[i])->area);
        widest = MAX(widest, ((PnImage *)self->figures->pdata[i])->area.width);
    }
    if (all.width == 0)
        return;
    guint columns = (self->figures->len + self->rows - 1) / self->rows;
    int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    double across = (double)width / columns, down = (double)height / self->rows;
    double scale = MIN(across / widest, down / (all.height * 1.05));
    scale = scale > 1 ? floor(scale) : scale;
    if (scale <= 0)
        return;

    cairo_t *cairo = gtk_snapshot_append_cairo(drawing, &GRAPHENE_RECT_INIT(0, 0, width, height));
    for (guint i = 0; i < self->figures->len; i++) {
        const PnImage *figure = self->figures->pdata[i];
        guint row = i / columns;
        double x = (i % columns + 0.5) * across - scale * (figure->area.x + figure->area.width / 2.0);
        double y = (row + 0.5) * down - scale * (all.y + all.height / 2.0);
        draw_figure(cairo, figure, x, y, scale, MIN(all.height / 5.0, widest / 2.0));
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
    self->figures = g_ptr_array_new_with_free_func((GDestroyNotify)pn_image_unref);
    self->rows = 1;
}
