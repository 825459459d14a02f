// A small picture of a character, drawn in the background and kept in one cache. For the main thread.
//
// The cache goes by the quads and the art that they show, so setting a thumbnail after every edit costs little. It
// keeps its picture until the next is ready, and then emits `changed`.
#pragma once

#include "core/character/character.h"

/// The pictures used longest ago leave the cache when it holds more than this.
enum { PN_THUMBNAIL_CACHE_BYTES = 32 << 20 };

#define PN_TYPE_THUMBNAIL (pn_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(PnThumbnail, pn_thumbnail, PN, THUMBNAIL, GObject)

/// Pictures set after this are reduced to fit that many pixels of the screen.
void pn_thumbnail_set_size(PnThumbnail *self, int width, int height);
/// Shows quads of a character that has a document; none makes it blank at once.
void pn_thumbnail_set_quads(PnThumbnail *self, const PnCharacter *character, const PantinQuad *quads, guint count);
/// Shows a pose, as pn_character_render draws it.
void pn_thumbnail_set_pose(PnThumbnail *self, const PnCharacter *character, guint action, guint frame, int facing,
                           const PnLook *look);
bool pn_thumbnail_is_pending(PnThumbnail *self);
/// What the picture covers in picture space; empty when it is blank.
PnRect pn_thumbnail_area(PnThumbnail *self);
/// Paints it fitted and centred: crisp when enlarged, and smooth when reduced.
void pn_thumbnail_paint(PnThumbnail *self, cairo_t *cairo, double x, double y, double width, double height,
                        double alpha);
