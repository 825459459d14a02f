// A small picture of a pose, fitted and centred; crisp when enlarged and smooth when reduced.
#pragma once

#include <gtk/gtk.h>

#include "core/character/character.h"

#define PN_TYPE_THUMBNAIL (pn_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(PnThumbnail, pn_thumbnail, PN, THUMBNAIL, GtkWidget)

/// @param size the side of the square that it asks for
GtkWidget *pn_thumbnail_new(int size);
/// Shows a pose, as pn_character_render draws it; one that the character does not have is blank. Cheap: the pixels are
/// only made when the widget is drawn. Call it again on PN_CHANGE_PICTURE.
/// @param look NULL for the first outfit
void pn_thumbnail_set_pose(PnThumbnail *self, const PnCharacter *character, guint action, guint frame, int facing,
                           const PnLook *look);
/// Shows any picture, or nothing for NULL.
void pn_thumbnail_set_image(PnThumbnail *self, const PnImage *image);

/// Paints a picture in the same way, for widgets that draw many themselves.
void pn_paint_fitted(cairo_t *cairo, const PnImage *image, double x, double y, double width, double height);
