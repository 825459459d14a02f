#include "ui/common/thumbnail.h"

struct _PnThumbnail {
    GtkWidget parent;
    PnImage *image;
    // A pose that has not been drawn yet.
    PnCharacter *character;
    guint action, frame;
    int facing;
    PnLook *look;
};

G_DEFINE_FINAL_TYPE(PnThumbnail, pn_thumbnail, GTK_TYPE_WIDGET)

GtkWidget *pn_thumbnail_new(int size)
{
    return g_object_new(PN_TYPE_THUMBNAIL, "width-request", size, "height-request", size, NULL);
}

static void forget(PnThumbnail *self)
{
    g_clear_pointer(&self->image, pn_image_unref);
    g_clear_pointer(&self->character, pn_character_unref);
    g_clear_pointer(&self->look, g_free);
}

void pn_thumbnail_set_image(PnThumbnail *self, const PnImage *image)
{
    PnImage *kept = image ? pn_image_ref(image) : NULL;
    forget(self);
    self->image = kept;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static bool has_pose(const PnDocument *document, guint action, guint frame, int facing)
{
    return action < document->actions.count && frame < document->actions.at[action]->frames.count && facing >= 0 &&
           facing < document->facing_count;
}

void pn_thumbnail_set_pose(PnThumbnail *self, const PnCharacter *character, guint action, guint frame, int facing,
                           const PnLook *look)
{
    pn_thumbnail_set_image(self, NULL);
    if (!character || (character->document && !has_pose(character->document, action, frame, facing)))
        return;
    self->character = pn_character_ref(character);
    self->action = action;
    self->frame = frame;
    self->facing = facing;
    self->look = look ? g_memdup2(look, sizeof *look) : NULL;
}

void pn_paint_fitted(cairo_t *cairo, const PnImage *image, double x, double y, double width, double height)
{
    if (!image || image->area.width <= 0 || image->area.height <= 0 || width <= 0 || height <= 0)
        return;
    double scale = MIN(width / image->area.width, height / image->area.height);
    if (scale > 1)
        scale = floor(scale);
    cairo_surface_t *surface = pn_image_to_surface(image);
    cairo_save(cairo);
    cairo_translate(cairo, round(x + (width - scale * image->area.width) / 2),
                    round(y + (height - scale * image->area.height) / 2));
    cairo_scale(cairo, scale, scale);
    cairo_set_source_surface(cairo, surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), scale < 1 ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(surface);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *drawing)
{
    PnThumbnail *self = PN_THUMBNAIL(widget);
    if (self->character) {
        PnImage *image = pn_character_render(self->character, self->action, self->frame, self->facing, self->look);
        forget(self);
        self->image = image;
    }
    int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    cairo_t *cairo = gtk_snapshot_append_cairo(drawing, &GRAPHENE_RECT_INIT(0, 0, width, height));
    pn_paint_fitted(cairo, self->image, 0, 0, width, height);
    cairo_destroy(cairo);
}

static void dispose(GObject *object)
{
    forget(PN_THUMBNAIL(object));
    G_OBJECT_CLASS(pn_thumbnail_parent_class)->dispose(object);
}

static void pn_thumbnail_class_init(PnThumbnailClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "thumbnail");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void pn_thumbnail_init(PnThumbnail *self G_GNUC_UNUSED)
{
}
