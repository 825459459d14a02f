// Draws the runtime's quads. One rasteriser serves the canvas and every exported picture, so they agree.
#pragma once

#include <cairo.h>
#include <pantin/pantin.h>

#include "core/image/image.h"

/// Gives a new reference to a page's pixels, or NULL and an error.
typedef PnImage *(*PnPageFunc)(guint page, void *data, GError **error);

/// The same for a picture that has at least what shows in one rectangle of a page.
typedef PnImage *(*PnCutFunc)(guint page, PnRect area, void *data, GError **error);

/// Keeps pages and flattened poses. For one thread at a time.
typedef struct PnRenderer PnRenderer;
PnRenderer *pn_renderer_new(PnPageFunc load, void *data);
/// One that never holds a whole page, for a character with more of them than fit in memory.
PnRenderer *pn_renderer_new_cutting(PnCutFunc cut, void *data);
void pn_renderer_free(PnRenderer *renderer);

/// How turned and resized quads are drawn: by the nearest pixel, or blended. PN_SAMPLING_AUTO blends those whose pixels
/// are smooth art. Set it before anything is drawn.
typedef enum { PN_SAMPLING_AUTO, PN_SAMPLING_CRISP, PN_SAMPLING_SMOOTH } PnSampling;
void pn_renderer_set_sampling(PnRenderer *renderer, PnSampling sampling);
/// Whether that would blend any of these quads, were they turned.
bool pn_render_is_smooth(PnRenderer *renderer, const PantinQuad *quads, guint count);

/// Why the first page that could not be loaded failed, or NULL. Such pages are drawn as a hatched placeholder.
const GError *pn_renderer_error(const PnRenderer *renderer);

/// Lays quads over an image, whose area is in the quads' space.
void pn_render_onto(PnRenderer *renderer, const PantinQuad *quads, guint count, PnImage *target);
/// The quads as one picture, cropped to what shows. For want of memory it is empty, and pn_renderer_error says so.
PnImage *pn_render_flatten(PnRenderer *renderer, const PantinQuad *quads, guint count);
/// What holds all that they show, found without drawing them. For a quad that is turned, it may be a little larger.
PnRect pn_render_bounds(PnRenderer *renderer, const PantinQuad *quads, guint count);
/// How many pixels flattening them draws, layer by layer.
gint64 pn_render_pixel_count(PnRenderer *renderer, const PantinQuad *quads, guint count);
/// Paints one actor's quads, crisp at any zoom. The flattened pose is kept, so a crowd costs one blit an actor.
/// Of a large pose, only what is in view is drawn, and no finer than the display shows it.
void pn_render_paint(PnRenderer *renderer, cairo_t *cairo, const PantinQuad *quads, guint count, double alpha);
/// The same for an actor at (0, 0), on the very pixels that an exported frame has.
void pn_render_paint_pose(PnRenderer *renderer, cairo_t *cairo, const PantinQuad *quads, guint count, double alpha);
/// The index of the front quad with a visible pixel at that point, or -1.
int pn_render_pick(PnRenderer *renderer, const PantinQuad *quads, guint count, double x, double y);

/// Tells the painting functions how many of the display's pixels make one unit of a context's device; at first 1.
void pn_render_set_density(cairo_t *cairo, double density);
/// The nearest zoom below at which each pixel of the art covers the same number of the display's, as it would not at
/// 300% on a display scaled by 1.5.
double pn_crisp_zoom(double zoom, double density);

/// A premultiplied copy for display, whose (0, 0) is the corner of the image's area.
cairo_surface_t *pn_image_to_surface(const PnImage *image);
/// Paints an image at its place, crisp at any zoom.
void pn_image_paint(const PnImage *image, cairo_t *cairo, double alpha);
