// A jointed figure in smooth art: one still for each part, and every action made from a few key poses.
#include <cairo.h>

#include "core/edit/style-edit.h"
#include "core/footlock/gait.h"
#include "core/pose/joint-edit.h"
#include "core/pose/keys.h"
#include "core/pose/limb.h"
#include "data/samples/generator/sample.h"

enum { CELL = 56, PAINT = 0xf08a3c, GLOW = 0x5fe0d0, RATE = 20 };

typedef struct {
    cairo_t *cairo;
    double light;
} Pen;

static void set_colour(const Pen *pen, guint32 colour)
{
    double scale = pen->light / 255;
    cairo_set_source_rgb(pen->cairo, (colour >> 16) * scale, (colour >> 8 & 255) * scale, (colour & 255) * scale);
}

/// An outlined box with round corners, measured from the part's pivot.
static void plate(const Pen *pen, double left, double top, double right, double bottom, double radius, guint32 colour)
{
    for (int corner = 0; corner < 4; corner++)
        cairo_arc(pen->cairo, corner == 0 || corner == 3 ? right - radius : left + radius,
                  corner < 2 ? bottom - radius : top + radius, radius, corner * G_PI_2, (corner + 1) * G_PI_2);
    cairo_close_path(pen->cairo);
    set_colour(pen, colour);
    cairo_fill_preserve(pen->cairo);
    set_colour(pen, INK);
    cairo_stroke(pen->cairo);
}

static void bolt(const Pen *pen, double x, double y, double radius, guint32 colour)
{
    plate(pen, x - radius, y - radius, x + radius, y + radius, radius, colour);
}

static void draw_arm(const Pen *pen)
{
    plate(pen, -3, 0, 3, 18, 3, STEEL);
    bolt(pen, 0, 0, 6, CREAM);
}

static void draw_forearm(const Pen *pen)
{
    plate(pen, -4.5, -3, 4.5, 15, 4, PAINT);
    bolt(pen, 0, 1, 1.6, STEEL);
}

static void draw_hand(const Pen *pen)
{
    bolt(pen, 0, 3, 5, STEEL);
}

static void draw_mallet(const Pen *pen)
{
    plate(pen, -8, -1.7, 18, 1.7, 1.7, 0xb9824f);
    plate(pen, 15, -9, 26, 9, 3, GLOW);
}

static void draw_thigh(const Pen *pen)
{
    plate(pen, -4, -4, 4, 23, 4, STEEL);
}

static void draw_shin(const Pen *pen)
{
    plate(pen, -5.5, -4, 5.5, 20, 5, PAINT);
    bolt(pen, 0, 1, 2, STEEL);
}

static void draw_foot(const Pen *pen)
{
    plate(pen, -7, -2, 13, 5.3, 3, CREAM);
}

static void draw_hips(const Pen *pen)
{
    plate(pen, -10, -7, 10, 5, 5, 0x5b6b82);
}

static void draw_torso(const Pen *pen)
{
    plate(pen, -18, -24, -10, -7, 3, STEEL);
    plate(pen, -13, -27, 14, 0, 8, PAINT);
    bolt(pen, 8.5, -11, 2.5, GLOW);
}

static void draw_head(const Pen *pen)
{
    plate(pen, -3, -5, 3, 3, 1, STEEL);
    plate(pen, -6, -29, -4, -22, 1, STEEL);
    bolt(pen, -5, -30, 2.5, PAINT);
    plate(pen, -13, -24, 15, -3, 8, CREAM);
    plate(pen, 0, -19, 16, -9, 4.5, INK);
    bolt(pen, 6, -14, 2.8, GLOW);
    bolt(pen, 12.5, -14, 2.4, GLOW);
    bolt(pen, -6, -13, 3, STEEL);
}

/// From back to front.
static const struct {
    const char *name, *parent;
    double pivot[2];
    void (*draw)(const Pen *pen);
} pieces[] = {
    {"far arm", "torso", {0, -70}, draw_arm},         {"far forearm", "far arm", {0, -55}, draw_forearm},
    {"far hand", "far forearm", {0, -41}, draw_hand}, {"far thigh", "hips", {0, -46}, draw_thigh},
    {"far shin", "far thigh", {0, -26}, draw_shin},   {"far foot", "far shin", {0, -6}, draw_foot},
    {"near thigh", "hips", {0, -46}, draw_thigh},     {"near shin", "near thigh", {0, -26}, draw_shin},
    {"near foot", "near shin", {0, -6}, draw_foot},   {"hips", NULL, {0, -46}, draw_hips},
    {"head", "torso", {1, -77}, draw_head},           {"torso", "hips", {0, -50}, draw_torso},
    {"near arm", "torso", {0, -70}, draw_arm},        {"near forearm", "near arm", {0, -55}, draw_forearm},
    {"mallet", "near hand", {0, -38}, draw_mallet},   {"near hand", "near forearm", {0, -41}, draw_hand},
};

static bool draw_pieces(Sample *sample, GError **error)
{
    PnSource *source = pn_list_add(&sample->document->sources.any, &pn_source_schema);
    g_autofree char *path = g_build_filename(sample->folder, "parts.png", NULL);
    source->name = pn_name("parts");
    source->path = pn_name(path);
    source->author = pn_name("The Pantin project");
    source->licence = pn_name("MIT");
    cairo_surface_t *sheet = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 4 * CELL, 4 * CELL);
    cairo_t *cairo = cairo_create(sheet);
    cairo_set_line_width(cairo, 1.4);
    for (guint i = 0; i < G_N_ELEMENTS(pieces); i++) {
        int left = i % 4 * CELL, top = i / 4 * CELL, x = CELL / 2, y = pieces[i].pivot[1] < -75 ? 40 : CELL / 2;
        cairo_identity_matrix(cairo);
        cairo_translate(cairo, left + x, top + y);
        pieces[i].draw(&(Pen){cairo, g_str_has_prefix(pieces[i].name, "far") ? 0.72 : 1});
        PnLayer *layer = pn_document_add_layer(sample->document, pieces[i].name);
        layer->parent = pn_name(pieces[i].parent);
        memcpy(layer->style + PN_STYLE_PIVOT_X, pieces[i].pivot, sizeof pieces[i].pivot);
        PnCel *still = pn_list_add(&pn_layer_add_part(layer, PN_DEFAULT_PART)->stills.any, &pn_cel_schema);
        still->picture = (PnPicture){
            source->name, NULL, {left, top}, {CELL, CELL}, {x - pieces[i].pivot[0], y - pieces[i].pivot[1]}};
    }
    cairo_status_t status = cairo_surface_write_to_png(sheet, path);
    cairo_destroy(cairo);
    cairo_surface_destroy(sheet);
    return status == CAIRO_STATUS_SUCCESS || pn_fail(error, "%s: %s", path, cairo_status_to_string(status));
}

/// How far each of these is from its place at rest.
typedef struct {
    double duration, sink, lean;
    double feet[2][2], hands[2][2]; ///< the near, then the far
    double swing;                   ///< of the mallet
} KeyPose;

static PnEditScope scope_of(const Sample *sample, guint frame, const char *layer)
{
    const PnDocument *document = sample->document;
    PnSelection selection = {document->actions.at[document->actions.count - 1]->node.id,
                             pn_document_layer(document, layer)->node.id, .frame = frame};
    return (PnEditScope){selection, PN_SCOPE_POSE, pn_name(PN_DEFAULT_PART)};
}

/// Drags a hand or foot to that far from its place at rest.
static void reach(Sample *sample, guint frame, const char *layer, const double by[2])
{
    PnEditScope scope = scope_of(sample, frame, layer);
    PnSeenLayer seen;
    pn_layer_seen(sample->document, &scope, &seen);
    const double *rest = seen.rest + PN_STYLE_PIVOT_X;
    pn_limb_drag(sample->document, &scope, seen.joint.pivot, (double[]){rest[0] + by[0], rest[1] + by[1]}, false);
}

static void turn(Sample *sample, guint frame, const char *layer, double degrees)
{
    PnEditScope scope = scope_of(sample, frame, layer);
    pn_joint_turn(sample->document, &scope, degrees);
}

static PnAction *add_keys(Sample *sample, const char *name, const KeyPose *keys, guint count)
{
    static const char *const feet[] = {"near foot", "far foot"}, *const hands[] = {"near hand", "far hand"};
    pn_document_add_action(sample->document, name);
    for (guint frame = 0; frame < count; frame++) {
        const KeyPose *key = &keys[frame];
        pn_action_add_frame(sample_action(sample, name), key->duration);
        PnEditScope scope = scope_of(sample, frame, "hips");
        pn_style_move(sample->document, &scope, 0, key->sink);
        turn(sample, frame, "torso", key->lean);
        turn(sample, frame, "head", -key->lean / 2);
        for (int side = 0; side < 2; side++) {
            reach(sample, frame, feet[side], key->feet[side]);
            reach(sample, frame, hands[side], key->hands[side]);
            scope = scope_of(sample, frame, feet[side]);
            if (key->feet[side][1] == 0 && g_str_equal(name, "walk"))
                pn_foot_hold(sample->document, &scope, (double[]){key->feet[side][0], 0});
        }
        turn(sample, frame, "near hand", key->swing);
    }
    return sample_action(sample, name);
}

static void add_box(Sample *sample, guint frame, PnScope extent, const char *layer, PnBoxKind kind,
                    const double rest[4])
{
    PnEditScope scope = scope_of(sample, frame, layer);
    PnAction *action = pn_selection_edit_action(&scope.selection, sample->document);
    for (guint i = 0; i < action->frames.count; i++) {
        if (!pn_scope_includes(&scope.selection, extent, action, i))
            continue;
        PnBox *box = pn_list_add(&pn_frame_edit_pose(PN_EDIT(action->frames, i), 0)->boxes.any, &pn_box_schema);
        box->name = box->layer = pn_name(layer);
        box->kind = kind;
        box->damage = kind == PN_BOX_HIT ? 12 : 0;
        memcpy(box->at, rest, sizeof box->at);
        memcpy(box->size, rest + 2, sizeof box->size);
    }
}

static bool fill_in(Sample *sample, PnCurve curve, GError **error)
{
    add_box(sample, 0, PN_SCOPE_ACTION, "head", PN_BOX_HURT, (double[]){-12, -101, 28, 21});
    add_box(sample, 0, PN_SCOPE_ACTION, "hips", PN_BOX_HURT, (double[]){-13, -77, 27, 66});
    PnSelection selection = scope_of(sample, 0, "hips").selection;
    return pn_keys_add_frames(sample->document, &selection, RATE, curve, error);
}

static bool add_walk(Sample *sample, GError **error)
{
    static const KeyPose keys[] = {
        {200, 4, 5, {{14, 0}, {-14, 0}}, {{-9, -1}, {14, -3}}, 10},
        {200, 1, 3, {{0, 0}, {0, -9}}, {{2, -1}, {2, -1}}, 0},
        {200, 4, 5, {{-14, 0}, {14, 0}}, {{14, -3}, {-9, -1}}, -20},
        {200, 1, 3, {{0, -9}, {0, 0}}, {{2, -1}, {2, -1}}, 0},
    };
    PnAction *walk = add_keys(sample, "walk", keys, G_N_ELEMENTS(keys));
    walk->loop = true;
    add_branches(&walk->branches, "*");
    for (guint frame = 0; frame < G_N_ELEMENTS(keys); frame += 2)
        pn_list_ensure(&((PnFrame *)PN_EDIT(walk->frames, frame))->events.any, &pn_event_schema, "footstep");
    g_autoptr(PnCharacter) character =
        fill_in(sample, PN_CURVE_SLIDE, error) ? pn_character_new(sample->document, NULL, error) : NULL;
    if (!character)
        return false;
    g_autofree PnGait *gait = pn_gait_measure(character, sample->document->actions.count - 1);
    pn_footlock_apply(sample_action(sample, "walk"), gait);
    return true;
}

bool build_robot(Sample *sample, GError **error)
{
    static const KeyPose standing[] = {
        {600, 1, 0, {{6, 0}, {-6, 0}}, {{4, -2}, {-3, -1}}, 0},
        {600, 3, 3, {{6, 0}, {-6, 0}}, {{6, -1}, {-1, 0}}, 8},
    };
    static const KeyPose smashing[] = {
        {200, 1, 0, {{6, 0}, {-6, 0}}, {{4, -2}, {-3, -1}}, 0},
        {100, 2, -10, {{6, 0}, {-6, 0}}, {{14, -46}, {-10, -4}}, -125},
        {100, 9, 24, {{6, 0}, {-6, 0}}, {{32, -3}, {-10, -6}}, 15},
        {200, 10, 26, {{6, 0}, {-6, 0}}, {{31, 2}, {-10, -5}}, 25},
        {50, 1, 0, {{6, 0}, {-6, 0}}, {{4, -2}, {-3, -1}}, 0},
    };
    PnDocument *document = sample->document;
    document->perspective = PN_SIDE_VIEW;
    document->facing_count = 2;
    document->mirrored = 1 << 1;
    document->pace = PN_PACE_CADENCE;
    if (!draw_pieces(sample, error))
        return false;
    PnAction *idle = add_keys(sample, "idle", standing, G_N_ELEMENTS(standing));
    idle->loop = true;
    add_branches(&idle->branches, "*");
    if (!fill_in(sample, PN_CURVE_SINE, error))
        return false;
    add_keys(sample, "attack", smashing, G_N_ELEMENTS(smashing))->next = pn_name("idle");
    add_box(sample, 2, PN_SCOPE_POSE, "mallet", PN_BOX_HIT, (double[]){15, -47, 11, 18});
    add_binding(sample, "attack", "x");
    return fill_in(sample, PN_CURVE_SINE, error) && add_walk(sample, error);
}
