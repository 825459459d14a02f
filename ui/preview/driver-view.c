#include "ui/preview/driver-view.h"

#include "core/workspace/play/preview-loop.h"
#include "ui/common/paint.h"
#include "ui/common/widgets.h"

enum { FLASH_STAGES = 8, FLASH_STAGE = 60 * PANTIN_TICKS_PER_MS, MOST_BOXES = 64 };

/// The stand-in for a character that has no art yet.
static const PnRect pawn = {-9, -40, 18, 40};

struct _PnDriverView {
    GtkWidget parent;
    PnDriver *driver;
    PnCamera camera;
    PnRoute route; ///< with a reference to its points, which are NULL for none
    bool shows_boxes;
    guint tick;
    gint64 last_frame;
    const PnDriver *opponent;
    GByteArray *shown; ///< everything that decides the picture, to tell whether it needs painting again
    PnReach reach;
    int solid; ///< that is outlined
    bool is_still;
    guint edition;
    PnRect figure; ///< the character standing
    const PnCharacter *measured;
};

G_DEFINE_FINAL_TYPE(PnDriverView, pn_driver_view, GTK_TYPE_WIDGET)

static PantinPerspective perspective_of(PnDriverView *self)
{
    return pantin_character_info(self->driver->run->character->runtime)->perspective;
}

static int flash_stage(PnDriverView *self, const PnFlash *flash)
{
    PantinTicks age = self->driver->run->now - flash->tick;
    return !flash->is_effect && age >= 0 && age < (PantinTicks)FLASH_STAGES * FLASH_STAGE ? (int)(age / FLASH_STAGE)
                                                                                          : -1;
}

/// The actors of a run are numbered: 0 is its own, and then come its effects.
static const PantinActor *actor_at(const PnRun *run, guint number)
{
    return number ? g_array_index(run->effects, PnEffect, number - 1).actor : run->actor;
}

static void paint_pawn(PnDriverView *self, cairo_t *cairo, const PnRun *run, const double position[3])
{
    double feet[2], nose[2], angle = pantin_actor_direction(run->actor, run->character->runtime);
    pantin_project(perspective_of(self), position, feet);
    pantin_project(perspective_of(self), (double[]){pantin_cos(angle), pantin_sin(angle), 0}, nose);
    pn_rounded_rectangle(cairo, feet[0] + pawn.x, feet[1] + pawn.y, pawn.width, pawn.height, pawn.width / 2.);
    pn_fill(cairo, PN_INK_ACCENT, pantin_actor_frame(run->actor, run->character->runtime) % 2 ? 0.7 : 0.85);
    cairo_arc(cairo, feet[0] + nose[0] * 8, feet[1] + pawn.y + 11 + nose[1] * 8, 3, 0, 2 * G_PI);
    pn_fill(cairo, PN_INK_TEXT, 0.9);
}

static void paint_shadow(PnDriverView *self, cairo_t *cairo, const PnRun *run, const double position[3])
{
    double below[3] = {position[0], position[1], 0}, ground[2];
    pantin_level_clip(&(PantinLevel){(void *)run->solids->data, run->solids->len}, 0, 0, position, below);
    pantin_project(perspective_of(self), below, ground);
    double squash = perspective_of(self) == PANTIN_SIDE_VIEW ? 0.15 : 0.4;
    pn_ellipse(cairo, ground[0], ground[1], MAX(4, self->figure.width * 0.35), squash);
    cairo_set_source_rgba(cairo, 0, 0, 0, 0.22);
    cairo_fill(cairo);
}

static void paint_actor(PnDriverView *self, cairo_t *cairo, const PnRun *run, guint number)
{
    const PantinCharacter *character = run->character->runtime;
    const PantinActor *actor = actor_at(run, number);
    PantinQuad quads[PN_MAX_LAYERS];
    guint count = pantin_actor_draw(actor, character, quads, PN_MAX_LAYERS);
    double position[3];
    pantin_actor_position(actor, character, position);
    if (number == 0)
        paint_shadow(self, cairo, run, position);
    if (count)
        pn_paint_figure(cairo, run->character, quads, count, pantin_actor_flash(actor, character), 1);
    else if (number == 0)
        paint_pawn(self, cairo, run, position);
}

static void paint_boxes(PnDriverView *self, cairo_t *cairo, const PnRun *run, guint number)
{
    PantinBox boxes[MOST_BOXES];
    size_t count = pantin_actor_boxes(actor_at(run, number), run->character->runtime, boxes, MOST_BOXES);
    cairo_set_line_width(cairo, 1 / self->camera.zoom);
    for (const PantinBox *box = boxes; box < boxes + MIN(count, MOST_BOXES); box++) {
        double corner[2];
        pantin_project(perspective_of(self), (double[]){box->left, box->y, box->top}, corner);
        cairo_rectangle(cairo, corner[0], corner[1], box->right - box->left, box->top - box->bottom);
        pn_set_ink(cairo, pn_box_ink((PnBoxKind)box->info->kind), 0.15);
        cairo_fill_preserve(cairo);
        pn_set_ink(cairo, pn_box_ink((PnBoxKind)box->info->kind), 0.9);
        cairo_stroke(cairo);
    }
}

/// The opponent, the character, and then their effects.
static void paint_each(PnDriverView *self, cairo_t *cairo,
                       void (*paint)(PnDriverView *, cairo_t *, const PnRun *, guint))
{
    const PnRun *runs[] = {self->opponent ? self->opponent->run : NULL, self->driver->run};
    for (int side = !runs[0]; side < 2; side++)
        paint(self, cairo, runs[side], 0);
    for (int side = !runs[0]; side < 2; side++)
        for (guint number = 1; number <= runs[side]->effects->len; number++)
            paint(self, cairo, runs[side], number);
}

/// In the widget's own space, so that rings and names keep their size. Those of one tick stack their names.
static void paint_flashes(PnDriverView *self, cairo_t *cairo, const double origin[2])
{
    const PnFlash *flashes = (const PnFlash *)self->driver->flashes->data;
    for (guint i = 0, row = 0; i < self->driver->flashes->len; i++) {
        int stage = flash_stage(self, &flashes[i]);
        row = i && flashes[i].tick == flashes[i - 1].tick ? row + 1 : 0;
        if (stage < 0)
            continue;
        double at[2];
        pantin_project(perspective_of(self), flashes[i].at, at);
        double x = origin[0] + at[0] * self->camera.zoom, y = origin[1] + at[1] * self->camera.zoom;
        pn_set_ink(cairo, PN_INK_WARNING, 1 - (double)(stage * stage) / (FLASH_STAGES * FLASH_STAGES));
        cairo_set_line_width(cairo, 2);
        cairo_new_path(cairo);
        cairo_arc(cairo, x, y, 4 + 1.5 * stage, 0, 2 * G_PI);
        cairo_stroke(cairo);
        g_autoptr(PangoLayout) name = pn_text_new(GTK_WIDGET(self), flashes[i].name, 1, false, -1);
        int height;
        pango_layout_get_pixel_size(name, NULL, &height);
        pn_text_paint_tag(name, cairo, x, y + 12 + row * height, 0.5, 0);
    }
}

static void pn_driver_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    PnDriverView *self = PN_DRIVER_VIEW(widget);
    int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, width, height);
    GdkRGBA background = pn_stage_colour();
    gtk_snapshot_append_color(snapshot, &background, &bounds);
    if (self->measured != self->driver->run->character || width == 0 || height == 0)
        return;
    const PnRun *run = self->driver->run;
    double position[3], other[3];
    pantin_actor_position(run->actor, run->character->runtime, position);
    if (self->opponent)
        pantin_actor_position(self->opponent->run->actor, self->opponent->run->character->runtime, other);
    PnCameraSubject subject = {perspective_of(self),
                               self->figure,
                               position,
                               run->scenery.wall,
                               self->route.points ? &self->route : NULL,
                               pn_display_density(widget),
                               self->reach.area,
                               self->opponent ? other : NULL};
    if (!self->is_still)
        pn_camera_place(&self->camera, &subject, width, height);
    const double *origin = self->camera.origin;
    cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, &bounds);
    cairo_rectangle(cairo, 0, 0, width, height);
    cairo_clip(cairo);
    pn_render_set_density(cairo, subject.density);
    cairo_save(cairo);
    cairo_translate(cairo, origin[0], origin[1]);
    cairo_scale(cairo, self->camera.zoom, self->camera.zoom);
    pn_paint_ground(cairo, perspective_of(self), 1 / self->camera.zoom);
    pn_paint_wall(cairo, perspective_of(self), &self->driver->run->scenery, round(self->figure.width * 0.4),
                  1 / self->camera.zoom);
    if (self->route.points)
        pn_paint_route(cairo, self->route.points, 1 / self->camera.zoom);
    for (guint i = 0; i < run->solids->len; i++)
        pn_paint_solid(cairo, g_array_index(run->solids, PantinSolid, i), (int)i == self->solid, 1 / self->camera.zoom);
    paint_each(self, cairo, paint_actor);
    if (self->shows_boxes)
        paint_each(self, cairo, paint_boxes);
    cairo_restore(cairo);
    paint_flashes(self, cairo, origin);
    cairo_destroy(cairo);
}

static void measure_figure(PnDriverView *self)
{
    self->measured = self->driver->run->character;
    PantinQuad quads[PN_MAX_LAYERS];
    guint count = pn_character_pose(self->measured, 0, 0, 0, NULL, quads);
    PnRect standing = pn_render_bounds(self->measured->renderer, quads, count);
    self->figure = standing.width ? standing : pawn;
}

static void describe_run(const PnRun *run, GByteArray *bytes)
{
    const PantinCharacter *character = run->character->runtime;
    for (guint number = 0; number <= run->effects->len; number++) {
        const PantinActor *actor = actor_at(run, number);
        double state[] = {0,
                          0,
                          0,
                          pantin_actor_action(actor, character),
                          pantin_actor_frame(actor, character),
                          pantin_actor_direction(actor, character),
                          run->scenery.wall,
                          run->solids->len};
        pantin_actor_position(actor, character, state);
        PantinQuad quads[PN_MAX_LAYERS];
        guint count = pantin_actor_draw(actor, character, quads, PN_MAX_LAYERS);
        g_byte_array_append(bytes, (void *)state, sizeof state);
        g_byte_array_append(bytes, (void *)quads, count * sizeof *quads);
    }
}

static void follow_driver(PnDriverView *self)
{
    pn_reach_follow(&self->reach, self->driver);
    g_autoptr(GByteArray) now = g_byte_array_append(g_byte_array_new(), (void *)&self->reach.area, sizeof(PnRect));
    describe_run(self->driver->run, now);
    if (self->opponent)
        describe_run(self->opponent->run, now);
    guint flashes = 0;
    for (guint i = 0; i < self->driver->flashes->len; i++)
        flashes += flash_stage(self, &g_array_index(self->driver->flashes, PnFlash, i)) + 1;
    g_byte_array_append(now, (void *)&flashes, sizeof flashes);
    if (self->edition != self->driver->edition)
        measure_figure(self);
    else if (now->len == self->shown->len && memcmp(now->data, self->shown->data, now->len) == 0)
        return;
    self->edition = self->driver->edition;
    g_byte_array_unref(self->shown);
    self->shown = g_steal_pointer(&now);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, void *data G_GNUC_UNUSED)
{
    PnDriverView *self = PN_DRIVER_VIEW(widget);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    double seconds = self->last_frame ? (double)(now - self->last_frame) / G_USEC_PER_SEC : 0;
    self->last_frame = now;
    g_signal_emit_by_name(self, "tick", CLAMP(seconds, 0, PN_LONGEST_STALL));
    follow_driver(self);
    return G_SOURCE_CONTINUE;
}

static void on_map(PnDriverView *self)
{
    self->last_frame = 0;
    self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
}

static void on_unmap(PnDriverView *self)
{
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick);
}

static void on_drag(GtkGestureDrag *drag, double unused_x G_GNUC_UNUSED, double unused_y G_GNUC_UNUSED,
                    PnDriverView *self)
{
    double x, y, dx, dy, position[3], feet[2];
    gtk_gesture_drag_get_start_point(drag, &x, &y);
    gtk_gesture_drag_get_offset(drag, &dx, &dy);
    gtk_gesture_set_state(GTK_GESTURE(drag), GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    pantin_actor_position(self->driver->run->actor, self->driver->run->character->runtime, position);
    pantin_project(perspective_of(self), position, feet);
    x += dx - self->camera.origin[0] - feet[0] * self->camera.zoom;
    y += dy - self->camera.origin[1] - (feet[1] + self->figure.y / 2.) * self->camera.zoom;
    g_signal_emit_by_name(
        self, "pointed",
        round(pantin_stick_angle(perspective_of(self), x, perspective_of(self) == PANTIN_SIDE_VIEW ? 0 : y)));
}

static gboolean on_scroll(PnDriverView *self, double dx G_GNUC_UNUSED, double dy)
{
    self->camera.closer = CLAMP(self->camera.closer - (int)dy, -8, 8);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    return GDK_EVENT_STOP;
}

static void pn_driver_view_finalize(GObject *object)
{
    g_clear_pointer(&PN_DRIVER_VIEW(object)->route.points, g_array_unref);
    g_byte_array_unref(PN_DRIVER_VIEW(object)->shown);
    pn_reach_clear(&PN_DRIVER_VIEW(object)->reach);
    G_OBJECT_CLASS(pn_driver_view_parent_class)->finalize(object);
}

static void pn_driver_view_class_init(PnDriverViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pn_driver_view_finalize;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->snapshot = pn_driver_view_snapshot;
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_IMG);
    gtk_widget_class_set_css_name(widget, "driver");
    PN_SIGNAL(class, "tick", 1, G_TYPE_DOUBLE);
    PN_SIGNAL(class, "pointed", 1, G_TYPE_DOUBLE);
}

static void pn_driver_view_init(PnDriverView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->camera.zoom = 1;
    self->shown = g_byte_array_new();
    self->solid = -1;
    gtk_widget_set_focusable(widget, true);
    g_signal_connect(self, "map", G_CALLBACK(on_map), NULL);
    g_signal_connect(self, "unmap", G_CALLBACK(on_unmap), NULL);
    GtkGesture *drag = pn_add_controller(widget, gtk_gesture_drag_new());
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), self);
    GtkEventController *scroll =
        pn_add_controller(widget, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL |
                                                                  GTK_EVENT_CONTROLLER_SCROLL_DISCRETE));
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
}

void pn_driver_view_set_driver(PnDriverView *self, PnDriver *driver, double share)
{
    self->driver = driver;
    self->camera.share = share;
}

void pn_driver_view_set_route(PnDriverView *self, const PnRoute *route)
{
    if ((route ? route->points : NULL) == self->route.points)
        return;
    g_clear_pointer(&self->route.points, g_array_unref);
    if (route) {
        self->route = *route;
        g_array_ref(route->points);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void pn_driver_view_show_boxes(PnDriverView *self, bool shown)
{
    self->shows_boxes = shown;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void pn_driver_view_set_opponent(PnDriverView *self, const PnDriver *opponent)
{
    self->opponent = opponent;
}

void pn_driver_view_select_solid(PnDriverView *self, int index, bool is_dragged)
{
    self->solid = index;
    self->is_still = is_dragged;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

double pn_driver_view_locate(PnDriverView *self, double x, double y, double at[2])
{
    at[0] = (x - self->camera.origin[0]) / self->camera.zoom;
    at[1] = (self->camera.origin[1] - y) / self->camera.zoom;
    return 1 / self->camera.zoom;
}

double pn_driver_view_figure_height(PnDriverView *self)
{
    return self->figure.y < 0 ? -self->figure.y : pawn.height;
}
