#include <glib/gi18n.h>

#include "core/workspace/pose/footlock.h"
#include "ui/common/paint.h"
#include "ui/footlock/footlock-panel.h"

enum { RADIUS = 6 }; ///< of a pin's head, in pixels of the screen

typedef struct {
    PnWorkspace *workspace;
    int held; ///< the pin being dragged, or -1
} PnPinTool;

typedef struct {
    double at[PN_MOST_PINS][2];
    guint count;
} Pins;

static Pins pins_shown(PnPinTool *self)
{
    Pins pins;
    pins.count = pn_footlock_pins(self->workspace, pn_workspace_selection(self->workspace)->frame, pins.at);
    return pins;
}

static int pin_under(const Pins *pins, const PnCanvasPointer *pointer)
{
    for (guint i = 0; i < pins->count; i++)
        if (hypot(pins->at[i][0] - pointer->x, pins->at[i][1] - pointer->y) <= (RADIUS + 2) * pointer->pixel)
            return (int)i;
    return -1;
}

static void draw(void *object, cairo_t *cairo, double pixel)
{
    PnPinTool *self = object;
    Pins left, pins;
    pins.count = pn_footlock_pins(self->workspace, pn_workspace_shown_frame(self->workspace), pins.at);
    left.count = pn_footlock_footprints(self->workspace, left.at);
    for (guint i = 0; i < left.count; i++)
        pn_overlay_handle(cairo, left.at[i][0], left.at[i][1], PN_SHAPE_CROSS, PN_INK_ORANGE, false, pixel);
    for (guint i = 0; i < pins.count; i++)
        pn_overlay_handle(cairo, pins.at[i][0], pins.at[i][1], PN_SHAPE_ROUND, PN_INK_ACCENT, true, pixel);
}

static const char *cursor(void *object, const PnCanvasPointer *pointer)
{
    Pins pins = pins_shown(object);
    return pin_under(&pins, pointer) >= 0 ? "move" : "crosshair";
}

/// A pin sits in the middle of a pixel, so that any two clicks on the same spot of a foot agree exactly.
static void place(PnPinTool *self, Pins *pins, const PnCanvasPointer *pointer)
{
    pins->at[self->held][0] = floor(pointer->x) + 0.5;
    pins->at[self->held][1] = floor(pointer->y) + 0.5;
    pn_footlock_set_pins(self->workspace, pins->at, pins->count);
}

static void press(void *object, const PnCanvasPointer *pointer)
{
    PnPinTool *self = object;
    Pins pins = pins_shown(self);
    int under = pin_under(&pins, pointer);
    self->held = pointer->secondary ? -1 : under;
    if (pointer->secondary && under >= 0) {
        memmove(pins.at[under], pins.at[under + 1], (--pins.count - under) * sizeof pins.at[0]);
        pn_footlock_set_pins(self->workspace, pins.at, pins.count);
    } else if (!pointer->secondary && under < 0) {
        pins.count = pointer->modifiers & GDK_SHIFT_MASK ? MIN(pins.count + 1, PN_MOST_PINS) : 1;
        self->held = (int)pins.count - 1;
        place(self, &pins, pointer);
    }
}

static void drag(void *object, const PnCanvasPointer *pointer)
{
    PnPinTool *self = object;
    Pins pins = pins_shown(self);
    if (self->held >= 0 && self->held < (int)pins.count)
        place(self, &pins, pointer);
}

/// Moves the pin that was placed last. With none, it makes one, so that the keys alone can pin a foot.
static void nudge(void *object, double dx, double dy)
{
    PnPinTool *self = object;
    Pins pins = pins_shown(self);
    if (pins.count == 0) {
        memcpy(pins.at[0], (double[]){0.5, -0.5}, sizeof pins.at[0]);
        pn_footlock_footprints(self->workspace, pins.at);
        pins.count = 1;
    }
    pins.at[pins.count - 1][0] += dx;
    pins.at[pins.count - 1][1] += dy;
    pn_footlock_set_pins(self->workspace, pins.at, pins.count);
}

static void unpin(void *object)
{
    pn_footlock_set_pins(((PnPinTool *)object)->workspace, NULL, 0);
}

static const PnCanvasTool tool = {
    .name = PN_PIN_TOOL,
    .icon = "pantin-foot-symbolic",
    .label = N_("Pin the planted foot"),
    .hint = N_("Click the same spot of the planted foot in each frame. Shift adds the other foot; right-click unpins."),
    .key = "f",
    .draw = draw,
    .cursor = cursor,
    .press = press,
    .drag = drag,
    .nudge = nudge,
    .remove = unpin,
};

void pn_add_pin_tool(PnCanvas *canvas, PnWorkspace *workspace)
{
    PnPinTool *self = pn_canvas_new_tool_object(canvas, "pin-tool", sizeof *self);
    *self = (PnPinTool){workspace, -1};
    pn_canvas_add_tool(canvas, &tool, self);
}
