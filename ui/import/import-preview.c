#include "ui/import/import-preview.h"

#include <glib/gi18n.h>

#include "core/document/resolve.h"
#include "ui/common/paint.h"
#include "ui/common/widgets.h"
#include "ui/import/import-table.h"

enum { MOST_FACINGS = 8, MOST_MEASURED_FRAMES = 8, MARGIN = 10, CAPTION = 20, MOST_ZOOM = 8 };

struct _PnImportPreview {
    GtkDrawingArea parent;
    PnCharacter *character;
    PantinActor *actor;
    PnLook look;
    int action, frame;
    PnRect reach; ///< of the figure, in picture space
    gint64 clock;
};

G_DEFINE_FINAL_TYPE(PnImportPreview, pn_import_preview, GTK_TYPE_DRAWING_AREA)

static guint origin_moved_signal;

typedef struct {
    int count, columns;
    double width, height, zoom; ///< of one facing's tile
} Tiles;

static int shown_facing(const PnImportPreview *self, int tile)
{
    int count = self->character->document->facing_count;
    return count <= MOST_FACINGS ? tile : tile * count / MOST_FACINGS;
}

static Tiles lay_out(PnImportPreview *self)
{
    Tiles tiles = {MIN(self->character->document->facing_count, MOST_FACINGS)};
    tiles.columns = MIN(tiles.count, 4);
    int rows = (tiles.count + tiles.columns - 1) / tiles.columns;
    tiles.width = (double)gtk_widget_get_width(GTK_WIDGET(self)) / tiles.columns;
    tiles.height = (double)gtk_widget_get_height(GTK_WIDGET(self)) / rows;
    double fit = fmin((tiles.width - 2 * MARGIN) / self->reach.width,
                      (tiles.height - 2 * MARGIN - CAPTION) / self->reach.height);
    tiles.zoom = fit >= 1 ? fmin(floor(fit), MOST_ZOOM) : fmax(fit, 0.001);
    return tiles;
}

static graphene_point_t origin_of(const PnImportPreview *self, Tiles tiles, int tile)
{
    int column = tile % tiles.columns, row = tile / tiles.columns;
    double x = (column + 0.5) * tiles.width - (self->reach.x + self->reach.width / 2.0) * tiles.zoom;
    double y = (row + 0.5) * tiles.height - CAPTION / 2.0 - (self->reach.y + self->reach.height / 2.0) * tiles.zoom;
    return (graphene_point_t){(float)round(x), (float)round(y)};
}

static void draw_caption(PnImportPreview *self, cairo_t *cairo, Tiles tiles, int tile)
{
    const PnDocument *document = self->character->document;
    int facing = shown_facing(self, tile), row = tile / tiles.columns, width;
    g_autofree char *name = pn_import_angle_name(pn_facing_angle(document, facing));
    g_autofree char *text =
        pn_facing_mirror_source(document, facing) < 0 ? g_strdup(name) : g_strdup_printf(_("%s, mirrored"), name);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), text);
    pango_layout_get_pixel_size(layout, &width, NULL);
    pn_set_ink(cairo, PN_INK_TEXT, 0.7);
    cairo_move_to(cairo, (tile % tiles.columns + 0.5) * tiles.width - width / 2.0,
                  (row + 1) * tiles.height - CAPTION - 4);
    pango_cairo_show_layout(cairo, layout);
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data G_GNUC_UNUSED)
{
    PnImportPreview *self = PN_IMPORT_PREVIEW(area);
    pn_paint_checkerboard(cairo, 0, 0, width, height, 12);
    if (!self->character)
        return;
    Tiles tiles = lay_out(self);
    for (int tile = 0; tile < tiles.count; tile++) {
        graphene_point_t origin = origin_of(self, tiles, tile);
        PantinQuad quads[PN_MAX_LAYERS];
        guint count =
            pn_character_pose(self->character, self->action, self->frame, shown_facing(self, tile), &self->look, quads);
        cairo_save(cairo);
        cairo_translate(cairo, origin.x, origin.y);
        cairo_scale(cairo, tiles.zoom, tiles.zoom);
        pn_render_paint(self->character->renderer, cairo, quads, count, 1);
        cairo_restore(cairo);
        pn_set_ink(cairo, PN_INK_ACCENT, 1);
        cairo_rectangle(cairo, origin.x - 24, origin.y, 49, 1);
        cairo_rectangle(cairo, origin.x, origin.y - 6, 1, 13);
        cairo_fill(cairo);
        draw_caption(self, cairo, tiles, tile);
    }
}

static gboolean tick(GtkWidget *widget, GdkFrameClock *clock, void *data G_GNUC_UNUSED)
{
    PnImportPreview *self = PN_IMPORT_PREVIEW(widget);
    gint64 now = gdk_frame_clock_get_frame_time(clock), passed = MIN(now - self->clock, G_USEC_PER_SEC / 4);
    self->clock = now;
    if (!self->character)
        return G_SOURCE_CONTINUE;
    const PantinCharacter *runtime = self->character->runtime;
    pantin_actor_update(self->actor, runtime, passed * PANTIN_TICKS_PER_MS / 1000, NULL);
    if (pantin_actor_action(self->actor, runtime) != self->action)
        pantin_actor_play(self->actor, runtime, self->action, NULL);
    if (pantin_actor_frame(self->actor, runtime) != self->frame) {
        self->frame = pantin_actor_frame(self->actor, runtime);
        gtk_widget_queue_draw(widget);
    }
    return G_SOURCE_CONTINUE;
}

static void pressed(PnImportPreview *self, int presses G_GNUC_UNUSED, double x, double y)
{
    if (!self->character)
        return;
    Tiles tiles = lay_out(self);
    int tile = MIN((int)(y / tiles.height) * tiles.columns + (int)(x / tiles.width), tiles.count - 1);
    graphene_point_t origin = origin_of(self, tiles, tile);
    int side = pn_facing_mirror_source(self->character->document, shown_facing(self, tile)) < 0 ? 1 : -1;
    g_signal_emit(self, origin_moved_signal, 0, side * (int)lround((x - origin.x) / tiles.zoom),
                  (int)lround((y - origin.y) / tiles.zoom));
}

static void measure_reach(PnImportPreview *self)
{
    const PnDocument *document = self->character->document;
    guint frames = document->actions.at[self->action]->frames.count, measured = MIN(frames, MOST_MEASURED_FRAMES);
    self->reach = (PnRect){-4, -4, 8, 8};
    for (int tile = 0; tile < MIN(document->facing_count, MOST_FACINGS); tile++) {
        for (guint i = 0; i < measured; i++) {
            g_autoptr(PnImage) pose = pn_character_render(self->character, self->action, i * frames / measured,
                                                          shown_facing(self, tile), &self->look);
            self->reach = pn_rect_union(self->reach, pose->area);
        }
    }
}

static void forget(PnImportPreview *self)
{
    g_clear_pointer(&self->character, pn_character_unref);
    g_clear_pointer(&self->actor, g_free);
}

void pn_import_preview_play(PnImportPreview *self, const PnCharacter *character, const PnDocument *before,
                            const char *action)
{
    forget(self);
    self->character = pn_character_ref(character);
    self->action = action ? MAX(pn_list_find(&character->document->actions.any, action), 0) : 0;
    self->frame = 0;
    self->actor = pn_character_actor(character);
    pantin_actor_play(self->actor, character->runtime, self->action, NULL);
    pn_character_look(character, 0, &self->look);
    PN_EACH(PnLayer, layer, character->document->layers) {
        const PnLayer *old = before ? pn_document_layer(before, layer->name) : NULL;
        if (old && old->parts.count < layer->parts.count)
            self->look.part[layer_index] = (int)old->parts.count;
    }
    measure_reach(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void finalize(GObject *object)
{
    forget(PN_IMPORT_PREVIEW(object));
    G_OBJECT_CLASS(pn_import_preview_parent_class)->finalize(object);
}

static void pn_import_preview_class_init(PnImportPreviewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
    origin_moved_signal = g_signal_new("origin-moved", PN_TYPE_IMPORT_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                       G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
}

static void pn_import_preview_init(PnImportPreview *self)
{
    pn_set_label(GTK_WIDGET(self), _("Import preview"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    gtk_widget_add_tick_callback(GTK_WIDGET(self), tick, NULL, NULL);
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
}
