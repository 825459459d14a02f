// One outfit, flattened: a sequence of pictures for each action and facing, timed and moved as the runtime plays it.
#pragma once

#include "core/export/job.h"

typedef struct {
    PnImage *image; ///< in picture space; may be empty, or shared with another frame
    PantinTicks ticks;
    double offset[3]; ///< in world axes
    double motion[2]; ///< that offset, on the screen
} PnStripFrame;

typedef struct {
    char *name; ///< the action's, after the preset's prefix and before the facing's, if there are several
    int action, facing;
    const PantinActionInfo *info;
    PnStripFrame *frames;
    guint count;
} PnStrip;

/// Pictures and distances are enlarged by the preset's scale.
typedef struct {
    const PantinCharacter *runtime;
    int scale;
    PnStrip *at; ///< action by action, and facing by facing in each
    guint count;
    PnRect canvas; ///< holds every frame, with the character's position on its upright centre line
    const PnExportJob *job;
    gint64 kept_pixels; ///< that have been counted for its pictures
} PnStrips;

PnStrips *pn_strips_new(const PnExportJob *job, GError **error);
void pn_strips_free(PnStrips *strips);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnStrips, pn_strips_free)

/// Adds the frames of the strips from `first` up to `end` to an empty atlas, in order. None is left without a
/// rectangle.
bool pn_strips_add_to_atlas(const PnStrips *strips, const PnStrip *first, const PnStrip *end, PnAtlas *atlas,
                            GError **error);
/// A compass point ("e", "sw", "nne") where every facing has one; otherwise the angle in whole degrees.
char *pn_facing_label(const PantinCharacter *character, int facing);
/// A frame's length in whole ms. The running total is what gets rounded, so that a loop keeps its length.
/// @param elapsed the ticks of the frames before it; this frame's are added
gint64 pn_strip_frame_ms(const PnStripFrame *frame, PantinTicks *elapsed);

/// Writes, as members of an open JSON object, a strip's action and facing and what follows its last frame.
void pn_strip_write_members(PnJsonWriter *writer, const PnStrips *strips, const PnStrip *strip);
/// The same for a frame's motion, events, anchors and boxes.
void pn_strip_write_frame_members(PnJsonWriter *writer, const PnStrips *strips, const PnStrip *strip, guint frame);

/// Notes what this character has that the job's format cannot carry.
void pn_export_note_losses(const PnExportJob *job, const PnStrips *strips);

// A sequence of timed pictures, and the animated picture files made of one. All of these give NULL for want of memory.
typedef struct {
    const PnImage *image;
    int x, y; ///< how far it is moved
    gint64 ticks;
} PnShot;

typedef struct {
    PnRect area; ///< what is in view
    const PnShot *shots;
    guint count;
    bool loop;
    guint8 background[4];
} PnMovie;

/// One shot over the background, filling the view.
PnImage *pn_movie_draw(const PnMovie *movie, guint shot);

GBytes *pn_apng_encode(const PnMovie *movie);

/// What a GIF could not hold.
typedef enum {
    PN_GIF_LOST_COLOURS = 1 << 0,
    PN_GIF_LOST_SOFT_EDGES = 1 << 1,
    PN_GIF_LOST_TIMING = 1 << 2,
    PN_GIF_LOST_FRAMES = 1 << 3,
} PnGifLoss;
/// @param loss has flags added to it
GBytes *pn_gif_encode(const PnMovie *movie, PnGifLoss *loss);
