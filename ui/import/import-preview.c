#include "ui/import/import-preview.h"

#include <glib/gi18n.h>

#include "core/document/resolve.h"
#include "core/edit/facings.h"
#include "ui/common/paint.h"
#include "ui/common/widgets.h"
#include "ui/import/import-table.h"

enum { MOST_FACINGS = 8, MOST_MEASURED_FRAMES = 8, MARGIN = 4, CAPTION = 18, MOST_ZOOM = 8 };

struct _PnImportPreview {
    GtkDrawingArea parent;
    PnCharacter *character;
    PantinActor *actor;
    PnLook look;
    int action, frame;
    PnRect reach; ///< of the figure, in picture space
    gint64 clock;
    int facing; ///< of the chosen clip, or -1
    bool picks;
    PnImage *sheet; ///< while cells are dragged across
    GArray *cells;  ///< of PnRect
};

G_DEFINE_FINAL_TYPE(PnImportPreview, pn_import_preview, GTK_TYPE_DRAWING_AREA)

static guint origin_moved_signal, colour_picked_signal;

typedef struct {
    int count, columns;
    double width, height, zoom; ///< of one facing's tile
} Tiles;

static int shown_facing(const PnImportPreview *self, int tile)
{
    int count = self->character->document->facing_count;
    return count <= MOST_FACINGS ? tile : tile * count / MOST_FACINGS;
}

/// In as many columns as show the figure largest.
static Tiles lay_out(PnImportPreview *self)
{
    Tiles best = {.columns = 1};
    int count = MIN(self->character->document->facing_count, MOST_FACINGS);
    for (int columns = MIN(count, 4); columns > 0; columns /= 2) {
        int rows = (count + columns - 1) / columns;
        Tiles tiles = {count, columns, (double)gtk_widget_get_width(GTK_WIDGET(self)) / columns,
                       (double)gtk_widget_get_height(GTK_WIDGET(self)) / rows};
        double fit = fmin((tiles.width - 2 * MARGIN) / self->reach.width,
                          (tiles.height - 2 * MARGIN - CAPTION) / self->reach.height);
        tiles.zoom = fit >= 1 ? fmin(floor(fit), MOST_ZOOM) : fmax(fit, 0.001);
        best = tiles.zoom > best.zoom ? tiles : best;
    }
    return best;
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
    int facing = shown_facing(self, tile), row = tile / tiles.columns;
    g_autofree char *name = pn_import_angle_name(pn_facing_angle(document, facing));
    g_autofree char *text =
        pn_facing_mirror_source(document, facing) < 0 ? g_strdup(name) : g_strdup_printf(_("%s, mirrored"), name);
    g_autoptr(PangoLayout) layout =
        pn_text_new(GTK_WIDGET(self), text, 0.8, facing == self->facing, MAX((int)tiles.width - 2, 1));
    pn_set_ink(cairo, facing == self->facing ? PN_INK_ACCENT : PN_INK_TEXT, facing == self->facing ? 1 : 0.7);
    pn_text_paint(layout, cairo, (tile % tiles.columns + 0.5) * tiles.width, (row + 1) * tiles.height - 3, 0.5, 1);
}

static void draw_cells(PnImportPreview *self, cairo_t *cairo, int width, int height)
{
    guint step = (guint)((double)self->clock / 1000 / PN_USUAL_DURATION) % self->cells->len;
    g_autoptr(PnImage) cell = pn_image_crop(self->sheet, g_array_index(self->cells, PnRect, step), NULL);
    if (!cell)
        return;
    double fit = fmin((double)width / cell->area.width, (double)height / cell->area.height);
    double zoom = fit >= 1 ? fmin(floor(fit), MOST_ZOOM) : fit;
    cairo_surface_t *surface = pn_image_to_surface(cell);
    cairo_translate(cairo, round((width - zoom * cell->area.width) / 2),
                    round((height - zoom * cell->area.height) / 2));
    cairo_scale(cairo, zoom, zoom);
    cairo_set_source_surface(cairo, surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), zoom < 1 ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
    cairo_paint(cairo);
    cairo_surface_destroy(surface);
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data G_GNUC_UNUSED)
{
    PnImportPreview *self = PN_IMPORT_PREVIEW(area);
    pn_paint_checkerboard(cairo, 0, 0, width, height, 12);
    if (self->sheet)
        draw_cells(self, cairo, width, height);
    if (self->sheet || !self->character)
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
    if (self->sheet)
        gtk_widget_queue_draw(widget);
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

static void pick_colour(PnImportPreview *self, int facing, int x, int y)
{
    g_autoptr(PnImage) pose = pn_character_render(self->character, self->action, self->frame, facing, &self->look);
    const guint8 *pixel = pn_rect_contains(pose->area, x, y) ? pn_image_pixel(pose, x, y) : NULL;
    self->picks = false;
    gtk_widget_set_cursor(GTK_WIDGET(self), NULL);
    if (pixel && pixel[3])
        g_signal_emit(self, colour_picked_signal, 0, (guint)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]));
}

void pn_import_preview_pick_colour(PnImportPreview *self)
{
    self->picks = true;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "crosshair");
}

static void pressed(PnImportPreview *self, int presses G_GNUC_UNUSED, double x, double y)
{
    if (!self->character)
        return;
    Tiles tiles = lay_out(self);
    int tile = MIN((int)(y / tiles.height) * tiles.columns + (int)(x / tiles.width), tiles.count - 1);
    graphene_point_t origin = origin_of(self, tiles, tile);
    if (self->picks) {
        pick_colour(self, shown_facing(self, tile), (int)floor((x - origin.x) / tiles.zoom),
                    (int)floor((y - origin.y) / tiles.zoom));
        return;
    }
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
                            const PnClipPlan *plan)
{
    const char *action = plan ? plan->action : NULL;
    self->facing = action && !isnan(plan->angle) ? pn_nearest_facing(character->document, plan->angle) : -1;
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

void pn_import_preview_play_cells(PnImportPreview *self, const PnImportForm *form, const GArray *cells)
{
    g_array_set_size(self->cells, 0);
    for (guint i = 0; cells && i < cells->len; i++)
        g_array_append_val(self->cells, g_array_index(form->cells, PnSheetCell, g_array_index(cells, int, i)).area);
    pn_image_unref(self->sheet);
    self->sheet = self->cells->len ? pn_image_ref(form->image) : NULL;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void finalize(GObject *object)
{
    pn_image_unref(PN_IMPORT_PREVIEW(object)->sheet);
    g_array_unref(PN_IMPORT_PREVIEW(object)->cells);
    forget(PN_IMPORT_PREVIEW(object));
    G_OBJECT_CLASS(pn_import_preview_parent_class)->finalize(object);
}

static void pn_import_preview_class_init(PnImportPreviewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
    origin_moved_signal = g_signal_new("origin-moved", PN_TYPE_IMPORT_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                       G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
    colour_picked_signal = g_signal_new("colour-picked", PN_TYPE_IMPORT_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                        G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void pn_import_preview_init(PnImportPreview *self)
{
    self->cells = g_array_new(false, false, sizeof(PnRect));
    pn_set_label(GTK_WIDGET(self), _("Import preview"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    gtk_widget_add_tick_callback(GTK_WIDGET(self), tick, NULL, NULL);
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
}
